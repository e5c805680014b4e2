"""The lines of text in a photo. Reading takes seconds, so a glance picks the photos to read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.ingest.analysers.analyser import Analyser
from core.library.store import texts
from core.library.store.condition import Condition
from core.library.store.parts import Part
from models.text import networks

# Every decoding worker imports this module, and has no use for a database.
if TYPE_CHECKING:
    from PIL.Image import Image
    from sqlite_utils import Database as Connection


class Text(Analyser):
    name = texts.ANALYSER
    version = 1
    side = 1200
    slow = True

    def ready(self) -> bool:
        return not self.advice()

    def advice(self) -> str:
        return networks.missing() or ""

    def most_workers(self) -> int:
        return networks.readers()

    @staticmethod
    def analyse(image: Image) -> list[Part] | None:
        """None if it is put off."""
        from models.text import reader

        return PutOffText.analyse(image) if reader.has_text(image) else None

    def store(self, db: Connection, sha256: str, result: list[Part] | None) -> None:
        if result is None:
            texts.put_off(db, sha256)
        else:
            super().store(db, sha256, result)
            texts.add(db, sha256, result)

    def erase(self, db: Connection, sha256: str) -> None:
        super().erase(db, sha256)
        texts.erase(db, sha256)

    def put_off(self) -> Analyser | None:
        return PutOffText(self.library, self.encoder)


class PutOffText(Text):
    """Reads the photos in which the glance saw no text."""

    def pending(self) -> Condition:
        return texts.PUT_OFF

    @staticmethod
    def analyse(image: Image) -> list[Part]:
        from models.text import reader

        return [Part(line.box, text=line.text) for line in reader.read(image)]
