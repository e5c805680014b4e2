"""Carries out the commands that change albums and favourites, or hand photos to the front end."""

import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass

from core.library.exporting import ClipOf, export
from core.library.owned.albums import Album
from core.library.owned.people.view import Face
from core.library.owned.user_data import UserData
from core.library.store.photo import Photo
from core.search.dialogue import changes
from core.search.dialogue.answer import Action
from core.search.dialogue.asking import Asking
from core.search.dialogue.changes import Change
from core.search.dialogue.phrasing import counted, named
from core.search.dialogue.saved_searches import SavedSearches
from core.search.dialogue.screen import NothingMeantError, Screen
from core.search.filters.facets.album import AlbumFilter
from core.search.ranking.intent import Intent
from core.search.understanding import command_reader
from core.search.understanding.acts import Command, Target
from core.speech import later, listed, quoted, say, sentences


@dataclass(frozen=True)
class Done:
    """``unfinished`` is the command that waits for a name or a folder from the next message."""

    sentence: str
    photos: Sequence[Photo] = ()
    undo: Change | None = None
    action: Action | None = None
    unfinished: Command | None = None
    face: Face | None = None
    asking: Asking | None = None
    then: str = ""
    """A message to answer in the same turn, such as the search that waited for a name."""


class Commands:
    def __init__(self, data: UserData, searches: SavedSearches, clip_of: ClipOf) -> None:
        self.data, self._searches, self._clip_of = data, searches, clip_of

    def run(
        self, command: Command, intent: Intent, screen: Screen, cancel: threading.Event | None
    ) -> Done:
        verb, name, target = command.verb, command.name, command.target
        match verb:
            case "favourite" | "unfavourite":
                return self._apply(Change(verb), screen, screen.photos(target or Target("this")))
            case "add" | "new_album":
                return self._add(command, screen)
            case "take_out":
                album = self._album(name, intent)
                change = Change("take_out", album=album.id, name=album.name)
                return self._apply(change, screen, screen.photos(target or Target("this")))
            case "rename_album":
                change = Change("rename", album=self._album(name, intent).id, name=command.new_name)
                return self._apply(change, screen)
            case "delete_album":
                return self._apply(Change("delete", album=self._album(name, intent).id), screen)
            case "name_event":
                photos = screen.photos(Target("this"))[:1]
                return self._apply(Change("name_event", name=command.new_name), screen, photos)
            case "save_search":
                return self._save_search(command, intent)
            case "open" | "reveal":
                return _show(verb, screen.photos(target or Target("this")))
            case "export":
                chosen = screen.photos(target or Target("these"))
                return _export(command, chosen, cancel, self._clip_of)
        return Done(
            say(
                "I never change, delete or send your photos. I can open one, show it in its "
                "folder, or export copies."
            )
        )

    def undo(self, change: Change, screen: Screen) -> Done:
        if change.kind == "naming":
            for step in reversed(change.steps):
                self.data.naming.undo(step)
            return Done(say("Undone. I took back what you told me about {name}.", name=change.name))
        sentence, done = changes.apply(change, self.data, screen.catalog, undoing=True)
        verdict = say("Undone.") if done else say("There is nothing to undo.")
        return Done(sentences(verdict, sentence))

    def _apply(self, change: Change, screen: Screen, photos: Sequence[Photo] = ()) -> Done:
        sentence, undo = changes.apply(change, self.data, screen.catalog, photos)
        return Done(sentence, photos, undo)

    def _album(self, name: str, intent: Intent) -> Album:
        """Without a name, the one that is being searched in."""
        albums = self.data.albums
        if name:
            if album := albums.find(name):
                return album
            known = listed([quoted(album.name) for album in albums.all()], 6)
            have = later("You have {albums}.") if known else later("You have no albums yet.")
            lack = say("There is no album called “{name}”.", name=name)
            raise NothingMeantError(sentences(lack, say(have, albums=known)))
        for each in intent.filters:
            if isinstance(each, AlbumFilter) and (album := each.album(self.data)):
                return album
        raise NothingMeantError(
            say("Which album? Say, for example, “take it out of the Pets album”.")
        )

    def _add(self, command: Command, screen: Screen) -> Done:
        albums, name = self.data.albums, command.name
        making = command.verb == "new_album"
        # "Make an album called Pets" says nothing of the photos in view.
        empty = making and command.target is None and bool(name)
        photos = (
            () if empty else screen.photos(command.target or Target("these" if making else "this"))
        )
        if not name:
            question = (
                say("What shall I call the album?")
                if making
                else say("Which album? A new name makes one.")
            )
            return Done(question, photos, unfinished=Command("add"))
        if album := albums.find(name):
            if empty:
                return Done(say("You already have an album called “{name}”.", name=album.name))
            return self._apply(Change("add", album=album.id, name=album.name), screen, photos)
        album = albums.create(name, photos)
        if photos:
            sentence = say(
                "Made the album “{name}” with {photos}.", name=album.name, photos=named(photos)
            )
        else:
            sentence = say(
                "Made the album “{name}”. “Add these to {name}” fills it.", name=album.name
            )
        return Done(sentence, photos, Change("delete", album=album.id, name=album.name))

    def _save_search(self, command: Command, intent: Intent) -> Done:
        if not (intent.visual or intent.filters):
            return Done(say("There is no search to save yet. Describe some photos first."))
        if not command.name:
            return Done(say("What shall I call the album?"), unfinished=command)
        album = self.data.albums.create(command.name, search=self._searches.dump(intent))
        sentence = say(
            "Saved this search as the album “{name}”, which keeps itself current.", name=album.name
        )
        return Done(sentence, undo=Change("delete", album=album.id, name=album.name))


