"""Decoders that crash or hang, files past the limits, a full disk and a kill."""

import errno
import os
import signal
import struct
import sys
import zlib
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest
from PIL import Image

from core.errors import LibraryError, ThatPhotoError, UnreadableError
from core.library.library import Status
from core.library.store import upgrade
from core.media import decoders
from core.media.opening import MAX_FILE_BYTES
from core.media.stamps import stamp_of
from core.search.understanding.request import Request
from models import programs
from tests.fakes import eventually, index, names, paint

FAULTY = [sys.executable, str(Path(__file__).with_name("faulty_worker.py"))]
ROOT = Path(__file__).parents[3]
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)
KILLED = KILL if sys.platform == "win32" else -KILL


@pytest.fixture
def faulty(monkeypatch):
    with closing(decoders.Decoders([*FAULTY, str(600 << 20)])) as pool:
        monkeypatch.setattr(decoders, "pool", pool)
        monkeypatch.setattr(decoders, "STALL_SECONDS", 2.0)
        monkeypatch.setattr(decoders, "PROCESSOR_SECONDS", 3.0)
        yield pool


@pytest.fixture
def folder(tmp_path):
    for colour in ("red", "green", "blue"):
        paint(tmp_path / "photos" / f"{colour}.jpg", colour)
    return tmp_path / "photos"


def reasons(workspace):
    return {os.path.basename(file.path): file.reason for file in workspace.library.skipped()}


def assert_each_colour_is_found(workspace):
    for colour in ("red", "green", "blue"):
        assert names(workspace.conversation().ask(Request(colour)).results[:1]) == [f"{colour}.jpg"]


def test_a_decoder_that_crashes_or_hangs_costs_one_file(fake_workspace, folder, faulty):
    expected = {
        "header-crash.jpg": decoders.CRASHED,
        "decode-crash.jpg": decoders.CRASHED,
        "decode-spin.jpg": decoders.HUNG,
        "decode-freeze.jpg": decoders.HUNG,
    }
    for name in expected:
        paint(folder / name, "white")
    assert index(fake_workspace, folder) == 3
    assert reasons(fake_workspace) == expected
    assert_each_colour_is_found(fake_workspace)
    generation = fake_workspace.library.generation()
    index(fake_workspace)
    assert fake_workspace.library.generation() == generation


def test_a_crash_while_showing_a_photo_is_only_an_error(fake_workspace, tmp_path, faulty):
    path = paint(tmp_path / "decode-crash.jpg", "red")
    fake_workspace.encoder.is_ready = False
    index(fake_workspace, tmp_path)
    assert fake_workspace.library.thumbnails.get(fake_workspace.library.catalog().photos[0]) is None
    with pytest.raises(UnreadableError, match="crashed"):
        decoders.decode(str(path))


def test_a_share_whose_reads_hang_is_given_up_until_the_next_scan(
    fake_workspace, folder, tmp_path, faulty, monkeypatch
):
    for number in range(20):
        paint(tmp_path / f"share/read-freeze{number}.jpg", "white")
    with monkeypatch.context() as patch:
        patch.setattr(decoders, "STALL_SECONDS", 1.0)
        assert index(fake_workspace, folder, tmp_path / "share") == 3
    assert set(reasons(fake_workspace).values()) == {"the drive does not answer"}
    assert fake_workspace.library.status().offline >= 15
    monkeypatch.setattr(
        decoders, "pool", decoders.Decoders([*FAULTY[:1], "-m", "core.media.worker"])
    )
    with closing(decoders.pool):
        index(fake_workspace)
    assert fake_workspace.library.status() == Status(23, 0, 0, 0, 0)


def test_thumbnails_do_not_wait_for_a_silent_share_twice(fake_workspace, tmp_path, faulty):
    for number in range(2):
        paint(tmp_path / f"read-freeze{number}.jpg", "red")
    fake_workspace.encoder.is_ready = False
    index(fake_workspace, tmp_path)
    library = fake_workspace.library
    assert not any(map(library.thumbnails.get, library.catalog().photos))
    assert len(list(tmp_path.glob("*.frozen"))) == 1


