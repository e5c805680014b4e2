"""Runs the set-up's tools, one set-up at a time, and names the cause when one fails."""

from __future__ import annotations

import errno
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from layout import DOWNLOADS, ENVIRONMENT, HERE, PINS, SETUP, WINDOWS

UV = SETUP / "uv/bin" / ("uv.exe" if WINDOWS else "uv")
_DISK = re.compile("no space left|not enough space|quota exceeded", re.IGNORECASE)
_CERTIFICATE = re.compile("certificate[ _]verify|invalid peer certificate", re.IGNORECASE)
_NETWORK = re.compile(
    "dns error|name resolution|getaddrinfo|nodename|connection ?(refused|reset|error|broken)"
    "|unreachable|timed out|error sending request|failed to (fetch|download)",
    re.IGNORECASE,
)
# Tools inherit the locks, so that one which outlives a killed set-up still keeps the next out.
_held: list[int] = []


class SetupError(Exception):
    pass


class Offline(SetupError):
    pass


class DiskFull(SetupError):
    pass


def note(text: str) -> None:
    """On standard error, so that `./run ... --json` prints only JSON."""
    print(text, file=sys.stderr, flush=True)


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        sys.exit("The set-up was interrupted. Run the command again, and it will go on.")
    except SetupError as error:
        sys.exit(f"ThatPhoto could not be set up. {error}")
    except OSError as error:
        sys.exit(f"ThatPhoto could not be set up. {_cause(str(error)) or error}")


@contextmanager
def alone(name: str, wait: bool = True) -> Iterator[bool]:
    """Says whether the lock was had. The system frees it however the process ends."""
    SETUP.mkdir(parents=True, exist_ok=True)
    with open(SETUP / f"{name}.lock", "ab") as file:
        had = _lock(file.fileno())
        if wait and not had:
            note("Waiting for another set-up to finish.")
        while wait and not had:
            time.sleep(0.5)
            had = _lock(file.fileno())
        _held.append(file.fileno())
        try:
            yield had
        finally:
            _held.pop()


def held_locks() -> list[int]:
    return [] if WINDOWS else _held.copy()


def run(*command: str | Path) -> None:
    """Passes the tool's progress on, less its long lists of packages."""
    names = ("PYTHONPATH", "PYTHONHOME", "VIRTUAL_ENV", "CONDA_PREFIX")
    variables = {name: value for name, value in os.environ.items() if name not in names}
    variables |= {"UV_CACHE_DIR": str(DOWNLOADS / "uv"), "UV_SYSTEM_CERTS": "1", "PYTHONUTF8": "1"}
    variables["PIP_ROOT_USER_ACTION"] = "ignore"
    said = []
    with subprocess.Popen(
        command,
        env=variables,
        cwd=SETUP,
        pass_fds=held_locks(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as tool:
        for line in tool.stdout or ():
            said.append(line)
            if not line.startswith(
                (" + ", " - ", " ~ ", " Downloaded", "Using Python", "Resolved")
            ):
                note("  " + line.rstrip())
    if tool.returncode:
        raise _cause("".join(said)) or SetupError("The lines above say why.")


def pinned(name: str) -> str:
    """The package's line in constraints.txt."""
    lines = PINS.read_text(encoding="utf-8").splitlines()
    return next(line for line in lines if line.startswith(f"{name}=="))


def fetch_uv() -> None:
    done = SETUP / "uv" / pinned("uv")
    if not done.exists():
        shutil.rmtree(done.parent, ignore_errors=True)
        quiet = ("--quiet", "--disable-pip-version-check", "--no-cache-dir", "--retries", "2")
        python: str | Path = sys.executable
        if not find_spec("pip"):  # Debian keeps it apart from the copy that `venv` installs.
            run(python, "-m", "venv", "--clear", DOWNLOADS / "pip")
            python = DOWNLOADS / "pip" / ("Scripts/python.exe" if WINDOWS else "bin/python")
        pip = (python, "-m", "pip", "install", *quiet, "--only-binary", ":all:")
        run(*pip, "--no-user", "--target", done.parent, done.name)
        done.touch()


def conda_forge(*arguments: str | Path, cache: Path = DOWNLOADS / "uv") -> None:
    """Runs conda_forge.py. Where this Python is too old for py-rattler, uv finds a newer one."""
    python = sys.executable if sys.version_info[:2] > (3, 9) else ">=3.10"
    options = ("--quiet", "--no-project", "--python", python, "--with", pinned("py-rattler"))
    run(UV, "run", "--cache-dir", cache, *options, HERE / "conda_forge.py", *arguments)


def _lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        if error.errno in (errno.EACCES, errno.EAGAIN):
            return False
        raise
    return True


def _cause(said: str) -> SetupError | None:
    if _DISK.search(said):
        return DiskFull(
            f"The disk is full. Make room for {ENVIRONMENT}, or name another folder in "
            "THATPHOTO_ENV, and run the command again."
        )
    if _CERTIFICATE.search(said):
        # There py-rattler asks the system alone.
        store = " and add it to Windows' trusted root certificates" * WINDOWS
        return Offline(
            f"A certificate is not trusted. Behind a proxy, name its own in SSL_CERT_FILE{store}."
        )
    if _NETWORK.search(said):
        return Offline("PyPI or conda-forge cannot be reached. Check the network, then try again.")
    return None
