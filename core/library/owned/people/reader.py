"""Keeps the view of who is in which photo up with the library and with ``user.db``."""

import threading
from collections.abc import Mapping

from core.library.index.catalog import Catalog
from core.library.index.faces import FaceReader
from core.library.owned.assets import Assets
from core.library.owned.database import UserDatabase
from core.library.owned.people import decisions
from core.library.owned.people.profiles import Profile, profiles_of
from core.library.owned.people.view import People


class PeopleReader:
    def __init__(self, database: UserDatabase, assets: Assets, faces: FaceReader) -> None:
        self._database, self._assets, self._faces = database, assets, faces
        self._profiles: tuple[int | None, Mapping[str, Profile]] = None, {}
        self._views: list[tuple[object, People]] = []
        self._lock = threading.RLock()

    def profiles(self) -> Mapping[str, Profile]:
        with self._lock:
            if not self._database.path.exists():
                self._profiles = None, {}
            elif (generation := self._database.generation()) != self._profiles[0]:
                with self._database.read() as db:
                    self._profiles = generation, profiles_of(decisions.load(db))
            return self._profiles[1]

    def view(self, catalog: Catalog) -> People:
        with self._lock:
            profiles, table = self.profiles(), self._faces.current()
            version = catalog, table, self._profiles[0]
            for known, people in self._views:
                if known == version:
                    return people
            people = People(catalog, table, profiles, self._files_of)
            # A search may hold an older catalog than the window does.
            self._views = [(version, people), *self._views[:1]]
            return people

    def _files_of(self, asset: int) -> list[int]:
        return self._assets.file_ids([asset]).tolist()
