"""All of ``user.db`` as a JSON file, and the merging of such a file into it.

The fields of the classes here are the file's keys, which docs/command-line.md describes.
"""

import json
import os
import re
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import astuple, dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from sqlite_utils import Database as Connection

from core.errors import LibraryError, ThatPhotoError
from core.library import forms
from core.library.owned import albums, assets, conversations, event_names
from core.library.owned.albums import Album
from core.library.owned.conversations import ConversationRow
from core.library.owned.database import UserDatabase, check_format, explained
from core.library.owned.following import Asset
from core.library.owned.people import decisions, restoring
from core.library.owned.people.decisions import OF_A_FACE, Decision, Kind
from core.library.owned.people.profiles import profiles_of
from core.library.store.upgrade import connect
from models.storage import replacing

FORMAT, VERSION = "thatphoto-backup", 1
LARGEST = 2**30
_SQLITE = b"SQLite format 3\0"
_YEAR_9000 = 2.2e11


@dataclass
class _Photo:
    sha256: list[str]
    paths: list[str]
    taken: str | None
    favourite: bool | None


@dataclass
class _Album:
    id: str
    name: str
    photos: list[int] = field(default_factory=list)
    left_out: list[int] = field(default_factory=list)
    search: Any = None
    deleted: float | None = None


@dataclass
class _Conversation:
    uid: str
    title: str
    updated: float
    turns: Any


@dataclass
class _Event:
    name: str
    named: float
    photos: list[int]


@dataclass
class _Decision:
    change: str
    made: float
    person: str
    kind: Kind
    value: str = ""
    photo: int | None = None
    sha256: str | None = None
    box: tuple[float, float, float, float] | None = None


@dataclass
class Backup:
    format: str
    version: int
    photos: list[_Photo]
    albums: list[_Album]
    conversations: list[_Conversation]
    events: list[_Event] = field(default_factory=list)
    people: list[_Decision] = field(default_factory=list)

    def is_empty(self) -> bool:
        return not (self.photos or self.albums or self.conversations or self.people)

    def counts(self) -> dict[str, int]:
        people = profiles_of(self.decisions(range(len(self.photos)))).values()
        return {
            "favourites": sum(bool(photo.favourite) for photo in self.photos),
            "albums": sum(album.deleted is None for album in self.albums),
            "conversations": len(self.conversations),
            "people": len({each.name for each in people if each.name}),
        }

    def decisions(self, assets: Sequence[int]) -> list[Decision]:
        """``assets`` are the ids of its photos."""
        return [
            Decision(*astuple(each))._replace(
                asset=None if each.photo is None else assets[each.photo]
            )
            for each in self.people
        ]


def write(database: UserDatabase, destination: Path) -> Backup:
    """Replaces an earlier backup, but no other file."""
    try:
        with database.read() as db:
            backup = _of_database(db)
        _refuse_to_replace(destination, backup)
        with replacing(destination.resolve()) as partial:
            partial.touch(0o600)
            with partial.open("w", encoding="ascii") as file:
                json.dump(forms.to_json(backup), file, indent=1)
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        raise LibraryError(f"cannot write {destination}: {error.strerror}") from error
    return backup


def read(
    source: Path, check_turns: Callable[[str], object], check_search: Callable[[str], object]
) -> Backup:
    """From a backup or a dated copy. The checks raise if they cannot read a stored form."""
    try:
        if not source.is_file():
            raise ValueError("it is not a file" if source.exists() else "it does not exist")
        if source.stat().st_size > LARGEST:
            raise ValueError(f"it is larger than the limit of {LARGEST >> 30} GB")
        data = source.read_bytes()
        backup = of_copy(source) if data.startswith(_SQLITE) else _parsed(data)
        _check(backup)
        for conversation in backup.conversations:
            check_turns(json.dumps(conversation.turns))
        for album in backup.albums:
            if album.search is not None:
                check_search(json.dumps(album.search))
    except (OSError, ValueError, ThatPhotoError) as error:
        cause = getattr(error, "strerror", None) or error
        raise LibraryError(f"cannot restore {source}: {cause}. Nothing was changed") from error
    return backup


def of_copy(path: Path) -> Backup:
    with explained(path), closing(connect(path, "ro")) as db:
        check_format(db, path)
        return _of_database(db)


def merge(database: UserDatabase, backup: Backup) -> None:
    """In one transaction. Where the two disagree about a heart or an album's photo, it stays."""
    with database.write() as db:
        ids = [
            assets.store(db, Asset(0, p.taken, set(p.sha256), set(map(os.fsencode, p.paths))))
            for p in backup.photos
        ]
        db.conn.executemany(
            """INSERT INTO favourites VALUES (?, ?)
            ON CONFLICT DO UPDATE SET chosen = max(chosen, excluded.chosen)""",
            [
                (n, p.favourite)
                for n, p in zip(ids, backup.photos, strict=True)
                if p.favourite is not None
            ],
        )
        for album in backup.albums:
            target = _merge_album(db, album)
            db.conn.executemany(
                """INSERT INTO album_photos VALUES (?, ?, ?)
                ON CONFLICT DO UPDATE SET included = max(included, excluded.included)""",
                [(target, ids[n], True) for n in album.photos]
                + [(target, ids[n], False) for n in album.left_out],
            )
        db.conn.executemany(
            """INSERT INTO event_names VALUES (?, ?, ?) ON CONFLICT DO UPDATE
            SET name = excluded.name, named = excluded.named WHERE excluded.named > named""",
            [
                (ids[n], event_names.checked_name(event.name), event.named)
                for event in backup.events
                for n in event.photos
            ],
        )
        restoring.merge(db, backup.decisions(ids))
        rows = (
            ConversationRow(None, each.uid, each.title, each.updated, json.dumps(each.turns))
            for each in backup.conversations
        )
        conversations.merge(db, rows)
        assets.forget_unused(db)


