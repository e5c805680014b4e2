"""The user's own names for events.

Events are found anew as photos come and go, so a name is stored with a few of its event's photos.
It goes to the event that has most of them.
"""

import time
import unicodedata
from collections import Counter, defaultdict
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from sqlite_utils import Database as Connection

from core.library.index.catalog import Catalog
from core.library.index.events import Event, Events
from core.library.owned import albums
from core.library.owned.assets import Assets, forget_unused, store
from core.library.owned.database import UserDatabase
from core.speech import say

# Enough that the name outlasts the deleting of most of an event's photos.
_PHOTOS_FOR_A_NAME = 32


class Naming(NamedTuple):
    named: float
    """Unix time."""
    name: str


class EventNames:
    def __init__(self, database: UserDatabase, assets: Assets) -> None:
        self._database, self._assets = database, assets
        self._known: WeakKeyDictionary[Catalog, tuple[object, Events]] = WeakKeyDictionary()

    def apply(self, catalog: Catalog) -> Events:
        """An event that two named ones have merged into has the later name."""
        version, known = self._assets.version(), self._known.get(catalog)
        if known is None or known[0] != version:
            names = {label: each[-1].name for label, each in self._by_event(catalog).items()}
            events = Events.of(catalog)
            known = self._known[catalog] = version, events.renamed(names) if names else events
        return known[1]

    def rename(self, catalog: Catalog, event: Event, name: str) -> str:
        """Returns the name that undoes it. An empty one goes back to the made name."""
        events = self.apply(catalog)
        event = events.latest(event)
        earlier = self._by_event(catalog).get(events.all.index(event), [])
        assets = []
        if name := name.strip() and checked_name(name):
            if (other := named(events, name)) and other != event:
                raise albums.NameTakenError(
                    say("there is already an event called “{name}”", name=other.name)
                )
            indices = events.indices(event)
            spread = np.unique(np.linspace(0, len(indices) - 1, _PHOTOS_FOR_A_NAME, dtype=int))
            assets = self._assets.identify([catalog.photo(n) for n in indices[spread].tolist()])
        with self._database.write() as db:
            db.conn.executemany("DELETE FROM event_names WHERE named = ? AND name = ?", earlier)
            now = time.time()
            rows = [(store(db, asset), name, now) for asset in assets]
            db.conn.executemany("INSERT OR REPLACE INTO event_names VALUES (?, ?, ?)", rows)
            forget_unused(db)
        return earlier[-1].name if earlier else ""

    def _by_event(self, catalog: Catalog) -> dict[int, list[Naming]]:
        """For positions in ``Events.all``, their names from the first given to the last."""
        with self._database.read() as db:
            stored = load(db)
        if not stored:
            return {}
        files, labels = self._assets.follow(), Events.of(catalog).labels
        ids = self._assets.file_ids(asset for assets in stored.values() for asset in assets)
        indices = np.flatnonzero(np.isin(catalog.ids, ids) & (labels >= 0))
        label_of = dict(zip(catalog.ids[indices].tolist(), labels[indices].tolist(), strict=True))
        found = defaultdict(list)
        for naming, assets in stored.items():
            held = (file.id for asset in assets for file in files.get(asset, ()))
            if votes := Counter(label_of[each] for each in held if each in label_of):
                found[max(sorted(votes), key=votes.__getitem__)].append(naming)
        return dict(found)


def load(db: Connection) -> dict[Naming, list[int]]:
    """The assets of each name, from the first given to the last."""
    found = defaultdict(list)
    for *naming, asset in db.execute("SELECT named, name, asset FROM event_names ORDER BY 1, 2, 3"):
        found[Naming(*naming)].append(asset)
    return dict(found)


def checked_name(name: str) -> str:
    """The rules are those for an album's name."""
    return albums.checked_name(name, "event")


def named(events: Events, name: str) -> Event | None:
    """Whatever the name's case and spacing."""
    wanted = _plain(name)
    return next((event for event in events.all if _plain(event.name) == wanted), None)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()
