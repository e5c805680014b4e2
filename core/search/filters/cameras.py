"""Only for dialogue/stored.py. Delete this once that uses ``filters.dump`` and ``load``."""

from core.search.filters.facets.camera import CameraFilter
from core.search.filters.facets.screenshot import ScreenshotFilter

__all__ = ["CameraFilter", "ScreenshotFilter"]
