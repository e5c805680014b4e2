"""``favourites`` and ``albums``."""

import shlex
from collections.abc import Sequence

import click

from core.errors import RequestError, ThatPhotoError
from core.values import Photo, Request
from core.workspace import Workspace, album_folder, export
from desktop_app.cli.options import (
    common_options,
    json_option,
    listing_by_default,
    pass_workspace,
    videos_option,
    videos_wanted,
)
from desktop_app.cli.output import ProgressLine, listed_path, print_json, printable, say
from desktop_app.cli.searching import ask, start

photos_argument = click.argument("photos", nargs=-1, required=True, metavar="PHOTO...")


@click.group(invoke_without_command=True)
@videos_option
@json_option
@common_options
@click.pass_context
def favourites(context: click.Context, as_json: bool) -> None:
    """List, add or remove favourites."""
    listing_by_default(context, list_favourites, as_json)


@favourites.command("list")
@videos_option
@json_option
@pass_workspace
def list_favourites(workspace: Workspace, as_json: bool) -> None:
    """List the favourites, newest first."""
    photos = workspace.collection.photos(None, videos_wanted(as_json))
    _print_photos(photos, as_json, "No favourites.")


@favourites.command("add")
@photos_argument
@json_option
@pass_workspace
def add_favourites(workspace: Workspace, photos: tuple[str, ...], as_json: bool) -> None:
    """Make photos favourites."""
    _set_favourites(workspace, photos, True, as_json)


@favourites.command("remove")
@photos_argument
@json_option
@pass_workspace
def remove_favourites(workspace: Workspace, photos: tuple[str, ...], as_json: bool) -> None:
    """Take photos out of the favourites, whatever rating their files hold."""
    _set_favourites(workspace, photos, False, as_json)


def _set_favourites(
    workspace: Workspace, paths: Sequence[str], favourite: bool, as_json: bool
) -> None:
    collection = workspace.collection
    collection.favourites.set(collection.photos_at(paths), favourite)
    photos = collection.photos(None, videos_wanted(as_json))
    if as_json:
        print_json([photo.path for photo in photos])
    else:
        say(f"Favourites: {len(photos):,}")


@click.group(invoke_without_command=True)
@videos_option
@json_option
@common_options
@click.pass_context
def albums(context: click.Context, as_json: bool) -> None:
    """List, fill, rename, export or delete albums."""
    listing_by_default(context, list_albums, as_json)


@albums.command("list")
@videos_option
@json_option
@pass_workspace
def list_albums(workspace: Workspace, as_json: bool) -> None:
    """List the albums."""
    _print_albums(workspace, as_json)


@albums.command()
@click.argument("name")
@click.argument("photos", nargs=-1, metavar="[PHOTO]...")
@json_option
@pass_workspace
def add(workspace: Workspace, name: str, photos: tuple[str, ...], as_json: bool) -> None:
    """Put photos in an album, which is made if it is new."""
    collection = workspace.collection
    collection.albums.add_by_name(name, collection.photos_at(photos))
    _print_albums(workspace, as_json)


@albums.command("save")
@click.argument("name")
@click.argument("messages", nargs=-1, required=True, metavar="MESSAGE...")
@click.option("--no-llm", is_flag=True, help="Combine messages by rules alone.")
@json_option
@pass_workspace
def save_search(
    workspace: Workspace, name: str, messages: tuple[str, ...], no_llm: bool, as_json: bool
) -> None:
    """Save a search, with each MESSAGE as a turn, as an album that keeps itself current."""
    conversation = start(workspace, no_llm, no_cast=False)
    answers = [
        ask(workspace, conversation, Request(message, only_search=True)) for message in messages
    ]
    workspace.collection.save_search(name, answers[-1].intent)
    _print_albums(workspace, as_json)


@albums.command()
@click.argument("name")
@click.argument("photos", nargs=-1, metavar="[PHOTO]...")
@json_option
@pass_workspace
def remove(workspace: Workspace, name: str, photos: tuple[str, ...], as_json: bool) -> None:
    """Take photos out of an album; without any, delete the album. The files stay on disk."""
    collection = workspace.collection
    album = collection.albums.get(name)
    if photos:
        collection.albums.take_out(album, collection.photos_at(photos))
    else:
        collection.albums.delete(album)
        undo = shlex.join(
            ["thatphoto", "albums", "undelete", *["--"] * (album.name[0] == "-"), album.name]
        )
        click.echo(printable(f"Deleted. To bring it back: {undo}"), err=True)
    _print_albums(workspace, as_json)


@albums.command()
@click.argument("name")
@json_option
@pass_workspace
def undelete(workspace: Workspace, name: str, as_json: bool) -> None:
    """Bring back an album that was deleted in the last 30 days."""
    album = workspace.collection.albums.find_deleted(name)
    if album is None:
        raise RequestError(f"no album called “{name}” has been deleted lately")
    workspace.collection.albums.undelete(album)
    _print_albums(workspace, as_json)


@albums.command()
@click.argument("old")
@click.argument("new")
@json_option
@pass_workspace
def rename(workspace: Workspace, old: str, new: str, as_json: bool) -> None:
    """Rename an album."""
    workspace.collection.albums.rename(workspace.collection.albums.get(old), new)
    _print_albums(workspace, as_json)


@albums.command()
@click.argument("name")
@videos_option
@json_option
@pass_workspace
def show(workspace: Workspace, name: str, as_json: bool) -> None:
    """List an album's photos, newest first."""
    album = workspace.collection.albums.get(name)
    photos = workspace.collection.photos(album, videos_wanted(as_json))
    _print_photos(photos, as_json, "The album has no photos.")


@albums.command("export")
@click.argument("name")
@click.argument("folder")
@videos_option
@json_option
@pass_workspace
def export_album(workspace: Workspace, name: str, folder: str, as_json: bool) -> None:
    """Copy an album's photos into a folder of its name inside FOLDER. No file is replaced."""
    album = workspace.collection.albums.get(name)
    photos = workspace.collection.to_export(album, videos_wanted(as_json))
    folder = album_folder(folder, album.name)
    with ProgressLine() as progress:
        outcome = export(
            photos,
            folder,
            lambda: False,
            lambda done: progress("Exporting", done, len(photos)),
            workspace.library.motion_clips.paired,
        )
    for path, reason in outcome.unread:
        click.echo(printable(f"Skipped {path}: {reason}"), err=True)
    if as_json:
        print_json(outcome.paths)
    else:
        say(f"Exported {outcome.copied:,} of {len(photos):,} to {folder}.")
    if outcome.failure:
        raise ThatPhotoError(f"cannot write to {folder}: {outcome.failure}")
    if outcome.unread:
        raise ThatPhotoError(f"{len(outcome.unread):,} of the album's photos could not be read")


def _print_albums(workspace: Workspace, as_json: bool) -> None:
    listed = workspace.collection.summaries(videos_wanted(as_json))
    if as_json:
        print_json([{"name": each.album.name, "photos": each.photos} for each in listed])
        return
    for each in listed:
        say(
            f"{each.photos:>9,}  {each.album.name}{f' (search: {each.search})' * bool(each.search)}"
        )
    if not listed:
        say("No albums.")


def _print_photos(photos: Sequence[Photo], as_json: bool, none: str) -> None:
    if as_json:
        print_json([photo.path for photo in photos])
        return
    for photo in photos:
        say(listed_path(photo))
    if not photos:
        click.echo(none, err=True)


COMMANDS = (favourites, albums)
