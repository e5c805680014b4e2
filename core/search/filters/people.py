"""Only for dialogue/stored.py. Delete this once that uses ``filters.dump`` and ``load``."""

from core.search.filters.facets.person import PersonFilter

__all__ = ["PersonFilter"]
