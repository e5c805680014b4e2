"""What indexing sets right by itself, while searches go on."""

import os
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import psutil
import pytest
from PIL import Image

from core.ingest.analysers.header import HeaderPass
from core.library.library import Library
from core.pacing import Pacer
from core.search.understanding.request import Request
from tests.fakes import DIMENSION, index, names, paint
from tests.tags import xmp

COLOURS = ("red", "green", "blue")


@pytest.fixture
def folder(fake_workspace, tmp_path):
    for colour in COLOURS:
        paint(tmp_path / "photos" / f"{colour}.jpg", colour)
    index(fake_workspace, tmp_path / "photos")
    return tmp_path / "photos"


def found(workspace, colours=COLOURS):
    answers = [workspace.conversation().ask(Request(colour)) for colour in colours]
    assert all(answer.matches for answer in answers)
    return [names(answer.results)[0].removesuffix(".jpg") for answer in answers] == list(colours)


@pytest.mark.parametrize(
    "change",
    [
        lambda path: path.chmod(0o600),
        lambda path: os.utime(path, (1e9, 1e9)),
        lambda path: os.link(path, path.with_suffix(".bak")),
    ],
)
def test_a_touched_photo_stays_searchable_while_it_is_checked(fake_workspace, folder, change):
    for path in list(folder.iterdir()):
        change(path)
    HeaderPass(fake_workspace.library, Pacer(), lambda progress: None).run()
    assert found(fake_workspace)
    assert index(fake_workspace) == 0


@pytest.mark.parametrize("searched_first", [True, False])
@pytest.mark.parametrize(
    "vector",
    [*(np.full(DIMENSION, value, "<f2").tobytes() for value in (np.nan, np.inf, 0)), b"odd", "x"],
    ids=["nan", "infinite", "zero", "short", "text"],
)
def test_a_garbled_vector_is_made_again(fake_workspace, folder, vector, searched_first):
    library = fake_workspace.library
    red = library.catalog().find(str(folder / "red.jpg")).sha256
    with library.database.write() as db:
        db.execute("UPDATE vectors SET vector = ?, id = id + 10 WHERE sha256 = ?", [vector, red])
    if searched_first:
        assert found(fake_workspace, ["green", "blue"])
    assert index(fake_workspace) == 1
    assert found(fake_workspace)


@pytest.mark.parametrize("searched_first", [True, False])
@pytest.mark.parametrize(
    "damage",
    [
        "metadata = '{\"wid'",
        "metadata = CAST(x'fffe' AS TEXT)",
        "metadata = '[]'",
        "metadata = json_set(metadata, '$.width', 'wide')",
        "taken = 'never'",
    ],
)
def test_a_garbled_row_is_read_again(fake_workspace, folder, damage, searched_first):
    with fake_workspace.library.database.write() as db:
        newest = "generation = (SELECT value FROM settings WHERE key = 'generation')"
        sql = f"UPDATE files SET {damage}, {newest} WHERE path = ?"
        db.execute(sql, [os.fsencode(folder / "red.jpg")])
    if searched_first:
        assert found(fake_workspace, ["green", "blue"])
    assert index(fake_workspace) == 0
    assert found(fake_workspace)


def test_a_newer_reader_reads_the_headers_again_and_encodes_nothing(fake_workspace, folder):
    library = fake_workspace.library
    stale = "metadata = json_set(metadata, '$.caption', 'DCF 1.0'), header_version = 1"
    with library.database.write() as db:
        db.execute(f"UPDATE files SET {stale}, generation = generation + 1000")
    assert all(photo.meta.caption for photo in library.catalog().photos)
    assert index(fake_workspace) == 0
    assert not any(photo.meta.caption for photo in library.catalog().photos)


def test_a_photo_turned_in_its_sidecar_is_shown_turned(fake_workspace, folder):
    def sizes():
        photo = fake_workspace.library.catalog().find(str(folder / "red.jpg"))
        with Image.open(fake_workspace.library.thumbnails._path(photo.sha256)) as small:
            return {(photo.meta.width, photo.meta.height), small.size}

    (folder / "red.xmp").write_bytes(xmp(attributes='tiff:Orientation="8"'))
    index(fake_workspace)
    assert sizes() == {(48, 64)}
    (folder / "red.xmp").unlink()
    assert index(fake_workspace) == 0
    assert sizes() == {(64, 48)}


def test_a_library_on_a_share_has_a_journal_that_is_safe_there(tmp_path, monkeypatch):
    def journal():
        with closing(Library(tmp_path / "library")) as library:
            library.add_folder(tmp_path)
        with closing(sqlite3.connect(tmp_path / "library/library.db")) as db:
            return db.execute("PRAGMA journal_mode").fetchone()[0]

    assert journal() == "wal"
    with monkeypatch.context() as shared:
        share = SimpleNamespace(mountpoint=str(tmp_path.resolve()), fstype="nfs4", opts="rw")
        shared.setattr(psutil, "disk_partitions", lambda all: [share])
        assert journal() == "delete"
    assert journal() == "wal"
