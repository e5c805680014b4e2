"""The similarity view with its legend, kept in step with the results."""

from functools import partial

import numpy as np
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from core.errors import CancelledError
from core.values import Space
from core.workspace import Workspace
from desktop_app.ui.photos import similarity_layout
from desktop_app.ui.photos.grid import PhotoGrid
from desktop_app.ui.photos.listing import EMPTY, Listing
from desktop_app.ui.photos.similarity_view import NOTHING, Scene, SimilarityView
from desktop_app.ui.photos.thumbnails import Thumbnails
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import ElidedLabel, column, row
from desktop_app.ui.widgets.segments import Segments
from desktop_app.ui.worker import Worker

_MARGIN = 8
_BUDGET = 24 * 2**20


class SimilarityPane(QFrame):
    failed = Signal(str)

    def __init__(self, workspace: Workspace, grid: PhotoGrid) -> None:
        super().__init__()
        self._workspace = workspace
        self._worker = Worker(self, "similarity")
        self._listing = EMPTY
        self._space: Space | None = None
        self._turn: object = None
        self._played: object = None
        self._asked = 0
        self.view = SimilarityView(grid, Thumbnails(self, workspace.library, _BUDGET))
        self.spaces = Segments(
            (tr("Plain"), tr("Where the words alone put the photos")),
            (tr("Reshaped"), tr("Where the whole chat puts them")),
        )
        self.spaces.chosen.connect(lambda index: self.view.show_space(shaped=bool(index)))
        self.view.reshaping.connect(lambda: self.spaces.set_index(1))
        legend = ElidedLabel(
            tr("Closer to the middle fits better. Neighbours look alike."), "small"
        )
        foot = row(legend, self.spaces, margins=(12, 0, 12, 8))
        foot.setStretchFactor(legend, 1)
        policy = self.spaces.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.spaces.setSizePolicy(policy)
        self.spaces.hide()
        layout = column(self.view, foot, spacing=0)
        layout.setStretchFactor(self.view, 1)
        self.setLayout(layout)
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._lay_out)
        self.view.resized.connect(lambda: self._soon.start(80))

    def show_results(self, turn: object, listing: Listing, space: Space, query: str) -> None:
        """The change of space is played once for each ``turn``."""
        self._turn, self._listing, self._space, self.view.query = turn, listing, space, query
        self._soon.start(0)

    def showEvent(self, event: QShowEvent) -> None:
        self._soon.start(0)

    def _lay_out(self) -> None:
        if self._space is None or not self.isVisible():
            return
        self._asked += 1
        size = self.view.width() - 2 * _MARGIN, self.view.height() - 2 * _MARGIN
        job = partial(self._scene, self._asked, self._listing, self._space, self.view.scene, *size)
        self._worker.submit(job, partial(self._show, self._turn), self.failed.emit)

    def _scene(
        self, asked: int, listing: Listing, space: Space, before: Scene, width: int, height: int
    ) -> Scene:
        if asked != self._asked or listing.scores is None:
            raise CancelledError
        snapshot = self._workspace.snapshot()
        best = np.argsort(-listing.scores, kind="stable")[
            : similarity_layout.capacity(width, height)
        ]
        found = {tile: listing.photos[tile] for tile in best.tolist()}
        # A photo may have left the library since the search.
        known = snapshot.catalog.ids
        indices = np.flatnonzero(np.isin(known, [p.id for p in found.values()]) & snapshot.embedded)
        rows = dict(zip(known[indices].tolist(), snapshot.rows[indices].tolist(), strict=True))
        embedded = {tile: photo for tile, photo in found.items() if photo.id in rows}
        if not embedded:
            return NOTHING
        photos, ids = list(embedded.values()), [photo.id for photo in embedded.values()]
        vectors = np.asarray(snapshot.table.matrix[[rows[each] for each in ids]], np.float32)
        angles = similarity_layout.directions(vectors, ids, before.angles)
        aspects = np.array([max(1, p.meta.width) / max(1, p.meta.height) for p in photos])
        plain, shaped = similarity_layout.both(
            space, vectors, listing.scores[list(embedded)], angles
        )
        boxes = similarity_layout.boxes(plain, shaped, aspects, width, height)
        moments = [listing.part(tile).at for tile in embedded]
        return Scene(photos, *boxes, plain.ranks, dict(zip(ids, angles, strict=True)), moments)

    def _show(self, turn: object, scene: Scene) -> None:
        # A turn's final answer may come while its first is still being played.
        playing = turn is self._played and self.view.about_to_reshape
        play = scene.reshaped and (playing or turn is not self._played)
        if play:
            self._played = turn
            self.spaces.set_index(0)
        self.spaces.setVisible(scene.reshaped)
        self.view.show_scene(scene, shaped=self.spaces.index == 1, by_way_of_plain=play)
