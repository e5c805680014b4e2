"""What the scheduler needs of an analyser."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

from core.library.store.condition import Condition, lacks_analysis
from core.media.decode import DECODE_SIDE

# Every decoding worker imports this module, and has no use for a database.
if TYPE_CHECKING:
    from PIL.Image import Image
    from sqlite_utils import Database as Connection

    from core.library.library import Library
    from models.encoders.base import Encoder


class Analyser(ABC):
    """Works one thing out about each content. Raising ``version`` has it do all of them again.

    One that finds parts needs only a name, a version and an ``analyse`` that returns them.
    """

    name: ClassVar[str]
    version: ClassVar[int]
    side: ClassVar[int] = DECODE_SIDE
    """The fewest pixels that it wants on a picture's shorter side."""

    def __init__(self, library: Library, encoder: Encoder) -> None:
        self.library, self.encoder = library, encoder

    def ready(self) -> bool:
        """Whether its model is on this computer."""
        return True

    def advice(self) -> str:
        """How to get its model."""
        return ""

    def begin(self) -> tuple[Any, ...]:
        """Called before each run. Returns what ``analyse`` is given besides the image."""
        return ()

    def outdated(self) -> bool:
        """Whether what was found since ``begin`` must not be stored."""
        return False

    def pending(self) -> Condition:
        """Holds for the contents that it has yet to look at."""
        return lacks_analysis(self.name, self.version)

    @staticmethod
    @abstractmethod
    def analyse(image: Image, *arguments: Any, **options: Any) -> Any:
        """Runs in a decoding worker. Other analysers get the same image, so it must not change."""

    def finish(self, results: list[Any]) -> list[Any]:
        """Runs in the main process, on a batch of what ``analyse`` returned."""
        return results

    def store(self, db: Connection, sha256: str, result: Any) -> None:
        """A table of its own must refer to ``analyses`` ON DELETE CASCADE, as ``parts`` does."""
        self.library.parts.add(db, sha256, self.name, result)

    def erase(self, db: Connection, sha256: str) -> None:
        """Deletes what an earlier version stored, just before this one's outcome is recorded."""
        self.library.parts.erase(db, sha256, self.name)

    def settle(self, step: Callable[[], None]) -> None:  # noqa: B027
        """Works out what concerns several contents. Called now and then, and after each run."""
