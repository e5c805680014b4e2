"""Reads the words in a picture with PP-OCR's models."""
