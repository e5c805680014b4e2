"""A question that a turn puts back to the user, and what waits for its answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from core.library.owned.people.view import Face, People
from core.media.metadata.fields import Box
from core.search.dialogue.answer import Answer, Option, QuestionBack
from core.search.ranking.results import Results
from core.search.ranking.snapshot import Snapshot
from core.search.understanding.acts import Claim
from core.speech import OFFER, offer, translated

MOST_OPTIONS = 4
_ORDINALS = ("first", "second", "third", "fourth")
CHOICES = ("yes", "no", *(f"the {nth}" for nth in _ORDINALS))


@dataclass(frozen=True)
class Offer:
    """An ``Option`` as it is saved: in English, with its face as a photo's content and a box."""

    text: str
    sha256: str = ""
    box: Box | None = None

    def face(self, people: People | None) -> Face | None:
        return people.face_at(self.sha256, self.box) if people and self.box else None


@dataclass(frozen=True)
class Asking:
    """The face that is chosen gets the first of the ``claims``, and ``then`` is sent after that.

    The fields are saved by their names, as are those of ``Offer`` and ``Claim``.
    """

    text: str
    offers: tuple[Offer, ...]
    claims: tuple[Claim, ...] = ()
    then: str = ""
    covers: bool = False
    """Whether each face stands for an unnamed person, and not for a place in one photo."""

    def added_to(self, answer: Answer, snapshot: Snapshot, instead: bool) -> Answer:
        """The faces' photos, none of them a match, can be shown ``instead`` of the results."""
        people = snapshot.vocabulary.faces()
        options = tuple(
            Option(translated(each.text, OFFER), each.face(people)) for each in self.offers
        )
        found = (snapshot.index_of(each.face.photo.path) for each in options if each.face)
        indices = np.array([at for at in dict.fromkeys(found) if at is not None], int)
        if instead:
            results = Results(snapshot.photos, indices, np.zeros(len(indices)), 0)
            answer = replace(answer, results=results, matches=0, space=None)
        question = QuestionBack(self.text, options, unsure=offer("none of them"))
        return replace(answer, question=question if len(indices) else None)


def in_photo(shown: Sequence[Face], faces: Sequence[Face]) -> tuple[Offer, ...]:
    """The largest of ``shown``, each called by its place among all the ``faces`` of the photo."""
    largest = sorted(shown, key=lambda face: -face.box[3])[:MOST_OPTIONS]
    return tuple(
        _offer(place(at, len(faces)), face) for at, face in enumerate(faces) if face in largest
    )


def of_covers(covers: Sequence[Face]) -> tuple[Offer, ...]:
    if len(covers) == 1:
        return _offer("yes", covers[0]), Offer("no")
    return tuple(_offer(f"the {nth}", face) for nth, face in zip(_ORDINALS, covers, strict=False))


def place(at: int, count: int) -> str:
    """Of the face with this index, in words that are read back as the same one."""
    if at in (0, count - 1):
        return f"the one on the {'right' if at else 'left'}"
    if count == 3:
        return "the one in the middle"
    nth = at + 1
    ending = "th" if nth % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(nth % 10, "th")
    return f"the {_ORDINALS[at] if at < len(_ORDINALS) else f'{nth}{ending}'} from the left"


def _offer(text: str, face: Face) -> Offer:
    return Offer(text, face.photo.sha256 or "", face.box)
