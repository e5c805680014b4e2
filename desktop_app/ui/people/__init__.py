"""The People page, the names on faces, and the changes that can be made to people."""
