"""A linear classifier of messages, for the acts that no rule recognises."""
