"""``people``."""

import os
import sys

import click

from core.errors import RequestError
from core.values import Face, Person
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
def people(context: click.Context, as_json: bool) -> None:
    """List, name, merge or hide the people in the photos.

    WHO is an id from the list, a name, or a photo, which stands for its largest face.
    """
    listing_by_default(context, list_people, as_json)


@people.command("list")
@click.option("--hidden", is_flag=True, help="List the hidden people instead.")
@videos_option
@json_option
@pass_workspace
def list_people(workspace: Workspace, hidden: bool, as_json: bool) -> None:
    """List the people, those with most photos first."""
    listed = workspace.collection.people.listed(hidden, videos_wanted(as_json))
    if missing := workspace.collection.people.missing_model():
        click.echo(printable(missing), err=True)
    if as_json:
        print_json(list(map(_json, listed)))
        return
    say(f"{'id':>9} {'photos':>7}  name" if listed else "No people.")
    for person in listed:
        relations = f" ({', '.join(person.relations)})" if person.relations else ""
        say(f"{person.id:>9} {person.photos:>7,}  {person.name or '-'}{relations}")


@people.command()
@click.argument("who")
@videos_option
@json_option
@pass_workspace
def show(workspace: Workspace, who: str, as_json: bool) -> None:
    """List a person's photos, newest first."""
    photos = workspace.collection.people.photos(_person(workspace, who), videos_wanted(as_json))
    if as_json:
        print_json([photo.path for photo in photos])
        return
    for photo in photos:
        say(listed_path(photo))


@people.command("name")
@click.argument("who")
@click.argument("name")
@json_option
@pass_workspace
def name_person(workspace: Workspace, who: str, name: str, as_json: bool) -> None:
    """Name a person. A name that someone has merges the two, and an empty one removes the name."""
    naming, person = workspace.collection.people.naming, _person(workspace, who)
    if person.name is None and name.strip() and os.path.isfile(who):
        naming.name_face(_largest_face(workspace, who), name)
    else:
        naming.name(person, name)
    _changed(workspace, person, as_json)


@people.command()
@click.argument("who")
@click.argument("relation")
@json_option
@pass_workspace
def relate(workspace: Workspace, who: str, relation: str, as_json: bool) -> None:
    """Say that a person is your brother, say, or `me`. An empty RELATION removes all of theirs."""
    workspace.collection.people.naming.relate(person := _person(workspace, who), relation)
    _changed(workspace, person, as_json)


@people.command()
@click.argument("who")
@click.argument("other", metavar="WHO")
@json_option
@pass_workspace
def merge(workspace: Workspace, who: str, other: str, as_json: bool) -> None:
    """Make two people one, under the first's name if they have one."""
    kept = _person(workspace, who)
    workspace.collection.people.naming.merge(kept, _person(workspace, other))
    _changed(workspace, kept, as_json)


@people.command()
@click.argument("who")
@click.argument("photos", nargs=-1, required=True, metavar="PHOTO...")
@json_option
@pass_workspace
def reject(workspace: Workspace, who: str, photos: tuple[str, ...], as_json: bool) -> None:
    """Say that a person is not in these photos."""
    collection, person = workspace.collection, _person(workspace, who)
    collection.people.naming.reject(person, collection.photos_at(photos))
    _changed(workspace, person, as_json)


@people.command()
@click.argument("who")
@click.argument("photos", nargs=-1, required=True, metavar="PHOTO...")
@json_option
@pass_workspace
def split(workspace: Workspace, who: str, photos: tuple[str, ...], as_json: bool) -> None:
    """Make a new person of those in these photos who were taken for WHO."""
    person = _person(workspace, who)
    workspace.collection.people.naming.split([_face_of(workspace, person, p) for p in photos])
    _changed(workspace, person, as_json)