def _show(verb: str, photos: Sequence[Photo]) -> Done:
    photo = photos[0]
    folder, name = os.path.split(photo.path)
    if verb == "open":
        return Done(say("Opening {name}.", name=name), photos, action=Action("open", [photo]))
    if photo.offline:
        return Done(
            say("{name} is in {folder}, whose drive is not connected.", name=name, folder=folder),
            photos,
        )
    return Done(
        say("{name} is in {folder}.", name=name, folder=folder),
        photos,
        action=Action("reveal", [photo]),
    )


def _export(
    command: Command, photos: Sequence[Photo], cancel: threading.Event | None, clip_of: ClipOf
) -> Done:
    if not photos:
        return Done(say("There are no photos to export."))
    if not command_reader.is_path(command.name):
        question = say(
            "Where shall I export {photos}? Choose a folder, or type its full path.",
            photos=named(photos),
        )
        return Done(question, photos, None, Action("export", photos), Command("export"))
    if cancel and cancel.is_set():
        return Done(say("The export was stopped."), photos)
    if (folder := os.path.expanduser(command.name)).startswith("~"):
        return Done(
            say("There is no folder {name}.", name=command.name), photos, unfinished=command
        )
    folder = os.path.abspath(folder)
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        return Done(
            say(
                "I can't make the folder {folder}: {reason}.", folder=folder, reason=error.strerror
            ),
            photos,
            unfinished=command,
        )
    cancelled = cancel.is_set if cancel else lambda: False
    outcome = export(photos, folder, cancelled, lambda done: None, clip_of)
    share = named(photos)
    if outcome.copied != len(photos):
        share = say("{count} of {photos}", count=outcome.copied, photos=counted(len(photos)))
    sentence, trouble = say("Exported {photos} to {folder}.", photos=share, folder=folder), ""
    if outcome.failure:
        trouble = say("The folder took no more: {reason}.", reason=outcome.failure)
    elif outcome.unread:
        path, reason = outcome.unread[0]
        trouble = say(
            "{name} could not be read: {reason}.", name=os.path.basename(path), reason=reason
        )
    return Done(sentences(sentence, trouble), photos)
