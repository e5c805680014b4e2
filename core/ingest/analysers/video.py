"""The vectors of a video's moments. Their mean is its scene vector."""

from __future__ import annotations

import io
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from core.ingest.analysers.analyser import Analyser
from core.ingest.encoding import encode
from core.library.store.condition import Condition, lacks_moments
from models.encoders.base import unit

if TYPE_CHECKING:
    from sqlite_utils import Database as Connection

Packed = list[tuple[float, bytes]]
Encoded = list[tuple[float, np.ndarray]]


class Video(Analyser):
    name = "video"
    version = 1
    kinds = ("video",)

    def ready(self) -> bool:
        return self.encoder.ready()

    def pending(self) -> Condition:
        """Each encoder has its own moments."""
        return super().pending().either(lacks_moments(self.encoder.name, self.name))

    @staticmethod
    def analyse_video(frames: list[tuple[float, Image.Image]]) -> Packed:
        """The frames of many videos may wait for the encoder, so they wait as JPEG."""
        return [(at, _packed(picture)) for at, picture in frames]

    def finish(self, results: list[Packed], step: Callable[[], None]) -> list[Encoded]:
        frames = [data for video in results for _, data in video]
        each = iter(encode(self.encoder, frames, _unpacked, step))
        return [[(at, next(each)) for at, _ in video] for video in results]

    def store(self, db: Connection, sha256: str, result: Encoded) -> None:
        self.library.moments.add(db, sha256, self.encoder.name, result)
        [mean] = unit(np.mean([vector for _, vector in result], axis=0, keepdims=True))
        self.library.vectors(self.encoder.name).add(db, {sha256: mean})

    def erase(self, db: Connection, sha256: str) -> None:
        earlier = self.library.analyses.get(sha256, self.name)
        if earlier and earlier.version < self.version:
            for table in ("moments", "vectors"):
                db.execute(f"DELETE FROM {table} WHERE sha256 = ?", [sha256])


def _packed(picture: Image.Image) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, "JPEG", quality=95, subsampling=0)
    return buffer.getvalue()


def _unpacked(data: bytes) -> Image.Image:
    return Image.open(io.BytesIO(data)).convert("RGB")
