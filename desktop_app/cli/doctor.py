"""``doctor``."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path

import click

from core.errors import LibraryError, ThatPhotoError
from core.library.care.checks import library, models, system
from core.library.care.checks.finding import Finding
from core.library.care.repair import repair
from desktop_app.cli.options import chosen_library, common_options, json_option, open_workspace
from desktop_app.cli.output import print_json, say


@click.command()
@click.option(
    "--repair",
    "repairing",
    is_flag=True,
    help="If the database is damaged, set it aside and keep what can still be read.",
)
@json_option
@common_options
def doctor(repairing: bool, as_json: bool) -> None:
    """Check the library, the models, the devices and the system's libraries."""
    directory = chosen_library().absolute()
    database, repaired = library.database(directory), None
    if database.advice == library.REPAIR and (repairing or (not as_json and _agreed(database))):
        repaired = repair(directory)
        database = library.database(directory)
    if repaired and not as_json:
        say(repaired.summary())
    findings = []
    for finding in _findings(directory, database):
        findings.append(finding)
        if not as_json:
            say(f"{finding.state:<8} {finding.name:<15} {finding.detail}")
            for line in (finding.advice or "").splitlines():
                say(f"{'':<25}{line}")
    errors = [finding for finding in findings if finding.state == "error"]
    if as_json:
        checks = list(map(asdict, findings))
        print_json({"ok": not errors, "checks": checks, "repair": repaired and asdict(repaired)})
    if errors:
        raise ThatPhotoError(errors[0].detail)


def _agreed(database: Finding) -> bool:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    say(database.detail)
    return click.confirm("Set it aside, and keep what can still be read?", default=True)


def _findings(directory: Path, database: Finding) -> Iterator[Finding]:
    with ExitStack() as stack:
        workspace = None
        if database.state == "ok":
            try:
                workspace = stack.enter_context(closing(open_workspace(directory)))
            except LibraryError as error:
                database = Finding(database.name, "error", str(error))
        yield database
        if workspace:
            yield from library.contents(workspace.library)
        else:  # The default models can still be checked.
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            workspace = stack.enter_context(closing(open_workspace(scratch)))
        yield library.disk(directory)
        yield system.native_modules()
        yield system.window()
        yield models.device(workspace)
        yield models.encoder(workspace.encoder)
        yield models.language(workspace.language)


COMMANDS = (doctor,)
