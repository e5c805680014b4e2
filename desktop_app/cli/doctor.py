"""``doctor``."""

import sys
from dataclasses import asdict

import click

from core.doctor import (
    Finding,
    check_database,
    check_user_data,
    findings,
    is_repairable,
    repair,
    repair_user_data,
)
from core.errors import ThatPhotoError
from desktop_app.cli.options import (
    chosen_device,
    chosen_library,
    common_options,
    json_option,
)
from desktop_app.cli.output import print_json, printable, say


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
    database, repaired = check_database(directory), None

    def wanted(finding: Finding) -> bool:
        return is_repairable(finding) and (repairing or (not as_json and _agreed(finding)))

    if wanted(check_user_data(directory)):
        click.echo(printable(repair_user_data(directory)), err=as_json)
    if wanted(database):
        repaired = repair(directory)
        database = check_database(directory)
    if repaired and not as_json:
        say(repaired.summary())
    found = []
    for finding in findings(directory, database, chosen_device()):
        found.append(finding)
        if not as_json:
            first, *rest = f"{finding.detail}\n{finding.advice or ''}".splitlines()
            say(f"{finding.state:<8} {finding.name:<15} {first}")
            for line in rest:
                say(f"{'':<25}{line}")
    errors = [finding for finding in found if finding.state == "error"]
    if as_json:
        checks = list(map(asdict, found))
        print_json({"ok": not errors, "checks": checks, "repair": repaired and asdict(repaired)})
    if errors:
        raise ThatPhotoError(errors[0].detail)


def _agreed(database: Finding) -> bool:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    say(database.detail)
    return click.confirm("Set it aside, and keep what can still be read?", default=True)


COMMANDS = (doctor,)
