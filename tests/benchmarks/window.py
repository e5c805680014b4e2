"""Times the window on a large library, and measures its memory. On an idle machine:

python -m tests.benchmarks.window FOLDER 100000 ../shared [--only typing ...] [--chats 12]

FOLDER keeps the library of large_library.py, with its photo files, between runs. Without a display
the window is drawn off screen, by the same code. The first paint is the median of several launches.
Finding faces and text would take days, so those analysers are on only in the part "analysing".
"""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

PARTS = ("start", "typing", "scrolling", "change", "analysing")
SIZE = 1920, 1080
FRAME_MS = 16
FRAMES = 80
LAUNCHES = 5
KEY_SECONDS = 0.12, 0.2
SLOW_ANALYSERS = ("faces", "text")
NEW_PHOTOS, NEW_SIZE = 8, (4032, 3024)
NEW_VIDEOS = ("IMG_7943_HEVC.MOV", "20240128_105420.mp4", "with-gps.mov")
ANALYSED = """SELECT count(*) FROM files JOIN analyses USING (sha256)
    WHERE analyser = ? AND generation > ? AND folder_id = ?"""


def prepare(folder, count, shared):
    from core.library.library import Library
    from tests.benchmarks import large_library

    vectors = shared / "vectors/photos.npz"
    directory = large_library.build(folder, count, vectors)
    large_library.give_files(directory, vectors, shared / "photos")
    with closing(Library(directory)) as library:
        for name in SLOW_ANALYSERS:
            library.settings.turn_analyser(name, False)
    return directory


def make_arrivals(folder, shared):
    """Videos, and photos of 12 MP: of groups, and of text."""
    from PIL import Image

    folder.mkdir(exist_ok=True)
    groups, text = (
        sorted((shared / "photos" / kind).rglob("*.jpg")) for kind in ("groups", "text")
    )
    for number, path in enumerate([*groups[:2], *text[::15]][:NEW_PHOTOS]):
        with Image.open(path) as image:
            image.convert("RGB").resize(NEW_SIZE).save(folder / f"{number}.jpg", quality=92)
    for name in NEW_VIDEOS:
        shutil.copyfile(shared / "videos" / name, folder / name)


def launch(mode, library):
    """The command for a fresh process, with this one's arguments."""
    moment = ["--launched", mode, str(library), str(time.time())]
    return [sys.executable, "-u", "-m", __spec__.name, *sys.argv[1:], *moment]


def report(what, wall, used):
    print(f"{what:<36} {wall:5.2f} s after launch ({used:.2f} s of CPU)", flush=True)


