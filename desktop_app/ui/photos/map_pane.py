"""The map with its controls, kept in step with the results."""

from functools import partial

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from core.errors import CancelledError
from core.values import Catalog, Library, Request, Results, area_filter
from desktop_app.ui.photos.map_geometry import Edges, Pins
from desktop_app.ui.photos.map_view import MapView
from desktop_app.ui.photos.thumbnails import Thumbnails
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import Button, ElidedLabel, column, row
from desktop_app.ui.worker import Worker

_BUDGET = 16 * 2**20
# Of a search without a match, so many of the closest photos are shown.
_CLOSEST = 20


class MapPane(QFrame):
    failed = Signal(str)
    requested = Signal(object)
    """With the request to keep to an area."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._worker = Worker(self, "map")
        self._due: tuple[object, Catalog | Results] | None = None
        self._turn: object = None
        self._asked = 0
        self.view = view = MapView(Thumbnails(self, library, _BUDGET))
        self.note = ElidedLabel(role="small")
        self.select = Button("", self._toggle, "icon", "area", tr("Select an area (Shift+drag)"))
        self.select.setCheckable(True)
        self.smaller = Button("", partial(view.zoom, -1), "icon", "minus", tr("Zoom out"))
        self.larger = Button("", partial(view.zoom, 1), "icon", "plus", tr("Zoom in"))
        self.fit = Button("", view.fit, "icon", "fit", tr("Fit the map to the photos"))
        buttons = (self.select, self.smaller, self.larger, self.fit)
        foot = row(self.note, *buttons, spacing=2, margins=(12, 4, 8, 4))
        foot.setStretchFactor(self.note, 1)
        layout = column(view, foot, spacing=0)
        layout.setStretchFactor(view, 1)
        self.setLayout(layout)
        view.selecting_changed.connect(self.select.setChecked)
        view.selecting_changed.connect(self._describe)
        view.area_selected.connect(self._request)

    def show_photos(self, turn: object, photos: Catalog | Results) -> None:
        """The map is fitted to them once for each ``turn``."""
        self._due = turn, photos
        self._locate()

    def showEvent(self, event: QShowEvent) -> None:
        self._locate()

    def _locate(self) -> None:
        if self._due and self.isVisible():
            (turn, photos), self._due = self._due, None
            self._asked += 1
            job = partial(self._pins, self._asked, photos)
            self._worker.submit(job, partial(self._show, turn), self.failed.emit)

    def _pins(self, asked: int, photos: Catalog | Results) -> Pins:
        if asked != self._asked:
            raise CancelledError
        if isinstance(photos, Catalog):
            return Pins.of(photos, np.arange(len(photos)))
        return Pins.of(photos.catalog, photos.best(photos.matches or _CLOSEST))

    def _show(self, turn: object, pins: Pins) -> None:
        self.view.show_pins(pins, fit=turn is not self._turn)
        self._turn = turn
        self._describe()

    def _toggle(self) -> None:
        self.view.set_selecting(not self.view.selecting)
        self.view.setFocus()

    def _request(self, edges: Edges) -> None:
        self.requested.emit(Request(add=area_filter(self.view.pins.catalog, *edges)))

    def _describe(self) -> None:
        placed, missing = len(self.view.pins.rows), self.view.pins.without_position
        parts = [tr("{n} on the map", "{n} on the map", placed)]
        if missing:
            parts.append(tr("{n} without a position", "{n} without a position", missing))
        selecting = self.view.selecting
        self.note.setText(tr("Drag over the area to keep") if selecting else " · ".join(parts))
