"""Filters from plain words: deterministic, and only from what was typed."""

from core.search.filters.area import AreaFilter, area_filter, places_of
from core.search.filters.base import Filter, Reading, Stranger
from core.search.filters.facets import icon
from core.search.filters.facets.event import event_filter
from core.search.filters.facets.video import VIDEOS, asks_for_videos
from core.search.filters.follow_ups import offers, splits
from core.search.filters.labels import label
from core.search.filters.person_filters import person_filter_for
from core.search.filters.place_names import spoken_place
from core.search.filters.reader import read
from core.search.filters.stored import dump, load
from core.search.filters.vocabulary import Vocabulary

__all__ = [
    "VIDEOS",
    "AreaFilter",
    "Filter",
    "Reading",
    "Stranger",
    "Vocabulary",
    "area_filter",
    "asks_for_videos",
    "dump",
    "event_filter",
    "icon",
    "label",
    "load",
    "offers",
    "person_filter_for",
    "places_of",
    "read",
    "splits",
    "spoken_place",
]
