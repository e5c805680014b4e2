"""Opening the window, and ``integrate``."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

import click

from core.errors import DamagedLibraryError, ThatPhotoError
from core.library.library import default_directory
from core.workspace import Workspace
from desktop_app import integration
from desktop_app.cli.options import common_options, json_option
from desktop_app.cli.output import print_json, say
from desktop_app.instance import Instance, Launch


@click.command(hidden=True)
@click.argument("paths", nargs=-1, type=click.Path(exists=True))
@common_options
def window(paths: tuple[str, ...]) -> None:
    """Open the window."""
    _open(paths, with_changes=False)


@click.command(hidden=True)
@click.argument("paths", nargs=-1, type=click.Path(readable=False))
@click.option("--with-changes", is_flag=True, help="Wait for a change to the photos to be typed.")
@common_options
def launch(paths: tuple[str, ...], with_changes: bool) -> None:
    """Open the window for a launcher, which has no terminal to show a failure in."""
    try:
        _open(paths, with_changes)
    except DamagedLibraryError:
        raise  # Its repair was offered, and declined.
    except (ThatPhotoError, OSError) as error:
        _app().show_failure(str(error))
        raise


@click.command()
@click.option("--remove", is_flag=True, help="Take them out again.")
@json_option
@common_options
def integrate(remove: bool, as_json: bool) -> None:
    """Add a launcher, and "Find similar with changes" to the file manager's menu.

    They are for this user alone, and open the library that is chosen now.
    """
    library = click.get_current_context().meta.get("library")
    places = integration.remove() if remove else integration.install(library)
    if as_json:
        print_json({"removed" if remove else "installed": places})
        return
    for place in places:
        say(f"{'Removed' if remove else 'Installed'} {place}")
    if not places:
        say("Nothing was installed.")


def _open(paths: Sequence[str], with_changes: bool) -> None:
    chosen = click.get_current_context().meta
    directory = Path(os.path.realpath((chosen.get("library") or default_directory()).expanduser()))

    def open_workspace() -> Workspace:
        workspace = Workspace(directory, chosen.get("device"))
        workspace.reasoning = chosen.get("reasoning", workspace.reasoning)
        return workspace

    absolute = [os.path.abspath(path) for path in paths]
    folders = tuple(filter(os.path.isdir, absolute))
    photos = tuple(path for path in absolute if path not in folders)
    wanted = Launch(folders, photos, with_changes, os.environ.get("XDG_ACTIVATION_TOKEN", ""))
    instance = Instance(directory)
    if instance.claim(wanted):
        try:
            sys.exit(_app().run(open_workspace, instance, wanted))
        finally:
            instance.release()


def _app() -> ModuleType:
    try:
        from desktop_app.ui import app
    except ImportError as error:
        raise ThatPhotoError(f"cannot load Qt: {error}") from error
    return app


COMMANDS = (launch, integrate)
