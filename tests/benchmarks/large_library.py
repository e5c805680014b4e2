"""Builds a large library without photo files, or finishes one that was begun:

python -m tests.benchmarks.large_library FOLDER 100000 ../shared/vectors/photos.npz

Its vectors are perturbed copies of the real ones, and its metadata is made up.
"""

import hashlib
import os
import random
import shutil
import sys
import time
from contextlib import closing
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from core.library.library import Library
from core.library.store.database import GENERATION
from core.library.store.files import FileRecord
from core.media.decode import decode
from core.media.metadata.fields import Metadata
from core.media.stamps import stamp_of
from core.media.thumbnail import thumbnail
from core.workspace import Workspace
from models.encoders.base import unit

PLACES = [
    ("Paris", "Île-de-France", "France", "FR"),
    ("Lisbon", "Lisbon", "Portugal", "PT"),
    ("Kyoto", "Kyoto Prefecture", "Japan", "JP"),
    ("Rome", "Lazio", "Italy", "IT"),
]
HOME = ("Munich", "Bavaria", "Germany", "DE")
NOWHERE = (None,) * 4
CAMERAS = ["iPhone XS", "iPhone 15", "Pixel 7", "Canon EOS 80D", "ILCE-7M3", None]
PEOPLE = ["Anna Smith", "Ben", "Clara", "David Jones", "Grandma"]
WORDS = ["beach", "birthday", "garden", "wedding", "hiking", "snow", "concert", "zoo", "lake"]
PHOTOS_PER_FOLDER = 100
_BATCH = 50_000


def build(folder, count, vectors, graph=True):
    """Returns the directory of a library with at least ``count`` photos."""
    directory = Path(folder) / f"library-{count}"
    with closing(Workspace(directory)) as workspace:
        library = workspace.library
        library.database.rows("PRAGMA cache_size = -1000000")
        (directory.parent / "Pictures").mkdir(exist_ok=True)
        library.add_folder(directory.parent / "Pictures")
        [(done,)] = library.database.rows("SELECT count(*) FROM vectors")
        for start in range(done, count, _BATCH):
            numbers = range(start, min(start + _BATCH, count))
            embed(library, read_headers(library, numbers), vectors)
        if graph:
            workspace.ranker.index.update_cache()
    return directory


def give_files(directory, vectors, photos):
    """Links each photo to a copy of the real one behind its vector, so that it can be scanned."""
    copies = directory.parent / "copies"
    with closing(Library(directory)) as library:
        rows = library.database.rows("SELECT id, path, sha256 FROM files WHERE stamp = 'made up'")
        if not rows:
            return
        real = [photos / path.decode() for path in np.load(vectors)["path"]]
        shutil.rmtree(copies, ignore_errors=True)
        copies.mkdir()
        sizes = []
        for number, source in enumerate(real):
            shutil.copy(source, copies / f"{number}.jpg")
            sizes.append((image := decode(str(source))).size)
            library.thumbnails.put(f"{number:064}", thumbnail(image))
        shown = {row: int(Path(row[1].decode()).stem[4:]) % len(real) for row in rows}
        for (_, path, sha256), number in shown.items():
            _link(copies / f"{number}.jpg", Path(path.decode()))
            _link(library.thumbnails._path(f"{number:064}"), library.thumbnails._path(sha256))
        library.thumbnails.remove(f"{number:064}" for number in range(len(real)))
        with library.database.write() as db:
            for (file, path, _), number in shown.items():
                status = os.stat(path)
                db.execute(
                    f"""UPDATE files SET size = ?, stamp = ?, generation = {GENERATION},
                    metadata = json_set(metadata, '$.width', ?, '$.height', ?) WHERE id = ?""",
                    [status.st_size, stamp_of(status), *sizes[number], file],
                )


def _link(source, destination):
    destination.parent.mkdir(parents=True, exist_ok=True)
    destination.unlink(missing_ok=True)
    destination.hardlink_to(source)


def read_headers(library, numbers):
    """Writes what the indexer's first pass would, and returns the paths by number."""
    root = library.folders()[0]
    chance = random.Random(numbers[0])
    records = {number: _record(root, number, chance) for number in numbers}
    library.files.save(list(records.values()))
    return {number: record.path for number, record in records.items()}


def embed(library, paths, vectors):
    """Writes what the indexer's second pass would."""
    hashes = [hashlib.sha256(b"%d" % number).hexdigest() for number in paths]
    made = perturbed(vectors, np.array(list(paths)))
    with library.database.write() as db:
        for path, sha256 in zip(paths.values(), hashes, strict=True):
            (file,) = db.execute("SELECT id FROM files WHERE path = ?", [path.encode()]).fetchone()
            library.files.link(db, SimpleNamespace(id=file), sha256)
        library.vectors(library.encoder_name()).add(db, dict(zip(hashes, made, strict=True)))


def perturbed(vectors, numbers):
    """Each is a real vector, moved by differences between others to a cosine of about 0.95."""
    real = _real(vectors)
    a, b, c, d = np.random.default_rng(numbers[0]).integers(len(real), size=(4, len(numbers)))
    return unit(real[numbers % len(real)] + 0.25 * (real[a] - real[b] + real[c] - real[d]))


@cache
def _real(vectors):
    return np.load(vectors)["vectors"].astype(np.float32)


@cache
def _outing(number):
    """A folder is one outing of up to three days, with one place and one camera."""
    chance = random.Random(number)
    start = datetime(2005, 1, 1) + timedelta(days=chance.randrange(7300))
    town = (f"Town {chance.randrange(1500)}", "Tyrol", "Austria", "AT")
    place = chance.choice([*[HOME] * 5, chance.choice(PLACES), town, town, NOWHERE, NOWHERE])
    folder = f"{start:%Y/%Y-%m-%d} {chance.choice(WORDS).title()}"
    return folder, start, place, chance.choice(CAMERAS)


def _record(root, number, chance):
    folder, start, place, camera = _outing(number // PHOTOS_PER_FOLDER)

    def now_and_then(names):
        return (
            tuple(sorted(chance.sample(names, chance.randint(1, 2))))
            if chance.random() < 0.4
            else ()
        )

    meta = Metadata(
        *chance.choice([(4032, 3024), (3024, 4032)]),
        start + timedelta(seconds=chance.randrange(3 * 86_400)),
        "exif",
        *((chance.uniform(30, 60), chance.uniform(0, 30)) if place[0] else (None, None)),
        *place,
        camera=camera,
        keywords=now_and_then(WORDS),
        people=now_and_then(PEOPLE),
        caption=" ".join(chance.choices(WORDS, k=5)) if chance.random() < 0.02 else None,
    )
    path = f"{root.path}/{folder}/IMG_{number:07}.jpg"
    return FileRecord(root.id, path, 3 << 20, "made up", "", "photo", meta=meta)


if __name__ == "__main__":
    started = time.perf_counter()
    built = build(sys.argv[1], int(sys.argv[2]), sys.argv[3])
    print(f"{built}: {time.perf_counter() - started:.0f} s, {time.process_time():.0f} s of CPU")
