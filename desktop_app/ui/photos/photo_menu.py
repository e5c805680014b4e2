"""What can be done with the selected photos, from a right click or from the menu bar."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from core.values import Photo, date_precision
from desktop_app.ui import wording
from desktop_app.ui.photos.sharing import Sharing
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.actions import Keys, action

MOST_EXAMPLES = 4


class PhotoMenu(QMenu):
    """The first four signals carry a tuple of paths."""

    similar = Signal(object)
    similar_with_changes = Signal(object)
    more_like = Signal(object)
    less_like = Signal(object)
    closest_requested = Signal()
    day_requested = Signal(object)
    stack_toggled = Signal()

    def __init__(
        self,
        parent: QWidget,
        sharing: Sharing,
        collecting: Sequence[QAction],
        examples: Callable[[], tuple[str, ...]],
    ) -> None:
        """``examples`` gives the files or frames that stand for the photos at that moment."""
        super().__init__(parent)
        self._sharing, self._examples = sharing, examples
        self._text = self._selected_text = ""
        self._photos: Sequence[Photo] = ()

        def pointing(text: str, signal: SignalInstance, *keys: Keys) -> QAction:
            return action(parent, text, partial(self._point, signal), *keys)

        def single(text: str, run: Callable[[Photo], object], *keys: Keys) -> QAction:
            return action(parent, text, lambda: run(self._photos[0]), *keys)

        self.closest = action(
            parent, tr("This one is closest"), self.closest_requested.emit, "Ctrl+P"
        )
        self._find = [
            pointing(tr("Find similar"), self.similar, "Ctrl+L"),
            pointing(tr("Find similar with changes…"), self.similar_with_changes, "Ctrl+Shift+L"),
        ]
        self._steer = [
            pointing(tr("More like this"), self.more_like),
            pointing(tr("Less like this"), self.less_like),
        ]
        self._day = single(tr("Show that day"), self.day_requested.emit, "Ctrl+D")
        self._stack = action(parent, tr("Open out stack"), self.stack_toggled.emit, "Ctrl+K")
        self._files = [
            single(tr("Open"), sharing.open),
            single(tr("Show in folder"), sharing.reveal),
        ]
        copy_keys = QKeySequence.StandardKey.Copy
        self.copy = action(parent, tr("Copy"), self._copy, copy_keys)
        self.copy_text = action(
            parent, tr("Copy all text"), lambda: sharing.copy_text(self._text), "Ctrl+Shift+C"
        )
        self._export = action(parent, tr("Export…"), lambda: sharing.export(self._photos), "Ctrl+E")
        self.entries: list[QAction | None] = [
            *(self.closest, *self._find, *self._steer, None),
            *(*collecting, None),
            *(self._day, self._stack, None),
            *(*self._files, self._export),
        ]
        popup = (*self.entries[:-1], self.copy, self.copy_text, self._export)
        self._popup_entries = [entry or self.addSeparator() for entry in popup]
        self.aboutToShow.connect(self._fill)
        self.set_photos((), searching=False, opened=None)

    def set_text(self, text: str, selected: str) -> None:
        """The text of the photo in the viewer. Call it after ``set_photos``."""
        self._text, self._selected_text = text, selected
        self.copy_text.setEnabled(bool(text))
        if selected:
            self.copy.setText(tr("Copy selected text"))

    def set_photos(self, photos: Sequence[Photo], searching: bool, opened: bool | None) -> None:
        """``opened`` is the state of the photo's stack, and None if it is in none."""
        self._photos = photos
        if len(photos) == 0:
            self.hide()
        only = photos[0] if len(photos) == 1 else None
        for each in self._find:
            each.setEnabled(0 < len(photos) <= MOST_EXAMPLES)
        # Without a search on screen, there is nothing to steer towards or away from a photo.
        for each in self._steer:
            each.setEnabled(searching and 0 < len(photos) <= MOST_EXAMPLES)
        self.closest.setEnabled(only is not None)
        self._day.setEnabled(bool(only and _has_day(only)))
        self._stack.setEnabled(opened is not None)
        self._stack.setText(tr("Fold stack") if opened else tr("Open out stack"))
        for each in self._files:
            each.setEnabled(bool(only and not only.offline))
        several = wording.count_of(photos) if len(photos) > 1 else ""
        self.copy.setText(tr("Copy {photos}", photos=several) if several else tr("Copy"))
        self._export.setText(tr("Export {photos}…", photos=several) if several else tr("Export…"))
        for each in (self.copy, self._export):
            each.setEnabled(len(photos) > 0)
        self.set_text("", "")

    def _copy(self) -> None:
        if self._selected_text:
            self._sharing.copy_text(self._selected_text)
        else:
            self._sharing.copy(self._photos)

    def _point(self, signal: SignalInstance) -> None:
        signal.emit(self._examples())

    def _fill(self) -> None:
        """Unlike the menu bar, it leaves out what does not apply."""
        # PySide's ``clear`` would take the submenu's entry for deleted.
        for entry in self.actions():
            self.removeAction(entry)
        entries = [self.copy, self.copy_text] if self._selected_text else self._popup_entries
        self.addActions([entry for entry in entries if entry.isEnabled()])


def _has_day(photo: Photo) -> bool:
    known = date_precision(photo.path, photo.meta)
    return known in ("day", "time") and photo.meta.taken_source != "file"
