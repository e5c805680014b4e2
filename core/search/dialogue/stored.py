"""The stored form of conversations and of saved searches, which every later release must read.

The fields of the classes here are the keys of the JSON, so they are never renamed, and a new one
needs a default. Filters are stored as they were resolved: "last summer" stays that summer.
Results are not stored, as an intent gives them again without the language model.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from core.errors import LibraryError
from core.library import forms
from core.search import filters
from core.search.dialogue.answer import Fact, FactKind
from core.search.dialogue.asking import Asking
from core.search.dialogue.changes import Change, Kind
from core.search.dialogue.stored_clues import (
    StoredClue,
    StoredInquiry,
    dump_clue,
    dump_inquiry,
    load_clue,
    load_inquiry,
)
from core.search.dialogue.turn import Outcome, Turn
from core.search.ranking.clues import Clue
from core.search.ranking.intent import Intent, Sort
from core.search.understanding.acts import ActName
from core.search.understanding.interpreter import Understanding
from core.search.understanding.languages import Piece
from core.search.understanding.request import Request
from core.search.understanding.state import State
from core.search.understanding.transcript import Step

VERSION = 1
# Of the photos that support a fact, as many as a reply shows.
_MOST_SUPPORT = 8
Contents = Mapping[str, str]
"""The SHA-256 of example photos, by path."""
Relocate = Callable[[Contents], Mapping[str, str]]
"""Gives the new path of each example photo that has moved."""


@dataclass
class _Intent:
    description: str = ""
    without: tuple[str, ...] = ()
    filters: tuple[Any, ...] = ()
    boosts: tuple[Any, ...] = ()
    like: tuple[str, ...] = ()
    unlike: tuple[str, ...] = ()
    support: tuple[tuple[str, float], ...] = ()
    described: bool = False
    guesses: tuple[Any, ...] = ()
    sort: Sort = "relevance"
    passed: tuple[str, ...] = ()
    glosses: tuple[tuple[str, str], ...] = ()
    clues: tuple[StoredClue, ...] = ()


@dataclass
class _Request:
    say: str = ""
    like: tuple[str, ...] = ()
    unlike: tuple[str, ...] = ()
    new: bool = False
    description: str | None = None
    remove: Any = None
    add: Any = None
    sort: Sort | None = None
    videos: bool = True
    closest: str | None = None
    removed_clue: StoredClue | None = None


@dataclass
class _Step:
    say: str
    kind: str
    description: str
    without: tuple[str, ...] = ()


@dataclass
class _State:
    intent: _Intent
    steps: tuple[_Step, ...] = ()
    modelled: bool | None = None
    pieces: tuple[tuple[str, str], ...] = ()
    asked: tuple[str, ...] = ()


@dataclass
class _Understanding:
    state: _State
    notes: tuple[str, ...] = ()
    stages: tuple[str, ...] = ()
    reasoning: tuple[tuple[str, str], ...] = ()
    other_readings: tuple[str, ...] = ()


@dataclass
class _Fact:
    kind: FactKind
    value: Any
    photos: tuple[str, ...]


@dataclass
class _Change:
    kind: Kind
    paths: tuple[str, ...]
    album: str
    name: str
    steps: tuple[str, ...] = ()


@dataclass
class _Turn:
    request: _Request
    understanding: _Understanding
    reply: str
    earlier: int | None = None
    position: int = 0
    dated: bool = False
    act: ActName = "search"
    fact: _Fact | None = None
    undo: _Change | None = None
    asking: Asking | None = None
    language: str = "en"
    inquiry: StoredInquiry | None = None


@dataclass
class _Conversation:
    version: int
    turns: list[_Turn]
    contents: dict[str, str] = field(default_factory=dict)


@dataclass
class _Search:
    version: int
    intent: _Intent
    contents: dict[str, str] = field(default_factory=dict)


def dump_conversation(turns: Sequence[Turn], contents: Contents) -> str:
    """Turns without an outcome are left out."""
    answered = [(turn, outcome) for turn in turns if (outcome := turn.outcome)]
    numbers = {turn: number for number, (turn, _) in enumerate(answered)}
    rows = [
        _Turn(
            _dump_request(turn.request),
            _dump_understanding(outcome.understanding),
            outcome.reply,
            numbers.get(outcome.earlier) if outcome.earlier else None,
            turn.position,
            turn.by_date,
            outcome.act,
            _dump_fact(outcome.fact),
            _dump_change(outcome.undo),
            outcome.asking,
            language=outcome.language,
            inquiry=dump_inquiry(outcome.inquiry) if outcome.inquiry else None,
        )
        for turn, outcome in answered
    ]
    return json.dumps(forms.to_json(_Conversation(VERSION, rows, dict(contents))))


def load_conversation(text: str, relocate: Relocate) -> tuple[list[Turn], dict[str, str]]:
    """The turns, which are stale and have no answer yet, and their example photos' contents."""
    with _document(text, "conversation") as document:
        form = forms.from_json(document, _Conversation)
        moved = relocate(form.contents)
        turns: list[Turn] = []
        for row in form.turns:
            earlier = None if row.earlier is None else turns[row.earlier]
            turn = Turn(
                _load_request(row.request, moved),
                turns[-1] if turns and not row.request.new else None,
                number=len(turns),
                outcome=_load_outcome(row, earlier, moved),
                waiting=False,
                stale=True,
                reasoning=row.understanding.reasoning if row.act == "search" else (),
                position=row.position,
                by_date=row.dated,
            )
            turns.append(turn)
    return turns, {moved.get(path, path): sha256 for path, sha256 in form.contents.items()}


