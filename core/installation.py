"""Finds out which of the packages that we need do not load. It needs none of them itself.

Run as a program, it imports the packages that it is given, and writes a line of JSON for each.
"""

import importlib
import json
import subprocess
import sys
import traceback
from dataclasses import dataclass, replace
from functools import cache

import resources
from models import programs

REINSTALL = "Install ThatPhoto again; in a checkout, delete .venv and start it anew."
_OURS = ("desktop_app", "core", "models", "resources")
_PATIENCE_SECONDS = 300


@dataclass(frozen=True)
class Fault:
    """``loss`` is empty unless ThatPhoto can do without the package."""

    package: str
    reason: str
    loss: str = ""
    crashes: bool = False

    def __str__(self) -> str:
        consequence = f", so {self.loss}" if self.loss else ""
        return f"{self.package} {self.reason}{consequence}"


def fault_behind(error: BaseException) -> Fault | None:
    """The package that was being imported when this was raised, if one was."""
    if isinstance(error, ModuleNotFoundError) and error.name:
        package, _, part = error.name.partition(".")
        return Fault(package, f"lacks its part {part}" if part else "is not installed")
    loading = [
        frame.f_globals["__name__"].partition(".")[0]
        for frame, _ in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_name == "<module>"
    ]
    others = [name for name in loading if name not in (*_OURS, "__main__")]
    if others and loading[-1] in others:
        return _unloadable(others[-1], error)
    if isinstance(error, ImportError | SyntaxError) or loading[-1:] not in ([], ["__main__"]):
        return _unloadable(getattr(error, "name", None) or "a part of ThatPhoto", error)
    return None


@cache
def faults() -> tuple[Fault, ...]:
    """Loads each package in another process, since a broken one can end the one that loads it."""
    rows = [line.partition(" | ") for line in resources.lines("packages.txt")]
    losses = {name.partition(".")[0]: loss for name, _, loss in rows}
    found: dict[str, Fault] = {}
    left = [name for name, _, _ in rows]
    while left:
        outcomes = _load(left)
        for name, outcome in zip(left, outcomes, strict=False):
            if outcome:
                # A package that only an optional one needs is as optional as that.
                loss = losses.get(outcome.package, losses[name.partition(".")[0]])
                found.setdefault(outcome.package, replace(outcome, loss=loss))
        left = left[len(outcomes) :]
    return tuple(sorted(found.values(), key=lambda fault: bool(fault.loss)))


def _load(names: list[str]) -> list[Fault | None]:
    """Up to the first that takes the process with it."""
    command = programs.command("core.installation", *names)
    quiet = {"stdin": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with programs.start(command, stdout=subprocess.PIPE, **quiet) as process:
        try:
            output = process.communicate(timeout=_PATIENCE_SECONDS)[0]
            ending = f"crashes as it loads (exit status {process.returncode})"
        except subprocess.TimeoutExpired:
            process.kill()
            output, ending = process.communicate()[0], "hangs as it loads"
    outcomes = [Fault(*row) if row else None for row in map(json.loads, output.splitlines())]
    if len(outcomes) < len(names):
        outcomes.append(Fault(names[len(outcomes)].partition(".")[0], ending, crashes=True))
    return outcomes


def _unloadable(package: str, error: BaseException) -> Fault:
    # A long explanation, such as NumPy's, ends with the cause.
    reason = str(error).strip().rpartition("\n")[2] or type(error).__name__
    return Fault(package, f"does not load ({reason})")


def _serve(names: list[str]) -> None:
    _, answers = programs.pipes()
    for name in names:
        row = None
        try:
            importlib.import_module(name)
        except BaseException as error:
            fault = fault_behind(error) or _unloadable(name, error)
            row = [fault.package, fault.reason]
        answers.write(json.dumps(row).encode() + b"\n")
        answers.flush()


if __name__ == "__main__":
    _serve(sys.argv[1:])
