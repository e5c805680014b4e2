"""What is known about the photo in the viewer."""

import os
from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QWidget

from core.values import Album, Event, Photo, date_precision
from desktop_app.ui import wording
from desktop_app.ui.translation import place_name, tr
from desktop_app.ui.widgets.controls import STRETCH, Label, clear, column, frame, scrolling

GUESSES = {
    "name": tr("Guessed from the file's name"),
    "folder": tr("Guessed from the folder's name"),
    "file": tr("Guessed from the file's time"),
}


class Details(QFrame):
    def __init__(self, people: QWidget, text: QWidget) -> None:
        super().__init__()
        self.setObjectName("details")
        self.setFixedWidth(280)
        self._rows = column(spacing=16)
        self.albums = Label(wrap=True)
        self._albums = frame("", column(Label(tr("Albums"), "small"), self.albums, spacing=2))
        self.event_name = Label(wrap=True)
        self._event = frame("", column(Label(tr("Event"), "small"), self.event_name, spacing=2))
        parts = (self._rows, people, self._event, self._albums, text, STRETCH)
        rows = frame("rows", column(*parts, spacing=16, margins=(20, 20, 16, 20)))
        self.setLayout(column(scrolling(rows)))

    def show_photo(self, photo: Photo) -> None:
        clear(self._rows)
        self.show_albums(())
        self.show_event(None)
        for name, value in facts(photo).items():
            text = Label(wording.shortened(value, 2000), wrap=True)
            self._rows.addWidget(frame("", column(Label(name, "small"), text, spacing=2)))

    def show_event(self, event: Event | None) -> None:
        self.event_name.setText(wording.event_name(event) if event else "")
        self._event.setVisible(event is not None)

    def show_albums(self, albums: Sequence[Album]) -> None:
        self.albums.setText("\n".join(album.name for album in albums))
        self._albums.setVisible(bool(albums))


def facts(photo: Photo) -> dict[str, str]:
    meta = photo.meta
    place = dict.fromkeys(map(place_name, filter(None, (meta.city, meta.region, meta.country))))
    position = ""
    if meta.latitude is not None and meta.longitude is not None:
        position = f"{meta.latitude:.4f}, {meta.longitude:.4f}"
    width, height = wording.number(meta.width), wording.number(meta.height)
    known = {
        tr("Title"): None if meta.title == meta.caption else meta.title,
        tr("Caption"): meta.caption,
        tr("Date"): _date(photo),
        tr("Place"): "\n".join(filter(None, (", ".join(place), position))),
        tr("Keywords"): ", ".join(meta.keywords),
        tr("Camera"): meta.camera,
        tr("Duration"): "" if meta.duration is None else wording.duration(meta.duration),
        tr("Size"): f"{width} × {height} · {wording.file_size(photo.size)}",
        tr("File"): os.path.basename(photo.path),
        tr("Folder"): os.path.dirname(photo.path),
    }
    return {name: value for name, value in known.items() if value}


def _date(photo: Photo) -> str:
    meta = photo.meta
    if meta.taken is None:
        return ""
    if meta.date_guessed:
        return f"{wording.taken(photo)}\n{GUESSES[str(meta.taken_source)]}"
    if date_precision(photo.path, meta) != "time":
        return wording.taken(photo)
    return f"{wording.weekday(meta.taken)}, {meta.taken:%H:%M}"
