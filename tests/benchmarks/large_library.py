"""Builds a large library without photo files, or finishes one that was begun:

python -m tests.benchmarks.large_library FOLDER 100000 ../shared/vectors/photos.npz

Its vectors are perturbed copies of the real ones, and its metadata is made up.
"""

import hashlib
import random
import sys
import time
from contextlib import closing
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from core.library.files import FileRecord
from core.library.photo import Metadata
from core.workspace import Workspace
from models.encoders.base import unit

PLACES = [
    ("Paris", "Île-de-France", "France", "FR"),
    ("Lisbon", "Lisbon", "Portugal", "PT"),
    ("Kyoto", "Kyoto Prefecture", "Japan", "JP"),
    ("Rome", "Lazio", "Italy", "IT"),
]
HOME = ("Munich", "Bavaria", "Germany", "DE")
CAMERAS = ["iPhone XS", "iPhone 15", "Pixel 7", "Canon EOS 80D", "ILCE-7M3", None]
PEOPLE = ["Anna Smith", "Ben", "Clara", "David Jones", "Grandma"]
WORDS = "beach birthday garden wedding hiking snow concert picnic school zoo lake market"
PHOTOS_PER_FOLDER = 100
_BATCH = 10_000


def build(folder, count, vectors, graph=True):
    """Returns the directory of a library with at least ``count`` photos."""
    directory = Path(folder) / f"library-{count}"
    with closing(Workspace(directory)) as workspace:
        library = workspace.library
        (directory.parent / "Pictures").mkdir(exist_ok=True)
        library.add_folder(directory.parent / "Pictures")
        for start in range(len(library.catalog()), count, _BATCH):
            numbers = range(start, min(start + _BATCH, count))
            embed(library, read_headers(library, numbers), vectors)
        if graph:
            workspace.ranker.update_cache()
    return directory


def read_headers(library, numbers):
    """Writes what the indexer's first pass would, and returns the paths by number."""
    [root] = library.folders()
    records = {number: _record(root, number) for number in numbers}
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


def _record(root, number):
    """A folder is one outing of up to three days, with one place and one camera."""
    outing, photo, words = (
        random.Random(number // PHOTOS_PER_FOLDER),
        random.Random(~number),
        WORDS.split(),
    )
    start = datetime(2005, 1, 1) + timedelta(days=outing.randrange(7300))
    town = (f"Town {outing.randrange(1500)}", "Tyrol", "Austria", "AT")
    place = outing.choice(
        [HOME] * 5 + [outing.choice(PLACES), town, town, (None,) * 4, (None,) * 4]
    )
    meta = Metadata(
        *photo.choice([(4032, 3024), (3024, 4032)]),
        start + timedelta(seconds=photo.randrange(3 * 86_400)),
        "exif",
        *((photo.uniform(30, 60), photo.uniform(0, 30)) if place[0] else (None, None)),
        *place,
        camera=outing.choice(CAMERAS),
        keywords=tuple(sorted(photo.sample(words, photo.choice([0, 0, 0, 1, 2])))),
        people=tuple(sorted(photo.sample(PEOPLE, photo.choice([0, 0, 0, 1, 2])))),
        caption=" ".join(photo.choices(words, k=5)) if photo.random() < 0.02 else None,
    )
    folder = f"{root.path}/{start:%Y/%Y-%m-%d} {outing.choice(words).title()}"
    return FileRecord(
        root.id, f"{folder}/IMG_{number:07}.jpg", 3 << 20, "made up", "", "photo", meta=meta
    )


if __name__ == "__main__":
    started = time.perf_counter()
    built = build(sys.argv[1], int(sys.argv[2]), sys.argv[3])
    print(f"{built}: {time.perf_counter() - started:.0f} s, {time.process_time():.0f} s of CPU")
