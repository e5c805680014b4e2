"""Backs the favourites, albums and conversations up to a file, and restores them from one."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QFrame

from core.values import Collection
from desktop_app.ui import wording
from desktop_app.ui.chat.saved_chats import SavedChats
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, Label, column, restyle, row
from desktop_app.ui.worker import Worker

_KINDS = tr("ThatPhoto backups (*.json *.db);;All files (*)")


class Backup(QFrame):
    def __init__(self, worker: Worker, collection: Collection, saved: SavedChats) -> None:
        super().__init__()
        self._worker, self._collection, self._saved = worker, collection, saved
        self.back_up = Button(tr("Back up…"), self._back_up)
        self.restore = Button(tr("Restore…"), self._restore)
        self.outcome = Label(wrap=True)
        self.setLayout(column(row(self.back_up, self.restore, STRETCH), self.outcome))
        self.outcome.hide()

    def _back_up(self) -> None:
        name = tr("ThatPhoto backup {date}", date=date.today())
        suggested = str(Path.home() / f"{name}.json")
        if path := QFileDialog.getSaveFileName(self, tr("Back up to a file"), suggested, _KINDS)[0]:
            job = partial(self._collection.back_up, Path(path))
            self._run(job, tr("Backed up {favourites}, {albums} and {chats} to {file}."), path)

    def _restore(self) -> None:
        if path := QFileDialog.getOpenFileName(self, tr("Restore"), str(Path.home()), _KINDS)[0]:
            job = partial(self._collection.restore, Path(path))
            self._run(job, tr("Restored {favourites}, {albums} and {chats} from {file}."), path)

    def _run(self, job: Callable[[], Mapping[str, int]], outcome: str, path: str) -> None:
        def done(counts: Mapping[str, int]) -> None:
            text = outcome.format(
                favourites=tr("{n} favourite", "{n} favourites", counts["favourites"]),
                albums=tr("{n} album", "{n} albums", counts["albums"]),
                chats=tr("{n} conversation", "{n} conversations", counts["conversations"]),
                file=wording.file_name(path),
            )
            self._say("muted", text)
            self._saved.reload()

        self._say("muted", tr("Working…"))
        self._worker.submit(job, done, partial(self._say, "error"))

    def _say(self, role: str, text: str) -> None:
        restyle(self.outcome, "role", role)
        self.outcome.setText(text)
        self.outcome.show()
