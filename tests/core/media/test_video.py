"""Decoding videos, choosing their frames, and refusing those that cannot be read."""

import struct
from contextlib import contextmanager
from fractions import Fraction

import av
import numpy as np
import pytest

from core.errors import UnreadableError
from core.media import worker
from core.media.metadata.reader import read_metadata
from core.media.video.clip import Clip, open_clip
from core.media.video.sampling import moment_count, poster, sample
from tests.clips import colour_of, film, picture, record, sound
from tests.fakes import COLOURS

SCENES = ("red", 2), ("green", 2), ("blue", 2)
# The name of each file, and how it is written.
FORMS = {
    "a.mp4": {},
    "hevc.mov": {"codec": "libx265"},
    "a.m4v": {"container": "ipod"},
    "a.avi": {"codec": "mpeg4"},
    "a.mkv": {},
    "a.webm": {"codec": "libvpx-vp9"},
    "a.3gp": {"codec": "mpeg4"},
    "a.mts": {"container": "mpegts", "gop_size": 7},
    "browser.webm": {"codec": "libvpx-vp9", "muxer": {"live": "1"}},
    "fragments.mp4": {"muxer": {"movflags": "frag_keyframe+empty_moov"}, "max_b_frames": 0},
    "%d: http.mp4": {},
}


@contextmanager
def opened(path):
    with path.open("rb") as file, open_clip(file) as clip:
        yield clip


def sampled(path, most=64):
    with opened(path) as clip:
        return [(at, colour_of(image)) for at, image in sample(clip, 448, most)]


def first_picture(path):
    with opened(path) as clip:
        return clip.picture(clip.frame_at(0), None)


def refusal(path):
    with pytest.raises(UnreadableError) as error:
        read_metadata(str(path))
    assert type(error.value) is UnreadableError
    return str(error.value)


def noise(count):
    """Frames that are all unlike each other."""
    blocks = np.random.default_rng(0).integers(0, 255, (count, 2, 2, 3), np.uint8)
    return list(blocks.repeat(16, axis=1).repeat(16, axis=2))


