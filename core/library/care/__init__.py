"""Upkeep of a library: repair, erasing, moving vectors, and checks."""
