"""Copies photos into a folder on a thread of its own, and says how it went."""

import threading
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from core.values import Exported, Photo
from core.workspace import export
from desktop_app.ui import wording
from desktop_app.ui.translation import tr
from desktop_app.ui.worker import Worker


class Export(QObject):
    """A long one shows its progress and can be stopped."""

    ended = Signal(str)

    def __init__(
        self,
        owner: QWidget,
        photos: Sequence[Photo],
        folder: str,
        clip_of: Callable[[Photo], str | None],
    ) -> None:
        super().__init__(owner)
        self._worker, self._cancel = Worker(self, "export"), threading.Event()
        text = tr("Exporting {photos}…", photos=wording.count_of(photos))
        self._progress = QProgressDialog(
            text, tr("Stop"), 0, len(photos), owner, minimumDuration=600
        )
        self._progress.setWindowTitle(tr("Export"))
        self._progress.canceled.connect(self._cancel.set)
        self._progress.setValue(0)
        self._worker.submit(
            partial(export, photos, folder, self._cancelled, self._report, clip_of),
            lambda outcome: self._end(_summary(outcome, photos, folder)),
            self._end,
        )

    def _cancelled(self) -> bool:
        return self._cancel.is_set() or self._worker.stopped

    def _report(self, done: int) -> None:
        self._worker.post(partial(self._advance, done))

    def _advance(self, done: int) -> None:
        if not self._cancel.is_set():
            self._progress.setValue(done)

    def _end(self, text: str) -> None:
        self._worker.stop()
        self._progress.reset()
        self._progress.deleteLater()
        self.ended.emit(text)


def _summary(outcome: Exported, photos: Sequence[Photo], folder: str) -> str:
    all_of, name = wording.count_of(photos), wording.file_name(folder)
    if outcome.copied < len(photos):
        some = wording.number(outcome.copied)
        parts = [tr("Exported {some} of {photos} to {name}.", some=some, photos=all_of, name=name)]
    else:
        parts = [tr("Exported {photos} to {name}.", photos=all_of, name=name)]
    if outcome.renamed:
        parts.append(
            tr(
                "{n} got a new name, to keep the files already there.",
                "{n} got a new name, to keep the files already there.",
                outcome.renamed,
            )
        )
    if outcome.unread:
        (path, reason), others = outcome.unread[0], len(outcome.unread) - 1
        first = f"{wording.file_name(path)} ({wording.from_core(reason)})"
        parts.append(
            tr(
                "Could not read {file} and {n} more.",
                "Could not read {file} and {n} more.",
                others,
                file=first,
            )
            if others
            else tr("Could not read {file}.", file=first)
        )
    if outcome.failure:
        reason = wording.from_core(outcome.failure)
        parts.append(tr("The folder could not be written to: {reason}.", reason=reason))
    return wording.sentences(*parts)
