"""Makes indexing give way to whatever else the computer is doing."""

import ctypes
import os
import sys
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

import psutil

T = TypeVar("T")
R = TypeVar("R")

NICENESS = 10
_MACOS_UTILITY, _WINDOWS_LOWEST = 0x11, -2


def lower_process(pid: int) -> None:
    with suppress(psutil.Error, OSError):
        process = psutil.Process(pid)
        if sys.platform == "win32":
            process.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            process.nice(max(NICENESS, process.nice()))


def in_background(work: Callable[[], T], stop: Callable[[], None] = lambda: None) -> T:
    """Does ``work`` at low priority, and waits for it. ``stop`` is called on Ctrl+C.

    It gets a thread of its own because a priority cannot be raised again. This is for native
    code: a slow thread that held the interpreter's lock would hold up searches and the window.
    """
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            _lower_thread()
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    try:
        threading.Thread(target=run, name="indexing", daemon=True).start()
        return outcome.result()
    except KeyboardInterrupt:
        stop()
        # Native code that returns while the interpreter shuts down aborts it.
        with suppress(TimeoutError):
            outcome.exception(timeout=5)
        raise


def each_in_background(work: Callable[[T], R], items: Iterable[T], threads: int) -> list[R]:
    """As ``in_background``, for many short tasks. After an error or Ctrl+C no more are begun."""
    with ThreadPoolExecutor(threads, "indexing", _lower_thread) as pool:
        return list(pool.map(work, items))


def _lower_thread() -> None:
    with suppress(OSError):
        if sys.platform == "linux":
            thread = threading.get_native_id()
            niceness = max(NICENESS, os.getpriority(os.PRIO_PROCESS, thread))
            os.setpriority(os.PRIO_PROCESS, thread, niceness)
        elif sys.platform == "darwin":
            ctypes.CDLL(None).pthread_set_qos_class_self_np(_MACOS_UTILITY, 0)
        elif sys.platform == "win32":
            this_thread = ctypes.c_void_p(-2)
            ctypes.windll.kernel32.SetThreadPriority(this_thread, _WINDOWS_LOWEST)
