"""The ``thatphoto`` command."""

import io
import os
import sys
from importlib import import_module

import click

from core.errors import ThatPhotoError
from desktop_app.cli.options import common_options
from desktop_app.cli.output import printable

# Imported in this order, until the wanted command is found: a search loads no other's code.
_MODULES = (
    "searching",
    "desktop",
    "indexing",
    "library",
    "albums",
    "events",
    "people",
    "conversations",
    "backup",
    "models",
    "doctor",
    "training",
    "evaluation",
)


class _Commands(click.Group):
    """Takes a first argument that is no command for a folder or photo to open."""

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        for module in _MODULES:
            if name in self.commands:
                break
            for command in import_module(f"desktop_app.cli.{module}").COMMANDS:
                self.add_command(command)
        return self.commands.get(name)

    def list_commands(self, ctx: click.Context) -> list[str]:
        self.get_command(ctx, "")
        return super().list_commands(ctx)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        first = args[0]
        if os.path.dirname(first) or (os.path.exists(first) and not self.get_command(ctx, first)):
            return "window", _window(), args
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
        context.invoke(_window())


def _window() -> click.Command:
    from desktop_app.cli.desktop import window

    return window


def main() -> None:
    """Exits with 0 on success, 2 on bad usage and 1 otherwise, with one line naming the cause."""
    _speak_utf8()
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


def _speak_utf8() -> None:
    """Windows would use a local code page in pipes, and PowerShell may begin one with a mark."""
    for stream, encoding, errors in (
        (sys.stdin, "utf-8-sig", "surrogateescape"),
        (sys.stdout, "utf-8", "surrogateescape"),
        (sys.stderr, "utf-8", "backslashreplace"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors=errors)


def _fail(message: str, code: int) -> None:
    click.echo(f"thatphoto: {printable(message)}", err=True)
    sys.exit(code)
