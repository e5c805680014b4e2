"""The cost of faces. Run it on an idle machine:

python -m tests.benchmarks.people finding FACE_MODELS PHOTO_FOLDER
python -m tests.benchmarks.people grouping FOLDER 200000 ../shared/vectors/photos.npz

The second makes up faces for a large library of half as many photos: a family in half of them,
acquaintances in a quarter, and strangers who are seen once in the rest.
"""

import re
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import numpy as np

from core.ingest.analysers.faces import Faces
from core.library.library import Library
from core.library.store import faces
from core.library.store.analyses import Analysis
from core.library.store.parts import Part
from core.media.decode import decode
from core.search.understanding.request import Request
from core.workspace import Workspace
from models.encoders.base import unit
from models.faces.model import FaceModel
from tests.benchmarks import large_library

NAMES = ["Alma", "Boris", "Carmen", "Dmitri", "Elsa", "Felix", "Greta", "Hugo", "Ingrid", "Jonas"]


def finding(models, folder):
    model, seconds, found = FaceModel.named(models), [], 0
    for path in sorted(Path(folder).rglob("*.jpg"))[:250]:
        image = decode(str(path), Faces.side)
        started = time.process_time()
        found += len(model.find(image))
        seconds.append(time.process_time() - started)
    mean = statistics.mean(seconds[1:])
    print(f"{len(seconds)} photos, {found} faces, {mean:.3f} CPU seconds a photo")


def make_up_faces(library, count):
    chance, quarter = np.random.default_rng(0), count // 4
    who = np.r_[
        chance.zipf(1.4, 2 * quarter) % 50,
        50 + chance.integers(quarter // 10, size=quarter),
        count - 1 - np.arange(quarter),
    ]
    looks = unit(chance.standard_normal((count, 128), np.float32))
    vectors = unit(looks[chance.permutation(who)] + 0.07 * chance.standard_normal((len(who), 128)))
    contents = sorted(library.files.contents())
    with library.database.write() as db:
        faces.erase_all(db)
        for sha256, pair in zip(contents, vectors.reshape(-1, 2, 128), strict=False):
            library.analyses.record(db, sha256, faces.ANALYSER, Analysis(1, "done"))
            parts = [Part((n / 2, 0.2, 0.3, 0.4), vector=each) for n, each in enumerate(pair)]
            library.parts.add(db, sha256, faces.ANALYSER, parts)
            faces.await_grouping(db, sha256)


def grouping(folder, count, vectors):
    directory = large_library.build(folder, int(count) // 2, Path(vectors))
    with closing(Library(directory)) as library:
        make_up_faces(library, int(count))
    for step in ("group", "answer"):  # Each in a process of its own, for its peak memory.
        subprocess.run([sys.executable, "-m", __spec__.name, step, directory], check=True)


def group(directory):
    with closing(Library(Path(directory))) as library:
        started = time.perf_counter()
        library.faces.group_new()
        seconds, table = time.perf_counter() - started, library.faces.current()
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024
    groups = len(np.unique(table.labels))
    print(f"{len(table):,} faces in {groups:,} groups: {seconds:.0f} s, {peak:.0f} MB")


def answer(directory):
    with closing(Workspace(Path(directory))) as workspace:
        workspace.warm_up()
        book, times = workspace.collection.people, {}
        covers = [book.current().cover(p) for p in book.current().listed()[:20] if not p.name]

        def timed(what, work, *arguments):
            started = time.perf_counter()
            work(*arguments)
            times.setdefault(what, []).append(1000 * (time.perf_counter() - started))

        def ask(say):
            workspace.conversation(use_llm=False).ask(Request(say))

        for face, name, word in zip(covers, NAMES, large_library.WORDS, strict=False):
            timed("a search", ask, f"a dog at the {word}")
            timed("naming", book.naming.name_face, face, name)
            timed("a person search, just after naming", ask, name)
            timed("a person and a scene", ask, f"{name} at the {word}")
        workspace.collection.people.forget()
    for what, each in times.items():
        print(f"{what:<36} median {statistics.median(each):5.0f} ms")


if __name__ == "__main__":
    {each.__name__: each for each in (finding, grouping, group, answer)}[sys.argv[1]](*sys.argv[2:])
