"""Ranking on a GPU, in torch. Only ``switch`` may be imported where torch is not wanted."""
