"""``backup`` and ``restore``."""

from collections.abc import Mapping
from pathlib import Path

import click

from core.workspace import Workspace
from desktop_app.cli.options import NEW_FILE, json_option, pass_workspace
from desktop_app.cli.output import print_json, say


@click.command()
@click.argument("file", type=NEW_FILE)
@json_option
@pass_workspace
def backup(workspace: Workspace, file: Path, as_json: bool) -> None:
    """Write the favourites, albums, people, names of events and conversations to a JSON file."""
    _print_counts(workspace.collection.back_up(file), f"Wrote {file.absolute()}", as_json)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@json_option
@pass_workspace
def restore(workspace: Workspace, file: Path, as_json: bool) -> None:
    """Merge a backup, or one of the library's dated copies, into the library."""
    _print_counts(workspace.collection.restore(file), f"Restored {file.absolute()}", as_json)
    if not as_json and not workspace.library.folders():
        say("The photos appear once their folders are added: `thatphoto index FOLDER`.")


def _print_counts(counts: Mapping[str, int], done: str, as_json: bool) -> None:
    if as_json:
        print_json(counts)
    else:
        say(f"{done} ({', '.join(f'{name}: {count:,}' for name, count in counts.items())}).")


COMMANDS = (backup, restore)
