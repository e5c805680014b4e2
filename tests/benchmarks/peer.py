"""ThatPhoto beside rclip: indexing, a cold search and recall, on the same photos.

python -m venv /tmp/rclip && /tmp/rclip/bin/pip install rclip==3.3.0
python -m tests.benchmarks.peer ../shared /tmp/rclip [--photos 300] [--only small ...]

rclip's models are kept in its environment. If it cannot download them, its architecture is timed
with seeded weights, and it gets no recall.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from core.search.understanding.request import Request
from core.workspace import Workspace
from models.storage import silent
from tests.benchmarks.indexing import generate

PARTS = ("small", "large", "recall")
MESSAGE = "a dog on the beach"
SEARCHES = 5
RANKS = (1, 5, 10)
RCLIP_MODEL, RCLIP_FOLDER = "ViT-B-32-256", "ViT-B-32-256-datacomp_s34b_b86k"
RCLIP_DOWNLOAD = "from rclip.model import Model; Model().ensure_downloaded()"
RCLIP_RANKINGS = """
import json, os, sys
from rclip.main import init_rclip
rclip, _, _ = init_rclip(os.getcwd(), 8, no_indexing=True)
found = [rclip.search(caption, os.getcwd(), 10) for caption in json.load(sys.stdin)]
print(json.dumps([[result.filepath for result in results] for results in found]))
"""


def run(command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    if done.returncode:
        raise ChildProcessError(done.stderr.strip().rpartition("\n")[2])
    return done.stdout


class ThatPhoto:
    name = "ThatPhoto"

    def __init__(self, home):
        with closing(Workspace(home / "prepared")) as workspace:
            workspace.prepare_encoder(silent)

    def index(self, folder, data):
        self._run(data, "index", "--only", "scene", folder)

    def search(self, folder, data):
        self._run(data, "search", MESSAGE)

    def rankings(self, folder, data, captions):
        with closing(Workspace(data)) as workspace:
            answers = [workspace.conversation(False).ask(Request(text)) for text in captions]
            return [[result.photo.path for result in a.results[: RANKS[-1]]] for a in answers]

    def _run(self, data, *arguments):
        run([sys.executable, "-m", "desktop_app.cli", "--library", data, *arguments])


class Rclip:
    """With its default settings. It has no command that indexes without searching."""

    name = "rclip"

    def __init__(self, environment):
        programs = environment / ("Scripts" if sys.platform == "win32" else "bin")
        self._python, self._models = shutil.which("python", path=programs), environment / "models"
        self.seeded = False
        try:
            run([self._python, "-c", RCLIP_DOWNLOAD], env=self._variables(self._models))
        except ChildProcessError as error:
            print(f"rclip's weights cannot be had, so they are seeded: {error}")
            self.seeded, self._models = True, environment / "seeded"
            if not self._models.exists():
                seed(self._models)

    def index(self, folder, data):
        for kind in (RCLIP_FOLDER, "tokenizer"):
            (data / kind).symlink_to(self._models / kind, target_is_directory=True)
        self._run(folder, data, "-m", "rclip", MESSAGE)

    def search(self, folder, data):
        self._run(folder, data, "-m", "rclip", "--no-indexing", MESSAGE)

    def rankings(self, folder, data, captions):
        return json.loads(self._run(folder, data, "-c", RCLIP_RANKINGS, input=json.dumps(captions)))

    def _run(self, folder, data, *arguments, **options):
        return run([self._python, *arguments], cwd=folder, env=self._variables(data), **options)

    def _variables(self, data):
        return os.environ | {"RCLIP_DATADIR": str(data), "PYTHONPATH": ""}


def seed(destination):
    """open_clip's model of the same architecture, in 32 bits, under the names that rclip loads."""
    import open_clip
    import torch

    torch.manual_seed(0)
    torch.backends.mha.set_fastpath_enabled(False)
    model = open_clip.create_model(RCLIP_MODEL).eval()
    model.forward = model.encode_text
    partial = Path(tempfile.mkdtemp(dir=destination.parent))
    for kind in (RCLIP_FOLDER, "tokenizer"):
        (partial / kind).mkdir()
    for name, tower, example in (
        ("visual", model.visual, torch.zeros(1, 3, 256, 256)),
        ("textual", model, open_clip.tokenize([MESSAGE])),
    ):
        torch.onnx.export(
            tower,
            (example,),
            str(partial / RCLIP_FOLDER / f"{name}.onnx"),
            input_names=["input"],
            output_names=["output"],
            dynamic_axes={"input": {0: "batch"}, "output": {0: "batch"}},
            opset_version=18,
            dynamo=False,
        )
    shutil.copy(open_clip.tokenizer.default_bpe(), partial / "tokenizer")
    partial.rename(destination)


def captioned(shared, folder, count):
    """Copies photos of both sources into the folder, and returns the first caption of each."""
    lines = (shared / "labels/captions-dev.jsonl").read_text(encoding="utf-8").splitlines()
    if not 2 <= count <= len(lines):
        sys.exit(f"--photos must be from 2 to {len(lines)}")
    rows = [json.loads(lines[number * len(lines) // count]) for number in range(count)]
    folder.mkdir()
    return {
        str(shutil.copy2(shared / "photos" / row["photo"], folder)): row["captions"][0]
        for row in rows
    }


def seconds(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def time_indexing(program, folder):
    """The rate leaves out what the same command takes for one photo. Returns the index."""
    paths = sorted(folder.iterdir())
    single = Path(tempfile.mkdtemp(dir=folder.parent))
    shutil.copy2(paths[0], single)
    # The first run brings the program and its model into the page cache.
    indexes = [Path(tempfile.mkdtemp(dir=folder.parent)) for _ in range(3)]
    _, start, whole = map(seconds, [program.index] * 3, (single, single, folder), indexes)
    print(
        f"{program.name}, {len(paths)} {folder.name} photos: {whole:.1f} s, "
        f"one photo {start:.1f} s, so {(len(paths) - 1) / (whole - start):.1f} photos/s"
    )
    return indexes[-1]


def time_search(program, folder, data):
    times = [seconds(program.search, folder, data) for _ in range(SEARCHES)]
    print(f"{program.name}, cold search: {statistics.median(times):.2f} s")


def recall(program, folder, data, captions):
    rankings = program.rankings(folder, data, list(captions.values()))
    pairs = list(zip(captions, rankings, strict=True))
    shares = {k: statistics.mean(path in found[:k] for path, found in pairs) for k in RANKS}
    print(f"{program.name}, " + ", ".join(f"R@{k} {100 * s:.1f}" for k, s in shares.items()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("environment", type=Path, help="a virtual environment with rclip")
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--photos", type=int, default=300, help="small, captioned ones")
    parser.add_argument("--large", type=int, default=40, help="photos of 12 MP")
    options = parser.parse_args()
    parts = set(options.only or PARTS)
    with tempfile.TemporaryDirectory() as directory:
        home = Path(directory).resolve()
        ours, theirs = ThatPhoto(home), Rclip(options.environment.absolute())
        if "large" in parts:
            generate(options.shared / "photos/home", home / "large", options.large)
            for program in (ours, theirs):
                time_indexing(program, home / "large")
        if parts & {"small", "recall"}:
            captions = captioned(options.shared, home / "small", options.photos)
            for program in (ours, theirs):
                data = time_indexing(program, home / "small")
                time_search(program, home / "small", data)
                if "recall" in parts and not (program is theirs and theirs.seeded):
                    recall(program, home / "small", data, captions)


if __name__ == "__main__":
    main()
