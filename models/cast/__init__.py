"""CAST: a low-rank transform of the embedding space, conditioned on the conversation."""
