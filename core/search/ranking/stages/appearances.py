"""Opens a video that was found for who is in it at a moment when they are seen."""

from core.library.store.parts import Part
from core.search.filters.base import alternatives
from core.search.filters.person_filters import FaceFilter, PersonFilter
from core.search.ranking.stage import Inputs, Stage


class Appearances(Stage):
    def __init__(self, inputs: Inputs) -> None:
        super().__init__(inputs)
        library = self.snapshot.vocabulary
        options = (option for each in self.intent.filters for option in alternatives(each))
        sought = [each for each in options if isinstance(each, PersonFilter | FaceFilter)]
        self._people = library.faces() if sought and library.catalog.videos.any() else None
        self._ids = {p.id for each in sought for p in each.persons(library)} if self._people else ()

    def part(self, index: int) -> Part | None:
        if not self._people or not self.snapshot.catalog.videos[index]:
            return None
        faces = self._people.faces_in(self.snapshot.catalog.photo(index))
        times = [face.at for face in faces if face.person in self._ids and face.at is not None]
        return Part(at=min(times)) if times else None

    def needs_scan(self) -> bool:
        return False
