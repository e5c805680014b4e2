"""Copies photos into a folder, without ever replacing a file."""

import itertools
import os
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from typing import BinaryIO

from core.errors import CancelledError, ThatPhotoError, UnreadableError
from core.library.store.photo import Photo
from core.media.shared_files import open_shared
from models.paths import long_path
from models.storage import replace

_CHUNK = 2**20
_LONGEST_NAME = 255

ClipOf = Callable[[Photo], str | None]


@dataclass
class Exported:
    paths: list[str] = field(default_factory=list)
    """Of the copies, without the clips of Live Photos."""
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
    clip_of: ClipOf = lambda photo: None,
) -> Exported:
    """A name that is taken becomes ``name (2).jpg``. However it ends, no half copy stays.

    A Live Photo's clip goes beside it under the same stem, by which other programs pair them.
    """
    outcome = Exported()
    for done, photo in enumerate(photos, 1):
        try:
            name = _copy(photo, clip_of(photo), folder, cancelled, outcome)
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
        os.makedirs(long_path(folder), exist_ok=True)
    except OSError as error:
        raise ThatPhotoError(f"cannot make the folder {folder}: {_reason(error)}") from error
    return folder


def _copy(
    photo: Photo, clip: str | None, folder: str, cancelled: Callable[[], bool], outcome: Exported
) -> str:
    if photo.offline:
        raise UnreadableError("its drive is not connected")
    stem, extension = os.path.splitext(os.path.basename(photo.path))
    with ExitStack() as stack:
        copies = {extension: stack.enter_context(_hidden_copy(photo.path, folder, cancelled))}
        if clip and (ending := os.path.splitext(clip)[1]).lower() != extension.lower():
            try:
                copies[ending] = stack.enter_context(_hidden_copy(clip, folder, cancelled))
            except UnreadableError as error:
                outcome.unread.append((clip, str(error)))
        stem = _claim(folder, stem, list(copies))
        for ending, partial in copies.items():
            replace(partial, long_path(os.path.join(folder, stem + ending)))
    return stem + extension


@contextmanager
def _hidden_copy(path: str, folder: str, cancelled: Callable[[], bool]) -> Iterator[str]:
    try:
        source = open_shared(path)
    except OSError as error:
        raise UnreadableError(_reason(error)) from error
    # Hidden until it is whole, in case the program is ended while a drive hangs.
    partial = long_path(os.path.join(folder, f".{uuid.uuid4().hex}.partial"))
    try:
        with source, open(partial, "xb") as target:
            times = os.fstat(source.fileno())
            while chunk := _read(source, cancelled):
                target.write(chunk)
        # Some shares refuse to set times.
        with suppress(OSError):
            os.utime(partial, ns=(times.st_atime_ns, times.st_mtime_ns))
        yield partial
    finally:
        with suppress(OSError):
            os.unlink(partial)


def _read(source: BinaryIO, cancelled: Callable[[], bool]) -> bytes:
    if cancelled():
        raise CancelledError
    try:
        return source.read(_CHUNK)
    except OSError as error:
        raise UnreadableError(_reason(error)) from error


def _claim(folder: str, stem: str, extensions: Sequence[str]) -> str:
    """Makes empty files under the first stem that is free for all. A stick has no hard links."""
    longest, numbers, number = max(extensions, key=len), itertools.count(2), ""
    while True:
        while len(os.fsencode(stem + number + longest)) > _LONGEST_NAME:
            stem = stem[:-1]
        with suppress(FileExistsError), ExitStack() as claimed:
            for extension in extensions:
                path = long_path(os.path.join(folder, stem + number + extension))
                with open(path, "xb"):
                    pass
                claimed.callback(os.unlink, path)
            claimed.pop_all()
            return stem + number
        number = f" ({next(numbers)})"


def _reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower().rstrip(".")
