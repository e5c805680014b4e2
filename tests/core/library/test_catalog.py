import dataclasses
import hashlib
import os
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from types import SimpleNamespace

import pytest

from core.library.index.catalog import Catalog
from core.library.library import Library
from core.library.store.files import FileRecord
from core.library.store.photo import Photo
from core.media.metadata.fields import Metadata, NamedFace

FULL = Metadata(
    *(3, 4, datetime(1919, 2, 3, 4, 5, 6, 7), "name", 0.0, -1.5, "Paris", "IDF", "France", "FR"),
    *("Pixel", ("a", "é"), ("Anna",), "A\ncaption", True, True),
    (NamedFace("Anna", (0.1, 0.2, 0.3, 0.4), (0.2, 0.1, 0.4, 0.3)),),
    *(2.5, True, "A title", 6),
)


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setattr("core.library.index.cache.FEWEST_ROWS", 5)
    with closing(Library(tmp_path / "library")) as library:
        (tmp_path / "photos").mkdir()
        library.add_folder(tmp_path / "photos")
        yield library


def save(library, metas):
    [root] = library.folders()
    library.files.save(
        [
            FileRecord(
                root.id, f"{root.path}/{name}", 1, "s", "", "photo" if meta else "video", meta=meta
            )
            for name, meta in metas.items()
        ]
    )


def reopened(directory):
    with closing(Library(directory)) as library:
        return list(library.catalog().photos)


def test_every_field_of_a_photo_survives_the_columns():
    assert all(getattr(FULL, f.name) != f.default for f in dataclasses.fields(Metadata))
    photos = [
        Photo(7, os.fsdecode(b"/a/\xff\n.jpg"), "/a", 5, "00ab" * 15 + "0000", FULL, True),
        Photo(8, "/b.jpg", "/", 6, None, Metadata(1, 1)),
    ]
    catalog = Catalog.of(photos)
    assert list(catalog.photos) == photos == [catalog.find(photo.path) for photo in photos]
    assert catalog.find("/a/b.jpg") is catalog.find("/c/b.jpg") is None


@pytest.mark.parametrize("seed", range(3))
def test_after_any_changes_the_catalog_is_what_was_written(library, seed, monkeypatch):
    monkeypatch.setattr("core.library.index.catalog_reader._LOT", 20)
    chance, expected = random.Random(seed), {}
    root = library.folders()[0].path
    names = [f"{folder}{number}.jpg" for folder in ("", "a/", "a b/") for number in range(12)]
    for _ in range(60):
        some = chance.sample(names, chance.choice([1, 2, 9, len(names)]))
        action = chance.choice(["save", "save", "forget", "offline", "link"])
        known = [name for name in some if name in expected]
        if action == "save":
            days = [None, *(datetime(2020, 1, day) for day in (1, 2, 3))]
            metas = {
                name: chance.choice([None, FULL, *[Metadata(1, 1, chance.choice(days))] * 4])
                for name in some
            }
            save(library, metas)
            expected |= metas
        elif action == "forget":
            library.files.forget(f"{root}/{name}" for name in known)
            expected = {name: meta for name, meta in expected.items() if name not in known}
        elif action == "offline":
            library.files.mark_offline({f"{root}/{name}": chance.random() < 0.5 for name in known})
        else:
            files = library.database.rows("SELECT id FROM files")[:3]
            with library.database.write() as db:
                for (number,) in files:
                    sha256 = hashlib.sha256(chance.randbytes(4)).hexdigest()
                    library.files.link(db, SimpleNamespace(id=number), sha256)
        if chance.random() < 0.3:
            continue
        photos = list(library.catalog().photos)
        assert [(p.id, p.path.encode(), p.sha256, p.offline) for p in photos] == (
            library.database.rows(
                """SELECT id, path, sha256, offline FROM files WHERE kind = 'photo'
                ORDER BY taken DESC, path"""
            )
        )
        assert all(p.meta == expected[os.path.relpath(p.path, root)] for p in photos)
        assert photos == reopened(library.directory)


def test_a_new_rating_is_a_change_that_filters_must_see(library):
    save(library, {"a.jpg": FULL})
    before = library.catalog()
    save(library, {"a.jpg": dataclasses.replace(FULL, starred=False)})
    after = library.catalog()
    assert (before.starred.tolist(), after.starred.tolist()) == ([True], [False])
    assert not after.filters_like(before)


def test_a_new_process_parses_only_the_rows_that_the_cache_lacks(library):
    save(library, {f"{number}.jpg": FULL for number in range(10)})
    save(library, {f"{number}.png": FULL for number in range(20)})
    before = list(library.catalog().photos)
    with library.database.write() as db:
        db.execute("UPDATE files SET metadata = 'not JSON' WHERE id <= 10")
    save(library, {"undated.jpg": Metadata(1, 1)})
    assert reopened(library.directory)[:-1] == before


def test_the_cache_is_not_trusted_beside_a_database_with_another_history(library, tmp_path):
    other = tmp_path / "restored"
    other.mkdir()
    with closing(sqlite3.connect(other / "library.db")) as copy, library.database.read() as db:
        db.conn.backup(copy)
    save(library, {f"{number}.jpg": FULL for number in range(10)})
    library.catalog()
    with closing(Library(other)) as restored:
        save(restored, {f"{number}.png": FULL for number in range(10)})
    shutil.copytree(library.cache, other / "cache", dirs_exist_ok=True)
    assert {photo.path[-4:] for photo in reopened(other)} == {".png"}


def test_a_folder_added_around_another_becomes_its_photos_folder(library, tmp_path):
    save(library, {"a.jpg": FULL})
    assert library.catalog().photos[0].folder == str(tmp_path / "photos")
    library.add_folder(tmp_path)
    assert library.catalog().find(str(tmp_path / "photos/a.jpg")).folder == str(tmp_path)
