"""Uses a bundle as its owner would: indexes, searches, follows up, and opens the window.

It draws its own photos, and needs av, pillow, pillow-heif and psutil. The library is a temporary
one. The models are the user's own, and are downloaded if they are missing.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import av
import pillow_heif
import psutil
from PIL import Image, ImageDraw

PATIENCE_SECONDS = 1200


class Bundle:
    def __init__(self, program: Path, folder: Path) -> None:
        self._command = [str(program), "--library", str(folder / "library")]
        # Neither the current folder nor another Python's settings may reach it or its workers.
        (folder / "numpy.py").write_text("raise SystemExit('imported from outside the bundle')")
        self._options = {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(folder)}}

    def start(self, *arguments: str | Path, **options: Any) -> subprocess.Popen[bytes]:
        print(">", *arguments, flush=True)
        command = [*self._command, *arguments]
        return subprocess.Popen(command, stdin=subprocess.DEVNULL, **self._options, **options)

    def ask(self, *arguments: str | Path) -> Any:
        process = self.start(*arguments, "--json", stdout=subprocess.PIPE)
        try:
            output = process.communicate(timeout=PATIENCE_SECONDS)[0]
        finally:
            stop(process)
        if process.returncode:
            sys.exit(f"It ended with {process.returncode}. {output.decode(errors='replace')}")
        return json.loads(output)

    def expect_first(self, name: str, *messages: str) -> Any:
        answer = self.ask("search", *messages)
        expect("the best result", [Path(r["path"]).name for r in answer["results"][:1]], [name])
        return answer


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"Failed: {what} should be {wanted}, and is {found}.")
    print(f"  {what}: {found}", flush=True)


def wait_until(what: str, done: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not done():
        if time.monotonic() > deadline:
            sys.exit(f"Failed: waited in vain until {what}.")
        time.sleep(10)


def stop(process: subprocess.Popen[bytes]) -> None:
    """With its children, since on Windows it is only the shell that runs thatphoto.cmd."""
    if process.poll() is None:
        family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(True)]
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        process.wait()
        psutil.wait_procs(family[1:], timeout=10)


def drawn(colour: str, corners: int) -> Image.Image:
    picture = Image.new("RGB", (640, 480), "white")
    ImageDraw.Draw(picture).regular_polygon((320, 240, 180), corners, fill=colour)
    return picture


def make_photos(folder: Path) -> None:
    """The names say nothing, so that only the models can find them."""
    folder.mkdir()
    drawn("red", 90).save(folder / "1.jpg")
    drawn("blue", 90).save(folder / "2.png")
    pillow_heif.from_pillow(drawn("yellow", 4)).save(folder / "3.heic")
    sign = Image.new("RGB", (640, 480), "white")
    ImageDraw.Draw(sign).text((320, 240), "BAKERY", "black", anchor="mm", font_size=110)
    sign.save(folder / "4.jpg")
    with (folder / "5.mp4").open("wb") as file, av.open(file, "w", "mp4") as video:
        stream = video.add_stream("libx264", 2, width=640, height=480)
        for angle in range(8):
            frame = av.VideoFrame.from_image(drawn("green", 3).rotate(angle, fillcolor="white"))
            video.mux(stream.encode(frame))
        video.mux(stream.encode())


def index_and_search(bundle: Bundle, photos: Path) -> None:
    bundle.ask("models", "download")
    indexed = bundle.ask("index", photos)
    counts = [indexed[key] for key in ("photos", "videos", "skipped")]
    expect("photos, videos and skipped files", counts, [4, 1, []])
    bundle.expect_first("3.heic", "ein gelbes Quadrat")
    bundle.expect_first("5.mp4", "a video of a green triangle")
    expect("the words read", bundle.ask("info", photos / "4.jpg")[0]["text"], "BAKERY")


def follow_up(bundle: Bundle) -> None:
    answer = bundle.expect_first("2.png", "a red circle", "actually it is blue")
    expect(f"whether {answer['query']!r} was rewritten", "rewrite" in answer["stages"], True)


def open_the_window(bundle: Bundle, folder: Path) -> None:
    """It must index a folder, and then answer a second launch, which only a live window does."""
    folder.mkdir()
    drawn("purple", 6).save(folder / "6.jpg")
    launches = [bundle.start("launch", folder)]

    def indexed() -> bool:
        expect("the window's exit status", launches[0].poll(), None)
        status = bundle.ask("status")
        return (status["photos"], status["pending"]) == (5, 0)

    try:
        wait_until("the window had indexed the folder", indexed)
        launches.append(bundle.start("launch"))
        wait_until("the second launch had ended", lambda: launches[1].poll() is not None)
        expect("the exit statuses", [each.poll() for each in launches], [None, 0])
    finally:
        for each in launches:
            stop(each)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the AppImage, thatphoto.cmd, or the app's own")
    parser.add_argument("--no-llm", action="store_true", help="it was built without llama.cpp")
    options = parser.parse_args()
    sys.stdout.reconfigure(errors="backslashreplace")
    with tempfile.TemporaryDirectory(prefix="Zoë 李 ", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        bundle = Bundle(options.program.absolute(), folder)
        make_photos(folder / "photos")
        index_and_search(bundle, folder / "photos")
        if not options.no_llm:
            follow_up(bundle)
        for check in bundle.ask("doctor")["checks"]:
            print(f"  {check['state']} {check['name']}: {check['detail']}")
        open_the_window(bundle, folder / "more")
    print("The bundle works.")


if __name__ == "__main__":
    main()
