"""The chat side of the window."""
