"""Datasets, evaluation and training runs."""
