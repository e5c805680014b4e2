"""From a file's bytes to its picture, its metadata and its place. It knows no library."""
