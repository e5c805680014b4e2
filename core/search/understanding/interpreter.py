"""Turns a request into a state: at once by rules, and then with the language model."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from core.errors import CancelledError, ThatPhotoError
from core.library.store.photo import Photo
from core.search import filters
from core.search.filters import Reading
from core.search.filters.facets.folder import FolderFilter
from core.search.ranking.embedder import Embedder
from core.search.ranking.results import Result
from core.search.ranking.snapshot import Snapshot
from core.search.understanding import reasoner, references
from core.search.understanding.merge import merge
from core.search.understanding.reasoner import Fields, Reasoner
from core.search.understanding.request import Request
from core.search.understanding.rewriter import Rewriter
from core.search.understanding.state import State
from core.search.understanding.transcript import Step
from core.speech import say
from models.errors import MissingModelError, ModelError

# The weights of other texts beside the description; docs/benchmarks.md says how they were chosen.
EARLIER = 0.2
CHANGE = 1.25
SEEN = -0.35


@dataclass(frozen=True)
class Understanding:
    """A state, with what must be said about how it came to be."""

    state: State
    notes: tuple[str, ...] = ()
    stages: tuple[str, ...] = ()
    reasoning: Fields = ()
    other_readings: tuple[str, ...] = ()
    awaits_model: bool = False
    """Whether the language model would have had a say, had it been downloaded."""

    def noting(self, note: str) -> "Understanding":
        return replace(self, notes=(*self.notes, note))


@dataclass(frozen=True)
class _ReadRequest:
    """A request, read against the state before it."""

    request: Request
    before: State
    reading: Reading
    snapshot: Snapshot

    def after(self, step: Step | None) -> State:
        return self.before.advanced(self.request, self.reading, step, self.snapshot.vocabulary)


class Interpreter:
    """Without the two models, rules and vector sums do their work."""

    def __init__(
        self, embedder: Embedder, rewriter: Rewriter | None = None, reasoner: Reasoner | None = None
    ) -> None:
        self._embedder, self._rewriter, self._reasoner = embedder, rewriter, reasoner

    def understand(
        self,
        request: Request,
        state: State,
        snapshot: Snapshot,
        shown: Sequence[Result] = (),
        cancel: threading.Event | None = None,
        on_reasoning: Callable[[Fields], None] | None = None,
        anchor: Photo | None = None,
    ) -> tuple[Understanding, Callable[[], Understanding] | None]:
        """The understanding by rules, and a slow call that improves on it, if a model can."""
        request = references.resolve(request, shown)
        in_force = state.edited(request, changes_a_photo=False).intent
        reading = filters.read(
            request.say,
            snapshot.vocabulary,
            in_force.filters,
            guesses=in_force.guesses,
            anchor=anchor,
        )
        if request.gloss and request.gloss.pieces and reading.text:
            reading = _with_own_boosts(reading, request.typed, snapshot)
        if reading.anchored:  # "Same day" leaves the search for a new one.
            state = State()
        text = reading.text.strip()
        before = state.edited(request, changes_a_photo=bool(request.like and text))
        read = _ReadRequest(request, before, reading, snapshot)
        plain = references.without_mentions(text) if request.like else text
        step = merge(before.steps, plain) if plain else None
        quick = Understanding(
            read.after(step),
            (*reading.remarks, *reading.notes),
            other_readings=reading.other_readings,
        )
        if text and request.like:
            return quick, partial(self._reasoned, read, quick, cancel, on_reasoning)
        if self._rewriter and self._rewriter.suits(before.steps, text):
            return quick, partial(self._rewritten, read, quick, self._rewriter, cancel)
        return quick, None

    def read_ahead(
        self,
        request: Request,
        state: State,
        snapshot: Snapshot,
        shown: Sequence[Result] = (),
        cancel: threading.Event | None = None,
    ) -> None:
        """Has the language model work on a message that is still being typed, and may be empty.

        It keeps what it has read and written, which makes the answer to a similar message quick.
        """
        if not self._rewriter or not self._rewriter.model.reads_ahead:
            return
        with suppress(ThatPhotoError, CancelledError):
            if request.say.strip():
                if improve := self.understand(request, state, snapshot, shown, cancel)[1]:
                    intent = improve().state.intent
                    self._embedder.text(intent.english(intent.description))
            elif not request.like:
                self._rewriter.read(state.steps, cancel)

    def look_at(self, path: str, snapshot: Snapshot, cancel: threading.Event | None) -> None:
        self._embedder.photo(path, snapshot)
        if not self._reasoner or not self._reasoner.model.sees:
            return
        if seen := self._reasoner.look(self._embedder.picture(path, snapshot), cancel):
            self._embedder.text(seen)

    def _rewritten(
        self,
        read: _ReadRequest,
        merged: Understanding,
        rewriter: Rewriter,
        cancel: threading.Event | None,
    ) -> Understanding:
        try:
            step = rewriter.rewrite(read.before.steps, read.reading.text, cancel)
        except ModelError as error:
            return replace(merged, awaits_model=isinstance(error, MissingModelError)).noting(
                say("Your messages were combined by simple rules, because {error}.", error=error)
            )
        if step is None:
            return merged
        state = read.after(step)
        # After an addition the earlier description is still true; after a dropped detail it may be.
        if step.kind == merged.state.steps[-1].kind == "add" or step.kind == "drop":
            earlier = read.before.intent
            state = state.supported((earlier.english(earlier.description), EARLIER))
        return replace(merged, state=replace(state, modelled=True), stages=("rewrite",))

    def _reasoned(
        self,
        read: _ReadRequest,
        summed: Understanding,
        cancel: threading.Event | None,
        on_reasoning: Callable[[Fields], None] | None,
    ) -> Understanding:
        def without_reasoning(why: object) -> Understanding:
            return replace(summed, awaits_model=isinstance(why, MissingModelError)).noting(
                say("The photo and your words were combined directly, because {why}.", why=why)
            )

        change, instant = read.reading.text, summed.state.intent
        if self._reasoner is None:
            return without_reasoning(say("the language model is turned off"))
        if not self._reasoner.model.sees:
            return without_reasoning(say("the language model cannot see photos"))
        if not self._reasoner.suits(change):
            return without_reasoning(
                say("the language model reasons only about short English messages")
            )
        embedder, paths = self._embedder, read.request.like[: reasoner.MOST_PHOTOS]
        try:
            pictures = [embedder.picture(path, read.snapshot) for path in paths]
            fields = self._reasoner.reason(pictures, change, cancel, on_reasoning)
        except ThatPhotoError as error:
            return without_reasoning(error)
        written, asked = dict(fields), instant.english(instant.description)
        objection = reasoner.objection(fields, asked if len(paths) == 1 else "")
        if not objection and not embedder.shows(paths[0], written.get("seen"), read.snapshot):
            objection = say("what it described is not in the photo")
        if objection:
            return without_reasoning(
                say("the language model's answer was refused: {objection}", objection=objection)
            )
        without = tuple(map(instant.english, instant.without))
        state = read.after(Step(change, "start", written["target"], without))
        if len(paths) == 1:
            second: Fields = ()
            with suppress(ModelError):
                second = self._reasoner.second_opinion(pictures[0], change, cancel)
            others = [] if reasoner.objection(second, asked) else [second[0][1]]
            state = replace(state, intent=replace(state.intent, described=True)).supported(
                *((other, 1.0) for other in others),
                (asked, CHANGE * (1 + len(others))),
                # The photo's vector holds what the change replaces; its caption takes that out.
                (written.get("seen", ""), SEEN),
            )
        return replace(
            summed, state=replace(state, modelled=True), stages=("reason",), reasoning=fields
        )


def _with_own_boosts(reading: Reading, typed: str, snapshot: Snapshot) -> Reading:
    """A library's tags, captions and folders are in its owner's language, which a gloss hides."""
    own = filters.read(typed, snapshot.vocabulary)
    named = [each for each in own.filters if isinstance(each, FolderFilter)]
    boosts = [each for each in (*own.boosts, *named) if each not in reading.filters]
    return replace(reading, boosts=(*reading.boosts, *boosts))
