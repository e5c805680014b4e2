"""The date, place, camera and length of videos."""

import json
import os
import struct
import time
from datetime import datetime

import pytest
from PIL import Image

from core.errors import UnreadableError
from core.media.metadata.reader import read_metadata
from core.media.metadata.sidecars import find_sidecars
from core.media.metadata.video import read_avchd
from tests.clips import film

TOKYO = {"location": "+35.6895+139.6917/"}
CREATED = {"creation_time": "2021-06-05T03:00:00Z"}
# Where exiftool's value is not the one that a user wants.
BETTER = {
    # The tag and the sidecar hold UTC. The name has the time in Prague, where it was filmed.
    "20240128_105420.mp4": {"taken": "2024-01-28 10:54:20"},
    # (0, 0) is what a phone writes when it has no fix.
    "ftyp3gp5.mp4": {"position": (None, None)},
}


@pytest.fixture(autouse=True)
def in_utc():
    """A time in UTC, with no place, is shown in this computer's zone."""
    if not hasattr(time, "tzset"):
        if time.timezone or time.daylight:
            pytest.skip("Windows cannot change one process's time zone")
        yield
        return
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


def read(path):
    return read_metadata(str(path), find_sidecars(path.name, set(os.listdir(path.parent))))


def test_real_videos_agree_with_exiftool(shared):
    lines = (shared / "labels" / "video-formats.jsonl").read_text().splitlines()
    labels = {row["file"]: row["exiftool"] for row in map(json.loads, lines)}
    labels["20240128_105420.mp4"] = (
        labels.pop("20240128_105420.mp4.xmp") | labels["20240128_105420.mp4"]
    )
    # It is only a list of JPEG files on its maker's disk, so there is no picture to show.
    with pytest.raises(UnreadableError, match="kept in other files"):
        read(shared / "videos" / "quicktime-jpeg.mov")
    del labels["quicktime-jpeg.mov"]
    for name, label in labels.items():
        meta = read(shared / "videos" / name)
        # Apple's CreationDate is the local time of filming; its CreateDate is of the last export.
        date = label.get("CreationDate") or label.get("DateTimeOriginal") or label["CreateDate"]
        size = label["ImageWidth"], label["ImageHeight"]
        duration = label.get("Duration")
        if isinstance(duration, str):
            duration = float(duration.removeprefix("00:00:").replace(",", "."))
        wanted = {
            "taken": date[:19].replace(":", "-", 2),
            "position": (label.get("GPSLatitude"), label.get("GPSLongitude")),
        } | BETTER.get(name, {})
        assert (str(meta.taken)[:19], meta.date_guessed) == (wanted["taken"], False), name
        assert (meta.latitude, meta.longitude) == pytest.approx(wanted["position"]), name
        assert meta.camera == label.get("Model"), name
        assert meta.duration == pytest.approx(duration, abs=0.05), name
        assert meta.motion == ("MotionPhoto" in label), name
        # exiftool gives the size as stored, before turning, and before a HEIC's crop of one row.
        upright = size[::-1] if label.get("Rotation") in (90, 270) else size
        assert (meta.width, meta.height) == pytest.approx(upright, abs=duration is None), name


