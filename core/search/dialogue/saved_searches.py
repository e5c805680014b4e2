"""The searches of albums that keep themselves current."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from core.errors import ThatPhotoError
from core.library.library import Library
from core.search.dialogue import example_photos, stored
from core.search.ranking.intent import Intent
from core.search.ranking.ranker import Ranker


class SavedSearches:
    """``version`` changes with the albums and favourites, which a search may filter by."""

    def __init__(
        self, library: Library, ranker: Callable[[], Ranker], version: Callable[[], object]
    ) -> None:
        self._library, self._ranker, self._version = library, ranker, version
        self._found: dict[str, np.ndarray] = {}
        self._found_at: object = None
        self._lock = threading.RLock()

    def dump(self, intent: Intent) -> str:
        intent = replace(intent, sort="relevance", passed=(), clues=())
        return stored.dump_search(intent, example_photos.contents(self._library, [intent]))

    def load(self, search: str) -> Intent:
        return stored.load_search(search, partial(example_photos.moved, self._library))

    def matches(self, search: str) -> np.ndarray:
        """The ids of the files that match, and of its examples. Empty if it cannot run now."""
        with self._lock:
            if (version := self._version()) != self._found_at:
                self._found, self._found_at = {}, version
            found, nothing = self._found, np.empty(0, np.int64)
            if search not in found:
                # A search that filters by its own album finds this, and does not go round again.
                found[search] = nothing
                with suppress(ThatPhotoError):
                    found[search] = self._run(self.load(search))
            return found[search]

    def _run(self, intent: Intent) -> np.ndarray:
        ranker = self._ranker()
        snapshot = ranker.snapshot()
        results = ranker.rank(intent, snapshot)
        examples = [at for path in intent.like if (at := snapshot.index_of(path)) is not None]
        return snapshot.catalog.ids[np.append(results.best(results.matches), examples).astype(int)]
