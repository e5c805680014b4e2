"""The facade for a library that may be too damaged to open: its checks and its repair."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from core import installation
from core.errors import ThatPhotoError
from core.library.care import user_repair
from core.library.care.checks import devices, library, models, system
from core.library.care.checks.finding import Finding
from core.library.care.repair import Repair, repair
from core.library.care.user_repair import repair as repair_user_data
from core.workspace import Workspace

__all__ = [
    "Finding",
    "Repair",
    "check_database",
    "check_user_data",
    "findings",
    "is_repairable",
    "repair",
    "repair_user_data",
]


def is_repairable(database: Finding) -> bool:
    return database.advice in (library.REPAIR, user_repair.REPAIR)


def check_database(directory: Path) -> Finding:
    return _guarded("library", partial(library.database, directory))


def check_user_data(directory: Path) -> Finding:
    return _guarded("albums", partial(user_repair.check, directory))


def findings(directory: Path, database: Finding, device: str | None) -> Iterator[Finding]:
    """Every check in turn, starting with what ``check_database`` found. None of them raises."""
    with ExitStack() as stack:
        workspace = None
        if database.state == "ok":
            try:
                workspace = stack.enter_context(closing(Workspace(directory, device)))
            except Exception as error:
                database = _failure(database.name, error)
        yield database
        yield check_user_data(directory)
        try:
            yield from library.contents(workspace.library) if workspace else ()
        except Exception as error:
            yield _failure("photos", error)
        yield _guarded("disk", partial(library.disk, directory))
        yield _guarded("modules", lambda: system.modules(installation.faults()))
        yield _guarded("window", system.window)
        try:
            if not workspace:  # The default models can still be checked.
                scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                workspace = stack.enter_context(closing(Workspace(scratch, device)))
            yield from _models(workspace)
        except Exception as error:
            yield _failure("models", error)


def _models(workspace: Workspace) -> Iterator[Finding]:
    def device() -> Finding:
        workspace.ranker.start_gpu()
        return devices.device(lambda: workspace.device, workspace.placements)

    faults = {fault.package: fault for fault in installation.faults()}
    for name, packages, check in (
        ("encoder", ("onnxruntime", "sentencepiece"), lambda: models.encoder(workspace.encoder)),
        ("language model", ("llama_cpp",), lambda: models.language(workspace.language)),
        ("face model", ("cv2",), lambda: models.faces(workspace.collection.people.model())),
        ("device", ("torch",), device),
    ):
        # Its files are not to blame then, and loading the package here might crash.
        if broken := [faults[package] for package in packages if package in faults]:
            yield Finding(name, "warning", f"not checked, because of {broken[0].package}")
        else:
            yield _guarded(name, check)


def _guarded(name: str, check: Callable[[], Finding]) -> Finding:
    try:
        return check()
    except Exception as error:
        return _failure(name, error)


def _failure(name: str, error: Exception) -> Finding:
    if fault := installation.fault_behind(error):
        return Finding(name, "error", str(fault), installation.REINSTALL)
    if isinstance(error, ThatPhotoError | OSError):
        return Finding(name, "error", str(error))
    detail = f"the check failed with {type(error).__name__}: {error}"
    return Finding(name, "error", detail, installation.REINSTALL)
