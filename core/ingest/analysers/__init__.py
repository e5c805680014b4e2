"""What is worked out about each file, one analyser a file."""