def _merge_album(db: Connection, form: _Album) -> str:
    """Returns the id of the album that takes its photos: itself, or else one of its name."""
    search = None if form.search is None else json.dumps(form.search)
    album, live = Album(form.id, albums.checked_name(form.name), search), albums.existing(db)
    if any(other.id == album.id for other in live):
        return album.id
    namesake = albums.named(live, album.name)
    if form.deleted is None and namesake and search in (None, namesake.search):
        return namesake.id
    row = [album.id, album.name, search, form.deleted]
    db.execute("INSERT OR IGNORE INTO albums VALUES (?, ?, ?, ?)", row)
    if form.deleted is None:
        albums.revive(db, album)
    return album.id


def _of_database(db: Connection) -> Backup:
    stored = assets.load(db)
    numbers = {asset.id: number for number, asset in enumerate(stored)}
    chosen = {asset: bool(heart) for asset, heart in db.execute("SELECT * FROM favourites")}
    photos = [
        _Photo(sorted(a.contents), sorted(map(os.fsdecode, a.paths)), a.taken, chosen.get(a.id))
        for a in stored
    ]
    by_id = {
        uid: _Album(uid, name, search=search and json.loads(search), deleted=deleted)
        for uid, name, search, deleted in db.execute("SELECT * FROM albums ORDER BY name, id")
    }
    for album, asset, included in db.execute("SELECT * FROM album_photos ORDER BY asset"):
        (by_id[album].photos if included else by_id[album].left_out).append(numbers[asset])
    sql = "SELECT uid, title, updated, turns FROM conversations WHERE json_valid(turns) ORDER BY id"
    talks = [
        _Conversation(uid, title, at, json.loads(turns))
        for uid, title, at, turns in db.execute(sql)
    ]
    # A dated copy is read as it is, and may be older than the table.
    namings = event_names.load(db) if "event_names" in db.table_names() else {}
    events = [
        _Event(naming.name, naming.named, [numbers[asset] for asset in held])
        for naming, held in namings.items()
    ]
    people = [
        _Decision(*each._replace(asset=each.asset and numbers[each.asset]))
        for each in (decisions.load(db) if "people_decisions" in db.table_names() else ())
    ]
    return Backup(FORMAT, VERSION, photos, list(by_id.values()), talks, events, people)


def _refuse_to_replace(path: Path, new: Backup) -> None:
    """An empty library may be the wrong one, or one that has just lost its ``user.db``."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return
    if not path.is_file() or not _is_backup(path):
        raise LibraryError(f"{path} exists and is not a backup; choose another name")
    if new.is_empty():
        with suppress(ValueError):
            if not _parsed(path.read_bytes()).is_empty():
                raise LibraryError(
                    f"this library has nothing to back up, so {path} was left as it is"
                )


def _is_backup(path: Path) -> bool:
    with path.open("rb") as file:
        return FORMAT.encode() in file.read(200)


def _parsed(data: bytes) -> Backup:
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is damaged or cut short, or is not JSON ({error})") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError("it is not a ThatPhoto backup")
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise ValueError("it was written by a newer ThatPhoto; upgrade to restore it")
    try:
        return forms.from_json(document, Backup)
    except ValueError as error:
        raise ValueError(f"it is damaged ({error})") from error


def _check(backup: Backup) -> None:
    for photo in backup.photos:
        if not all(re.fullmatch("[0-9a-f]{64}", sha256) for sha256 in photo.sha256):
            raise ValueError("it is damaged (a sha256 is not 64 hexadecimal digits)")
        if not all(os.fsencode(path) for path in photo.paths) or not (photo.sha256 or photo.paths):
            raise ValueError("it is damaged (a photo has no sha256 and no path)")
        if photo.taken is not None and datetime.fromisoformat(photo.taken).tzinfo:
            raise ValueError("it is damaged (a photo's time has a zone)")
    for album in backup.albums:
        albums.checked_name(album.name)
        if not all(0 <= n < len(backup.photos) for n in (*album.photos, *album.left_out)):
            raise ValueError(f"it is damaged (“{album.name}” holds a photo that is not listed)")
    for event in backup.events:
        event_names.checked_name(event.name)
        if not all(0 <= n < len(backup.photos) for n in event.photos):
            raise ValueError(f"it is damaged (“{event.name}” holds a photo that is not listed)")
        if not 0 <= event.named < _YEAR_9000:
            raise ValueError(f"it is damaged (“{event.name}” was named at an impossible time)")
    for each in backup.people:
        if not _is_sound(each, len(backup.photos)):
            raise ValueError(f"it is damaged (a person's “{each.kind}” is impossible)")
    for conversation in backup.conversations:
        if not 0 <= conversation.updated < _YEAR_9000:
            raise ValueError("it is damaged (a conversation's time is impossible)")
    # Lone surrogates are valid in JSON, but not in SQLite's text.
    texts = (*(a.id for a in backup.albums), *(c.uid + c.title for c in backup.conversations))
    "".join([*texts, *(each.change + each.person + each.value for each in backup.people)]).encode()


def _is_sound(decision: _Decision, photos: int) -> bool:
    if decision.kind == "id" and not re.fullmatch("[1-9][0-9]{0,17}", decision.value):
        return False
    in_a_photo = decision.photo is not None and 0 <= decision.photo < photos
    return (
        bool(decision.person)
        and 0 <= decision.made < _YEAR_9000
        and (in_a_photo or (decision.photo is None and decision.kind not in OF_A_FACE))
        and bool(re.fullmatch("([0-9a-f]{64})?", decision.sha256 or ""))
        and all(0 <= share <= 1 for share in decision.box or ())
    )
