"""From no models to a rewritten follow-up: python -m tests.benchmarks.first_run FOLDER

It downloads the default models into a temporary folder, and indexes FOLDER's scenes.
"""

import os
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from core.values import Request
from core.workspace import Workspace


def main(photos: str, scratch: Path) -> None:
    os.environ.update(THATPHOTO_MODELS=str(scratch / "models"), HF_HOME=str(scratch / "hub"))
    seconds, step, since = Counter(), "Opening", time.perf_counter()

    def begin(label, done=0, total=0):
        nonlocal step, since
        seconds[step] += time.perf_counter() - since
        step, since = label, time.perf_counter()

    with closing(Workspace(scratch / "library")) as workspace:
        workspace.prepare_encoder(begin)
        workspace.prepare_language(begin)
        begin("Indexing")
        workspace.library.add_folder(photos)
        scheduler = workspace.scheduler(lambda progress: None)
        scheduler.analysers.limit_to(["scene"])
        scheduler.catch_up()
        begin("A search and its follow-up")
        conversation = workspace.conversation()
        conversation.ask(Request("a laptop on a table"))
        assert "rewrite" in conversation.ask(Request("with a banana beside it")).stages
        begin("")
    for label, taken in seconds.items():
        print(f"{taken:6.1f} s  {label}")
    waited = sum(t for label, t in seconds.items() if not label.startswith(("Looking", "Down")))
    print(f"{waited:6.1f} s  in all, downloads aside, with {scheduler.embedded} photos")
    kept = [path for name in ("models", "hub") for path in (scratch / name).rglob("*")]
    print(f"{sum(path.stat().st_size for path in kept) / 1e9:6.2f} GB of models")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], Path(folder))
