"""Adds folders to the library and removes them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFrame, QWidget

from core.library.folders import Folder
from desktop_app.ui import desktop, wording
from desktop_app.ui.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Glyph,
    Label,
    column,
    discard,
    frame,
    row,
    scrolling,
)
from desktop_app.ui.library_monitor import LibraryMonitor


class FolderRow(QFrame):
    """Remove asks for a second click, because indexing a folder can take hours."""

    def __init__(self, path: str, monitor: LibraryMonitor) -> None:
        super().__init__()
        self.setObjectName("row")
        self.count = Label(role="muted")
        self.remove = Button("Remove", partial(self._ask, True))
        self.confirm = Button(
            "Remove from library", partial(monitor.remove_folder, path), "primary"
        )
        self._keep = Button("Keep", partial(self._ask, False))
        names = column(
            ElidedLabel(wording.file_name(path), "strong"), ElidedLabel(path, "small"), spacing=1
        )
        buttons = (self.remove, self._keep, self.confirm)
        layout = row(
            Glyph("folder", 22, "link"),
            names,
            self.count,
            *buttons,
            spacing=12,
            margins=(0, 10, 0, 10),
        )
        layout.setStretchFactor(names, 1)
        self.setLayout(layout)
        self._ask(False)

    def _ask(self, asking: bool) -> None:
        for widget in (self.confirm, self._keep):
            widget.setVisible(asking)
        self.remove.setVisible(not asking)


class FoldersDialog(QDialog):
    def __init__(self, parent: QWidget, monitor: LibraryMonitor) -> None:
        super().__init__(parent)
        self.rows: dict[str, FolderRow] = {}
        self._monitor = monitor
        self._list = column(spacing=0)
        self._none = Label("No folders yet.", "muted")
        self.error = Label(role="error", wrap=True)
        self.add = Button("Add a folder…", self._add, icon="plus")
        scroll = scrolling(frame("rows", column(self._none, self._list, STRETCH)))
        note = Label(
            "These folders and all inside them are searched. Removing one deletes no files.",
            "muted",
            wrap=True,
        )
        buttons = row(
            self.add,
            Button("Rescan", monitor.rescan),
            STRETCH,
            Button("Done", self.accept, "primary"),
        )
        self.setLayout(
            column(
                Label("Folders", "title"),
                note,
                scroll,
                self.error,
                buttons,
                margins=(22, 18, 22, 18),
            )
        )
        self.setWindowTitle("Folders")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()
        self.resize(620, 380)
        monitor.changed.connect(self._update)
        monitor.failed.connect(self.error.setText)
        self.finished.connect(self.error.clear)
        self._update()

    def _add(self) -> None:
        self.error.clear()
        if path := desktop.choose_folder(self):
            self._monitor.add_folder(path)

    def _update(self) -> None:
        folders: Sequence[Folder] = self._monitor.snapshot.folders if self._monitor.snapshot else ()
        for path in self.rows.keys() - {folder.path for folder in folders}:
            discard(self.rows.pop(path))
        for folder in folders:
            if folder.path not in self.rows:
                self.rows[folder.path] = FolderRow(folder.path, self._monitor)
                self._list.addWidget(self.rows[folder.path])
            offline = " · offline" if folder.offline else ""
            self.rows[folder.path].count.setText(wording.count(folder.photos, "photo") + offline)
        self._none.setVisible(not folders)
