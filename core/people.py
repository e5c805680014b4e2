"""The facade for people: who is in the photos, and the changes that a user can make to that."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from core.library.library import Library
from core.library.owned.people.view import Face, People, Person
from core.library.owned.user_data import UserData
from core.library.store import faces
from core.library.store.photo import Photo
from models.faces.model import FaceModel


class PeopleBook:
    def __init__(self, library: Library, data: UserData) -> None:
        self._library, self._data = library, data
        self.naming = data.naming

    def current(self) -> People:
        """The first call reads every face."""
        return self._data.people(self._library.catalog())

    def listed(self, hidden: bool = False, videos: bool = True) -> Sequence[Person]:
        """Without ``videos`` only photos count, and someone in none is listed only by name."""
        people = self.current()
        if videos or not (counts := people.video_counts()):
            return people.listed(hidden)
        counted = (replace(p, photos=p.photos - counts.get(p.id, 0)) for p in people.listed(hidden))
        return sorted((p for p in counted if p.photos or p.name), key=lambda p: -p.photos)

    def photos(self, person: Person, videos: bool = True) -> Sequence[Photo]:
        """Newest first."""
        people = self.current()
        mask = people.mask(person) & (videos | ~people.catalog.videos)
        return people.catalog.only(np.flatnonzero(mask)).photos

    def analysed(self, photo: Photo) -> bool:
        """Whether it has been searched for faces."""
        return bool(photo.sha256 and self._library.analyses.get(photo.sha256, faces.ANALYSER))

    def crop(self, face: Face) -> bytes | None:
        """A square JPEG, or None if neither the photo nor its thumbnail is in reach."""
        return self._library.portraits.get(face.photo, face.box, face.at)

    def model(self) -> FaceModel:
        return faces.chosen_model(self._library.database)

    def missing_model(self) -> str | None:
        """What keeps faces from being found, and how to get it."""
        return self.model().missing()

    def forget(self) -> None:
        """Erases every face and name, and the saved conversations about people."""
        from core.library.care.forgetting import forget_people

        forget_people(self._library, self._data.database)