def dump_search(intent: Intent, contents: Contents) -> str:
    return json.dumps(forms.to_json(_Search(VERSION, _dump_intent(intent), dict(contents))))


def load_search(text: str, relocate: Relocate) -> Intent:
    with _document(text, "saved search") as document:
        form = forms.from_json(document, _Search)
        return _load_intent(form.intent, relocate(form.contents))


@contextmanager
def _document(text: str, what: str) -> Iterator[Any]:
    try:
        document = json.loads(text)
        if document["version"] > VERSION:
            raise LibraryError(f"this {what} was saved by a newer ThatPhoto; upgrade to open it")
        yield document
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise LibraryError(f"this {what} is damaged and cannot be opened") from error


def _dump_fact(fact: Fact | None) -> _Fact | None:
    return _Fact(fact.kind, fact.value, fact.photos[:_MOST_SUPPORT]) if fact else None


def _dump_change(change: Change | None) -> _Change | None:
    if change is None:
        return None
    return _Change(change.kind, change.paths, change.album, change.name, change.steps)


def _load_change(form: _Change, moved: Mapping[str, str]) -> Change:
    return Change(form.kind, _paths(form.paths, moved), form.album, form.name, form.steps)


def _load_outcome(row: _Turn, earlier: Turn | None, moved: Mapping[str, str]) -> Outcome:
    fact = row.fact
    return Outcome(
        _load_understanding(row.understanding, moved),
        row.reply,
        earlier,
        act=row.act,
        fact=Fact(fact.kind, fact.value, fact.photos) if fact else None,
        undo=_load_change(row.undo, moved) if row.undo else None,
        asking=row.asking,
        language=row.language,
        inquiry=load_inquiry(row.inquiry) if row.inquiry else None,
    )


def _dump_request(request: Request) -> _Request:
    remove, clue = request.remove, None
    if isinstance(remove, Clue):
        clue, remove = dump_clue(remove), None
    return _Request(
        request.say,
        request.like,
        request.unlike,
        request.new,
        request.description,
        filters.dump(remove) if isinstance(remove, filters.Filter) else remove,
        request.add and filters.dump(request.add),
        request.sort,
        request.videos,
        closest=request.closest,
        removed_clue=clue,
    )


def _load_request(form: _Request, moved: Mapping[str, str]) -> Request:
    remove = form.remove if isinstance(form.remove, str | None) else filters.load(form.remove)
    return Request(
        form.say,
        _paths(form.like, moved),
        _paths(form.unlike, moved),
        form.new,
        form.description,
        remove=load_clue(form.removed_clue, moved) if form.removed_clue else remove,
        add=filters.load(form.add) if form.add else None,
        sort=form.sort,
        videos=form.videos,
        closest=form.closest and moved.get(form.closest, form.closest),
    )


def _dump_understanding(understanding: Understanding) -> _Understanding:
    state = understanding.state
    steps = tuple(_Step(s.say, s.kind, s.description, s.without) for s in state.steps)
    return _Understanding(
        _State(_dump_intent(state.intent), steps, state.modelled, state.pieces, state.asked),
        understanding.notes,
        understanding.stages,
        understanding.reasoning,
        understanding.other_readings,
    )


def _load_understanding(form: _Understanding, moved: Mapping[str, str]) -> Understanding:
    steps = tuple(Step(s.say, s.kind, s.description, s.without) for s in form.state.steps)
    modelled = bool(form.stages) if form.state.modelled is None else form.state.modelled
    pieces = tuple(Piece(*piece) for piece in form.state.pieces)
    state = State(_load_intent(form.state.intent, moved), steps, modelled, pieces, form.state.asked)
    return Understanding(state, form.notes, form.stages, form.reasoning, form.other_readings)


def _dump_intent(intent: Intent) -> _Intent:
    return _Intent(
        intent.description,
        intent.without,
        tuple(map(filters.dump, intent.filters)),
        tuple(map(filters.dump, intent.boosts)),
        intent.like,
        intent.unlike,
        intent.support,
        intent.described,
        tuple(map(filters.dump, intent.guesses)),
        intent.sort,
        intent.passed,
        clues=tuple(map(dump_clue, intent.clues)),
        glosses=intent.glosses,
    )


def _load_intent(form: _Intent, moved: Mapping[str, str]) -> Intent:
    return Intent(
        form.description,
        form.without,
        tuple(map(filters.load, form.filters)),
        tuple(map(filters.load, form.boosts)),
        _paths(form.like, moved),
        _paths(form.unlike, moved),
        form.support,
        form.described,
        tuple(map(filters.load, form.guesses)),
        form.sort,
        form.passed,
        clues=tuple(load_clue(clue, moved) for clue in form.clues),
        glosses=form.glosses,
    )


def _paths(paths: Sequence[str], moved: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(moved.get(path, path) for path in paths)
