"""What is stored: the database, vectors and thumbnails."""
