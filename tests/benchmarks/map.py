"""Times a frame of the map while it is panned, in CPU time: python -m tests.benchmarks.map 100000

The photos lie around 2,000 made-up towns in Europe. Thumbnails are left out.
"""

import os
import statistics
import sys
import time
from unittest.mock import Mock

import numpy as np
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from core.values import Catalog, Metadata, Photo
from desktop_app.ui.photos.map_geometry import Pins
from desktop_app.ui.photos.map_view import MapView

SIZE = 900, 900
TOWNS = 2000


def catalog_of(count):
    random = np.random.default_rng(0)
    towns = random.integers(TOWNS, size=count)
    positions = random.uniform((36, -10), (60, 30), (TOWNS, 2))[towns]
    positions += random.normal(0, 0.02, positions.shape)
    photos = []
    for n, (town, position) in enumerate(zip(towns.tolist(), positions.tolist(), strict=True)):
        meta = Metadata(4, 3, None, None, *position, f"Town {town}", None, f"Country {town % 30}")
        photos.append(Photo(n, f"/photos/{n}.jpg", "/photos", 1, None, meta, False))
    return Catalog.of(photos)


def main(count):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app, catalog = QApplication(), catalog_of(count)
    view = MapView(Mock(get=lambda photo: None))
    view.resize(*SIZE)
    view.show()
    pins = Pins.of(catalog, np.arange(count))
    for doublings in (-3, 0, 3, 6, 12):
        view.show_pins(pins, fit=True)
        view.zoom(doublings)
        frames = []
        for key in (Qt.Key.Key_Left, Qt.Key.Key_Right) * 5:
            started = time.thread_time()
            app.sendEvent(view, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier(0)))
            view.grab()
            frames.append(1000 * (time.thread_time() - started))
        first, median = frames[0], statistics.median(frames)
        print(f"zoom {doublings:+3}: first {first:4.0f} ms, median {median:3.0f} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]))