@pytest.mark.parametrize(
    ("name", "tags", "taken"),
    [
        ("a.mp4", CREATED, "2021-06-05 03:00:00"),
        ("a.mp4", CREATED | TOKYO, "2021-06-05 12:00:00"),
        ("a.mkv", CREATED | TOKYO, "2021-06-05 12:00:00"),
        ("a.mp4", CREATED | {"com.samsung.android.utc_offset": "-0330"}, "2021-06-04 23:30:00"),
        (
            "a.mov",
            CREATED | {"com.apple.quicktime.creationdate": "2020-01-02T08:00:00-0500"},
            "2020-01-02 08:00:00",
        ),
        ("VID_20210605_082955.mp4", CREATED, "2021-06-05 08:29:55"),
        ("VID_20210605_030000.mp4", CREATED | TOKYO, "2021-06-05 03:00:00"),
        ("PXL_20210605_030000123.mp4", CREATED | TOKYO, "2021-06-05 12:00:00"),
        ("VID-20210605-WA0001.mp4", CREATED | TOKYO, "2021-06-05 12:00:00"),
        ("VID-20190101-WA0001.mp4", CREATED, "2019-01-01 00:00:00"),
        ("VID_20180203_040506.mp4", {}, "2018-02-03 04:05:06"),
        ("2018-02-03.mov", {"creation_time": "1970-01-01T00:00:01Z"}, "2018-02-03 00:00:00"),
    ],
)
def test_the_date_is_the_local_time_of_filming(tmp_path, name, tags, taken):
    assert str(read(film(tmp_path / name, ("red", 1), tags=tags)).taken) == taken


@pytest.mark.parametrize(
    "text", ["-33.8675+151.2070+003.0/", "-3352.05+15112.42/", "-335203+1511225/"]
)
def test_a_position_in_any_form_gives_the_place(tmp_path, text):
    tags = {"com.apple.quicktime.location.ISO6709": text}
    assert read(film(tmp_path / "a.mp4", ("red", 1), tags=tags)).city == "Sydney"


def test_sidecars_add_to_a_video(tmp_path):
    path = film(tmp_path / "a.mp4", ("red", 1))
    takeout = {
        "photoTakenTime": {"timestamp": "1622862000"},
        "geoData": {"latitude": 35.6895, "longitude": 139.6917},
        "description": "Fireworks",
        "favorited": True,
    }
    (tmp_path / "a.mp4.supplemental-metadata.json").write_text(json.dumps(takeout))
    meta = read(path)
    assert (meta.taken, meta.city) == (datetime(2021, 6, 5, 12), "Tokyo")
    assert (meta.caption, meta.starred) == ("Fireworks", True)


@pytest.mark.parametrize(
    ("written", "taken"),
    [
        ("1999-12-31T23:00:00", "1999-12-31 23:00:00"),
        ("2021-06-05T03:00:00", "2021-06-05 12:00:00"),
    ],
)
def test_a_date_in_xmp_counts_unless_it_is_a_copy_of_the_one_in_utc(tmp_path, written, taken):
    (tmp_path / "a.mp4.xmp").write_text(
        f"""<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:exif="e">
        <rdf:Description exif:DateTimeOriginal="{written}"/></rdf:RDF>"""
    )
    assert str(read(film(tmp_path / "a.mp4", ("red", 1), tags=CREATED | TOKYO)).taken) == taken


def test_a_camera_s_exif_is_read_from_its_preview(tmp_path):
    exif = Image.Exif()
    exif[0x0110] = "EOS R6"
    exif.get_ifd(0x8769)[0x9003] = "2021:06:05 05:00:00"
    path = film(tmp_path / "a.mov", ("red", 1), tags=CREATED)
    data, preview = path.read_bytes(), b"\xff\xd8\xff\xe1\0\0" + exif.tobytes()
    added = struct.pack(">I4sI4s", len(preview) + 16, b"udta", len(preview) + 8, b"CNTH") + preview
    at = data.rindex(b"moov") - 4
    path.write_bytes(data[:at] + (len(data) - at + len(added)).to_bytes(4) + data[at + 4 :] + added)
    meta = read(path)
    assert (meta.camera, meta.taken) == ("EOS R6", datetime(2021, 6, 5, 5))


def test_a_camcorder_s_notes_are_read():
    notes = bytes.fromhex("04 18 02201904 19 24222400 e4 4844522d e5 43580000 03")
    facts = read_avchd(b"\0\0\1\6MDPM" + notes)
    assert (facts.taken, facts.camera) == (datetime(2019, 4, 24, 22, 24), "HDR-CX")
