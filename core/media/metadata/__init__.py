"""What a photo's headers, sidecars and name say about it."""
