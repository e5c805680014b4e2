"""What is known about the photo in the viewer."""

import os
from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QWidget

from core.values import Album, Event, Metadata, Photo
from desktop_app.ui import wording
from desktop_app.ui.widgets.controls import STRETCH, Label, clear, column, frame, scrolling

GUESSES = {"name": "the file's name", "folder": "the folder's name", "file": "the file's time"}


class Details(QFrame):
    def __init__(self, people: QWidget, text: QWidget) -> None:
        super().__init__()
        self.setObjectName("details")
        self.setFixedWidth(280)
        self._rows = column(spacing=16)
        self.albums = Label(wrap=True)
        self._albums = frame("", column(Label("Albums", "small"), self.albums, spacing=2))
        self.event_name = Label(wrap=True)
        self._event = frame("", column(Label("Event", "small"), self.event_name, spacing=2))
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
        self.event_name.setText(event.name if event else "")
        self._event.setVisible(event is not None)

    def show_albums(self, albums: Sequence[Album]) -> None:
        self.albums.setText("\n".join(album.name for album in albums))
        self._albums.setVisible(bool(albums))


def facts(photo: Photo) -> dict[str, str]:
    meta = photo.meta
    place = dict.fromkeys(part for part in (meta.city, meta.region, meta.country) if part)
    position = ""
    if meta.latitude is not None and meta.longitude is not None:
        position = f"{meta.latitude:.4f}, {meta.longitude:.4f}"
    known = {
        "Caption": meta.caption,
        "Date": _date(meta),
        "Place": "\n".join(filter(None, (", ".join(place), position))),
        "Keywords": ", ".join(meta.keywords),
        "Camera": meta.camera,
        "Duration": "" if meta.duration is None else wording.duration(meta.duration),
        "Size": f"{meta.width:,} × {meta.height:,} · {wording.file_size(photo.size)}",
        "File": os.path.basename(photo.path),
        "Folder": os.path.dirname(photo.path),
    }
    return {name: value for name, value in known.items() if value}


def _date(meta: Metadata) -> str:
    if meta.taken is None:
        return ""
    if meta.date_guessed:
        return f"{wording.day(meta.taken)}\nGuessed from {GUESSES[str(meta.taken_source)]}"
    return f"{meta.taken:%A} {wording.day(meta.taken)}, {meta.taken:%H:%M}"
