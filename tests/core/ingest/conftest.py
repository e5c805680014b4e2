import os
import threading
from contextlib import contextmanager

import pytest

from core.ingest.discovery import stalls
from core.library.store.folders import is_inside
from tests.fakes import eventually


@pytest.fixture
def hang(monkeypatch):
    """Within the block, this process's calls on a folder wait as on a dead share.

    It yields the names of the threads that are caught.
    """
    waiting = []

    def moving(_caller):
        return waiting.count("scan") <= len(stalls.unanswered())

    # Only a call that is caught counts as silent, however slow the machine makes the others.
    only_if_caught = property(moving, lambda *_: None)
    monkeypatch.setattr(stalls.Caller, "_moving", only_if_caught, raising=False)
    monkeypatch.setattr(stalls, "STALL_SECONDS", 0.2)

    @contextmanager
    def hang(folder):
        answer, caught = threading.Event(), set()

        def hanging(call):
            def waits(path, *arguments, **options):
                if is_inside(str(path), str(folder)):
                    caught.add(name := threading.current_thread().name)
                    waiting.append(name)
                    answer.wait()
                    waiting.remove(name)
                return call(path, *arguments, **options)

            return waits

        with pytest.MonkeyPatch.context() as patch:
            for name in ("stat", "lstat", "scandir", "listdir"):
                patch.setattr(os, name, hanging(getattr(os, name)))
            try:
                yield caught
            finally:
                answer.set()
        eventually(lambda: not stalls.unanswered())

    return hang
