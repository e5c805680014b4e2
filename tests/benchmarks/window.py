"""Times the window on a large library, and measures its memory. On an idle machine:

python -m tests.benchmarks.window FOLDER 100000 ../shared

FOLDER keeps the library of large_library.py, with its photo files, between runs. Without a display
the window is drawn off screen, by the same code. The first paint is the median of several launches.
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
CHATS = 12


def prepare(folder, count, shared):
    from tests.benchmarks import large_library

    vectors = shared / "vectors/photos.npz"
    library = large_library.build(folder, count, vectors)
    large_library.give_files(library, vectors, shared / "photos")
    return library


def command(mode, library, shared):
    return [sys.executable, "-u", "-m", __spec__.name, mode, library, shared, str(time.time())]


def report(what, wall, used):
    print(f"{what:<36} {wall:5.2f} s after launch ({used:.2f} s of CPU)", flush=True)


def measure(library, shared, launched, only_start):
    """Runs in a fresh process, which opens the window as the command line does."""
    from PySide6.QtCore import Qt, QTimer

    from desktop_app.cli.main import main
    from desktop_app.ui.main_window import MainWindow

    def note(what):
        report(what, time.time() - launched, time.process_time())

    def begin(window, _event):
        if only_start:
            print(time.time() - launched, time.process_time(), flush=True)
            os._exit(0)
        if not hasattr(window, "script"):
            window.script = script(window, shared, note)
            timer = QTimer(window, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
            timer.timeout.connect(lambda: next(window.script, None))
            timer.start()

    MainWindow.paintEvent = begin
    (library / "window.ini").unlink(missing_ok=True)
    sys.argv[1:] = ["--library", str(library)]
    return main()


def script(window, shared, note):
    """Yields once a frame."""
    from core.search.understanding.request import Request
    from tests.benchmarks.search_at_scale import chats, show, show_memory

    grid, size = window.grid, window.results.header.tile_size
    try:
        while not (grid.arrangement.cells and grid.thumbnails.get(grid.arrangement.photo(0))):
            yield
        note("first thumbnails shown")
        window.resize(*SIZE)
        while not window.setup.can_search:
            yield
        note("models loaded")
        while not window.monitor.progress or window.monitor.progress.phase != "idle":
            yield
        note("folders scanned")
        yield from idle()
        times = {"first message": [], "follow-up": []}
        for talk in chats(shared)[:CHATS]:
            window.chat.start_over()
            yield from idle()
            for name, message in zip(times, talk, strict=False):
                times[name].append((yield from ask(window, Request(message))))
        for name, found in times.items():
            show(f"{name}, until its tiles are arranged", found)
        window.chat.start_over()
        yield from ask(window, Request("photos since 1990"))
        for name in ("results", "timeline"):
            print(f"{name}: {grid.arrangement.listing.length:,} tiles")
            for tile in (180, 100):
                size.setValue(tile)
                yield from scroll(grid, f"{tile} px tiles, flicking", 90)
                yield from scroll(grid, f"{tile} px tiles, dragging the bar", None)
            window.chat.start_over()
            yield from idle()
        show_memory("memory, after searching and scrolling")
        outside = min((shared / "photos/home").rglob("*.jpg"))
        yield from ask(window, Request("but at night", (str(outside),)))
        show_memory("memory, after a photo with a change")
    finally:
        window.close()


def ask(window, request):
    """Returns the milliseconds until the grid had the first results, once the turn is over."""
    moments = []

    def arranged():
        if window.grid.arrangement.listing.subject[0] is window.session.current:
            moments.append(time.perf_counter())

    started = time.perf_counter()
    window.chat.send(request)
    window.grid.arranged.connect(arranged)
    while window.session.current.waiting or not moments:
        yield
    window.grid.arranged.disconnect(arranged)
    yield from range(FRAMES // 4)
    return 1000 * (moments[0] - started)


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
        sys.exit(measure(*map(Path, sys.argv[2:4]), float(sys.argv[4]), sys.argv[1] == "--start"))
    folder, count, shared = Path(sys.argv[1]).resolve(), int(sys.argv[2]), Path(sys.argv[3])
    built = prepare(folder, count, shared.resolve())
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))) and sys.platform == "linux":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # An installed copy has its modules compiled, as this one has after its first run.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    launches = (command("--start", built, shared) for _ in range(LAUNCHES))
    starts = [subprocess.check_output(launch).split() for launch in launches]
    report("window painted", *(statistics.median(float(s[at]) for s in starts) for at in (0, 1)))
    sys.exit(subprocess.call(command("--measure", built, shared)))
