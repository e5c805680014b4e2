"""Who is in the photos: what the user decided, and what follows from it for each face."""
