"""What a photo's headers, sidecars and name say about it."""

from core.ingest.metadata.reader import read_metadata
from core.ingest.metadata.sidecars import find_sidecars

__all__ = ["find_sidecars", "read_metadata"]
