"""Favourites, albums and the tray: their state, commands and menu entries."""
