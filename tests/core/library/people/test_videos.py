"""People in videos."""

import io

from PIL import Image

from core.ingest.analysers.video_faces import one_face_each
from core.library.store import faces
from core.library.store.analyses import Analysis
from models.faces.base import FoundFace
from tests.clips import colour_of, film
from tests.faces import looks
from tests.fakes import index

MIDDLE, LARGE, ASIDE = (0.4, 0.4, 0.2, 0.2), (0.3, 0.3, 0.4, 0.4), (0.0, 0.4, 0.2, 0.2)


def kept(frames):
    """From each time to who is where."""
    seen = [
        (at, [FoundFace(box, looks(who, (at, box))) for who, box in found])
        for at, found in frames.items()
    ]
    return one_face_each(seen, 0.5)


def test_a_person_keeps_one_face_and_it_is_a_large_one():
    frames = {
        0: [("anna", MIDDLE)],
        1: [],
        2: [("anna", LARGE), ("tom", ASIDE)],
        3: [("tom", MIDDLE)],
    }
    anna, tom = kept(frames)
    assert (anna.at, anna.box) == (2, LARGE)
    assert tom.vector @ looks("tom") > 0.9
    assert kept({0: []}) == []


def test_twins_in_one_frame_stay_two():
    assert len(kept({at: [("anna", MIDDLE), ("anna", ASIDE)] for at in range(4)})) == 2


def test_two_people_in_one_spot_have_their_own_names_and_portraits(family):
    path = film(family.folder / "clip.mp4", ("green", 2), ("blue", 2))
    index(family.workspace)
    library, sha256 = family.workspace.library, family.photo(path.name).sha256
    with library.database.write() as db:
        library.analyses.record(db, sha256, faces.ANALYSER, Analysis(1, "done"))
        parts = kept({1.0: [("anna", MIDDLE)], 3.0: [("ben", MIDDLE)]})
        library.parts.add(db, sha256, faces.ANALYSER, parts)
        faces.await_grouping(db, sha256)
    library.faces.group_new()
    first, second = sorted(family.faces(path.name), key=lambda face: face.at)
    portraits = [Image.open(io.BytesIO(family.book.crop(face))) for face in (first, second)]
    assert list(map(colour_of, portraits)) == ["green", "blue"]
    family.naming.name_face(first, "Anna")
    family.naming.name_face(second, "Ben")
    assert {face.at: face.name for face in family.faces(path.name)} == {1: "Anna", 3: "Ben"}
    assert {"clip.mp4", "anna1.jpg"} <= set(family.photos_of("Anna"))
    assert family.faces("anna1.jpg")[0].at is None
