"""``index``, ``analysers`` and ``status``."""

import os
import signal
import time
from contextlib import suppress
from dataclasses import asdict

import click

from core.workspace import Workspace, lower_process
from desktop_app.cli.options import common_options, json_option, listing_by_default, pass_workspace
from desktop_app.cli.output import ProgressLine, print_json, say
from models.errors import ModelError

_ABOUT_FACES = (
    "Faces are analysed on this computer, and never leave it. "
    "`thatphoto analysers off faces` turns that off."
)


@click.command()
@click.argument("folders", nargs=-1, metavar="[FOLDER]...")
@click.option("--watch", is_flag=True, help="Then keep following changes, until interrupted.")
@click.option("--only", metavar="NAME[,NAME]", help="Run just these analysers, after the headers.")
@json_option
@pass_workspace
def index(
    workspace: Workspace, folders: tuple[str, ...], watch: bool, only: str | None, as_json: bool
) -> None:
    """Add folders, and bring every folder up to date."""
    if watch and only is not None:
        raise click.UsageError("--only is for one run; with --watch, use `analysers off NAME`")
    lower_process(os.getpid())
    library = workspace.library
    with ProgressLine() as progress:
        scheduler = workspace.scheduler(progress.indexing)
        if only is not None:
            scheduler.analysers.limit_to([name.strip() for name in only.split(",")])
        for folder in [library.roots.check(folder) for folder in folders]:
            library.add_folder(folder)
        if library.folders() and scheduler.needs_encoder():
            try:
                workspace.prepare_encoder(progress)
            except ModelError:
                scheduler.catch_up()  # The photos can still be browsed and filtered.
                raise
        if library.folders() and scheduler.analysers.yet_to_start("faces"):
            click.echo(_ABOUT_FACES, err=True)
        scheduler.catch_up()
        if only is not None:
            scheduler.finish_put_off()
    for note in scheduler.notes() if library.folders() else ():
        click.echo(note, err=True)
    counts, skipped = library.status(), library.skipped()
    if as_json:
        print_json(
            {
                "photos": counts.photos,
                "embedded": scheduler.embedded,
                "skipped": list(map(asdict, skipped)),
                "videos": counts.videos,
            }
        )
    else:
        for file in skipped:
            say(f"Skipped {file.path}: {file.reason}")
        say(f"{scheduler.embedded:,} newly indexed.")
        _print_status(workspace)
    if watch:
        _watch(workspace)


def _watch(workspace: Workspace) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ProgressLine() as progress, suppress(KeyboardInterrupt):
        service = workspace.indexing(progress.indexing)
        service.start()
        try:
            click.echo("Watching for changes. Press Ctrl+C to stop.", err=True)
            while True:
                time.sleep(3600)
        finally:
            if not service.stop():
                # A model that is still loading would abort the interpreter as it shuts down.
                os._exit(0)


@click.group(invoke_without_command=True)
@json_option
@common_options
@click.pass_context
def analysers(context: click.Context, as_json: bool) -> None:
    """List what is worked out about each photo, or turn it on or off."""
    listing_by_default(context, list_analysers, as_json)


@analysers.command("list")
@json_option
@pass_workspace
def list_analysers(workspace: Workspace, as_json: bool) -> None:
    """List the analysers, and how many photos each has done."""
    _print_analysers(workspace, as_json)


@analysers.command()
@click.argument("name")
@json_option
@pass_workspace
def on(workspace: Workspace, name: str, as_json: bool) -> None:
    """Turn an analyser on, for the window or `index` to run."""
    workspace.scheduler(lambda progress: None).analysers.turn(name, on=True)
    _print_analysers(workspace, as_json)


@analysers.command()
@click.argument("name")
@json_option
@pass_workspace
def off(workspace: Workspace, name: str, as_json: bool) -> None:
    """Turn an analyser off. What it has found stays."""
    workspace.scheduler(lambda progress: None).analysers.turn(name, on=False)
    _print_analysers(workspace, as_json)


def _print_analysers(workspace: Workspace, as_json: bool) -> None:
    rows = workspace.scheduler(lambda progress: None).analysers.status()
    if as_json:
        print_json(list(map(asdict, rows)))
        return
    for row in rows:
        state = ("on" if row.on else "off") + ("" if row.ready else ", its model is missing")
        say(f"{row.name}: {state}; {row.done:,} done, {row.pending:,} pending")


@click.command()
@json_option
@pass_workspace
def status(workspace: Workspace, as_json: bool) -> None:
    """Show what the library holds."""
    library = workspace.library
    if as_json:
        print_json(
            asdict(library.status())
            | {
                "folders": [folder.path for folder in library.folders()],
                "encoder": workspace.encoder.name,
                "device": workspace.device,
                "runs_on": {
                    part: place and asdict(place)
                    for part, place in workspace.placements.current().items()
                },
            }
        )
    else:
        _print_status(workspace)
        say(f"Library: {library.directory}")
        say(f"Encoder: {workspace.encoder.name}")
        say("Where the models run:")
        for line in workspace.placements.lines():
            say(f"  {line}")


def _print_status(workspace: Workspace) -> None:
    counts, folders = workspace.library.status(), workspace.library.folders()
    if not folders:
        say("No folders yet. Add one with `thatphoto index FOLDER`.")
        return
    say(f"Photos: {counts.photos:,}")
    for label, count in (
        ("Not indexed yet", counts.pending),
        ("Offline", counts.offline),
        ("Videos", counts.videos),
        ("Unreadable", counts.skipped),
    ):
        if count:
            say(f"{label}: {count:,}")
    for folder in folders:
        say(f"Folder: {folder.path}{' (offline)' * folder.offline}")


COMMANDS = (index, analysers, status)
