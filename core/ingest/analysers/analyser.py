"""What the scheduler needs of an analyser."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

from core.library.store.condition import Condition, lacks_analysis, of_kind
from core.media.decode import DECODE_SIDE

# Every decoding worker imports this module, and has no use for a database.
if TYPE_CHECKING:
    from PIL.Image import Image
    from sqlite_utils import Database as Connection

    from core.library.library import Library
    from models.encoders.base import Encoder


class Analyser:
    """Works one thing out about each content. Raising ``version`` has it do all of them again.

    One that finds parts needs only a name, a version and an ``analyse`` that returns them.
    """

    name: ClassVar[str]
    version: ClassVar[int]
    side: int = DECODE_SIDE
    """The fewest pixels that it wants on a picture's shorter side. ``begin`` may set it."""
    kinds: ClassVar[tuple[str, ...]] = ("photo",)
    """The files that it takes. For "video" it needs ``analyse_video``."""
    most_frames: ClassVar[int] = 64
    """Of one video, however long."""
    slow: ClassVar[bool] = False
    """It gets a pass of its own, after the others have done every photo."""

    def __init__(self, library: Library, encoder: Encoder) -> None:
        self.library, self.encoder = library, encoder

    def ready(self) -> bool:
        """Whether its model is on this computer."""
        return True

    def advice(self) -> str:
        """How to get its model."""
        return ""

    def most_workers(self) -> int | None:
        """Limits the processes that run it at once, if each holds a copy of its model."""
        return None

    def begin(self) -> tuple[Any, ...]:
        """Called before each run. Returns what ``analyse`` is given besides the image."""
        return ()

    def outdated(self) -> bool:
        """Whether what was found since ``begin`` must not be stored."""
        return False

    def pending(self) -> Condition:
        """Holds for the contents that it has yet to look at."""
        return lacks_analysis(self.name, self.version)

    def pending_files(self) -> Condition:
        return of_kind(self.kinds).both(self.pending())

    @staticmethod
    def analyse(image: Image, *arguments: Any, **options: Any) -> Any:
        """Runs in a decoding worker. Other analysers get the same image, so it must not change."""
        raise NotImplementedError

    @staticmethod
    def analyse_video(frames: list[tuple[float, Image]], *arguments: Any, **options: Any) -> Any:
        """As ``analyse``, with the sampled frames of a video and their times."""
        raise NotImplementedError

    def finish(self, results: list[Any], step: Callable[[], None]) -> list[Any]:
        """Runs in the main process, on a batch of results. Long work calls ``step`` often."""
        return results

    def store(self, db: Connection, sha256: str, result: Any) -> None:
        """A table of its own must refer to ``analyses`` ON DELETE CASCADE, as ``parts`` does."""
        self.library.parts.add(db, sha256, self.name, result)

    def erase(self, db: Connection, sha256: str) -> None:
        """Deletes what an earlier version stored, just before this one's outcome is recorded."""
        self.library.parts.erase(db, sha256, self.name)

    def put_off(self) -> Analyser | None:
        """An analyser for the work that this one leaves until there is nothing else to do."""
        return None

    def settle(self, step: Callable[[], None]) -> None:
        """Works out what concerns several contents. Called now and then, and after each run."""
