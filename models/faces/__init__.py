"""Finds the faces in a picture, and gives each a vector by which to compare it with others."""
