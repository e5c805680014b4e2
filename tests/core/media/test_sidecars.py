import pytest

from core.media.metadata.sidecars import find_sidecars

LONG = "Screenshot_20190521-104552_Samsung Internet Beta.jpg"


@pytest.mark.parametrize(
    ("photo", "sidecar"),
    [
        ("a.jpg", "a.xmp"),
        ("a.CR2", "a.CR2.xmp"),
        ("a.NEF", "a.XMP"),
        ("a.jpg", "a.json"),
        ("a.jpg", "a.jpg.json"),
        ("a.jpg", "a.jpg.supplemental-metadata.json"),
        ("PXL_20230402_085900123.jpg", "PXL_20230402_085900123.jpg.supplemental-metada.json"),
        (LONG, LONG[:46] + ".json"),
        (LONG[:47] + "(1).jpg", LONG[:46] + "(1).json"),
        ("a(1).jpg", "a.jpg(1).json"),
        ("a(1).jpg", "a.jpg.supplemental-metadata(1).json"),
        ("a (1).jpg", "a (1).jpg.json"),
        ("a-edited.jpg", "a.jpg.json"),
        ("a-edited.jpg", "a.HEIC.supplemental-metadata.json"),
        ("a-bearbeitet(1).jpg", "a.jpg(1).json"),
        ("a(1)-edited.jpg", "a.jpg(1).json"),
    ],
)
def test_sidecar_is_matched_to_its_photo(photo, sidecar):
    assert find_sidecars(photo, {photo, sidecar, "b.xmp", "metadata.json"}) == [sidecar]


def test_photos_of_the_same_name_keep_their_own_sidecars():
    folder = {"a.jpg.json", "a.jpg(1).json"}
    assert find_sidecars("a.jpg", folder) == ["a.jpg.json"]
    assert find_sidecars("a(1).jpg", folder) == ["a.jpg(1).json"]
    assert find_sidecars("a(2).jpg", folder) == []
    assert find_sidecars("a.png", folder) == []


def test_large_folder_is_never_walked():
    class Folder(set):
        def __iter__(self):
            raise AssertionError("walked the folder")

    assert find_sidecars("a.jpg", Folder({"a.xmp", "a.jpg.json"})) == ["a.xmp", "a.jpg.json"]
