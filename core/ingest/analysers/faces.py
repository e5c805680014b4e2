"""The faces in a photo or video, each with a vector, and their grouping into people."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from core.ingest.analysers.analyser import Analyser
from core.ingest.analysers.video_faces import one_face_each
from core.library.store import faces
from core.library.store.parts import Part
from models import devices

if TYPE_CHECKING:
    from PIL.Image import Image
    from sqlite_utils import Database as Connection

    from models.faces.model import FaceModel


class Faces(Analyser):
    name = faces.ANALYSER
    version = 1
    side = 1200
    kinds = ("photo", "video")
    most_frames = 12

    def ready(self) -> bool:
        return not self.advice()

    def advice(self) -> str:
        return faces.chosen_model(self.library.database).missing() or ""

    def most_workers(self) -> int:
        return devices.cpu_threads()

    def begin(self) -> tuple[FaceModel]:
        self._erased_at = faces.erased_at(self.library.database)
        return (faces.chosen_model(self.library.database),)

    def outdated(self) -> bool:
        return self._erased_at != faces.erased_at(self.library.database)

    @staticmethod
    def analyse(image: Image, model: FaceModel) -> list[Part]:
        return [Part(face.box, vector=face.vector) for face in model.find(image)]

    @staticmethod
    def analyse_video(frames: list[tuple[float, Image]], model: FaceModel) -> list[Part]:
        seen = [(at, model.find(picture)) for at, picture in frames]
        # People turn and blur as they move, and within one video few are strangers.
        return one_face_each(seen, (model.entry.same + model.entry.near) / 2)

    def store(self, db: Connection, sha256: str, result: list[Part]) -> None:
        super().store(db, sha256, result)
        faces.await_grouping(db, sha256)

    def settle(self, step: Callable[[], None]) -> None:
        self.library.faces.group_new(step)
