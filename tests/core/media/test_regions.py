"""The faces that other programs have named, in every orientation."""

import numpy as np
import pytest
from PIL import Image

from core.media.decode import decode
from core.media.metadata.reader import read_metadata
from tests.faces import microsoft_region, mwg_region, xmp

STORED = (0.1, 0.2, 0.2, 0.3)


def photo(path, packet, orientation=1):
    """Black, with a white patch where the region is."""
    image, exif = Image.new("RGB", (200, 100)), Image.Exif()
    image.paste("white", (20, 20, 60, 50))
    exif[0x0112] = orientation
    image.save(path, exif=exif, xmp=packet)
    return str(path)


@pytest.mark.parametrize("region", [mwg_region, microsoft_region])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_region_is_turned_with_its_picture(tmp_path, region, orientation):
    path = photo(tmp_path / "a.jpg", xmp(region("Anna", STORED)), orientation)
    [face], upright = read_metadata(path).named_faces, decode(path)
    left, top, right, bottom = upright.convert("L").point(lambda v: v > 127).getbbox()
    patch = np.array([left, top, right - left, bottom - top]) / (upright.size * 2)
    assert (face.name, face.box) == ("Anna", pytest.approx(patch.tolist(), abs=0.02))


def test_a_file_with_both_forms_gives_each_face_once_and_a_sidecar_wins(tmp_path):
    path = photo(
        tmp_path / "a.jpg", xmp(microsoft_region("Anna", STORED), mwg_region("Anna", STORED))
    )
    assert [face.name for face in read_metadata(path).named_faces] == ["Anna"]
    (tmp_path / "a.xmp").write_bytes(xmp(mwg_region("Eva", STORED)))
    meta = read_metadata(path, ["a.xmp"])
    assert tuple(face.name for face in meta.named_faces) == meta.people == ("Eva",)


@pytest.mark.parametrize("box", [(0, 0, 0, 0), (2, 2, 1, 1), (0.1, float("nan"), 0.2, 0.2)])
def test_an_impossible_box_leaves_the_name_as_a_tag(tmp_path, box):
    meta = read_metadata(photo(tmp_path / "a.jpg", xmp(mwg_region("Anna", box))))
    assert (meta.people, meta.named_faces) == (("Anna",), ())
