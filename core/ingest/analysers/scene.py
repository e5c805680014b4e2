"""The vector of a whole photo, which a description is compared with."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from core import priority
from core.ingest.analysers.analyser import Analyser
from core.library.store.condition import Condition, lacks_vector

# Every decoding worker imports this module, and has no use for a database.
if TYPE_CHECKING:
    import numpy as np
    from PIL.Image import Image
    from sqlite_utils import Database as Connection

# That of a vector with no analysis on record, such as an imported one.
_FIRST_VERSION = 1


class Scene(Analyser):
    name = "scene"
    version = 1

    def ready(self) -> bool:
        return self.encoder.ready()

    def pending(self) -> Condition:
        """The vector says that a photo is done, because each encoder has its own."""
        missing = lacks_vector(self.encoder.name)
        return missing if self.version == _FIRST_VERSION else missing.either(super().pending())

    @staticmethod
    def analyse(image: Image) -> Image:
        """The encoder is too large to load in every worker, so it gets the pixels."""
        return image.reduce(max(1, min(image.size) // Scene.side))

    def finish(self, results: list[Image], step: Callable[[], None]) -> list[np.ndarray]:
        return list(priority.in_background(partial(self.encoder.encode_images, results)))

    def store(self, db: Connection, sha256: str, result: np.ndarray) -> None:
        self.library.vectors(self.encoder.name).add(db, {sha256: result})

    def erase(self, db: Connection, sha256: str) -> None:
        earlier = self.library.analyses.get(sha256, self.name)
        if (earlier.version if earlier else _FIRST_VERSION) < self.version:
            db.execute("DELETE FROM vectors WHERE sha256 = ?", [sha256])
