"""Backs the favourites, albums and conversations up to a file, and restores them from one."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QFrame

from core.values import Collection
from desktop_app.ui import wording
from desktop_app.ui.chat.saved_chats import SavedChats
from desktop_app.ui.widgets.controls import STRETCH, Button, Label, column, restyle, row
from desktop_app.ui.worker import Worker

_KINDS = "ThatPhoto backups (*.json *.db);;All files (*)"


class Backup(QFrame):
    def __init__(self, worker: Worker, collection: Collection, saved: SavedChats) -> None:
        super().__init__()
        self._worker, self._collection, self._saved = worker, collection, saved
        self.back_up = Button("Back up…", self._back_up)
        self.restore = Button("Restore…", self._restore)
        self.outcome = Label(wrap=True)
        self.setLayout(column(row(self.back_up, self.restore, STRETCH), self.outcome))
        self.outcome.hide()

    def _back_up(self) -> None:
        suggested = str(Path.home() / f"ThatPhoto backup {date.today()}.json")
        if path := QFileDialog.getSaveFileName(self, "Back up to a file", suggested, _KINDS)[0]:
            job = partial(self._collection.back_up, Path(path))
            self._run(job, "Backed up", f"to {wording.file_name(path)}")

    def _restore(self) -> None:
        if path := QFileDialog.getOpenFileName(self, "Restore", str(Path.home()), _KINDS)[0]:
            job = partial(self._collection.restore, Path(path))
            self._run(job, "Restored", f"from {wording.file_name(path)}")

    def _run(self, job: Callable[[], Mapping[str, int]], verb: str, where: str) -> None:
        def done(counts: Mapping[str, int]) -> None:
            nouns = ("favourite", "album", "conversation")
            favourites, albums, chats = (wording.count(counts[f"{n}s"], n) for n in nouns)
            self._say("muted", f"{verb} {favourites}, {albums} and {chats} {where}.")
            self._saved.reload()

        self._say("muted", "Working…")
        self._worker.submit(job, done, partial(self._say, "error"))

    def _say(self, role: str, text: str) -> None:
        restyle(self.outcome, "role", role)
        self.outcome.setText(text)
        self.outcome.show()
