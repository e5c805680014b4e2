"""The application's end of the processes that open photos."""

import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import psutil
from PIL.Image import Image

from core import priority
from core.errors import (
    CancelledError,
    StalledError,
    ThatPhotoError,
    UnreadableError,
)
from core.media.opening import NO_ANSWER
from models import programs

T = TypeVar("T")

# Neither limit is plain time, of which a busy computer gives a low-priority process little.
STALL_SECONDS = 15.0
PROCESSOR_SECONDS = 120.0
CRASHED = "the decoder crashed on this file"
HUNG = "the decoder hung on this file"
_POLL_SECONDS = 0.25
_START_SECONDS = 120
_MOST_STARTS = 4
_NO_START = "the photo decoder does not start; run `thatphoto doctor`"
_TOUCH_THE_DRIVE = ("headers", "read", "frame", "analyse_video", "unchanged", "size", "motion")


class _EndedError(Exception):
    """The process ended before it answered."""


class _NotStartedError(Exception):
    """The process ended before it was ready, and so before it saw a file."""


class Decoder:
    """One process, which serves the methods of ``worker.Reader``."""

    def __init__(self, command: Sequence[str]) -> None:
        self.cancel = threading.Event()
        self.usable = True
        self._ready = False
        self._answers: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=self._attend, args=(command,), name="decoder", daemon=True).start()
        started = self._answers.get()
        if isinstance(started, OSError):
            raise ThatPhotoError(f"cannot start the photo decoder: {started.strerror}")
        self._process: subprocess.Popen[bytes] = started

    def call(self, method: str, *arguments: Any) -> Any:
        try:
            if not self._ready:
                self._start()
            assert self._process.stdin
            with suppress(OSError, ValueError):  # The listener reports a process that has ended.
                self._process.stdin.write(pickle.dumps((method, arguments)))
                self._process.stdin.flush()
            stalled = StalledError(NO_ANSWER) if method in _TOUCH_THE_DRIVE else None
            result = self._answer(STALL_SECONDS, stalled or UnreadableError(HUNG), method == "read")
        except BaseException:
            self.close()
            raise
        if isinstance(result, UnreadableError):
            raise result
        return result

    def close(self) -> None:
        """Does not wait: a process inside a dead mount may outlast even this signal."""
        self.usable = False
        self._process.kill()

    def _start(self) -> None:
        try:
            self._answer(_START_SECONDS, ThatPhotoError(_NO_START))
        except _EndedError:
            raise _NotStartedError from None
        priority.lower_process(self._process.pid)
        self._ready = True

    def _answer(self, patience: float, stalled: Exception, endless: bool = False) -> Any:
        """An ``endless`` job, the hashing of a file of any size, may compute while it moves."""
        idle, first, last = 0.0, None, None
        while not self.cancel.is_set():
            try:
                answer = self._answers.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                used = self._processor_time()
                idle += _POLL_SECONDS * (used == last and not self._wants_the_processor())
                first, last = used if first is None else first, used
                if idle > patience:
                    raise stalled from None
                if self._ready and used - first > PROCESSOR_SECONDS:
                    raise UnreadableError(HUNG) from None
                continue
            if answer == ():
                raise _EndedError
            if answer is not None:
                return answer[0]
            idle, first = 0.0, None if endless else first
        raise CancelledError

    def _processor_time(self) -> float:
        with suppress(psutil.Error):
            return float(sum(psutil.Process(self._process.pid).cpu_times()[:2]))
        return 0.0

    def _wants_the_processor(self) -> bool:
        """Other systems call a process that waits "running" too."""
        with suppress(psutil.Error):
            status = psutil.Process(self._process.pid).status()
            return sys.platform == "linux" and status == psutil.STATUS_RUNNING
        return False

    def _attend(self, command: Sequence[str]) -> None:
        """Starts the process too, since Linux ends it with the thread that started it."""
        pipe = subprocess.PIPE
        try:
            # In a group of its own, Ctrl+C does not reach it and look like a crash. Not in a
            # session: Linux shares the processor evenly between those, whatever their niceness.
            process = programs.start(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, process_group=0
            )
        except OSError as error:
            self._answers.put(error)
            return
        self._answers.put(process)
        assert process.stdout
        with suppress(OSError), process:
            with suppress(Exception):  # The end of its output, or an answer cut short.
                while True:
                    self._answers.put(pickle.load(process.stdout))
            self.usable = False
            self._answers.put(())
            process.kill()


class Decoders:
    """Starts processes as they are needed. One that is left idle ends by itself."""

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._idle: list[Decoder] = []

    def run(self, job: Callable[[Decoder], T], cancel: threading.Event | None = None) -> T:
        """Lends ``job`` a process. Raises ``UnreadableError`` if it crashes or hangs there."""
        # The first crash may be an earlier file's doing, or the end of an idle process.
        crashes = failed_starts = 0
        while crashes < 2 and failed_starts < _MOST_STARTS:
            decoder = Decoder(self._command) if crashes else self._rested()
            decoder.cancel = cancel or threading.Event()
            try:
                return job(decoder)
            except _EndedError:
                crashes += 1
            except _NotStartedError:
                failed_starts += 1
            finally:
                if decoder.usable:
                    self._idle.append(decoder)
        raise UnreadableError(CRASHED) if crashes == 2 else ThatPhotoError(_NO_START)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _rested(self) -> Decoder:
        with suppress(IndexError):
            while not (decoder := self._idle.pop()).usable:
                pass
            return decoder
        return Decoder(self._command)


pool = Decoders(programs.command("core.media.worker"))


def decode(path: str, min_side: int | None = None, at: float | None = None) -> Image:
    """As ``core.media.decode.decode``, but safe from a bad decoder and a hung mount.

    Of a video it gives the frame ``at`` so many seconds, or else the poster.
    """

    def job(decoder: Decoder) -> Image:
        if decoder.call("read", path, None, False):
            return decoder.call("decode", min_side)
        return decoder.call("frame", path, min_side, at)

    return pool.run(job)
