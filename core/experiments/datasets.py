"""Labelled chats and changes: our JSON Lines files, and those of VisDial, CIRCO and CIRR."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from core.errors import ThatPhotoError
from core.search.understanding.reasoner import Fields
from core.search.understanding.transcript import Step

_Row = TypeVar("_Row")


@dataclass(frozen=True)
class Chat:
    """Steps hold the ideal rewrites. Their descriptions are empty where the file has none."""

    target: str | None
    steps: tuple[Step, ...]
    source: str = ""
    language: str = ""
    english: tuple[str, ...] = ()
    """The same messages in English, where the file has them."""


@dataclass(frozen=True)
class Change:
    """The first target is the one that the change was written for."""

    references: tuple[str, ...]
    change: str
    targets: tuple[str, ...]
    fields: Fields = ()


def read_chats(path: Path, captions: int | None = 1) -> list[Chat]:
    """Reads chats, VisDial dialogues, or captions, of which the first ``captions`` make a chat."""
    return _read(path, partial(_chat, captions=captions))


def read_changes(path: Path) -> list[Change]:
    return _read(path, _change)


@dataclass(frozen=True)
class Captioned:
    photo: str
    captions: tuple[str, ...]
    source: str = ""


def holds_captions(path: Path) -> bool:
    return _read(path, lambda row: "captions" in row and "photo" in row)[0]


def read_captions(path: Path) -> list[Captioned]:
    def convert(row: dict[str, Any]) -> Captioned:
        captions = row["captions"]
        if not (isinstance(captions, list) and {type(each) for each in captions} == {str}):
            raise ValueError("captions must be a list of texts, with at least one")
        return Captioned(str(row["photo"]), tuple(captions), str(row.get("source", "")))

    return _read(path, convert)


@dataclass(frozen=True)
class ActRow:
    """A message after some searches. ``fact`` has a ``kind``, and ``any_of`` or ``between``."""

    before: tuple[str, ...]
    say: str
    act: str
    fact: dict[str, Any] | None


def holds_acts(path: Path) -> bool:
    return _read(path, lambda row: "act" in row)[0]


def read_acts(path: Path) -> list[ActRow]:
    def convert(row: dict[str, Any]) -> ActRow:
        fact = row.get("fact")
        if fact is not None and not ("kind" in fact and fact.keys() & {"any_of", "between"}):
            raise ValueError("a fact needs a kind, and any_of or between")
        return ActRow(tuple(map(str, row.get("before", ()))), str(row["say"]), row["act"], fact)

    return _read(path, convert)


@dataclass(frozen=True)
class FaceRow:
    """A portrait of a ``person``, or else a photo with a point in pixels on each of its faces."""

    photo: str
    person: str | None
    noses: tuple[tuple[float, float], ...]


def holds_faces(path: Path) -> bool:
    return _read(path, lambda row: "person" in row or "noses" in row)[0]


def read_faces(path: Path) -> list[FaceRow]:
    def convert(row: dict[str, Any]) -> FaceRow:
        if "person" in row:
            return FaceRow(str(row["photo"]), str(row["person"]), ())
        return FaceRow(
            str(row["photo"]), None, tuple((float(x), float(y)) for x, y in row["noses"])
        )

    return _read(path, convert)


@dataclass(frozen=True)
class TextRow:
    """Some of the words that are written in a photo."""

    photo: str
    source: str
    words: tuple[str, ...]


def holds_text(path: Path) -> bool:
    return _read(path, lambda row: "words" in row and "photo" in row)[0]


def read_text(path: Path) -> list[TextRow]:
    def convert(row: dict[str, Any]) -> TextRow:
        if not isinstance(row["words"], list):
            raise ValueError("words must be a list")
        return TextRow(str(row["photo"]), str(row.get("source", "")), tuple(map(str, row["words"])))

    return _read(path, convert)


def holds_changes(path: Path) -> bool:
    return _read(path, lambda row: any(str(key).startswith("reference") for key in row))[0]


def _read(path: Path, convert: Callable[[dict[str, Any]], _Row]) -> list[_Row]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise ThatPhotoError(f"cannot read {path}: {error}") from error
    where = "the file"
    rows = []
    try:
        if text.lstrip().startswith("["):
            for number, row in enumerate(json.loads(text), 1):
                where = f"entry {number}"
                rows.append(convert(row))
        else:
            for number, line in enumerate(text.split("\n"), 1):
                where = f"line {number}"
                if line.strip():
                    rows.append(convert(json.loads(line)))
    except KeyError as error:
        raise ThatPhotoError(f"{path}: {where} has no field {error}") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise ThatPhotoError(f"{path}: {where} is not valid: {error}") from error
    if not rows:
        raise ThatPhotoError(f"{path} is empty")
    return rows


def _change(row: dict[str, Any]) -> Change:
    if "reference_img_id" in row:  # CIRCO, whose photos are COCO's, named by their number.
        numbers = dict.fromkeys([row["target_img_id"], *row["gt_img_ids"]])
        targets = tuple(f"{int(number):012d}" for number in numbers)
        return Change((f"{int(row['reference_img_id']):012d}",), row["relative_caption"], targets)
    if "pairid" in row:  # CIRR
        return Change((row["reference"],), row["caption"], (row["target_hard"],))
    written = {name: row.get(name) for name in ("seen", "thought", "reflection")}
    fields = (*written.items(), ("target", row.get("query")))
    return Change(
        tuple(row.get("references") or [row["reference"]]),
        row["change"].strip(),
        (row["target"],) if row["target"] else (),
        tuple((name, text) for name, text in fields if text),
    )


def _chat(row: dict[str, Any], captions: int | None) -> Chat:
    if "dialog" in row:
        chat = Chat(row["img"], _unlabelled(row["dialog"], "answer"))
    elif "captions" in row:
        steps = _unlabelled(row["captions"][:captions], "add")
        chat = Chat(row.get("video") or row["photo"], steps, row.get("source", ""))
    else:
        steps, turns = tuple(map(_step, row["turns"])), row["turns"]
        english = tuple(str(turn["english"]) for turn in turns) if _translated(turns) else ()
        language = str(row.get("lang", ""))
        chat = Chat(row.get("target"), steps, row.get("source", ""), language, english)
    if not chat.steps or not all(isinstance(step.say, str) for step in chat.steps):
        raise ValueError("a chat needs at least one message, and messages are text")
    return chat


def _translated(turns: list[dict[str, Any]]) -> bool:
    return any("english" in turn for turn in turns)


def _step(turn: dict[str, Any]) -> Step:
    say = turn["say"]
    return Step(say, turn.get("kind", "add"), turn.get("query", ""), tuple(turn.get("without", ())))


def _unlabelled(messages: list[str], kind: str) -> tuple[Step, ...]:
    return tuple(Step(say, kind if number else "start", "") for number, say in enumerate(messages))
