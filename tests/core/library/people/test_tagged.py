"""Names that other programs wrote into the photos."""

import pytest
from PIL import Image

from tests.faces import microsoft_region, mwg_region, xmp
from tests.fakes import index, paint

RIGHT = (0.58, 0.2, 0.34, 0.55)
TOMS = ["both.jpg", "tagged.jpg", "tom1.jpg", "tom2.jpg"]


@pytest.fixture
def tagged(family):
    paint(family.folder / "tagged.jpg", "blue", xmp=xmp(mwg_region("Tom", RIGHT)))
    index(family.workspace)
    return family


def test_a_tagged_person_is_listed_before_any_face_is_found(tagged):
    assert tagged.photos_of("tom") == ["tagged.jpg"]
    assert tagged.book.current().cover(tagged.person("tagged.jpg")).box == RIGHT


def test_the_name_goes_to_the_right_face_and_spreads(tagged):
    tagged.add({"tagged.jpg": ["anna", "tom"]})
    assert [face.name for face in tagged.faces("tagged.jpg")] == [None, "Tom"]
    assert tagged.photos_of("Tom") == TOMS


def test_a_region_measured_on_the_upright_picture_finds_its_face(family):
    exif = Image.Exif()
    exif[0x0112] = 3
    paint(family.folder / "tagged.jpg", "blue", xmp=xmp(microsoft_region("Tom", RIGHT)), exif=exif)
    family.add({"tagged.jpg": [None, "tom"]})
    assert [face.name for face in family.faces("tagged.jpg")] == ["Tom"]
    assert family.photos_of("Tom") == TOMS


def test_the_user_overrules_a_file(tagged):
    tagged.add({"tagged.jpg": ["anna", "tom"]})
    tagged.naming.name(tagged.person("tom1.jpg"), "Thomas")
    assert (tagged.photos_of("Thomas"), tagged.listed()[1]) == (TOMS, ("Thomas", 4))
    tagged.naming.reject(tagged.person("tom1.jpg"), [tagged.photo("tagged.jpg")])
    assert tagged.photos_of("Tom") == ["both.jpg", "tom1.jpg", "tom2.jpg"]


def test_a_babys_region_over_her_fathers_face_does_not_name_him(family):
    regions = mwg_region("Tom", (0.6, 0.3, 0.3, 0.4)), mwg_region("Baby", (0.7, 0.5, 0.2, 0.25))
    paint(family.folder / "tagged.jpg", "blue", xmp=xmp(*regions))
    family.add({"tagged.jpg": ["anna", "tom"]})
    family.naming.relate(family.book.current().named("Baby"), "daughter")
    assert (family.photos_of("Tom"), family.photos_of("Baby")) == (TOMS, ["tagged.jpg"])
