"""Small JPEG copies of the photos, stored by content in the library's cache."""

import os
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from core.errors import LibraryError, StalledError, UnreadableError
from core.library.index.cuttings import Cuttings
from core.library.store.photo import Photo
from core.media import decoders
from core.media.thumbnail import SIDE, is_intact, thumbnail
from models.storage import replacing

_SILENCE_SECONDS = 60
_PARTIAL_SECONDS = 60


class Thumbnails:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.frames = Cuttings(folder.with_name("frames"))
        self._silent_until: dict[str, float] = {}

    def stored(self, photo: Photo) -> bytes | None:
        """The thumbnail if the cache has it whole. Never touches the photo's drive."""
        if photo.sha256:
            with suppress(OSError):
                if is_intact(data := self._path(photo.sha256).read_bytes()):
                    return data
        return None

    def stored_at(self, photo: Photo, seconds: float) -> bytes | None:
        return self.frames.get(photo.sha256, _moment(seconds))

    def get(self, photo: Photo) -> bytes | None:
        """The thumbnail, made now if it is missing or damaged. None if the photo is away."""
        if data := self.stored(photo):
            return data
        data, current = self._make(photo, None)
        if data and current and photo.sha256:
            with suppress(LibraryError):  # The picture can be shown all the same.
                self.put(photo.sha256, data)
        return data

    def at(self, photo: Photo, seconds: float) -> bytes | None:
        """The thumbnail of a video's moment. None if the video is away, and it was never made."""
        if data := self.stored_at(photo, seconds):
            return data
        data, current = self._make(photo, seconds)
        if data and current:
            self.frames.put(photo.sha256, _moment(seconds), data)
        return data

    def put(self, sha256: str, data: bytes) -> None:
        try:
            with replacing(self._path(sha256)) as partial:
                partial.write_bytes(data)
                _seal(str(partial), len(data))
        except OSError as error:
            raise LibraryError(
                f"cannot write thumbnails in {self._folder}: {error.strerror}"
            ) from error

    def has(self, sha256: str) -> bool:
        return self._path(sha256).exists()

    def remove(self, contents: Iterable[str]) -> None:
        for sha256 in contents:
            _discard(str(self._path(sha256)))

    def intact(self, step: Callable[[], None]) -> set[str]:
        """The contents that have a sound thumbnail. Whatever else is there is deleted."""
        contents = set()
        for shard in _listing(str(self._folder)):
            step()
            for entry in _listing(shard.path):
                with suppress(OSError):
                    if entry.name.startswith("."):  # Being written, or left by a kill.
                        if time.time() - entry.stat().st_ctime > _PARTIAL_SECONDS:
                            _discard(entry.path)
                    elif _is_sound(entry):
                        contents.add(entry.name.removesuffix(".jpg"))
                    else:
                        _discard(entry.path)
        return contents

    def _make(self, photo: Photo, at: float | None) -> tuple[bytes | None, bool]:
        """Also says whether the file is still the one that was indexed."""

        def job(decoder: decoders.Decoder) -> tuple[bytes, bool]:
            if sha256 := decoder.call("read", photo.path, None, False):
                return decoder.call("reduce", True), sha256 == photo.sha256
            # Hashing a video would take far longer than decoding one frame, so its size must do.
            frame = decoder.call("frame", photo.path, SIDE, at)
            return thumbnail(frame), decoder.call("size", photo.path) == photo.size

        if photo.offline or time.monotonic() < self._silent_until.get(photo.folder, 0):
            return None, False
        try:
            return decoders.pool.run(job)
        except UnreadableError as error:
            if isinstance(error, StalledError):
                self._silent_until[photo.folder] = time.monotonic() + _SILENCE_SECONDS
            return None, False

    def _path(self, sha256: str) -> Path:
        return self._folder / sha256[:2] / f"{sha256}.jpg"


def _sealed_time(size: int) -> int:
    """The modification time of a checked thumbnail, so that only touched ones are read again."""
    return 1_600_000_000 + 2 * size  # FAT keeps even seconds only.


def _seal(path: str, size: int) -> None:
    with suppress(OSError):
        os.utime(path, (time.time(), _sealed_time(size)))


def _is_sound(entry: os.DirEntry[str]) -> bool:
    status = entry.stat()
    if status.st_mtime == _sealed_time(status.st_size):
        return True
    if not (entry.is_file() and is_intact(Path(entry.path).read_bytes())):
        return False
    _seal(entry.path, status.st_size)
    return True


def _listing(folder: str) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(folder))
    except NotADirectoryError:
        _discard(folder)
    except OSError:
        pass
    return []


def _moment(seconds: float) -> str:
    return f"{seconds:.3f}"


def _discard(path: str) -> None:
    try:
        os.unlink(path)
    except OSError:
        shutil.rmtree(path, ignore_errors=True)
