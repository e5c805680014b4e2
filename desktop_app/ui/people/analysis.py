"""The finding of faces: its switch, its model, and how far it has come."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core.errors import RequestError
from core.values import AnalyserStatus
from core.workspace import Workspace
from desktop_app.ui import wording
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.model_setup import paced
from desktop_app.ui.people.on_screen import OnScreen
from desktop_app.ui.translation import tr
from desktop_app.ui.worker import Worker
from models import manifest
from models.faces.model import FaceModel
from models.storage import Report

ANALYSER = "faces"
_NOT_DOWNLOADED = tr(
    "The face model is not on this computer. Download it, or choose a folder that holds one. "
    "Until then, only people whom other programs have tagged are listed."
)


@dataclass(frozen=True)
class State:
    status: AnalyserStatus
    missing: str | None
    """What to say while there is no face model."""
    folder: Path | None
    """Of the face models, if the user chose one."""


class FaceAnalysis(QObject):
    """``label`` is empty unless a model is being fetched, and ``error`` unless that has failed."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, workspace: Workspace, library: LibraryMonitor) -> None:
        super().__init__(parent)
        self.state: State | None = None
        self.label = self.error = ""
        self.done = self.total = 0
        self.turning = 0
        """How many turns of the switch ``state`` does not show yet."""
        self._workspace, self._library = workspace, library
        self._worker, self._fetcher = Worker(self, "faces"), Worker(self, "face-models")
        self.reader = OnScreen(self._worker, self._read, self._show, self.failed.emit)
        library.changed.connect(self.reader.outdate)
        library.progressed.connect(self.reader.outdate)

    @property
    def progress(self) -> str:
        """Empty unless photos are waiting for an analyser that can run."""
        status = self.state and self.state.status
        if not (status and status.on and status.ready and status.pending):
            return ""
        done, total = wording.number(status.done), status.done + status.pending
        if self._library.paused:
            return tr(
                "Paused: {done} of {n} photo", "Paused: {done} of {n} photos", total, done=done
            )
        return tr(
            "Looking for faces: {done} of {n} photo",
            "Looking for faces: {done} of {n} photos",
            total,
            done=done,
        )

    def read_once(self) -> None:
        self._worker.submit(self._read, self._show)

    def turn(self, on: bool) -> None:
        def turn() -> State:
            self._workspace.scheduler(lambda _: None).analysers.turn(ANALYSER, on)
            return self._read()

        def turned(state: State) -> None:
            self.turning -= 1
            self._library.rescan()
            self._show(state)

        def failed(reason: str) -> None:
            self.turning -= 1
            self.changed.emit()
            self.failed.emit(reason)

        self.turning += 1
        self._worker.submit(turn, turned, failed)

    def download_if_wanted(self) -> None:
        """Unless the analyser is off, or has a model."""

        def decide(state: State) -> None:
            if state.status.on and state.missing and not state.folder:
                self.download()

        self._worker.submit(self._read, decide)

    def download(self) -> None:
        """The default model, which then takes the place of a folder's."""
        workspace = self._workspace

        def download(report: Report) -> None:
            if workspace.collection.people.model().folder:
                workspace.choose_model(manifest.face_models()[0].name, None, report)
            else:
                workspace.prepare_faces(report)

        self._fetch(tr("Getting the face model"), download)

    def use_folder(self, folder: str) -> None:
        def use(report: Report) -> None:
            # The workspace would try any other folder as a search model.
            if FaceModel.named(folder) is None:
                files = tr(", or ").join(tr(" and ").join(e.files) for e in manifest.face_models())
                raise RequestError(
                    tr(
                        "{folder} holds no face model. It should hold {files}.",
                        folder=folder,
                        files=files,
                    )
                )
            self._workspace.choose_model(folder, None, report)

        self._fetch(tr("Reading the face model"), use)

    def _fetch(self, label: str, job: Callable[[Report], object]) -> None:
        def ended(error: str) -> None:
            self.label, self.error = "", error
            self._library.rescan()
            self.reader.outdate(at_once=True)
            self.changed.emit()

        if not self.label:
            self._fetching(label, 0, 0)
            report = paced(self._fetcher, self._fetching)
            self._fetcher.submit(partial(job, report), lambda _: ended(""), ended)

    def _fetching(self, label: str, done: int, total: int) -> None:
        self.label, self.done, self.total, self.error = label, done, total, ""
        self.changed.emit()

    def _read(self) -> State:
        workspace = self._workspace
        statuses = workspace.scheduler(lambda _: None).analysers.status()
        status = next(each for each in statuses if each.name == ANALYSER)
        people = workspace.collection.people
        missing, folder = people.missing_model(), people.model().folder
        # The core's advice names commands, where the window has buttons.
        return State(status, missing if folder else missing and _NOT_DOWNLOADED, folder)

    def _show(self, state: State) -> None:
        self.state = state
        self.changed.emit()
