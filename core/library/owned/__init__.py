"""``user.db``: what only the user could make, and nothing can compute again."""
