"""``index`` and ``status``."""

import os
import signal
import time
from contextlib import suppress
from dataclasses import asdict

import click

from core.workspace import Workspace, lower_process
from desktop_app.cli.options import json_option, pass_workspace
from desktop_app.cli.output import ProgressLine, print_json, say


@click.command()
@click.argument("folders", nargs=-1, metavar="[FOLDER]...")
@click.option("--watch", is_flag=True, help="Then keep following changes, until interrupted.")
@json_option
@pass_workspace
def index(workspace: Workspace, folders: tuple[str, ...], watch: bool, as_json: bool) -> None:
    """Add folders, and bring every folder up to date."""
    lower_process(os.getpid())
    library = workspace.library
    for folder in [library.roots.check(folder) for folder in folders]:
        library.add_folder(folder)
    with ProgressLine() as progress:
        if library.folders():
            workspace.prepare_encoder(progress)
        scheduler = workspace.scheduler(progress.indexing)
        scheduler.catch_up()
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
            service.stop()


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
            }
        )
    else:
        _print_status(workspace)
        say(f"Library: {library.directory}")
        say(f"Encoder: {workspace.encoder.name} on {workspace.device}")


def _print_status(workspace: Workspace) -> None:
    counts, folders = workspace.library.status(), workspace.library.folders()
    if not folders:
        say("No folders yet. Add one with `thatphoto index FOLDER`.")
        return
    say(f"Photos: {counts.photos:,}")
    for label, count in (
        ("Not indexed yet", counts.pending),
        ("Offline", counts.offline),
        ("Videos, not searched", counts.videos),
        ("Unreadable", counts.skipped),
    ):
        if count:
            say(f"{label}: {count:,}")
    for folder in folders:
        say(f"Folder: {folder.path}{' (offline)' * folder.offline}")


COMMANDS = (index, status)
