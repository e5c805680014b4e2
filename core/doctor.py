"""The facade for a library that may be too damaged to open: its checks and its repair."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from core.errors import LibraryError
from core.library.care import user_repair
from core.library.care.checks import devices, library, models, system
from core.library.care.checks.finding import Finding
from core.library.care.checks.library import database as check_database
from core.library.care.repair import Repair, repair
from core.library.care.user_repair import check as check_user_data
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


def findings(directory: Path, database: Finding, device: str | None) -> Iterator[Finding]:
    """Every check in turn, starting with what ``check_database`` found."""
    with ExitStack() as stack:
        workspace = None
        if database.state == "ok":
            try:
                workspace = stack.enter_context(closing(Workspace(directory, device)))
            except LibraryError as error:
                database = Finding(database.name, "error", str(error))
        yield database
        yield check_user_data(directory)
        if workspace:
            yield from library.contents(workspace.library)
        else:  # The default models can still be checked.
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            workspace = stack.enter_context(closing(Workspace(scratch, device)))
        yield library.disk(directory)
        yield system.native_modules()
        yield system.window()
        yield models.encoder(workspace.encoder)
        yield models.language(workspace.language)
        yield models.faces(workspace.collection.people.model())
        workspace.ranker.start_gpu()
        yield devices.device(lambda: workspace.device, workspace.placements)
