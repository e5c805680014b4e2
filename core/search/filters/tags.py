"""Only for dialogue/stored.py. Delete this once that uses ``filters.dump`` and ``load``."""

from core.search.filters.facets.caption import CaptionFilter
from core.search.filters.facets.tag import TagFilter

__all__ = ["CaptionFilter", "TagFilter"]
