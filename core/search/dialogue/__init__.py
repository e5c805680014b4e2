"""The conversation: its turns, its replies, and how it is saved."""