@pytest.mark.parametrize("name", FORMS)
def test_each_container_gives_the_frame_of_any_time(tmp_path, name):
    path = film(tmp_path / name, *SCENES, **FORMS[name])
    with opened(path) as clip:
        assert clip.duration == pytest.approx(6, abs=0.21)
        times = {
            5.9: "blue",
            0: "red",
            2: "green",
            1.9: "red",
            3.9: "green",
            1e9: "blue",
            -1: "red",
        }
        assert {at: colour_of(clip.picture(clip.frame_at(at), None)) for at in times} == times
    assert [(int(at // 2), colour) for at, colour in sampled(path)] == list(enumerate(dict(SCENES)))


@pytest.mark.parametrize(
    ("rotation", "mirrored", "size", "corner"),
    [
        (0, False, (64, 48), (2, 2)),
        (-90, False, (48, 64), (45, 2)),
        (90, False, (48, 64), (2, 61)),
        (180, False, (64, 48), (61, 45)),
        (0, True, (64, 48), (61, 2)),
    ],
)
def test_a_video_comes_out_upright(tmp_path, rotation, mirrored, size, corner):
    path = record(tmp_path / "a.mov", [picture("red")], rotation=rotation, mirrored=mirrored)
    image, meta = first_picture(path), read_metadata(str(path))
    assert image.size == (meta.width, meta.height) == size
    assert image.getpixel(corner) == pytest.approx((100, 100, 100), abs=10)


def test_pixels_come_out_square(tmp_path):
    path = film(tmp_path / "a.mp4", ("red", 1), sample_aspect_ratio=Fraction(3, 2))
    assert first_picture(path).size == (96, 48)


def hlg(nits):
    scene = nits / 1000 / (nits / 1000 @ [[0.2627], [0.678], [0.0593]]) ** (0.2 / 1.2)
    bright = 0.17883277 * np.log((12 * scene - 0.28466892).clip(1e-9)) + 0.55991073
    return np.where(scene <= 1 / 12, np.sqrt(3 * scene), bright)


def pq(nits):
    power = (nits / 10_000) ** 0.1593017578125
    return ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375


@pytest.mark.parametrize(("curve", "number"), [(hlg, 18), (pq, 16)])
def test_hdr_comes_out_in_natural_colour(tmp_path, curve, number):
    to_bt2020 = [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]]
    colours = np.array([(190, 40, 40), (60, 140, 70), (118, 118, 118), (255,) * 3, (500,) * 3])
    nits = 203 * ((colours / 255 + 0.055) / 1.055) ** 2.4 @ np.transpose(to_bt2020)
    stripes = (65535 * curve(nits)).astype(np.uint16)[None].repeat(32, 0).repeat(32, 1)
    frame = av.VideoFrame.from_ndarray(stripes, "rgb48le")
    frame = frame.reformat(format="yuv420p10le", dst_colorspace=9, dst_color_range=1)
    labels = {"color_trc": number, "color_primaries": 9, "colorspace": 9, "color_range": 1}
    path = record(tmp_path / "a.mov", [frame], codec="libx265", pix_fmt="yuv420p10le", **labels)
    shown = np.asarray(first_picture(path), int)[16, 16::32]
    assert np.abs(shown[:3] - colours[:3]).max() < 8
    assert 225 < shown[3].min() < shown[4].min()


def test_flat_frames_are_passed_over_unless_there_are_no_others(tmp_path):
    path = film(
        tmp_path / "a.mp4", ("black", 3), ("red", 1), ("black", 1), ("blue", 2), ("black", 3)
    )
    assert [colour for _, colour in sampled(path)] == ["red", "blue"]
    with opened(path) as clip:
        assert colour_of(poster(clip, None)) == "blue"
    plain = [np.full((48, 64, 3), COLOURS[name], np.uint8) for name in ["red"] * 9 + ["blue"] * 9]
    assert [colour for _, colour in sampled(record(tmp_path / "b.mp4", plain))] == ["red", "blue"]


def test_a_short_scene_keeps_its_frame(tmp_path):
    path = film(tmp_path / "a.mp4", ("red", 21), ("green", 1.4), ("red", 5), ("blue", 2.6))
    assert [colour for _, colour in sampled(path)] == ["red", "green", "red", "blue"]


@pytest.mark.parametrize("gop_size", [5, 250])
def test_frames_are_spread_over_a_video_that_keeps_changing(tmp_path, gop_size):
    path = record(tmp_path / "a.mp4", noise(100), gop_size=gop_size)
    times = [at for at, _ in sampled(path)]
    assert len(times) == 11
    assert np.diff([0, *times, 20]).max() < 7
    assert [moment_count(seconds) for seconds in (0, 10, 30, 600)] == [1, 8, 13, 60]


def test_the_time_of_a_sampled_frame_gives_that_frame_again(tmp_path):
    with opened(record(tmp_path / "a.mp4", noise(70), rate=30)) as clip:
        for at, image in sample(clip, 448, 64):
            assert clip.picture(clip.frame_at(at), 448) == image


@pytest.mark.parametrize("gop_size", [10, 10_000])
def test_an_hour_costs_a_bounded_number_of_frames(tmp_path, monkeypatch, gop_size):
    path = record(tmp_path / "a.avi", noise(1) * 1800 + noise(1800), 1, "mpeg4", gop_size=gop_size)
    decoded, frames = [], Clip.frames

    def counted(clip, near):
        for each in frames(clip, near):
            decoded.append(each[0])
            yield each

    monkeypatch.setattr(Clip, "frames", counted)
    monkeypatch.setattr(Clip, "allowance", 300)
    assert 8 < len(sampled(path, most=16)) <= 16
    assert len(decoded) < 400


def test_a_video_of_any_size_is_hashed_without_being_held(tmp_path, monkeypatch):
    path, reports = film(tmp_path / "a.mp4", ("red", 1)), []
    with path.open("ab") as file:
        file.write(struct.pack(">I4s", 8 + (3 << 20), b"free") + bytes(3 << 20))
    monkeypatch.setattr("core.media.opening.MAX_FILE_BYTES", 100)
    reader = worker.Reader(lambda: reports.append(None))
    assert reader.read(str(path), None)
    assert (len(reports), reader._data) == (4, b"")
    assert colour_of(reader.decode(None)) == "red"


def test_damage_in_the_middle_costs_only_those_frames(tmp_path):
    path = film(tmp_path / "a.mp4", *SCENES, gop_size=5)
    with av.open(path) as container:
        green = [
            (p.pos, p.size) for p in container.demux() if p.size and 2 <= p.pts * p.time_base < 4
        ]
    data = bytearray(path.read_bytes())
    for start, size in green:
        data[start : start + size] = b"\xff" * size
    path.write_bytes(data)
    assert [colour for _, colour in sampled(path)] == ["red", "blue"]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.mp4", {}),
        ("index first.mov", {"muxer": {"moov_size": "1500"}}),
        ("a.avi", {"codec": "mpeg4"}),
        ("a.mkv", {}),
    ],
)
def test_a_video_that_is_cut_off_says_so(tmp_path, name, options):
    whole = (path := record(tmp_path / name, noise(30), **options)).read_bytes()
    path.write_bytes(whole[: len(whole) * 4 // 5])
    assert refusal(path) == "the file is cut off"


def test_other_faults_are_named(tmp_path):
    assert refusal(sound(tmp_path / "voice.mp4")) == "audio only: it has no picture"
    path = film(tmp_path / "a.avi", ("red", 1), codec="mpeg4")
    path.write_bytes(path.read_bytes().replace(b"FMP4", b"QQQQ"))
    assert refusal(path) == "the video is in an unknown codec"
    path.write_bytes(b"")
    assert refusal(path) == "the file is empty"
    path.write_text("export const answer = 42\n" * 40)
    assert refusal(path) == "not a video, or a damaged or unsupported one"


def test_frames_that_would_not_fit_in_memory_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("core.media.video.clip._LARGEST_FRAME", 1000)
    assert refusal(film(tmp_path / "a.mp4", ("red", 1))).startswith("too large")


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("ffconcat version 1.0\nfile other.ts\n", "concat"),
        ("#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nother.ts\n#EXT-X-ENDLIST\n", "hls"),
    ],
)
def test_a_list_of_other_files_is_not_followed(tmp_path, monkeypatch, text, form):
    monkeypatch.chdir(tmp_path)
    film(tmp_path / "other.ts", ("red", 2), container="mpegts")
    (path := tmp_path / "list.mp4").write_text(text)
    with av.open(path, format=form) as unguarded:
        assert next(unguarded.decode(video=0))
    assert refusal(path) == "not a video, or a damaged or unsupported one"


