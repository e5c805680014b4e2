"""``events``."""

import shlex

import click

from core.workspace import Workspace
from desktop_app.cli.options import (
    common_options,
    json_option,
    listing_by_default,
    pass_workspace,
    videos_option,
    videos_wanted,
)
from desktop_app.cli.output import listed_path, print_json, printable, say


@click.group(invoke_without_command=True)
@videos_option
@json_option
@common_options
@click.pass_context
def events(context: click.Context, as_json: bool) -> None:
    """List, show or rename trips and other events."""
    listing_by_default(context, list_events, as_json)


@events.command("list")
@videos_option
@json_option
@pass_workspace
def list_events(workspace: Workspace, as_json: bool) -> None:
    """List the events, newest first."""
    _print_events(workspace, as_json)


@events.command()
@click.argument("name")
@videos_option
@json_option
@pass_workspace
def show(workspace: Workspace, name: str, as_json: bool) -> None:
    """List an event's photos, newest first."""
    event = workspace.collection.event_named(name)
    photos = workspace.collection.event_photos(event, videos_wanted(as_json))
    if as_json:
        print_json([photo.path for photo in photos])
        return
    for photo in photos:
        say(listed_path(photo))


@events.command()
@click.argument("old")
@click.argument("new")
@json_option
@pass_workspace
def rename(workspace: Workspace, old: str, new: str, as_json: bool) -> None:
    """Rename an event. An empty NEW goes back to the name made from its place and date."""
    collection = workspace.collection
    event = collection.event_named(old)
    earlier = collection.rename_event(event, new)
    names = [collection.events().latest(event).name, earlier]
    options_end = ["--"] if any(name.startswith("-") for name in names) else []
    undo = shlex.join(["thatphoto", "events", "rename", *options_end, *names])
    click.echo(printable(f"Renamed. To undo it: {undo}"), err=True)
    _print_events(workspace, as_json)


def _print_events(workspace: Workspace, as_json: bool) -> None:
    listed = workspace.collection.listed_events(videos_wanted(as_json))
    if as_json:
        print_json(
            [
                {
                    "name": event.name,
                    "start": event.start.isoformat(),
                    "end": event.end.isoformat(),
                    "place": event.place,
                    "photos": event.photos,
                }
                for event in listed
            ]
        )
        return
    for event in listed:
        say(f"{event.photos:>9,}  {event.start}  {event.end}  {event.name}")
    if not listed:
        say("No events.")


COMMANDS = (events,)
