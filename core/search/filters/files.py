"""Only for dialogue/stored.py. Delete this once that uses ``filters.dump`` and ``load``."""

from core.search.filters.facets.file import FileFilter
from core.search.filters.facets.folder import FolderFilter

__all__ = ["FileFilter", "FolderFilter"]