def test_a_worker_killed_from_outside_costs_nothing(fake_workspace, folder):
    decoders.pool.run(lambda decoder: decoder._process.kill())
    assert index(fake_workspace, folder) == 3


def test_a_worker_that_cannot_start_blames_no_photo(fake_workspace, folder, monkeypatch):
    monkeypatch.setattr(decoders, "pool", decoders.Decoders([sys.executable, "-c", ""]))
    with pytest.raises(ThatPhotoError, match="decoder does not start"):
        index(fake_workspace, folder)
    assert not reasons(fake_workspace)


def test_a_worker_killed_while_it_starts_is_replaced(fake_workspace, folder, monkeypatch):
    start, kills = decoders.Decoder._start, [True, True]

    def killed_at_first(decoder):
        with suppress(IndexError):
            kills.pop()
            decoder._process.kill()
        start(decoder)

    decoders.pool.close()
    monkeypatch.setattr(decoders.Decoder, "_start", killed_at_first)
    assert index(fake_workspace, folder) == 3
    assert not kills and not reasons(fake_workspace)


def png_claiming(path, side):
    content = bytearray(paint(path, "red").read_bytes())
    struct.pack_into(">II", content, 16, side, side)
    struct.pack_into(">I", content, 29, zlib.crc32(content[12:29]))
    path.write_bytes(content)


@pytest.mark.posix
def test_files_past_the_limits_are_refused_under_a_memory_cap(
    fake_workspace, folder, faulty, monkeypatch
):
    # On a busy machine, filling the memory takes longer than the fixture allows.
    monkeypatch.setattr(decoders, "PROCESSOR_SECONDS", 120.0)
    monkeypatch.setattr(decoders, "STALL_SECONDS", 60.0)
    png_claiming(folder / "bomb.png", 32_000)
    png_claiming(folder / "large.png", 30_000)
    os.truncate(folder / "large.png", 1 << 20)
    os.truncate(paint(folder / "sparse.jpg", "red"), MAX_FILE_BYTES + 1)
    assert index(fake_workspace, folder) == 3
    assert reasons(fake_workspace) == {
        "bomb.png": "too large: more than 1,000 megapixels",
        "large.png": "too large for this computer's memory",
        "sparse.jpg": "too large: more than 4 GB",
    }


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux counts what is read")
@pytest.mark.parametrize("extension", ["jpg", "png", "webp", "avif", "tif"])
def test_each_whole_file_is_read_once(tmp_path, extension):
    path = tmp_path / f"photo.{extension}"
    options = {"quality": 100, "speed": 10, "method": 0} if extension != "tif" else {}
    Image.effect_noise((1000, 1000), 60).save(path, **options)

    def bytes_read(decoder):
        before = psutil.Process(decoder._process.pid).io_counters().read_chars
        stamp = stamp_of(path.stat())
        assert decoder.call("headers", str(path), stamp, ())
        assert decoder.call("read", str(path), stamp)
        assert decoder.call("reduce", True)
        return psutil.Process(decoder._process.pid).io_counters().read_chars - before

    # The first time, the worker also reads its own modules.
    read = decoders.pool.run(lambda decoder: [bytes_read(decoder) for _ in range(2)][-1])
    assert 1 <= read / path.stat().st_size < 1.5


