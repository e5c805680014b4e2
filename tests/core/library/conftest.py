import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from core.library.library import Library
from core.library.store.files import FileRecord
from core.media.metadata.fields import Metadata
from models.encoders.base import unit


@pytest.fixture
def old(tmp_path):
    """The folder of a populated library in the first released format."""
    (tmp_path / "old").mkdir()
    with closing(sqlite3.connect(tmp_path / "old/library.db")) as db:
        db.executescript(Path(__file__).with_name("format_001.sql").read_text("utf-8"))
        if os.name == "nt":  # It was made on Linux.
            db.create_function("native", 1, lambda path: os.fsencode(Path(path.decode("latin-1"))))
            for table in ("folders", "files"):
                db.executescript(f"UPDATE {table} SET path = native(path)")
    return tmp_path / "old"


@pytest.fixture
def stocked(tmp_path):
    """The folder of a library with 300 photos in two folders, and a conversation of many pages."""
    vectors = unit(np.random.default_rng(0).normal(size=(300, 768)))
    with closing(Library(tmp_path / "stocked")) as library:
        for name in ("home", "secret"):
            (tmp_path / name).mkdir()
            library.add_folder(tmp_path / name)
        library.database.set_setting("encoder", "test")
        library.files.save(
            [
                FileRecord(f.id, f"{f.path}/{n}.jpg", 1, "stamp", "", "photo", meta=Metadata(4, 3))
                for n in range(150)
                for f in library.folders()
            ]
        )
        with library.database.write() as db:
            db.execute("UPDATE files SET sha256 = printf('%064x', id * 7919 % 1009)")
            db.execute("INSERT INTO contents (sha256) SELECT sha256 FROM files")
            keys = [key for (key,) in db.execute("SELECT sha256 FROM files ORDER BY id")]
            library.vectors("test").add(db, dict(zip(keys, vectors, strict=True)))
            turns = json.dumps({"turns": [f"message {n}" for n in range(2000)]})
            db.execute("INSERT INTO conversations VALUES (1, 'Dogs', 1.5, ?)", [turns])
    return library.directory
