"""Opening the window, and ``integrate``."""

import gc
import os
import sys
import threading
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from types import ModuleType

import click

from core.errors import DamagedLibraryError, ThatPhotoError
from desktop_app import integration
from desktop_app.cli.options import chosen_library, common_options, json_option, open_workspace
from desktop_app.cli.output import print_json, say
from desktop_app.instance import Instance, Launch

PATIENCE_SECONDS = 2


@click.command(hidden=True)
@click.argument("paths", nargs=-1)
@common_options
def window(paths: tuple[str, ...]) -> None:
    """Open the window."""
    wanted = _sorted_out(paths, with_changes=False)
    context = click.get_current_context()
    for path in paths:
        if os.path.abspath(path) not in wanted.unanswered:
            click.Path(exists=True).convert(path, window.params[0], context)
    _open(wanted)


@click.command(hidden=True)
@click.argument("paths", nargs=-1)
@click.option("--with-changes", is_flag=True, help="Wait for a change to the photos to be typed.")
@common_options
def launch(paths: tuple[str, ...], with_changes: bool) -> None:
    """Open the window for a launcher, which has no terminal to show a failure in."""
    try:
        _open(_sorted_out(paths, with_changes))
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
    paths = integration.remove() if remove else integration.install(library)
    if as_json:
        print_json({"removed" if remove else "installed": paths})
        return
    for path in paths:
        say(f"{'Removed' if remove else 'Installed'} {path}")
    if not paths:
        say("Nothing was installed.")


def _sorted_out(paths: Sequence[str], with_changes: bool) -> Launch:
    """A path on a drive that hangs is left to the window, which must open all the same."""
    absolute, answers = [os.path.abspath(path) for path in paths], dict[str, bool]()

    def ask() -> None:
        for path in absolute:
            answers[path] = os.path.isdir(path)

    asking = threading.Thread(target=ask, daemon=True)
    asking.start()
    asking.join(PATIENCE_SECONDS)
    is_folder = answers.copy()
    return Launch(
        tuple(path for path in is_folder if is_folder[path]),
        tuple(path for path in is_folder if not is_folder[path]),
        with_changes,
        os.environ.get("XDG_ACTIVATION_TOKEN", ""),
        tuple(path for path in absolute if path not in is_folder),
    )


def _open(wanted: Launch) -> None:
    directory = Path(os.path.realpath(chosen_library()))
    instance = Instance(directory)
    if instance.claim(wanted):
        try:
            sys.exit(_app().run(partial(open_workspace, directory), instance, wanted))
        finally:
            instance.release()


def _app() -> ModuleType:
    # Importing makes many objects and no garbage, and collecting meanwhile delays the window.
    gc.disable()
    try:
        from desktop_app.ui import app
    except ImportError as error:
        from core import qt_libraries

        cause = ". ".join(qt_libraries.missing() or [f"cannot load Qt: {error}"])
        raise ThatPhotoError(cause) from error
    finally:
        gc.freeze()
        gc.enable()
    return app


COMMANDS = (launch, integrate)
