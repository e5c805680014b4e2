"""Where prepared models are kept, and how files are written so that a crash leaves none torn."""

import os
import re
import shutil
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from models.errors import ModelError

Report = Callable[[str, int, int], None]
"""Receives a label, the work done and its total (0 if unknown). It may raise to cancel."""

_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1.0)


def silent(label: str, done: int, total: int) -> None:
    """A report that nobody reads."""


def models_folder() -> Path:
    chosen = os.environ.get("THATPHOTO_MODELS")
    return Path(chosen) if chosen else platformdirs.user_cache_path("thatphoto", False) / "models"


def slug(name: str) -> str:
    """A model's name as a file name."""
    return re.sub(r"[^\w.-]+", "--", name)[-120:]


def replace(source: str | Path, destination: str | Path) -> None:
    """Windows refuses while a virus scanner or a reader has either file open, so it waits."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return os.replace(source, destination)
        time.sleep(pause)
    return os.replace(source, destination)


@contextmanager
def replacing(destination: Path, durable: bool = False) -> Iterator[Path]:
    """Yields a path to write to, which replaces ``destination`` if the block succeeds."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    partial = destination.with_name(f".{uuid.uuid4().hex}{destination.suffix}")
    try:
        yield partial
        (replace_durably if durable else replace)(partial, destination)
    finally:
        partial.unlink(missing_ok=True)


def replace_durably(partial: Path, destination: Path) -> None:
    """After a power cut, ``destination`` is either whole or as it was."""
    with partial.open("rb+") as file:
        os.fsync(file.fileno())
    replace(partial, destination)


@contextmanager
def preparing(name: str, report: Report) -> Iterator[None]:
    """Gives one process at a time the model's folder, cleared of what a killed one left torn."""
    from filelock import FileLock, Timeout

    folder = models_folder() / slug(name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / "lock")
        while not lock.is_locked:
            try:
                lock.acquire(timeout=0.25)
            except Timeout:
                report(f"Waiting for another ThatPhoto to get {name}", 0, 0)
        try:
            for torn in filter(Path.is_file, list(folder.rglob(".*"))):
                torn.unlink()
            yield
        finally:
            lock.release()
    except OSError as error:
        raise ModelError(f"cannot write to {folder}: {error.strerror or error}") from error


def require_room(name: str, size: float) -> None:
    """Refuses at once what would otherwise fail when the disk has been filled."""
    free = shutil.disk_usage(models_folder()).free
    if free < size:
        lacking, folder = f"{(size - free) / 1e6 + 0.5:.0f}", models_folder()
        raise ModelError(
            f"the disk is too full for {name}, which needs {lacking} MB more in {folder}. "
            "Make room, or set THATPHOTO_MODELS to a folder on another disk."
        )
