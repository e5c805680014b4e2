"""A search that goes on over several turns. The window and the command line both drive this."""

import os
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from core.errors import CancelledError, RequestError
from core.ingest.progress import Pacer
from core.search import filters, words
from core.search.answer import Answer
from core.search.filters import Reading
from core.search.intent import Intent, Request
from core.search.merge import merge
from core.search.ranking import Ranker
from core.search.replies import reply
from core.search.rewriter import Rewriter
from core.search.snapshot import Snapshot
from core.search.suggestions import suggest
from core.search.transcript import Step
from models.errors import ModelError

MOST_CHARACTERS = 2000
_T = TypeVar("_T")


@dataclass(frozen=True)
class State:
    """An intent, and the steps that led to its description."""

    intent: Intent = Intent()  # noqa: RUF009 (frozen)
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Turn:
    request: Request
    answer: Answer
    state: State
    notes: tuple[str, ...] = ()


class Conversation:
    """For one thread at a time. Without a rewriter, messages are merged by rules."""

    def __init__(self, ranker: Ranker, rewriter: Rewriter | None, pacer: Pacer) -> None:
        self._ranker, self._rewriter, self._pacer = ranker, rewriter, pacer
        self.turns: list[Turn] = []

    def ask(
        self,
        request: Request,
        on_first: Callable[[Answer], None] | None = None,
        cancel: threading.Event | None = None,
    ) -> Answer:
        """Appends a turn, unless it raises.

        When the language model is about to run, ``on_first`` gets the results without it.
        They are also the answer if ``cancel`` is set, or the model fails.
        """
        started = time.perf_counter()

        def elapsed() -> int:
            return round((time.perf_counter() - started) * 1000)

        request = _checked(request)
        with self._pacer.searching():
            snapshot = self._ranker.snapshot()
            before = State() if request.new or not self.turns else self.turns[-1].state
            before = _edited(before, request)
            reading = filters.read(request.say, snapshot.vocabulary, before.intent.filters)
            step = merge(before.steps, reading.text) if reading.text.strip() else None
            state = _advanced(before, request, reading, step, snapshot)
            turn = self._turn(request, state, reading.notes, snapshot)
            first_ms = elapsed()
            if step and self._rewriter and self._rewriter.suits(before.steps, reading.text):
                if on_first and self._rewriter.model.ready():
                    on_first(replace(turn.answer, first_ms=first_ms))
                turn = self._rewritten(turn, self._rewriter, before, reading, snapshot, cancel)
        answer = replace(turn.answer, first_ms=first_ms, final_ms=elapsed())
        self.turns.append(replace(turn, answer=answer))
        return answer

    def rewind(self, count: int) -> None:
        """Keeps the first ``count`` turns, so that the next message continues from there."""
        del self.turns[count:]

    def refresh(self, index: int) -> Answer:
        """Searches a turn's intent again, in the library as it is now."""
        old = self.turns[index]
        turn = self._turn(old.request, old.state, old.notes, self._ranker.snapshot())
        self.turns[index] = _with_stages(turn, old.answer.stages)
        return self.turns[index].answer

    def _rewritten(
        self,
        merged: Turn,
        rewriter: Rewriter,
        before: State,
        reading: Reading,
        snapshot: Snapshot,
        cancel: threading.Event | None,
    ) -> Turn:
        try:
            step = rewriter.rewrite(before.steps, reading.text, cancel)
        except CancelledError:
            return merged
        except ModelError as error:
            note = f"Your messages were combined by simple rules, because {error}."
            return self._turn(merged.request, merged.state, (*merged.notes, note), snapshot)
        if step is None:
            return merged
        state = _advanced(before, merged.request, reading, step, snapshot)
        # An addition loses nothing by being joined, so its plain wording is a second opinion.
        wording = merged.state.intent.description
        if step.kind == merged.state.steps[-1].kind == "add" and wording != step.description:
            state = replace(state, intent=replace(state.intent, wording=wording))
        return _with_stages(self._turn(merged.request, state, merged.notes, snapshot), ("rewrite",))

    def _turn(
        self, request: Request, state: State, notes: tuple[str, ...], snapshot: Snapshot
    ) -> Turn:
        intent = state.intent
        results = self._ranker.rank(intent, snapshot)
        answer = Answer(
            intent,
            results,
            results.matches,
            snapshot.searched,
            snapshot.pending,
            reply(intent, results, snapshot, notes),
            suggest(intent, results, snapshot, self._ranker.embedder),
        )
        return Turn(request, answer, state, notes)


def _with_stages(turn: Turn, stages: tuple[str, ...]) -> Turn:
    return replace(turn, answer=replace(turn.answer, stages=stages))


def _checked(request: Request) -> Request:
    description = request.description
    return replace(
        request,
        say=_one_line(request.say),
        description=None if description is None else _one_line(description),
        like=tuple(map(os.path.abspath, request.like)),
        unlike=tuple(map(os.path.abspath, request.unlike)),
    )


def _one_line(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise RequestError(
            f"the message has {len(text):,} characters, and the limit is {MOST_CHARACTERS:,}; "
            "describe the photo in a sentence or two"
        )
    return " ".join(text.replace("\0", " ").encode(errors="replace").decode().split())


def _edited(state: State, request: Request) -> State:
    """Applies all of the request but its message."""

    def kept(items: Sequence[_T], *dropped: object) -> tuple[_T, ...]:
        return tuple(
            item for item in dict.fromkeys(items) if item not in (request.remove, *dropped)
        )

    old = state.intent
    # A photo with a change is a description of its own.
    if request.like and request.say:
        old = Intent(filters=old.filters)
        state = State(old)
    description = old.description if request.description is None else request.description
    intent = Intent(
        description,
        kept(old.without),
        kept(old.filters),
        kept(old.boosts) if description == old.description else (),
        kept(old.like + request.like, *request.unlike),
        kept(old.unlike + request.unlike, *request.like),
        old.wording if description == old.description else "",
    )
    if (intent.description, intent.without) == (old.description, old.without):
        return State(intent, state.steps)
    return State(intent, (Step(description, "start", description, intent.without),))


def _advanced(
    before: State, request: Request, reading: Reading, step: Step | None, snapshot: Snapshot
) -> State:
    intent = replace(before.intent, filters=reading.filters)
    if step is None:
        return State(replace(intent, boosts=intent.boosts + reading.boosts), before.steps)
    if step.kind == "restart":
        fresh = filters.read(request.say, snapshot.vocabulary).filters
        intent = Intent(filters=fresh, like=request.like, unlike=request.unlike)
    # A boost lasts as long as its word stays in the description.
    gone = words.content(intent.description) - words.content(step.description)
    boosts = [boost for boost in intent.boosts if not words.content(boost.label) & gone]
    ruled_out = words.content(" ".join(step.without))
    boosts += [boost for boost in reading.boosts if not words.content(boost.label) & ruled_out]
    intent = replace(
        intent,
        description=step.description,
        without=step.without,
        boosts=tuple(dict.fromkeys(boosts)),
        wording="",
    )
    return State(intent, (*before.steps, step))
