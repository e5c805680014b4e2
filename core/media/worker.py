"""The process that opens photos, so that a decoder's crash or hang costs one file.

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
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from PIL.Image import Image

from core.errors import BrokenModelError, UnreadableError
from core.media.decode import DECODE_SIDE, decode
from core.media.metadata.reader import Evidence, read_evidence
from core.media.opening import failures_named, open_regular
from core.media.stamps import stamp_of
from core.media.thumbnail import thumbnail
from models.errors import ModelError

IDLE_SECONDS = 20
# A chunk must arrive within the patience for a stall, also on a slow link that others share.
_CHUNK = 1 << 20
_PR_SET_PDEATHSIG = 1


class Reader:
    """A result of None means that the file changed or went since it had that ``stamp``."""

    def __init__(self, moving: Callable[[], None]) -> None:
        self._moving = moving
        self._held = "", b""
        self._image: Image | None = None

    def headers(self, path: str, stamp: str, sidecars: Sequence[str]) -> Evidence | None:
        return read_evidence(path, sidecars) if _stamp(path) == stamp else None

    def read(self, path: str, stamp: str | None) -> str | None:
        """Reads the whole file, holds it for the next request, and returns its SHA-256."""
        self._held, self._image = ("", b""), None
        if stamp and _stamp(path) != stamp:
            return None
        content = io.BytesIO()
        with failures_named(), open_regular(path) as file:
            while chunk := file.read(_CHUNK):
                content.write(chunk)
                self._moving()
            if stamp and stamp_of(os.fstat(file.fileno())) != stamp:
                return None
        self._held = path, content.getvalue()
        return hashlib.sha256(self._held[1]).hexdigest()

    def decode(self, min_side: int | None) -> Image:
        (path, data), self._held = self._held, ("", b"")
        return decode(path, min_side, data)

    def reduce(self, with_thumbnail: bool, side: int = DECODE_SIDE) -> bytes | None:
        """Decodes the file at reduced size, and holds the pixels for the analysers."""
        self._image = self.decode(side)
        return thumbnail(self._image) if with_thumbnail else None

    def analyse(self, address: str, *arguments: Any) -> Any:
        """Calls the function at ``module:name`` with the pixels."""
        try:
            return pkgutil.resolve_name(address)(self._image, *arguments)
        except ModelError as error:
            raise BrokenModelError(str(error)) from error
        except (ImportError, MemoryError, OSError):  # These may not be the photo's fault.
            raise
        except Exception as error:
            raise UnreadableError(repr(error)) from error


def _stamp(path: str) -> str | None:
    with failures_named(), suppress(FileNotFoundError, NotADirectoryError):
        return stamp_of(os.stat(path))
    return None


def _listen(inbox: queue.SimpleQueue[Any]) -> None:
    try:
        while True:
            inbox.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def main() -> None:
    if sys.platform == "linux":
        # The end of input would go unseen while a decoder hangs with the interpreter's lock.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    # Some decoders print, so answers get their own copy of standard output.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def send(message: object = None) -> None:
        pickle.dump(message, answers, pickle.HIGHEST_PROTOCOL)
        answers.flush()

    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(inbox,), daemon=True).start()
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
