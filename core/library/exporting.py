"""Copies photos into a folder, without ever replacing a file."""

import itertools
import os
import uuid
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import BinaryIO

from core.errors import CancelledError, ThatPhotoError, UnreadableError
from core.library.store.photo import Photo

_CHUNK = 2**20
_LONGEST_NAME = 255


@dataclass
class Exported:
    paths: list[str] = field(default_factory=list)
    """Of the copies."""
    renamed: int = 0
    unread: list[tuple[str, str]] = field(default_factory=list)
    """The photos that were passed over, each with the reason."""
    failure: str = ""
    """Why the folder took no more."""

    @property
    def copied(self) -> int:
        return len(self.paths)


def export(
    photos: Iterable[Photo],
    folder: str,
    cancelled: Callable[[], bool],
    report: Callable[[int], object],
) -> Exported:
    """A name that is taken becomes ``name (2).jpg``. However it ends, no half copy stays."""
    outcome = Exported()
    for done, photo in enumerate(photos, 1):
        try:
            name = _copy(photo, folder, cancelled)
        except CancelledError:
            break
        except UnreadableError as error:
            outcome.unread.append((photo.path, str(error)))
        except OSError as error:
            outcome.failure = _reason(error)
            break
        else:
            outcome.paths.append(os.path.join(folder, name))
            outcome.renamed += name != os.path.basename(photo.path)
        report(done)
    return outcome


def album_folder(parent: str, name: str) -> str:
    """Makes the folder for an album's export, directly in ``parent`` whatever the name holds."""
    from pathvalidate import sanitize_filename

    safe = sanitize_filename(name, "_", max_len=_LONGEST_NAME).strip(". ") or "Album"
    folder = os.path.join(os.path.abspath(os.path.expanduser(parent)), safe)
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise ThatPhotoError(f"cannot make the folder {folder}: {_reason(error)}") from error
    return folder


def _copy(photo: Photo, folder: str, cancelled: Callable[[], bool]) -> str:
    if photo.offline:
        raise UnreadableError("its drive is not connected")
    try:
        source = open(photo.path, "rb")  # noqa: SIM115
    except OSError as error:
        raise UnreadableError(_reason(error)) from error
    # Hidden until it is whole, in case the program is ended while a drive hangs.
    partial = os.path.join(folder, f".{uuid.uuid4().hex}.partial")
    try:
        with source, open(partial, "xb") as target:
            times = os.fstat(source.fileno())
            while chunk := _read(source, cancelled):
                target.write(chunk)
        # Some shares refuse to set times.
        with suppress(OSError):
            os.utime(partial, ns=(times.st_atime_ns, times.st_mtime_ns))
        name = _claim(folder, os.path.basename(photo.path))
        os.replace(partial, os.path.join(folder, name))
    finally:
        with suppress(OSError):
            os.unlink(partial)
    return name


def _read(source: BinaryIO, cancelled: Callable[[], bool]) -> bytes:
    if cancelled():
        raise CancelledError
    try:
        return source.read(_CHUNK)
    except OSError as error:
        raise UnreadableError(_reason(error)) from error


def _claim(folder: str, name: str) -> str:
    """Makes an empty file under the first free name. Hard links would not work on a stick."""
    stem, extension = os.path.splitext(name)
    numbers = itertools.count(2)
    while True:
        with suppress(FileExistsError), open(os.path.join(folder, name), "xb"):
            return name
        ending = f" ({next(numbers)}){extension}"
        while len(os.fsencode(stem + ending)) > _LONGEST_NAME:
            stem = stem[:-1]
        name = stem + ending


def _reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
