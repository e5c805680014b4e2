"""Sets up the environment if need be, then does what the first argument says.

    run ARGUMENTS    starts ThatPhoto
    test ARGUMENTS   fetches the models and runs pytest
    install [LEVEL]  only sets up: ready, plots or (the default) dev

This folder runs on any Python from 3.9, with no packages. A start with nothing to set up imports
little, since every command waits for it.
"""

import os
import sys

from layout import (
    HERE,
    LEVELS,
    LIBRARIES,
    PROGRAMS,
    PYTHON,
    ROOT,
    WINDOWS,
    wants_kernels,
)

THATPHOTO = str(PROGRAMS / ("thatphoto.exe" if WINDOWS else "thatphoto"))


def main(action: str, *arguments: str) -> None:
    if action == "run":
        plots = any(argument.partition("=")[0] == "--plot" for argument in arguments)
        need("plots" if plots else "ready", wait_for_kernels=False)
        become(THATPHOTO, *arguments)
    elif action == "test":
        need("dev", wait_for_kernels=True)
        os.chdir(ROOT)
        fetch_models()
        become(str(PYTHON), "-m", "pytest", *arguments)
    else:
        need(arguments[0] if arguments else "dev", wait_for_kernels=True)


def need(level: str, wait_for_kernels: bool) -> None:
    if not (LEVELS[level].holds() and PYTHON.exists()):
        if not WINDOWS and os.path.realpath(os.path.dirname(sys.executable)) == str(PROGRAMS):
            # This Python may be replaced, so start again on another.
            os.execvp("bash", ["bash", str(HERE / "start.sh"), "--outside", *sys.argv[1:]])
        from install import install
        from steps import explained

        with explained():
            install(level)
    if wants_kernels():
        import kernels
        from steps import explained

        with explained():
            kernels.need(wait_for_kernels)
    if WINDOWS:
        os.environ["PATH"] = os.pathsep.join([str(LIBRARIES), os.environ.get("PATH", "")])


def fetch_models() -> None:
    import subprocess
    import tempfile

    with tempfile.TemporaryDirectory() as library:
        command = [THATPHOTO, "--library", library, "models", "download", "--keep-checkpoints"]
        if code := subprocess.call(command, stdout=sys.stderr):
            sys.exit(code)


def become(*command: str) -> None:
    # uv leaves the packages uncompiled, and compiling them at every start takes seconds.
    for name in ("PYTHONHOME", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(name, None)
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl+C reaches the child too, which decides what it means.
    import signal
    import subprocess

    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


main(*sys.argv[1:])
