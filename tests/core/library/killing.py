"""Kills an action at each of its steps in turn, every time on a fresh copy of a library.

A step is an SQL statement, or a file's creation, renaming or deletion. The work is done in a
process of its own, which has no threads and so can fork for each step.
"""

import itertools
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

from core.library.care.repair import repair
from core.library.library import Library

__all__ = ["Library", "killed_copies", "repair"]


def killed_copies(directory, action, stride=1):
    """``action`` is Python that knows ``directory``. The last copy is of a run to its end."""
    if not hasattr(os, "fork"):
        import pytest

        pytest.skip("needs a POSIX system")
    copies = directory.with_name("copies")
    command = [sys.executable, "-m", __name__, directory, copies, action, str(stride)]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[3])
    found = sorted(copies.iterdir())
    assert len(found) > 5
    return found


def _run_until(step, action, directory):
    steps, connect = itertools.count(), sqlite3.connect

    def count(*_):
        if next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(lambda sql: "sqlite_master" in sql or count())
        return connection

    sqlite3.connect = traced
    events = {"os.rename", "os.remove", "os.link", "os.mkdir", "sqlite3.connect"}
    sys.addaudithook(lambda event, _: event in events and count())
    exec(action, globals(), {"directory": directory})
    os._exit(0)


if __name__ == "__main__":
    source, copies, action, stride = sys.argv[1:]
    for step in itertools.count(0, int(stride)):
        copy = shutil.copytree(source, Path(copies, f"{step:05}"))
        if not (child := os.fork()):
            _run_until(step, action, copy)
        if (code := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            sys.exit(code)
