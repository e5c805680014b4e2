"""Times the window's first run, from no models to a rewritten follow-up. In a fresh clone:

time ./run --version && .venv/bin/python -m tests.benchmarks.first_run FOLDER

The models and the library go into a temporary folder.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.window import FRAME_MS, enter

LAUNCHED = time.perf_counter()


def script(window, scratch):
    """Yields once a frame."""
    grid, setup, session = window.grid, window.setup, window.session
    step, since, downloading = "", time.perf_counter(), 0.0

    def note(what):
        print(f"{time.perf_counter() - LAUNCHED:6.1f} s  {what}", flush=True)

    def changed():
        nonlocal step, since, downloading
        if step.startswith(("Looking up", "Downloading")):
            downloading += time.perf_counter() - since
        if (now := setup.error or setup.label) not in ("", step):
            note(f"({now})")
        step, since = now, time.perf_counter()

    prepared = []
    setup.changed.connect(changed)
    setup.language_prepared.connect(lambda: prepared.append(True))
    try:
        note("window painted")
        while not (grid.arrangement.cells and grid.thumbnails.get(grid.arrangement.photo(0))):
            yield
        note("photos shown")
        while not setup.can_search:
            yield
        window.chat.type("a laptop on a table")
        yield from enter(window)
        note("description answered")
        while not prepared:
            yield
        window.chat.type("with a banana beside it")
        yield from enter(window)
        answer = session.current.answer
        assert "rewrite" in answer.stages and answer.searched
        note(f"follow-up rewritten, and answered from {answer.searched} photos")
        print(f"{downloading:6.1f} s  of that went on downloads")
        kept = [path for name in ("models", "hub") for path in (scratch / name).rglob("*")]
        print(f"{sum(path.stat().st_size for path in kept) / 1e9:6.2f} GB of models", flush=True)
    finally:
        window.close()


def main(photos, scratch):
    os.environ.update(THATPHOTO_MODELS=str(scratch / "models"), HF_HOME=str(scratch / "hub"))
    from PySide6.QtCore import QTimer

    from desktop_app.cli.start import main as thatphoto
    from desktop_app.ui.main_window import MainWindow

    def begin(window, _event):
        if not hasattr(window, "script"):
            window.script = script(window, scratch)
            timer = QTimer(window, interval=FRAME_MS)
            timer.timeout.connect(lambda: next(window.script, None))
            timer.start()

    MainWindow.paintEvent = begin
    sys.argv[1:] = ["--library", str(scratch / "library"), photos]
    thatphoto()


if __name__ == "__main__":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], Path(folder))
