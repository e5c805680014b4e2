"""The process that opens photos and videos, so that a decoder's crash or hang costs one file.

A request is a pickled method of ``Reader`` with its arguments. The answer is a pickled tuple of
the result or the ``UnreadableError``; a ``None`` before it says that a long read is moving.
"""

import ctypes
import hashlib
import io
import os
import pickle
import pkgutil
import queue
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, BinaryIO

from PIL.Image import Image

from core.errors import BrokenModelError, UnreadableError
from core.media.decode import DECODE_SIDE, decode, turn_again
from core.media.metadata.blocks import read_headers
from core.media.metadata.motion import find_clip
from core.media.metadata.reader import Evidence, read_evidence
from core.media.metadata.sidecars import orientation_in, read_sidecars, xmp_names
from core.media.opening import check_length, failures_named, holds_video, open_photo, open_regular
from core.media.stamps import stamp_of
from core.media.thumbnail import thumbnail
from models import programs
from models.errors import ModelError
from models.paths import long_path

if TYPE_CHECKING:
    from core.media.video.clip import Clip

IDLE_SECONDS = 20
# A chunk must arrive within the patience for a stall, also on a slow link that others share.
_CHUNK = 1 << 20
_PR_SET_PDEATHSIG = 1


class Reader:
    """A result of None means that the file changed or went since it had that ``stamp``."""

    def __init__(self, moving: Callable[[], None]) -> None:
        self._moving = moving
        self._path, self._data, self._video = "", b"", False
        self._image: Image | None = None
        self._turn: tuple[int, int] | None = None

    def headers(self, path: str, stamp: str | None, sidecars: Sequence[str]) -> Evidence | None:
        if stamp is not None and _stamp(path) != stamp:
            return None
        return read_evidence(path, sidecars, self._moving)

    def read(self, path: str, stamp: str | None, hash_video: bool = True) -> str | None:
        """Returns the file's SHA-256. The next requests are about it, so a photo is held.

        A photo that its sidecar turns is another picture, so the turn counts towards the hash.
        Without ``hash_video``, a video is not read, and gives None.
        """
        self._path, self._data, self._image = path, b"", None
        if stamp and _stamp(path) != stamp:
            return None
        content, digest = io.BytesIO(), hashlib.sha256()
        with failures_named(), open_regular(path) as file:
            self._video = holds_video(path, file)
            if not self._video:
                check_length(file)
            elif not hash_video:
                return None
            while chunk := file.read(_CHUNK):
                digest.update(chunk)
                if not self._video:
                    content.write(chunk)
                self._moving()
            if stamp and stamp_of(os.fstat(file.fileno())) != stamp:
                return None
        self._data = content.getvalue()
        self._turn = None if self._video else _turn(path, self._data)
        if self._turn:
            digest.update(bytes(self._turn[1:]))
        return digest.hexdigest()

    def decode(self, min_side: int | None) -> Image:
        if self._video:
            return self.frame(self._path, min_side, None)
        data, self._data = self._data, b""
        image = decode(self._path, min_side, data)
        return turn_again(image, *self._turn) if self._turn else image

    def reduce(self, with_thumbnail: bool, side: int = DECODE_SIDE) -> bytes | None:
        """Decodes the file at reduced size, and holds the pixels for the analysers."""
        self._image = self.decode(side)
        return thumbnail(self._image) if with_thumbnail else None

    def analyse(self, address: str, *arguments: Any) -> Any:
        """Calls the function at ``module:name`` with the pixels."""
        return _analysed(address, self._image, *arguments)

    def frame(self, path: str, min_side: int | None, at: float | None) -> Image:
        """Of a video, at that time or else its poster. Only that part of the file is read."""
        from core.media.video.sampling import poster

        with self._clip(path) as clip:
            return (
                poster(clip, min_side) if at is None else clip.picture(clip.frame_at(at), min_side)
            )

    def analyse_video(self, path: str, address: str, side: int, most: int, *arguments: Any) -> Any:
        """Calls the function at ``module:name`` with at most so many of the video's frames."""
        from core.media.video.sampling import sample

        with self._clip(path) as clip:
            frames = sample(clip, side, most)
        return _analysed(address, frames, *arguments)

    def unchanged(self, path: str, stamp: str) -> bool:
        return _stamp(path) == stamp

    def size(self, path: str) -> int:
        return os.stat(long_path(path)).st_size

    def motion(self, path: str) -> bytes | None:
        """The video within a motion photo."""
        with open_photo(path) as (file, kind):
            if span := find_clip(file, read_headers(file, kind).xmp):
                file.seek(span.start)
                return file.read(len(span))
        return None

    @contextmanager
    def _clip(self, path: str) -> Iterator["Clip"]:
        from core.media.video.clip import open_clip

        with open_regular(path) as file, open_clip(file, self._moving) as clip:
            yield clip


def _analysed(address: str, *arguments: Any) -> Any:
    try:
        return pkgutil.resolve_name(address)(*arguments)
    except ModelError as error:
        raise BrokenModelError(str(error)) from error
    except (ImportError, MemoryError, OSError):  # These may not be the photo's fault.
        raise
    except Exception as error:
        raise UnreadableError(repr(error)) from error


def _turn(path: str, data: bytes) -> tuple[int, int] | None:
    """The file's own orientation and its sidecar's, if they differ."""
    if wanted := orientation_in(read_sidecars(path, xmp_names(os.path.basename(path))), path):
        with open_photo(path, data) as (file, kind):
            own = read_headers(file, kind).orientation
        return None if own == wanted else (own, wanted)
    return None


def _stamp(path: str) -> str | None:
    with failures_named(), suppress(FileNotFoundError, NotADirectoryError):
        return stamp_of(os.stat(long_path(path)))
    return None


def _listen(requests: BinaryIO, inbox: queue.SimpleQueue[Any]) -> None:
    try:
        while True:
            inbox.put(pickle.load(requests))
    finally:
        os._exit(0)


def main() -> None:
    if sys.platform == "linux":
        # The end of input would go unseen while a decoder hangs with the interpreter's lock.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    requests, answers = programs.pipes()

    def send(message: object = None) -> None:
        pickle.dump(message, answers, pickle.HIGHEST_PROTOCOL)
        answers.flush()

    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    reader = Reader(send)
    send(("ready",))
    while True:
        try:
            method, arguments = inbox.get(timeout=IDLE_SECONDS)
        except queue.Empty:
            os._exit(0)
        try:
            with failures_named():
                send((getattr(reader, method)(*arguments),))
        except UnreadableError as error:
            send((error,))


if __name__ == "__main__":
    main()
