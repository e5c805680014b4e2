"""Filters from plain words: deterministic, and only from what was typed."""

from core.search.filters.base import Filter, Reading
from core.search.filters.follow_ups import offers, splits
from core.search.filters.reader import read
from core.search.filters.vocabulary import Vocabulary

__all__ = ["Filter", "Reading", "Vocabulary", "offers", "read", "splits"]
