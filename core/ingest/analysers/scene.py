"""The vector of a whole photo, which a description is compared with."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from core.ingest.analysers.analyser import Analyser
from core.library.store.condition import Condition, lacks_vector

# Every decoding worker imports this module, and has no use for a database or numpy.
if TYPE_CHECKING:
    import numpy as np
    from PIL.Image import Image
    from sqlite_utils import Database as Connection

    from models.encoders.base import Scaling

# That of a vector with no analysis on record, such as an imported one.
_FIRST_VERSION = 1
# Decoded pixels for each of the encoder's. This lets a JPEG of 12 MP be decoded at an eighth.
_OVERSAMPLING = 1.6


class Scene(Analyser):
    name = "scene"
    version = 1

    def ready(self) -> bool:
        return self.encoder.ready()

    def pending(self) -> Condition:
        """The vector says that a photo is done, because each encoder has its own."""
        missing = lacks_vector(self.encoder.name)
        return missing if self.version == _FIRST_VERSION else missing.either(super().pending())

    def begin(self) -> tuple[int, Scaling | None]:
        if scaling := self.encoder.scaling():
            self.side = round(max(scaling.size) * _OVERSAMPLING)
        return self.side, scaling

    @staticmethod
    def analyse(image: Image, side: int, scaling: Scaling | None) -> Image:
        """The encoder is too large to load in every worker, so it gets the pixels."""
        image = image.reduce(max(1, min(image.size) // side))
        return image.resize(*scaling) if scaling else image

    def finish(self, results: list[Image], step: Callable[[], None]) -> list[np.ndarray]:
        from core.ingest.encoding import encode

        return encode(self.encoder, results, lambda image: image, step)

    def store(self, db: Connection, sha256: str, result: np.ndarray) -> None:
        self.library.vectors(self.encoder.name).add(db, {sha256: result})

    def erase(self, db: Connection, sha256: str) -> None:
        earlier = self.library.analyses.get(sha256, self.name)
        if (earlier.version if earlier else _FIRST_VERSION) < self.version:
            db.execute("DELETE FROM vectors WHERE sha256 = ?", [sha256])
