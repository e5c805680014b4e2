"""Finds the files below the added folders, and notices when they change."""
