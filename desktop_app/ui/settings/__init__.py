"""The Settings dialog, a file for each page."""
