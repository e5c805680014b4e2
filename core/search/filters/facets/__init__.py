"""The kinds of filter. A new one is a file in this folder and an entry in ``FACETS``."""

from core.search.filters.base import Filter
from core.search.filters.facet import Facet
from core.search.filters.facets.album import AlbumFacet
from core.search.filters.facets.camera import CameraFacet
from core.search.filters.facets.caption import CaptionFacet
from core.search.filters.facets.date import DateFacet
from core.search.filters.facets.event import EventFacet
from core.search.filters.facets.favourite import FavouriteFacet
from core.search.filters.facets.file import FileFacet
from core.search.filters.facets.folder import FolderFacet
from core.search.filters.facets.person import PersonFacet
from core.search.filters.facets.place import PlaceFacet
from core.search.filters.facets.screenshot import ScreenshotFacet
from core.search.filters.facets.tag import TagFacet
from core.search.filters.facets.text import TextFacet
from core.search.filters.facets.video import VideoFacet

FACETS: list[Facet] = [
    DateFacet(),
    PlaceFacet(),
    FolderFacet(),
    CameraFacet(),
    PersonFacet(),
    TagFacet(),
    CaptionFacet(),
    TextFacet(),
    FileFacet(),
    ScreenshotFacet(),
    VideoFacet(),
    FavouriteFacet(),
    AlbumFacet(),
    EventFacet(),
]


def facet_of(filter: Filter) -> Facet:
    return {facet.kind: facet for facet in FACETS}[filter.kind]


def icon(filter: Filter) -> str:
    """The name of the icon on the filter's chip."""
    return facet_of(filter).icon
