"""The JSON form of a conversation, which every later release must read.

A value is an object of its dataclass's fields, so those names are part of the library's format.
A new field needs a default, and one that this release does not know is ignored. Filters are kept
as they were resolved: "last summer" stays that summer. Results are not kept, as an intent gives
them again without the language model.
"""

import dataclasses
import json
import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

import numpy as np

from core.errors import LibraryError
from core.search.dialogue.answer import Answer
from core.search.dialogue.conversation import Turn
from core.search.filters import Filter, base, cameras, files, people, periods, places, tags
from core.search.ranking.results import Results
from core.search.understanding.interpreter import Understanding
from core.search.understanding.request import Request

VERSION = 1
FILTERS: dict[str, type[Filter]] = {
    "any": base.AnyOf,
    "camera": cameras.CameraFilter,
    "caption": tags.CaptionFilter,
    "date": periods.DateFilter,
    "file": files.FileFilter,
    "folder": files.FolderFilter,
    "not": base.Not,
    "person": people.PersonFilter,
    "place": places.PlaceFilter,
    "same-days": places.WithSameDays,
    "screenshot": cameras.ScreenshotFilter,
    "tag": tags.TagFilter,
    "unlocated": places.Unlocated,
}
_NAMES = {kind: name for name, kind in FILTERS.items()}


@dataclasses.dataclass(frozen=True)
class SavedTurn:
    """``position`` is the first result in view, and ``dated`` whether they went by date."""

    turn: Turn
    position: int = 0
    dated: bool = False


def dumps(saved: Sequence[SavedTurn], contents: Mapping[str, str]) -> str:
    """``contents`` holds the SHA-256 of example photos by path, to find them after a move."""
    places = {id(each.turn.understanding): at for at, each in reversed(list(enumerate(saved)))}
    turns = [
        {
            "request": _plain(dataclasses.replace(each.turn.request, shown=None, selected=None)),
            "understanding": _plain(each.turn.understanding),
            "earlier": places.get(id(each.turn.earlier and each.turn.earlier.understanding)),
            "reply": each.turn.answer.reply,
            "position": each.position,
            "dated": each.dated,
        }
        for each in saved
    ]
    return json.dumps({"version": VERSION, "turns": turns, "contents": contents})


def loads(text: str, relocate: Callable[[Mapping[str, str]], Mapping[str, str]]) -> list[SavedTurn]:
    """Each answer has its intent and reply, but no results until the turn is refreshed."""
    try:
        document = json.loads(text)
        if document["version"] > VERSION:
            raise LibraryError(
                "this conversation was saved by a newer ThatPhoto; upgrade to open it"
            )
        moved = relocate(document.get("contents", {}))
        saved: list[SavedTurn] = []
        for row in document["turns"]:
            understanding = _typed(Understanding, row["understanding"], moved)
            earlier = None if row.get("earlier") is None else saved[row["earlier"]].turn
            request = _typed(Request, row["request"], moved)
            turn = Turn(request, _unsearched(understanding, row["reply"]), understanding, earlier)
            saved.append(SavedTurn(turn, int(row.get("position", 0)), bool(row.get("dated"))))
    except (ValueError, LookupError, TypeError, AttributeError, re.error) as error:
        raise LibraryError("this conversation is damaged and cannot be opened") from error
    return saved


def _unsearched(understanding: Understanding, reply: str) -> Answer:
    nothing = Results((), np.empty(0, int), np.empty(0), 0)
    answer = Answer(understanding.state.intent, nothing, 0, 0, 0, str(reply))
    return dataclasses.replace(
        answer, stages=understanding.stages, reasoning=understanding.reasoning
    )


@cache
def _fields(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in dataclasses.fields(kind) if field.init}


def _plain(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        kind: type = type(value)
        named = {"type": _NAMES[kind]} if isinstance(value, Filter) else {}
        return named | {name: _plain(getattr(value, name)) for name in _fields(kind)}
    if isinstance(value, tuple | frozenset):
        return [_plain(item) for item in (value if isinstance(value, tuple) else sorted(value))]
    if isinstance(value, date):
        return value.isoformat()
    return value.pattern if isinstance(value, re.Pattern) else value


def _typed(hint: Any, value: Any, moved: Mapping[str, str]) -> Any:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is UnionType:
        if value is None:
            return None
        return _typed(str if isinstance(value, str) and str in parts else parts[0], value, moved)
    if origin is tuple and parts[-1] is not ...:
        return tuple(_typed(part, item, moved) for part, item in zip(parts, value, strict=True))
    if origin in (tuple, frozenset):
        return origin(_typed(parts[0], item, moved) for item in value)
    if origin is re.Pattern:
        return re.compile(value)
    if hint is date:
        return date.fromisoformat(value)
    if dataclasses.is_dataclass(hint):
        kind: Any = FILTERS[value["type"]] if hint is Filter else hint
        known = _fields(kind).items()
        return kind(**{key: _typed(h, value[key], moved) for key, h in known if key in value})
    return moved.get(value, value) if isinstance(value, str) else value
