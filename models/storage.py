"""Where prepared models are kept, and how files are written so that a crash leaves none torn."""

import os
import re
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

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
def replacing(destination: Path) -> Iterator[Path]:
    """Yields a path to write to, which replaces ``destination`` if the block succeeds."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    partial = destination.with_name(f".{uuid.uuid4().hex}{destination.suffix}")
    try:
        yield partial
        replace(partial, destination)
    finally:
        partial.unlink(missing_ok=True)
