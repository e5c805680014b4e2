"""Times the window's start, and its GUI thread's stalls while scrolling. On an idle machine:

python -m tests.benchmarks.window FOLDER 100000 ../shared

FOLDER keeps the library of large_library.py between runs. Its photos have no files, so real
thumbnails stand in for theirs and the indexer is kept from starting. Without a display the window
is drawn off screen, by the same code. The first paint is the median of several launches.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

SIZE = 1920, 1080
FRAME_MS = 16
FRAMES = 80
LAUNCHES = 5


def prepare(folder, count, shared):
    from PIL import Image

    from core.ingest.thumbnail import thumbnail
    from tests.benchmarks import large_library

    (folder / "thumbnails").mkdir(parents=True, exist_ok=True)
    for number, path in enumerate(sorted((shared / "photos/home").rglob("*.jpg"))[:64]):
        with Image.open(path) as image:
            data = thumbnail(image.convert("RGB").resize((640, 640)))
        (folder / f"thumbnails/{number}.jpg").write_bytes(data)
    return large_library.build(folder, count, shared / "vectors/photos.npz")


def command(mode, library):
    return [sys.executable, "-u", "-m", __spec__.name, mode, str(library), str(time.time())]


def report(what, wall, used):
    print(f"{what:<36} {wall:5.2f} s after launch ({used:.2f} s of CPU)", flush=True)


def measure(library, launched, only_start):
    """Runs in a fresh process, which opens the window as the command line does."""
    from PySide6.QtCore import Qt, QTimer

    from core.ingest.service import IndexService
    from core.library.thumbnails import Thumbnails
    from desktop_app.cli.main import main
    from desktop_app.ui.main_window import MainWindow

    def note(what):
        report(what, time.time() - launched, time.process_time())

    def begin(window, _event):
        if only_start:
            print(time.time() - launched, time.process_time(), flush=True)
            os._exit(0)
        if not hasattr(window, "script"):
            window.script = script(window, note)
            timer = QTimer(window, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
            timer.timeout.connect(lambda: next(window.script, None))
            timer.start()

    stand_ins = library.parent / "thumbnails"
    Thumbnails.stored = lambda _, photo: (stand_ins / f"{photo.id % 64}.jpg").read_bytes()
    IndexService.start = lambda _: None
    MainWindow.paintEvent = begin
    (library / "window.ini").unlink(missing_ok=True)
    sys.argv[1:] = ["--library", str(library)]
    return main()


def script(window, note):
    """Yields once a frame."""
    from core.search.intent import Request

    grid, size = window.grid, window.results.header.tile_size
    try:
        while not (grid.arrangement.cells and grid.thumbnails.get(grid.arrangement.photo(0))):
            yield
        note("first thumbnails shown")
        window.resize(*SIZE)
        window.chat.send(Request("a dog on the beach"))
        while window.session.current.waiting or not window.setup.can_search:
            yield
        yield from idle()
        for name in ("results", "timeline"):
            print(f"{name}: {grid.arrangement.listing.length:,} tiles")
            for tile in (180, 100):
                size.setValue(tile)
                yield from scroll(grid, f"{tile} px tiles, flicking", 90)
                yield from scroll(grid, f"{tile} px tiles, dragging the bar", None)
            window.chat.start_over()
            yield from idle()
    finally:
        window.close()


def idle():
    yield from range(FRAMES)


def scroll(grid, name, step):
    """A stall is the time from one frame to the next. It cannot be less than a frame."""
    bar, gaps, busy = grid.verticalScrollBar(), [], []
    for frame in range(FRAMES):
        wall, used = time.perf_counter(), time.thread_time()
        bar.setValue(frame * (step or bar.maximum() // FRAMES))
        yield
        gaps.append((time.perf_counter() - wall) * 1000)
        busy.append((time.thread_time() - used) * 1000)
    print(
        f"  {name:<34} frame: median {statistics.median(gaps):3.0f} ms, longest {max(gaps):3.0f} ms"
        f"   GUI thread's CPU: median {statistics.median(busy):3.0f} ms, most {max(busy):3.0f} ms"
    )


if __name__ == "__main__":
    if sys.argv[1] in ("--start", "--measure"):
        sys.exit(measure(Path(sys.argv[2]), float(sys.argv[3]), sys.argv[1] == "--start"))
    folder, count, shared = Path(sys.argv[1]).resolve(), int(sys.argv[2]), Path(sys.argv[3])
    built = prepare(folder, count, shared.resolve())
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))) and sys.platform == "linux":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # An installed copy has its modules compiled, as this one has after its first run.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    starts = [subprocess.check_output(command("--start", built)).split() for _ in range(LAUNCHES)]
    report("window painted", *(statistics.median(float(s[at]) for s in starts) for at in (0, 1)))
    sys.exit(subprocess.call(command("--measure", built)))
