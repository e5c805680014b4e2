"""Backups, what takes room on the disk, and what can be deleted."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from core.values import DiskUse
from core.workspace import Workspace
from desktop_app.ui import desktop, wording
from desktop_app.ui.chat.saved_chats import SavedChats
from desktop_app.ui.settings.backup import Backup
from desktop_app.ui.settings.page import Confirmed, Page, section
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    clear,
    column,
    frame,
    row,
)


class StoragePage(Page):
    def __init__(self, workspace: Workspace, saved: SavedChats) -> None:
        super().__init__()
        self.uses: Sequence[DiskUse] = ()
        self._workspace, self._saved = workspace, saved
        self.total, self._count = Label(role="muted", wrap=True), Label(role="muted")
        self._list = column(spacing=0)
        self.forget = Confirmed(
            tr("Delete all…"),
            tr("Delete all"),
            lambda: saved.delete([entry.id for entry in saved.entries]),
        )
        self.backup = Backup(self.worker, workspace.collection, saved)
        self.fill(
            section(
                tr("Backup"),
                tr(
                    "Favourites, albums, people’s names and conversations, without the photos. "
                    "Restoring merges a backup into what is here."
                ),
                self.backup,
            ),
            section(tr("Disk use"), "", self.total, self._list),
            section(tr("Conversations"), "", row(self._count, STRETCH, self.forget)),
        )
        saved.changed.connect(self._count_conversations)
        self._count_conversations()

    def showEvent(self, event: QShowEvent) -> None:
        self._measure()

    def _measure(self) -> None:
        self.total.setText(tr("Measuring…"))
        self.worker.submit(self._workspace.disk_use, self._show, self.total.setText)

    def _show(self, uses: Sequence[DiskUse]) -> None:
        self.uses = uses
        size = wording.file_size(sum(use.size for use in uses))
        self.total.setText(
            tr("{size} in all. Your photos stay where they are, and are not counted.", size=size)
        )
        clear(self._list)
        for use in uses:
            self._list.addWidget(self._row(use))

    def _row(self, use: DiskUse) -> QWidget:
        name, note = wording.from_core(use.name), wording.from_core(use.note)
        names = column(ElidedLabel(name, "strong"), ElidedLabel(note, "small"), spacing=1)
        action: QWidget = (
            Confirmed(tr("Delete…"), tr("Delete"), partial(self._forget_vectors, use.encoder))
            if use.encoder
            else Button(
                "", partial(self._open, use), "icon", "folder", tr("Show {path}", path=use.path)
            )
        )
        line = row(
            names, Label(wording.file_size(use.size)), action, spacing=12, margins=(0, 7, 0, 7)
        )
        line.setStretchFactor(names, 1)
        return frame("row", line)

    def _open(self, use: DiskUse) -> None:
        if not desktop.open_path(str(use.path)):
            self.failed.emit(tr("No application could open {name}", name=use.path))

    def _forget_vectors(self, encoder: str) -> None:
        library = self._workspace.library
        self.run(lambda: library.vectors(encoder).forget())
        self.run(library.database.scrub)
        self._measure()

    def _count_conversations(self) -> None:
        saved = len(self._saved.entries)
        self._count.setText(tr("{n} conversation saved", "{n} conversations saved", saved))
        self.forget.setEnabled(bool(self._saved.entries))
