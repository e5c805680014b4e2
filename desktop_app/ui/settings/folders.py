"""The library's folders, and what to pass over in them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from core.values import Folder, Library
from desktop_app.ui import desktop, wording
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.settings.page import Confirmed, Page, section
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Glyph,
    Label,
    column,
    discard,
    frame,
    row,
)


class FolderRow(QFrame):
    def __init__(self, path: str, monitor: LibraryMonitor) -> None:
        super().__init__()
        self.setObjectName("row")
        self._path, self._monitor = path, monitor
        self.count = Label(role="muted")
        self.remove = Confirmed(
            tr("Remove"), tr("Remove from library"), partial(monitor.remove_folder, path)
        )
        self.remove.ask.setAccessibleName(tr("Remove {name}", name=wording.file_name(path)))
        self.locate = Button(tr("Locate…"), self._locate)
        self.forget = Confirmed(
            tr("Forget missing photos"), tr("Forget"), partial(monitor.prune_folder, path)
        )
        names = column(
            ElidedLabel(wording.file_name(path), "strong"), ElidedLabel(path, "small"), spacing=1
        )
        line = row(Glyph("folder", 22, "link"), names, self.count, self.remove, spacing=12)
        line.setStretchFactor(names, 1)
        advice = Label(
            tr("Offline. Connect its drive, or say where the folder is now."), "small", wrap=True
        )
        buttons = row(self.locate, self.forget, STRETCH)
        self._offline = frame("", column(advice, buttons, spacing=6, margins=(34, 0, 0, 0)))
        self.setLayout(column(line, self._offline, margins=(0, 8, 0, 10)))

    def describe(self, folder: Folder) -> None:
        self.count.setText(wording.photos(folder.photos))
        self._offline.setVisible(folder.offline)

    def _locate(self) -> None:
        if path := desktop.choose_folder(self, tr("Where is the folder now?")):
            self._monitor.move_folder(self._path, path)


class FoldersPage(Page):
    def __init__(self, library: Library, monitor: LibraryMonitor) -> None:
        super().__init__()
        self.rows: dict[str, FolderRow] = {}
        self._library, self._monitor = library, monitor
        self._list = column(spacing=0)
        self._none = Label(tr("No folders yet."), "muted")
        self.add = Button(tr("Add a folder…"), self._add, icon="plus")
        self.patterns = QPlainTextEdit(placeholderText=tr("None"), tabChangesFocus=True)
        self.patterns.setAccessibleName(tr("Ignore patterns"))
        self.patterns.setFixedHeight(5 * self.fontMetrics().lineSpacing() + 8)
        self.apply = Button(tr("Apply"), self._apply)
        self.apply.setEnabled(False)
        self.fill(
            section(
                tr("Folders"),
                tr(
                    "These folders and all inside them are searched. Removing one deletes no files."
                ),
                column(self._none, self._list),
                row(self.add, Button(tr("Rescan"), monitor.rescan), STRETCH),
            ),
            section(
                tr("Ignore"),
                tr(
                    "Files and folders to leave out, one a line: a name such as Screenshots, a "
                    "pattern such as *.gif, or the end of a path such as 2019/raw."
                ),
                self.patterns,
                row(self.apply, STRETCH),
            ),
        )
        self.patterns.modificationChanged.connect(self.apply.setEnabled)
        monitor.changed.connect(self._update)
        self._update()

    def showEvent(self, event: QShowEvent) -> None:
        read = self._library.settings.ignore_patterns
        self.worker.submit(read, self._show_patterns, self.failed.emit)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.apply.isEnabled() and not event.spontaneous():
            self._apply()

    def _show_patterns(self, patterns: Sequence[str]) -> None:
        if not self.patterns.document().isModified():
            self.patterns.setPlainText(wording.plain("\n".join(patterns)))
            self.apply.setEnabled(False)

    def _apply(self) -> None:
        lines = self.patterns.toPlainText().splitlines()
        self.patterns.document().setModified(False)
        self.run(partial(self._library.settings.set_ignore_patterns, lines))
        self.run(self._monitor.rescan)

    def _add(self) -> None:
        self.failed.emit("")
        if path := desktop.choose_folder(self):
            self._monitor.add_folder(path)

    def _update(self) -> None:
        folders: Sequence[Folder] = self._monitor.overview.folders if self._monitor.overview else ()
        for path in self.rows.keys() - {folder.path for folder in folders}:
            discard(self.rows.pop(path))
        for folder in folders:
            if folder.path not in self.rows:
                self.rows[folder.path] = FolderRow(folder.path, self._monitor)
                self._list.addWidget(self.rows[folder.path])
            self.rows[folder.path].describe(folder)
        self._none.setVisible(not folders)