@pytest.mark.parametrize("full_for", ["thumbnails", "database"])
def test_a_full_disk_is_named_and_loses_nothing(fake_workspace, folder, monkeypatch, full_for):
    def no_space(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def connect_without_room(path):
        db = connect(path)
        db.execute("PRAGMA max_page_count = 1")  # Or as many as there are.
        return db

    index(fake_workspace, folder)
    for number in range(60):
        paint(folder / f"{number}.png", "white")
    database, connect = fake_workspace.library.database, upgrade.connect
    with monkeypatch.context() as patch, pytest.raises(LibraryError, match=r"full|No space"):
        if full_for == "thumbnails":
            patch.setattr(Path, "write_bytes", no_space)
        else:
            patch.setattr(database, "_idle", [])
            patch.setattr(upgrade, "connect", connect_without_room)
        index(fake_workspace)
    assert not reasons(fake_workspace)
    assert_each_colour_is_found(fake_workspace)
    index(fake_workspace)
    assert fake_workspace.library.status() == Status(63, 0, 0, 0, 0)
    assert len(list(fake_workspace.library.cache.rglob("*.jpg"))) == 63


INDEX = """
import os, signal, sys
from pathlib import Path
from core.ingest.analysers import header
from core.ingest.scheduler import Scheduler
from core.library.library import Library
from core.media import decoders
from core.pacing import Pacer
from tests.fakes import ColourEncoder

def then_die(function):
    return lambda *arguments: (function(*arguments), os.kill(os.getpid(), {kill}))

library, encoder = Library(Path(sys.argv[1])), ColourEncoder()
header.SETTLE_SECONDS = 0
{prepare}
Scheduler(library, encoder, Pacer(), lambda progress: None).catch_up()
"""


def indexing_process(workspace, prepare):
    code = INDEX.format(prepare=prepare, kill=int(KILL))
    return programs.start([sys.executable, "-c", code, workspace.library.directory], cwd=ROOT)


@pytest.mark.parametrize(
    "moment",
    [
        "library.files.save",
        "Path.write_bytes",
        "encoder.encode_images",
        "library.files.link",
        "library.files.release_unused_contents",
    ],
)
def test_a_kill_at_any_moment_loses_nothing(fake_workspace, folder, moment, monkeypatch):
    index(fake_workspace, folder)
    for number in range(5):
        paint(folder / f"{number}.png", "white")
    with indexing_process(fake_workspace, f"{moment} = then_die({moment})") as process:
        assert process.wait() == KILLED
    library = fake_workspace.library
    assert library.database.rows("PRAGMA integrity_check") == [("ok",)]
    assert_each_colour_is_found(fake_workspace)
    stored = len(library.database.rows("SELECT id FROM vectors"))
    monkeypatch.setattr("core.library.index.thumbnails._PARTIAL_SECONDS", -1)
    assert index(fake_workspace) == 8 - stored
    assert library.status() == Status(8, 0, 0, 0, 0)
    assert all(map(library.thumbnails.stored, library.catalog().photos))
    assert len(list(library.cache.rglob("*.jpg"))) == 8


TIDY_FOR_EVER = """
import time
def tidy():
    os.kill(os.getpid(), signal.SIGINT)
    try:
        while True:
            pacer.step()
            time.sleep(0.01)
    finally:
        (library.directory / "stopped").touch()
signal.signal(signal.SIGINT, signal.default_int_handler)
pacer = Pacer()
library.scene_index(encoder).update_cache = lambda report: tidy()
Scheduler(library, encoder, pacer, lambda progress: None).catch_up()
"""


@pytest.mark.posix
def test_ctrl_c_stops_the_upkeep_of_caches_before_the_process_ends(fake_workspace):
    with indexing_process(fake_workspace, TIDY_FOR_EVER) as process:
        assert process.wait() == -signal.SIGINT
    assert (fake_workspace.library.directory / "stopped").exists()


@pytest.mark.parametrize(
    "signal_number", [KILL, pytest.param(signal.SIGINT, marks=pytest.mark.posix)]
)
def test_even_a_frozen_worker_ends_with_the_application(fake_workspace, tmp_path, signal_number):
    fake_workspace.library.add_folder(paint(tmp_path / "read-freeze.jpg", "red").parent)
    prepare = (
        f"decoders.pool = decoders.Decoders({FAULTY!r}); decoders.STALL_SECONDS = 3600;"
        "signal.signal(signal.SIGINT, signal.default_int_handler)"
    )
    with indexing_process(fake_workspace, prepare) as process:
        try:
            eventually((tmp_path / "read-freeze.jpg.frozen").exists)
            children = psutil.Process(process.pid).children()
            [worker] = [child for child in children if child.name() != "conhost.exe"]
        finally:
            process.send_signal(signal_number)

    def ended():
        with suppress(psutil.NoSuchProcess):
            return worker.status() == psutil.STATUS_ZOMBIE
        return True

    eventually(ended)
