"""The ``thatphoto`` command."""

import io
import os
import sys

import click

from core.errors import ThatPhotoError
from desktop_app.cli import (
    desktop,
    doctor,
    evaluation,
    indexing,
    library,
    models,
    searching,
    training,
)
from desktop_app.cli.desktop import window
from desktop_app.cli.options import common_options
from desktop_app.cli.output import printable


class _Commands(click.Group):
    """Takes a first argument that is no command for a folder or photo to open."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands and (os.path.exists(args[0]) or os.sep in args[0]):
            return "window", window, args
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[FOLDER or PHOTO]... | COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="thatphoto")
@common_options
@click.pass_context
def thatphoto(context: click.Context) -> None:
    """Find a photo by chatting about it, offline.

    Without a command, opens the window, adding each FOLDER or searching like PHOTO.
    """
    if context.invoked_subcommand is None:
        context.invoke(window)


for _module in (indexing, searching, library, models, training, evaluation, doctor, desktop):
    for _command in _module.COMMANDS:
        thatphoto.add_command(_command)


def main() -> None:
    """Exits with 0 on success, 2 on bad usage and 1 otherwise, with one line naming the cause."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")
    try:
        # Explorer passes names as they are, and a % or [ in one must not be expanded.
        expand = sys.argv[1:2] != ["launch"]
        thatphoto(prog_name="thatphoto", standalone_mode=False, windows_expand_args=expand)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(2)
    except click.ClickException as error:
        _fail(" ".join(error.format_message().split()), error.exit_code)
    except click.Abort:
        _fail("interrupted", 1)
    except (ThatPhotoError, OSError) as error:
        _fail(str(error), 1)


def _fail(message: str, code: int) -> None:
    click.echo(f"thatphoto: {printable(message)}", err=True)
    sys.exit(code)
