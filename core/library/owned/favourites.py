"""The photos with a heart: those that the user chose, and those that their files call starred."""

from collections.abc import Sequence

import numpy as np

from core.library.index.catalog import Catalog
from core.library.owned.assets import Assets, forget_unused, store
from core.library.owned.database import UserDatabase
from core.library.store.photo import Photo


class Favourites:
    def __init__(self, database: UserDatabase, assets: Assets) -> None:
        self._database, self._assets = database, assets

    def mask(self, catalog: Catalog) -> np.ndarray:
        """The user's choice overrules a rating."""
        rows = self._database.rows("SELECT asset, chosen FROM favourites")
        chosen = self._assets.file_ids(asset for asset, chosen in rows if chosen)
        refused = self._assets.file_ids(asset for asset, chosen in rows if not chosen)
        starred = catalog.starred & ~np.isin(catalog.ids, refused)
        return np.asarray(starred | np.isin(catalog.ids, chosen))

    def chosen(self, catalog: Catalog) -> np.ndarray:
        """Those that the user gave a heart, whatever their rating."""
        rows = self._database.rows("SELECT asset FROM favourites WHERE chosen")
        return np.isin(catalog.ids, self._assets.file_ids(asset for (asset,) in rows))

    def set(self, photos: Sequence[Photo], favourite: bool) -> None:
        assets = self._assets.identify(photos)
        with self._database.write() as db:
            rows = [(store(db, asset), favourite) for asset in assets]
            db.conn.executemany("INSERT OR REPLACE INTO favourites VALUES (?, ?)", rows)

    def reset(self, photos: Sequence[Photo]) -> None:
        """Forgets the user's choice, so that the files' ratings decide again."""
        rows = [(asset.id,) for asset in self._assets.identify(photos)]
        with self._database.write() as db:
            db.conn.executemany("DELETE FROM favourites WHERE asset = ?", rows)
            forget_unused(db)
