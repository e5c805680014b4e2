"""Encoders that put photos and text in one vector space."""
