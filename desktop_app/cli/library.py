"""``info``, ``folders`` and ``vectors``."""

import os
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from core.errors import LibraryError
from core.values import Metadata, clock
from core.workspace import Workspace
from desktop_app.cli.options import common_options, json_option, listing_by_default, pass_workspace
from desktop_app.cli.output import face_json, kind_of, print_json, printable, say


@click.command()
@click.argument("photos", nargs=-1, required=True, metavar="PHOTO...")
@json_option
@pass_workspace
def info(workspace: Workspace, photos: tuple[str, ...], as_json: bool) -> None:
    """Show the size, date, place, camera, tags, albums, event, words and faces of any photos."""
    rows = _described(workspace, list(map(os.path.abspath, photos)))
    if as_json:
        print_json(rows)
        return
    for row in rows:
        say(row.pop("path"))
        row["faces"] = [face["name"] or f"person {face['person']}" for face in row["faces"]]
        row["duration"] = row["duration"] and clock(max(row["duration"], 1))
        row["text"] = " / ".join(row["text"].splitlines())
        for key, value in row.items():
            if value:
                say(f"  {key}: {', '.join(value) if isinstance(value, tuple | list) else value}")


def _described(workspace: Workspace, paths: list[str]) -> list[dict[str, Any]]:
    collection, catalog = workspace.collection, workspace.library.catalog()
    metas = list(map(workspace.library.metadata, paths))
    indexed = {path: photo for path in paths if (photo := catalog.find(path))}
    albums, favourites = {}, frozenset(p.id for p in indexed.values() if p.meta.starred)
    try:
        albums = dict(zip(indexed, collection.albums_of(list(indexed.values())), strict=True))
        favourites = collection.favourite_ids()
    except LibraryError as error:  # The files' own metadata is still worth giving.
        click.echo(printable(f"thatphoto: {error}"), err=True)
    events = {path: collection.event_of(photo) for path, photo in indexed.items()}
    people = collection.people.current()
    lines = {path: collection.lines(photo) for path, photo in indexed.items()}
    return [
        _from_file(path, meta)
        | {
            "kind": kind_of(meta.duration),
            "favourite": indexed[path].id in favourites if path in indexed else meta.starred,
            "albums": [album.name for album in albums.get(path, ())],
            "event": event.name if (event := events.get(path)) else None,
            "text": "\n".join(line.text or "" for line in lines.get(path, ())),
            "faces": list(map(face_json, people.faces_in(indexed[path])))
            if path in indexed
            else [],
        }
        for path, meta in zip(paths, metas, strict=True)
    ]


def _from_file(path: str, meta: Metadata) -> dict[str, Any]:
    fields = asdict(meta)
    del fields["country_code"], fields["starred"], fields["named_faces"], fields["turned"]
    taken = meta.taken.isoformat(timespec="seconds") if meta.taken else None
    return {"path": path, **fields, "taken": taken, "date_guessed": meta.date_guessed}


@click.group(invoke_without_command=True)
@json_option
@common_options
@click.pass_context
def folders(context: click.Context, as_json: bool) -> None:
    """List, add or remove the library's folders."""
    listing_by_default(context, list_folders, as_json)


@folders.command("list")
@json_option
@pass_workspace
def list_folders(workspace: Workspace, as_json: bool) -> None:
    """List the folders."""
    _print_folders(workspace, as_json)


@folders.command()
@click.argument("paths", nargs=-1, required=True, metavar="FOLDER...")
@json_option
@pass_workspace
def add(workspace: Workspace, paths: tuple[str, ...], as_json: bool) -> None:
    """Add folders, for the window or `index` to index."""
    for path in [workspace.library.roots.check(path) for path in paths]:
        workspace.library.add_folder(path)
    _print_folders(workspace, as_json)


@folders.command()
@click.argument("paths", nargs=-1, required=True, metavar="FOLDER...")
@json_option
@pass_workspace
def remove(workspace: Workspace, paths: tuple[str, ...], as_json: bool) -> None:
    """Forget folders, with their thumbnails and vectors. The photos stay on disk."""
    library = workspace.library
    for path in {library.roots.get(path).path for path in paths}:
        library.remove_folder(path)
    for aside in library.set_aside():
        note = f"{aside} may still list these photos; delete it if you no longer need it."
        click.echo(printable(note), err=True)
    _print_folders(workspace, as_json)


@folders.command()
@click.argument("old")
@click.argument("new")
@json_option
@pass_workspace
def move(workspace: Workspace, old: str, new: str, as_json: bool) -> None:
    """Tell the library that a folder or drive is now elsewhere. No file is moved or encoded.

    OLD is one of the library's folders, or a place that holds some, such as a mount point.
    """
    workspace.library.move_folder(old, new)
    _print_folders(workspace, as_json)


@folders.command()
@click.argument("path", metavar="FOLDER")
@json_option
@pass_workspace
def prune(workspace: Workspace, path: str, as_json: bool) -> None:
    """Forget a folder's offline photos, and keep the folder.

    A folder that you emptied looks just like an unplugged drive, so its photos stay until then.
    """
    count = workspace.library.prune_folder(path)
    if not as_json:
        say(f"Offline photos forgotten: {count:,}")
    _print_folders(workspace, as_json)


def _print_folders(workspace: Workspace, as_json: bool) -> None:
    listed = workspace.library.folders()
    if as_json:
        print_json([{"path": f.path, "photos": f.photos, "offline": f.offline} for f in listed])
        return
    for folder in listed:
        say(f"{folder.photos:>9,}  {folder.path}{' (offline)' * folder.offline}")
    if any(folder.offline for folder in listed):
        say("If a folder has moved, use `folders move`; if you emptied it, `folders prune`.")
    if not listed:
        say("No folders.")


@click.group()
@common_options
def vectors() -> None:
    """Move vectors between machines, so that photos are encoded only once."""


@vectors.command("export")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@json_option
@pass_workspace
def export_file(workspace: Workspace, file: Path, as_json: bool) -> None:
    """Write the library's vectors to an .npz file."""
    count = workspace.export_vectors(file)
    if as_json:
        print_json({"exported": count})
    else:
        say(f"Exported {count:,} vectors to {file.absolute()}.")


@vectors.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@json_option
@pass_workspace
def import_file(workspace: Workspace, file: Path, as_json: bool) -> None:
    """Read vectors, which `index` then reuses for photos with the same content."""
    count = workspace.import_vectors(file)
    if as_json:
        print_json({"imported": count})
    else:
        say(f"Imported {count:,} new vectors.")


COMMANDS = (info, folders, vectors)
