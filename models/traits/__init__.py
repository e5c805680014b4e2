"""What can be asked about a photo's looks, and how likely each answer is."""
