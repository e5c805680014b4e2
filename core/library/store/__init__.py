"""``library.db``: all that can be computed again from the photos."""