def measure(given):
    """Runs in a fresh process, which opens the window as the command line does."""
    from PySide6.QtCore import Qt, QTimer

    from desktop_app.cli.main import main
    from desktop_app.ui.main_window import MainWindow

    mode, library, launched = given.launched

    def note(what):
        report(what, time.time() - float(launched), time.process_time())

    def begin(window, _event):
        if mode == "start":
            print(time.time() - float(launched), time.process_time(), flush=True)
            os._exit(0)
        if not hasattr(window, "script"):
            window.script = script(window, given, note)
            window.clock = QTimer(window, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
            window.clock.timeout.connect(lambda: next(window.script, None))
            window.clock.start()

    MainWindow.paintEvent = begin
    Path(library, "window.ini").unlink(missing_ok=True)
    sys.argv[1:] = ["--library", library]
    return main()


def script(window, given, note):
    """Yields once a frame, as do the parts."""
    grid = window.grid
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
        for part in (typing, scrolling, change, analysing):
            if part.__name__ in (given.only or PARTS):
                print(f"-- {part.__name__}")
                window.chat.start_over()
                yield from part(window, given)
    finally:
        window.close()


def typing(window, given, talks=None):
    from tests.benchmarks.search_at_scale import chats, show

    chance, frames = random.Random(0), []
    times = {"first message": [], "follow-up": []}
    for talk in talks or chats(given.shared)[: given.chats]:
        window.chat.start_over()
        for name, message in zip(times, talk, strict=False):
            frames += yield from write(window, message, chance)
            times[name].append((yield from enter(window)))
    for name, found in times.items():
        for at, what in enumerate(("tiles arranged", "tiles painted", "last results")):
            show(f"{name}, from Enter to {what}", [moments[at] for moments in found])
    show(f"a frame while typing (longest: {max(frames):.0f} ms)", frames)
    yield from write(window, "a red bus", chance)
    yield from idle()
    wall, used = time.perf_counter(), cpu_seconds()
    yield from idle()
    share = (cpu_seconds() - used) / (time.perf_counter() - wall)
    print(f"{'processor, after typing has stopped':<44} {share:.0%} of a core")
    window.chat.composer.box.clear()


def scrolling(window, given):
    from tests.benchmarks.memory import show_memory

    grid, size = window.grid, window.results.header.tile_size
    window.chat.type("photos since 1990")
    yield from enter(window)
    for name in ("results", "timeline"):
        yield from idle()
        print(f"{name}: {grid.arrangement.listing.length:,} tiles")
        for tile in (180, 100):
            size.setValue(tile)
            yield from scroll(grid, f"{tile} px tiles, flicking", 90)
            yield from scroll(grid, f"{tile} px tiles, dragging the bar", None)
        window.chat.start_over()
    size.setValue(180)
    show_memory("memory, after searching and scrolling")


def change(window, given):
    from tests.benchmarks.memory import show_memory

    window.chat.composer.attach([str(min((given.shared / "photos/home").rglob("*.jpg")))])
    yield from write(window, "the same place, but at night in the snow", random.Random(0))
    first, _, last = yield from enter(window)
    print(f"a photo with a change: first results {first:.0f} ms, reasoned {last:.0f} ms")
    show_memory("memory, after a photo with a change")


def analysing(window, given):
    """Large photos and videos arrive, while all the others still await faces and text."""
    from tests.benchmarks.memory import showing_peak
    from tests.benchmarks.search_at_scale import chats

    workspace, recent = window._workspace, given.folder.resolve() / "Recent"
    library, talks = workspace.library, iter(chats(given.shared))
    if missing := [a.name for a in workspace.scheduler(print).analysers.status() if not a.ready]:
        print(f"no model for: {', '.join(missing)}")
        return
    for file in (given.folder / "arrivals").iterdir():  # Made new by a tail of random bytes.
        (recent / file.name).write_bytes(file.read_bytes() + b"\0\0\0\x18free" + os.urandom(16))
    library.add_folder(recent)
    since, folder = library.generation(), library.roots.get(recent)

    def analyse(name, count):
        library.settings.turn_analyser(name, True)
        window.clock.setInterval(1000)
        while library.database.rows(ANALYSED, [name, since, folder.id])[0][0] < count:
            yield
        window.clock.setInterval(FRAME_MS)

    def ask(*messages):
        window.chat.start_over()
        for message in messages:
            window.chat.type(message)
            yield from enter(window)

    with showing_peak("peak memory, scenes, videos and faces"):
        yield from analyse("faces", 1)
        yield from ask(*next(talks)[:2])
        yield from analyse("faces", NEW_PHOTOS + len(NEW_VIDEOS))
    # Text would wait for the faces of all photos.
    library.settings.turn_analyser("faces", False)
    with showing_peak("peak memory, text"):
        yield from analyse("text", 1)
        yield from ask(*next(talks)[:2])
        yield from analyse("text", NEW_PHOTOS // 2)
    with showing_peak("peak memory, text and a photo with a change"):
        window.chat.start_over()
        yield from change(window, given)
        yield from analyse("text", NEW_PHOTOS)
    library.settings.turn_analyser("text", False)


def press(window, key, text=""):
    from PySide6.QtCore import QEvent, Qt
    from PySide6.QtGui import QKeyEvent
    from PySide6.QtWidgets import QApplication

    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text)
        QApplication.sendEvent(window.chat.composer.box, event)


def write(window, message, chance):
    """Key by key, with a pause after the last one too. Returns each frame's milliseconds."""
    frames = []
    for letter in message:
        last = time.perf_counter()
        due = last + chance.uniform(*KEY_SECONDS) - FRAME_MS / 2000
        press(window, ord(letter.upper()[0]), letter)
        while last < due:
            yield
            frames.append(1000 * (time.perf_counter() - last))
            last = time.perf_counter()
    return frames


def enter(window):
    """Milliseconds until the first results are arranged, and painted, and the turn is over."""
    from PySide6.QtCore import Qt

    grid, moments = window.grid, {}

    def reached(name):
        def note():
            if grid.arrangement.listing.subject[0] is window.session.current:
                moments.setdefault(name, time.perf_counter())

        return note

    watches = [(grid.arranged, reached("arranged")), (grid.painted, reached("painted"))]
    started = time.perf_counter()
    press(window, Qt.Key.Key_Return)
    for signal, watch in watches:
        signal.connect(watch)
    while window.session.current.waiting:
        yield
    over = time.perf_counter()
    while len(moments) < len(watches):
        yield
    for signal, watch in watches:
        signal.disconnect(watch)
    yield from range(FRAMES // 4)
    return [1000 * (moment - started) for moment in (moments["arranged"], moments["painted"], over)]


def cpu_seconds():
    from tests.benchmarks.memory import family

    return sum(sum(process.cpu_times()[:2]) for process in family())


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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("count", type=int)
    parser.add_argument("shared", type=lambda path: Path(path).resolve())
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--chats", type=int, default=12)
    parser.add_argument("--faces", help="a folder of face models, in place of the default")
    parser.add_argument("--launched", nargs=3, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.launched:
        return measure(given)
    built = prepare(given.folder.resolve(), given.count, given.shared)
    if "analysing" in (given.only or PARTS) and not (given.folder / "Recent").exists():
        make_arrivals(given.folder / "arrivals", given.shared)
        (given.folder / "Recent").mkdir()
    if given.faces:
        choose = ["-m", "desktop_app.cli", "--library", built, "models", "use", given.faces]
        subprocess.run([sys.executable, *choose], check=True)
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))) and sys.platform == "linux":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # An installed copy has its modules compiled, as this one has after its first run.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if "start" in (given.only or PARTS):
        starts = [subprocess.check_output(launch("start", built)).split() for _ in range(LAUNCHES)]
        medians = (statistics.median(float(start[at]) for start in starts) for at in (0, 1))
        report("window painted", *medians)
    return subprocess.call(launch("script", built))


if __name__ == "__main__":
    sys.exit(main())
