"""Writes docs/cli-reference.md from the commands' own help: python packaging/cli_reference.py"""

from collections.abc import Iterator
from pathlib import Path

import click

from desktop_app.cli.main import thatphoto

PAGE = Path(__file__).resolve().parents[1] / "docs/cli-reference.md"
_INTRODUCTION = """\
# Command reference

Generated from `--help` by `python packaging/cli_reference.py`. The options of `thatphoto` itself
may also follow a command. [Command line](command-line.md) describes the JSON and the exit status.
"""


def reference() -> str:
    root = click.Context(thatphoto, info_name="thatphoto", **thatphoto.context_settings)
    shared = {parameter.name for parameter in thatphoto.get_params(root)}
    return "\n".join([_INTRODUCTION, *_sections(root, shared)])


def _sections(context: click.Context, shared: set[str | None]) -> Iterator[str]:
    command, page = context.command, click.HelpFormatter(width=100)
    command.format_usage(context, page)
    command.format_help_text(context, page)
    own = [p for p in command.get_params(context) if not context.parent or p.name not in shared]
    if options := [row for parameter in own if (row := parameter.get_help_record(context))]:
        with page.section("Options"):
            page.write_dl(options)
    yield f"## {context.command_path}\n\n```\n{page.getvalue()}```\n"
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            below = command.get_command(context, name)
            if below and not below.hidden:
                yield from _sections(click.Context(below, context, name), shared)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
