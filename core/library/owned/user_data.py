"""All of ``user.db`` behind one object."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from core.errors import LibraryError
from core.library.index.catalog import Catalog
from core.library.index.events import Events
from core.library.library import Library
from core.library.owned.albums import Albums
from core.library.owned.assets import Assets
from core.library.owned.conversations import Conversations
from core.library.owned.database import UserDatabase
from core.library.owned.event_names import EventNames
from core.library.owned.favourites import Favourites
from core.library.owned.people import edits
from core.library.owned.people.naming import Naming
from core.library.owned.people.profiles import KnownName
from core.library.owned.people.reader import PeopleReader
from core.library.owned.people.view import People


class UserData:
    """Trouble with it never stops indexing, or a search that does not ask for it."""

    def __init__(self, library: Library, matches: Callable[[str], np.ndarray]) -> None:
        self._library = library
        self.database = UserDatabase(library.directory)
        self.assets = Assets(self.database, library.database, library.catalogs)
        self.favourites = Favourites(self.database, self.assets)
        self.albums = Albums(self.database, self.assets, matches)
        self.event_names = EventNames(self.database, self.assets)
        self._people = PeopleReader(self.database, self.assets, library.faces)
        self.naming = Naming(
            self.database, self.assets, lambda: self._people.view(library.catalog())
        )
        self.conversations = Conversations(self.database)
        with suppress(LibraryError):
            self.conversations.take_over(library.database)

    def events(self, catalog: Catalog) -> Events:
        """With the user's names; while ``user.db`` cannot be read, with the made ones."""
        with suppress(LibraryError):
            if self.database.path.exists():
                return self.event_names.apply(catalog)
        return Events.of(catalog)

    def people(self, catalog: Catalog) -> People:
        """With the user's names; while ``user.db`` cannot be read, with those of the files."""
        with suppress(LibraryError):
            return self._people.view(catalog)
        return People(catalog, self._library.faces.current(), {}, lambda asset: [])

    def known_names(self) -> list[KnownName]:
        """The names and relations that the user has given. It reads no faces."""
        with suppress(LibraryError):
            profiles = dict.fromkeys(self._people.profiles().values())
            return [each.known_name() for each in profiles if each.name or each.relations]
        return []

    def follow_files(self) -> None:
        """Notes moves and edits now, before the next ones hide what became of each photo."""
        with suppress(LibraryError):
            if self.database.path.exists():
                self.assets.follow()
                edits.carry_over(self.database, self.assets, self._library)
