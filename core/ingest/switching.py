"""Changes a library's encoder in the background, while the old one goes on serving."""

import threading
from collections.abc import Callable
from typing import Protocol

from core.ingest.analysers.scene import Scene
from core.ingest.analysers.video import Video
from core.ingest.progress import Progress
from core.ingest.scheduler import Scheduler
from core.library.library import Library
from models.encoders.base import Encoder
from models.storage import Report


class Serving(Protocol):
    """What a switch needs of the workspace."""

    library: Library

    def encoder_named(self, name: str) -> Encoder: ...
    def prepare_encoder(self, report: Report, encoder: Encoder) -> None: ...
    def use_encoder(self, encoder: Encoder) -> None: ...
    def scheduler(
        self, report: Callable[[Progress], None], encoder: Encoder | None = None
    ) -> Scheduler: ...


class EncoderSwitch:
    """An indexer for ``IndexService``. New photos go to the serving encoder first.

    ``switched`` is called on the indexer's thread, once the workspace has the new encoder.
    """

    def __init__(
        self, workspace: Serving, report: Callable[[Progress], None], switched: Callable[[], None]
    ) -> None:
        self._workspace, self._report, self._switched = workspace, report, switched
        self._database = workspace.library.database
        self._lock = threading.Lock()
        self._next: Encoder | None = None
        self.ahead = False
        """Whether the progress now reported is the next encoder's."""

    def unfinished(self) -> str:
        """The encoder that an earlier run was switching to, if any."""
        return str(self._database.setting("next_encoder") or "")

    def begin(self, name: str, report: Report) -> None:
        """Downloads the encoder if need be. The next ``update`` starts to index with it."""
        encoder = self._workspace.encoder_named(name)
        self._workspace.prepare_encoder(report, encoder)
        with self._lock:
            # Raises if the download was cancelled at its last moment.
            report("Starting", 0, 0)
            self._database.set_setting("next_encoder", name)
            self._next = encoder

    def cancel(self) -> None:
        """The vectors made so far stay, so a second try goes on from them."""
        with self._lock:
            self._database.set_setting("next_encoder", None)
            self._next = None

    def use_idle_time(self, changed: Callable[[], bool]) -> bool:
        return self._workspace.scheduler(self._report).use_idle_time(changed)

    def update(self, changed: Callable[[], bool]) -> bool:
        workspace, encoder = self._workspace, self._next
        self.ahead = False
        complete = workspace.scheduler(self._report).update(changed)
        if encoder is None or changed():
            return complete
        self.ahead = True
        scheduler = workspace.scheduler(self._report, encoder)
        off = workspace.library.settings.analysers_off()
        scheduler.analysers.limit_to({Scene.name} | ({Video.name} - set(off)))
        if not scheduler.update(lambda: changed() or self._next is not encoder):
            return False
        with self._lock:
            if self._next is not encoder or not encoder.ready():
                return complete
            self._database.set_setting("encoder", encoder.name)
            self._database.set_setting("next_encoder", None)
            workspace.use_encoder(encoder)
            self._next, self.ahead = None, False
        self._switched()
        return complete
