"""From messages to ranked photos."""
