"""Only for dialogue/stored.py. Delete this once that uses ``filters.dump`` and ``load``."""

from core.search.filters.facets.place import PlaceFilter, Unlocated, WithSameDays

__all__ = ["PlaceFilter", "Unlocated", "WithSameDays"]
