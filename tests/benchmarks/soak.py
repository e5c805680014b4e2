"""Kills the real commands at random moments, and checks the library after each kill.

python -m tests.benchmarks.soak ../shared/photos FACE_MODELS [--kills 200] [--seed 0]

Each command is a fork of this process, so that the kills fall in its work and not in its imports.
The seed chooses the commands and the share of its usual time after which each is killed.
"""

import importlib
import json
import os
import random
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import click

from core.library.care import repair, user_repair
from desktop_app.cli.main import main as thatphoto

RELEASED = Path(__file__).parents[1] / "releases/b5a5dc9/library.db"
PEOPLE = 6


def run(library, *arguments, seconds=None):
    """The command's JSON. With ``seconds``, None if it was still running then, and was killed."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        if not (child := os.fork()):
            os.dup2(output.fileno(), 1)
            os.dup2(errors.fileno(), 2)
            sys.argv = ["thatphoto", "--library", *map(str, (library, *arguments)), "--json"]
            code = 1
            try:
                thatphoto()
                code = 0
            finally:
                sys.stdout.flush()
                os._exit(code)
        deadline = time.monotonic() + (3600 if seconds is None else seconds)
        while not (ended := os.waitpid(child, os.WNOHANG))[0]:
            if time.monotonic() > deadline:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
                return None
            time.sleep(0.001)
        output.seek(0)
        errors.seek(0)
        # The doctor fails for what this computer lacks too, so the library is checked apart.
        assert not ended[1] or "doctor" in arguments, (arguments, errors.read())
        return json.load(output)


class Soak:
    def __init__(self, scratch, sources, face_models, seed):
        self.scratch, self.library, self.folder = scratch, scratch / "library", scratch / "photos"
        self.chance, self.kills, self.usual = random.Random(seed), Counter(), {}
        self.sources = [sorted((sources / kind).iterdir()) for kind in ("faces", "text", "clips")]
        self.folder.mkdir()
        self.portraits = [self.add_file(self.sources[0]) for _ in range(PEOPLE)]
        run(self.library, "models", "use", face_models)
        self.indexed = run(self.library, "index", self.folder)["photos"]
        self.names, self.album, self.hearts = {}, {self.portraits[0]}, set()
        run(self.library, "albums", "add", "Soak", self.portraits[0])

    def add_file(self, sources):
        source = sources.pop(self.chance.randrange(len(sources)))
        return shutil.copy2(source, self.folder)

    def attempt(self, kind, library, *arguments):
        """Whether it finished. The first of each kind runs to its end, to be timed."""
        started, usual = time.monotonic(), self.usual.get(kind)
        seconds = usual and usual * self.chance.uniform(0, 1.1)
        finished = run(library, *arguments, seconds=seconds) is not None
        # The usual time follows the work at hand, and grows until a run gets through.
        self.usual[kind] = time.monotonic() - started if finished else usual * 1.05
        self.kills[kind] += not finished
        return finished

    def indexing(self):
        """New files arrive only when little is waiting, so that every analyser gets its turn."""
        if sum(each["pending"] for each in run(self.library, "analysers")) < 2:
            for sources in self.sources:
                self.add_file(sources)
        if self.attempt("indexing", self.library, "index"):
            self.indexed = len(list(self.folder.glob("*.jpg")))

    def naming(self):
        photo, name = self.chance.choice(self.portraits), f"Name {self.chance.getrandbits(32)}"
        finished = self.attempt("naming", self.library, "people", "name", photo, name)
        if finished or name in self.names_in(photo):
            self.names[photo] = name

    def albums(self):
        photo = self.chance.choice(self.portraits[1:])
        group, name, listing, members = self.chance.choice(
            [("albums", ["Soak"], "show", self.album), ("favourites", [], "list", self.hearts)]
        )
        verb = "remove" if photo in members else "add"
        finished = self.attempt("albums", self.library, group, verb, *name, photo)
        if finished or set(run(self.library, group, listing, *name)) == members ^ {photo}:
            members ^= {photo}

    def migration(self):
        def opened(library):
            return [run(library, *command) for command in (["folders"], ["conversations"])]

        killed, whole = self.scratch / "killed", self.scratch / "whole"
        for library in (killed, whole):
            shutil.rmtree(library, ignore_errors=True)
            library.mkdir()
            shutil.copy(RELEASED, library)
        self.attempt("migration", killed, "conversations")
        assert opened(killed) == opened(whole)
        assert repair.damage(killed) is None

    def repair(self):
        with (self.library / "library.db").open("r+b") as file:
            file.write(bytes(100))
        if not self.attempt("repair", self.library, "doctor", "--repair"):
            run(self.library, "doctor", "--repair")
        # Repair keeps no faces, and the names must find them again.
        run(self.library, "index", "--only", "faces")

    def names_in(self, photo):
        return [face["name"] for face in run(self.library, "info", photo)[0]["faces"]]

    def check(self):
        assert run(self.library, "status")["photos"] >= self.indexed
        assert repair.damage(self.library) is None
        assert user_repair.check(self.library).state == "ok"
        assert set(run(self.library, "albums", "show", "Soak")) == self.album
        assert set(run(self.library, "favourites")) == self.hearts
        assert set(self.names.values()) <= {each["name"] for each in run(self.library, "people")}


@click.command()
@click.argument("sources", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.argument("face_models")
@click.option("--kills", default=200)
@click.option("--seed", default=0)
def main(sources, face_models, kills, seed):
    for name in ("albums", "conversations", "doctor", "indexing", "library", "people"):
        importlib.import_module(f"desktop_app.cli.{name}")
    with tempfile.TemporaryDirectory() as scratch:
        soak = Soak(Path(scratch).resolve(), sources, face_models, seed)
        steps = [soak.indexing, soak.naming, soak.albums, soak.migration, soak.repair]
        while soak.kills.total() < kills:
            soak.chance.choices(steps, [4, 3, 3, 3, 1])[0]()
            soak.check()
            print(dict(soak.kills), flush=True)
        run(soak.library, "index")
        assert not any(each["pending"] for each in run(soak.library, "analysers"))
        assert not run(soak.library, "status")["skipped"]
        assert all(name in soak.names_in(photo) for photo, name in soak.names.items())
        print(f"{kills} kills: every library opened, and nothing acknowledged was lost.")


if __name__ == "__main__":
    main()
