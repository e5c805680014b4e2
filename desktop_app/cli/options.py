"""Options that several commands share."""

import functools
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from core.values import DEPTHS, fall_back_note
from core.workspace import Workspace, default_directory
from models.devices import DEVICES

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, path_type=Path)

json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON.")


def _remember(context: click.Context, option: click.Parameter, value: Any) -> None:
    from_environment = click.core.ParameterSource.ENVIRONMENT
    given = context.get_parameter_source(str(option.name)) != from_environment
    if value is not None and (given or option.name not in context.meta):
        context.meta[str(option.name)] = value


def _remember_videos(context: click.Context, option: click.Parameter, given: bool) -> None:
    if given:
        context.meta["videos"] = True


videos_option = click.option(
    "--videos",
    is_flag=True,
    expose_value=False,
    callback=_remember_videos,
    help="Include videos in the JSON too.",
)


def videos_wanted(as_json: bool) -> bool:
    """A script may have been written for photos alone, so it gets videos only with --videos."""
    return not as_json or "videos" in click.get_current_context().meta


def common_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """They may stand before or after the command's name."""
    shared: dict[str, Any] = {"expose_value": False, "callback": _remember, "show_envvar": True}
    library = click.option(
        "--library",
        type=click.Path(path_type=Path),
        metavar="DIR",
        envvar="THATPHOTO_LIBRARY",
        help="The library's folder.",
        **shared,
    )
    device = click.option(
        "--device",
        type=click.Choice(DEVICES),
        envvar="THATPHOTO_DEVICE",
        help="Where the models run.",
        **shared,
    )
    reasoning = click.option(
        "--reasoning",
        type=click.Choice(list(DEPTHS)),
        envvar="THATPHOTO_REASONING",
        help="The steps written for a photo with a change.",
        **shared,
    )
    return library(device(reasoning(command)))


def listing_by_default(context: click.Context, listing: click.Command, as_json: bool) -> None:
    """For a group whose bare name lists, and whose ``--json`` also holds for its commands."""
    if context.invoked_subcommand is None:
        context.invoke(listing, as_json=as_json)
    else:
        context.default_map = {context.invoked_subcommand: {"as_json": as_json}}


def chosen_device() -> str | None:
    return click.get_current_context().meta.get("device")


def chosen_library() -> Path:
    return (click.get_current_context().meta.get("library") or default_directory()).expanduser()


def open_workspace(directory: Path) -> Workspace:
    workspace = Workspace(directory, chosen_device())
    workspace.reasoning = click.get_current_context().meta.get("reasoning", workspace.reasoning)
    workspace.placements.on_fall_back = lambda cause: click.echo(fall_back_note(cause), err=True)
    return workspace


def pass_workspace(command: Callable[..., None]) -> Callable[..., None]:
    """Opens the chosen library for the command, as its first argument."""

    @functools.wraps(command)
    def opened(**arguments: Any) -> None:
        with closing(open_workspace(chosen_library())) as workspace:
            command(workspace, **arguments)

    return common_options(opened)
