"""From an intent to photos in order."""