def test_a_reference_to_pictures_in_another_file_is_not_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    whole = film(tmp_path / "other.mov", ("red", 2), muxer={}).read_bytes()

    def box(kind, body):
        return struct.pack(">I4s", 8 + len(body), kind) + body

    # QuickTime's alias record: one folder up from this file, one down to the other.
    target = b"Disk:other.mov\0\0"
    record = bytes(14) + b"\4Disk".ljust(28, b"\0") + bytes(12) + b"\x09other.mov".ljust(64, b"\0")
    record += bytes(16) + b"\0\1\0\1" + bytes(16) + struct.pack(">HH", 2, len(target)) + target
    alias, own = box(b"alis", record + b"\xff\xff\0\0"), box(b"url ", b"\0\0\0\1")
    index = bytearray(whole[whole.rindex(b"moov") - 4 :].replace(own, alias))
    for kind in (b"moov", b"trak", b"mdia", b"minf", b"dinf", b"dref"):
        at = index.index(kind) - 4
        index[at : at + 4] = (int.from_bytes(index[at : at + 4]) + len(alias) - len(own)).to_bytes(
            4
        )
    (path := tmp_path / "reference.mov").write_bytes(whole[:20] + index)
    with av.open(path, container_options={"enable_drefs": "1"}) as unguarded:
        assert next(unguarded.decode(video=0))
    assert refusal(path) == "its pictures are kept in other files"
