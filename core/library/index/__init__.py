"""``cache/``: the stored rows in the forms that a search reads."""
