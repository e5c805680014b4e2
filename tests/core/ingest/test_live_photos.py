"""Photos that play: Apple's pairs of files, and Android's photos with a clip at their end."""

import shutil
import struct

import pytest
from PIL import Image

from tests.clips import film
from tests.fakes import index, names, paint

NOON = "2021-06-05T12:00:00"


def still(path, identifier=None, make="Apple", **options):
    exif = Image.Exif()
    exif[0x010F] = make
    exif.get_ifd(0x8769)[0x9003] = "2021:06:05 12:00:00"
    if identifier:
        entry = struct.pack(">HHHII4x", 1, 17, 2, len(identifier) + 1, 32)
        exif.get_ifd(0x8769)[0x927C] = b"Apple iOS\0\0\1MM" + entry + identifier.encode() + b"\0"
    return paint(path, "red", exif=exif, **options)


def clip(path, identifier=None, taken=NOON, seconds=2):
    tags = {"com.apple.quicktime.creationdate": f"{taken}+0200"}
    if identifier:
        tags["com.apple.quicktime.content.identifier"] = identifier
    return film(path, ("red", seconds), tags=tags)


def playing(workspace, folder):
    """Each listed file, with the one that it plays as a Live Photo."""
    index(workspace, folder)
    library, found = workspace.library, {}
    for photo in library.catalog().photos:
        played = library.motion_clip(photo)
        assert photo.meta.motion == bool(played) == library.metadata(photo.path).motion
        found[photo.path.removeprefix(f"{folder}/")] = played and str(played.relative_to(folder))
    return found


def test_an_identifier_pairs_files_of_any_name_and_the_nearest_copy_plays(fake_workspace, tmp_path):
    for folder in ("one", "two"):
        still(tmp_path / folder / "beach.jpg", "A")
        clip(tmp_path / folder / "clips" / "IMG_1.MOV", "A", "2022-01-01T08:00:00")
    found = playing(fake_workspace, tmp_path)
    assert found == {f"{f}/beach.jpg": f"{f}/clips/IMG_1.MOV" for f in ("one", "two")}
    assert fake_workspace.library.status().videos == 0


def test_without_an_identifier_name_time_and_length_must_agree(fake_workspace, tmp_path):
    for name in ("pair", "utc", "later", "long"):
        still(tmp_path / f"{name}.jpg")
    clip(tmp_path / "PAIR.MOV", taken="2021-06-05T11:59:58")
    clip(tmp_path / "utc.mov", taken="2021-06-05T10:00:01")
    clip(tmp_path / "later.mov", taken="2021-06-07T12:00:00")
    clip(tmp_path / "long.mov", seconds=9)
    still(tmp_path / "other.jpg", "A")
    clip(tmp_path / "other.mov", "B")
    apart = [f"{name}.{end}" for name in ("later", "long", "other") for end in ("jpg", "mov")]
    pairs = {"pair.jpg": "PAIR.MOV", "utc.jpg": "utc.mov"}
    assert playing(fake_workspace, tmp_path) == pairs | dict.fromkeys(apart)


def test_either_file_may_come_and_go(fake_workspace, tmp_path):
    clip(tmp_path / "a.mov", "A")
    assert playing(fake_workspace, tmp_path) == {"a.mov": None}
    still(tmp_path / "a.jpg", "A")
    assert playing(fake_workspace, tmp_path) == {"a.jpg": "a.mov"}
    (tmp_path / "a.jpg").unlink()
    assert playing(fake_workspace, tmp_path) == {"a.mov": None}
    [video] = fake_workspace.library.catalog().photos
    assert fake_workspace.library.thumbnails.stored(video)
    still(tmp_path / "a.jpg", "A")
    index(fake_workspace)
    (tmp_path / "a.mov").unlink()
    assert playing(fake_workspace, tmp_path) == {"a.jpg": None}


def listed(*items):
    entries = "".join(f'<Container:Item Item:Mime="{m}" Item:Length="{n}"/>' for m, n in items)
    return f'<x:xmpmeta GCamera:MotionPhoto="1">{entries}</x:xmpmeta>'.encode()


def samsung(video):
    block = b"\0\0\x30\x0a\x10\0\0\0MotionPhoto_Data" + video
    directory = b"SEFH" + struct.pack("<IIHHII", 107, 1, 0, 0x0A30, len(block), len(block))
    return block + directory + struct.pack("<I", len(directory)) + b"SEFT"


GAIN_MAP = b"\xff\xd8 a gain map \xff\xd9"
MOTION_PHOTOS = {
    "list": lambda v: (listed(("image/jpeg", 0), ("video/mp4", len(v))), v),
    "gain map first": lambda v: (listed(("image/jpeg", 16), ("video/mp4", len(v))), GAIN_MAP + v),
    "gain map last": lambda v: (listed(("video/mp4", len(v)), ("image/jpeg", 16)), v + GAIN_MAP),
    "offset": lambda v: (b'<x GCamera:MicroVideoOffset="%d"/>' % len(v), v),
    "marker": lambda v: (b"", samsung(v)),
}
PLAIN_PHOTOS = {
    "flag alone": lambda v: (listed(("video/mp4", 100)), b""),
    "offset past the file": lambda v: (b'<x GCamera:MicroVideoOffset="99999999"/>', v),
    "clip cut off": lambda v: (listed(("video/mp4", len(v) - 50)), v[:-50]),
}


@pytest.mark.parametrize("form", MOTION_PHOTOS | PLAIN_PHOTOS)
def test_a_motion_photo_plays_if_its_clip_is_there(fake_workspace, tmp_path, form):
    video = film(tmp_path / "clip.mp4", ("blue", 1)).read_bytes()
    xmp, trailer = (MOTION_PHOTOS | PLAIN_PHOTOS)[form](video)
    path = still(tmp_path / "roll" / "a.jpg", make="Google" if xmp else "samsung", xmp=xmp)
    path.write_bytes(path.read_bytes() + trailer)
    index(fake_workspace, path.parent)
    [photo] = fake_workspace.library.catalog().photos
    played = fake_workspace.library.motion_clip(photo)
    assert photo.meta.motion == (form in MOTION_PHOTOS)
    assert (played and played.read_bytes()) == (video if form in MOTION_PHOTOS else None)
    path.rename(path.with_suffix(".txt"))
    index(fake_workspace)
    assert not (played and played.exists())


def test_real_phones(fake_workspace, shared, tmp_path):
    for name in ("IMG_7943.HEIC", "IMG_7943_HEVC.MOV", "photo-sg22-ultra.heic"):
        shutil.copy(shared / "videos" / name, tmp_path)
    index(fake_workspace, tmp_path)
    library = fake_workspace.library
    apple, android = library.catalog().photos
    assert names([apple, android]) == ["IMG_7943.HEIC", "photo-sg22-ultra.heic"]
    assert library.motion_clip(apple) == tmp_path / "IMG_7943_HEVC.MOV"
    assert 2 < library.metadata(str(library.motion_clip(android))).duration < 4