@people.command()
@click.argument("who")
@click.argument("photo")
@json_option
@pass_workspace
def cover(workspace: Workspace, who: str, photo: str, as_json: bool) -> None:
    """Choose the photo whose face stands for a person."""
    person = _person(workspace, who)
    workspace.collection.people.naming.choose_cover(_face_of(workspace, person, photo))
    _changed(workspace, person, as_json)


@people.command()
@click.argument("who")
@json_option
@pass_workspace
def hide(workspace: Workspace, who: str, as_json: bool) -> None:
    """Take a person off the list. Their photos stay."""
    workspace.collection.people.naming.hide(person := _person(workspace, who))
    _changed(workspace, person, as_json)


@people.command()
@click.argument("who")
@json_option
@pass_workspace
def unhide(workspace: Workspace, who: str, as_json: bool) -> None:
    """Put a hidden person back on the list."""
    workspace.collection.people.naming.hide(person := _person(workspace, who), hidden=False)
    _changed(workspace, person, as_json)


@people.command()
@json_option
@pass_workspace
def undo(workspace: Workspace, as_json: bool) -> None:
    """Take back the last change to people. Run it again for the one before."""
    workspace.collection.people.naming.undo()
    _done(workspace, "Undone.", as_json)


@people.command()
@click.option("--yes", is_flag=True, help="Do not ask first. Only a terminal is ever asked.")
@json_option
@pass_workspace
def forget(workspace: Workspace, yes: bool, as_json: bool) -> None:
    """Erase every face and name for good, and stop looking for faces.

    Saved conversations about people go too. Tags in the photos' own files stay.
    """
    if not yes and sys.stdin.isatty():
        question = "Erase every face and name, and the conversations about people, for good?"
        click.confirm(question, abort=True, err=True)
    workspace.collection.people.forget()
    again = "`thatphoto analysers on faces` has them looked for again."
    _done(workspace, f"Every face and name is erased. {again}", as_json)


def _person(workspace: Workspace, who: str) -> Person:
    everyone = workspace.collection.people.current()
    by_id = who.isascii() and who.isdigit() and len(who) < 19 and everyone.get(int(who))
    if person := by_id or everyone.named(who):
        return person
    if os.sep in who or os.path.exists(who):
        found = everyone.get(_largest_face(workspace, who).person)
        assert found
        return found
    raise RequestError(f"nobody has the name or id “{who}”; `thatphoto people` lists everyone")


def _faces(workspace: Workspace, path: str) -> list[Face]:
    book = workspace.collection.people
    [photo] = workspace.collection.photos_at([path])
    if faces := book.current().faces_in(photo):
        return faces
    if book.analysed(photo):
        raise RequestError(f"no face was found in {path}")
    advice = book.missing_model() or "`thatphoto index --only faces` does that."
    raise RequestError(f"{path} has not been searched for faces yet. {advice}")


def _largest_face(workspace: Workspace, path: str) -> Face:
    return max(_faces(workspace, path), key=lambda face: face.box[2] * face.box[3])


def _face_of(workspace: Workspace, person: Person, path: str) -> Face:
    if face := next((each for each in _faces(workspace, path) if each.person == person.id), None):
        return face
    raise RequestError(f"no face in {path} is taken for {_label(person)}")


def _changed(workspace: Workspace, person: Person, as_json: bool) -> None:
    now = workspace.collection.people.current().get(person.id) or person
    photos = f"{now.photos:,} photo{'s' * (now.photos != 1)}{', and is hidden' * now.hidden}"
    _done(workspace, f"{_label(now)} is in {photos}. To undo it: thatphoto people undo", as_json)


def _done(workspace: Workspace, sentence: str, as_json: bool) -> None:
    if as_json:
        listed = workspace.collection.people.listed(videos=videos_wanted(as_json))
        print_json(list(map(_json, listed)))
    else:
        say(sentence)


def _label(person: Person) -> str:
    return person.name or f"Person {person.id}"


def _json(person: Person) -> dict[str, object]:
    return {"id": person.id, "name": person.name, "photos": person.photos}


COMMANDS = (people,)
