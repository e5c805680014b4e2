"""Which tiles are selected. The grid and the similarity view share it."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.values import Photo
from desktop_app.ui.photos.listing import EMPTY, Listing, Picked


class Selection(QObject):
    """``current`` is the tile that the keys move from, and ``anchor`` where a range starts."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.listing = EMPTY
        self.chosen = np.zeros(0, bool)
        self.current: int | None = None
        self.anchor: int | None = None

    @property
    def count(self) -> int:
        return int(np.count_nonzero(self.chosen))

    def photos(self) -> Sequence[Photo]:
        return Picked(self.listing.photos, np.flatnonzero(self.chosen))

    def examples(self, most: int) -> tuple[str, ...]:
        return tuple(map(self.listing.example, np.flatnonzero(self.chosen)[:most].tolist()))

    def photo(self) -> Photo | None:
        """The one that "this one" means."""
        if self.current is not None and self.chosen[self.current]:
            return self.listing.photos[self.current]
        return next(iter(self.photos()), None)

    def reset(self, listing: Listing) -> None:
        self.listing, self.chosen = listing, np.zeros(listing.length, bool)
        self.only(None)

    def carry_to(self, listing: Listing) -> None:
        """Selects the same photos in another listing, or the stacks that they went into."""
        old, chosen = self.listing, np.zeros(listing.length, bool)
        if self.count:
            selected = np.isin(listing.ids, old.ids[old.folding.tiles[self.chosen]])
            chosen[listing.folding.tile_of[selected]] = True
        self.current, self.anchor = (
            None if tile is None else listing.find(old.photos[tile])
            for tile in (self.current, self.anchor)
        )
        self.listing, self.chosen = listing, chosen
        self.changed.emit()

    def only(self, tile: int | None) -> None:
        self.anchor = tile
        self.choose([] if tile is None else [tile], tile)

    def toggle(self, tile: int) -> None:
        self.chosen[tile] ^= True
        self.current = self.anchor = tile
        self.changed.emit()

    def choose(self, tiles: np.ndarray | list[int], current: int | None, add: bool = False) -> None:
        if not add:
            self.chosen[:] = False
        self.chosen[tiles] = True
        self.current = current
        self.changed.emit()

    def everything(self) -> None:
        """The matches alone at first: the weaker photos may be of anything."""
        matches = self.listing.matches
        self.chosen[: None if self.chosen[:matches].all() else matches] = True
        self.changed.emit()
