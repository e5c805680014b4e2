"""Whatever happens to the files, the library ends as a fresh scan would leave it."""

import hashlib
import os
import shutil
from contextlib import closing, suppress
from itertools import count

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from core.errors import CancelledError
from core.ingest.scheduler import Scheduler
from core.library.library import Library
from core.pacing import Pacer
from tests.fakes import COLOURS, ColourEncoder, paint

FOLDERS = st.sampled_from(["", "a", "a/inner", "b", "b/2019"])
NAMES = st.sampled_from(["1.jpg", "2.jpg", "3.PNG", ".hidden.jpg", "clip.mp4"])
PATHS = st.builds(os.path.join, FOLDERS, NAMES)
PICKS = st.integers(0, 20)


def state(library):
    photos = {p.path: (p.sha256, p.meta, p.offline) for p in library.catalog().photos}
    vectors = library.database.rows(
        "SELECT path, vector FROM files JOIN vectors USING (sha256) ORDER BY path"
    )
    thumbnails = {path.name: path.read_bytes() for path in library.cache.rglob("*.jpg")}
    return photos, vectors, thumbnails, library.skipped(), library.status()


def update(library, encoder, stop_after=None):
    pacer, reports = Pacer(), count()
    scheduler = Scheduler(
        library, encoder, pacer, lambda _: pacer.set(paused=next(reports) == stop_after)
    )
    with suppress(CancelledError):
        scheduler.catch_up()


class PhotoFolder(RuleBasedStateMachine):
    def __init__(self, home):
        super().__init__()
        self.home, self.root = home, home / "photos"
        self.library, self.encoder = Library(home / "library"), ColourEncoder()
        self.samples = [paint(home / f"{c}.jpg", c).read_bytes() for c in COLOURS]
        # A folder that is wholly empty is taken for an unplugged drive.
        self.root.mkdir()
        (self.root / "notes.txt").touch()
        for number, path in enumerate(["1.jpg", "a/1.jpg", "a/inner/2.jpg", "b/1.jpg"]):
            self.write(path, number)
        self.library.add_folder(self.root)
        self.nested, self.erased = False, 0
        self.index(None)

    def file(self, pick):
        files = sorted(p for p in self.root.rglob("*") if p.is_file() and p.suffix != ".txt")
        return files[pick % len(files)] if files else paint(self.root / "1.jpg", "red")

    def stored_vectors(self):
        return len(self.library.database.rows("SELECT id FROM vectors"))

    def place(self, path):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        return self.root / path

    @rule(path=PATHS, pick=PICKS)
    def write(self, path, pick):
        self.place(path).write_bytes(self.samples[pick % len(self.samples)])

    @rule(pick=PICKS, length=st.sampled_from([0, 100, 640]))
    def cut(self, pick, length):
        os.truncate(file := self.file(pick), min(length, file.stat().st_size))

    @rule(pick=PICKS)
    def delete(self, pick):
        self.file(pick).unlink()

    @rule(pick=PICKS, path=PATHS, how=st.sampled_from([os.replace, shutil.copy2]))
    def move_or_copy(self, pick, path, how):
        with suppress(shutil.SameFileError):
            how(self.file(pick), self.place(path))

    @rule(old=FOLDERS, new=FOLDERS)
    def move_folder(self, old, new):
        if old and new:
            with suppress(OSError):
                os.rename(self.root / old, self.place(new))

    @rule(pick=PICKS)
    def add_sidecar(self, pick):
        sidecar = f'{{"photoTakenTime": {{"timestamp": "{1_400_000_000 + pick}"}}}}'
        with open(f"{self.file(pick)}.json", "w") as file:
            file.write(sidecar)

    @rule()
    def add_or_remove_a_nested_folder(self):
        if self.nested:
            before = self.stored_vectors()
            self.library.remove_folder(self.root / "a")
            self.erased += before - self.stored_vectors()
        else:
            self.library.add_folder(self.place("a/x").parent)
        self.nested = not self.nested

    @rule()
    def unplug_for_one_scan(self):
        before = set(state(self.library)[0])
        away = self.root.rename(self.home / "away")
        self.index(None)
        assert {p.path for p in self.library.catalog().photos if p.offline} == before
        away.rename(self.root)

    @rule()
    def clear_the_cache(self):
        shutil.rmtree(self.library.cache, ignore_errors=True)

    @rule(stop_after=st.none() | st.integers(0, 5))
    def index(self, stop_after):
        update(self.library, self.encoder, stop_after)

    def teardown(self):
        with closing(self.library), closing(Library(self.home / "fresh")) as fresh:
            if self.nested:  # Missing or empty, it would keep its photos as offline.
                self.add_or_remove_a_nested_folder()
            self.index(None)
            if self.library.folders()[0].offline:  # It lost all of its photos at once.
                self.library.prune_folder(self.root)
                self.index(None)
            fresh.add_folder(self.root)
            update(fresh, ColourEncoder())
            assert state(self.library) == state(fresh)
            on_disk = {
                str(path): hashlib.sha256(content).hexdigest()
                for path in self.root.rglob("[123].*[gG]")
                if (content := path.read_bytes()) in self.samples
            }
            assert on_disk.items() <= {p.path: p.sha256 for p in fresh.catalog().photos}.items()
            assert self.encoder.images_encoded == self.stored_vectors() + self.erased


def test_the_library_ends_equal_to_a_fresh_scan(tmp_path_factory, monkeypatch):
    monkeypatch.setattr("core.ingest.analysers.header.SETTLE_SECONDS", 0.0)
    run_state_machine_as_test(
        lambda: PhotoFolder(tmp_path_factory.mktemp("home")),
        settings=settings(
            max_examples=15,
            stateful_step_count=20,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
