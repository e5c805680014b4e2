"""A search that goes on over several turns. The window and the command line both drive this."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from core.errors import CancelledError, ThatPhotoError
from core.ingest.progress import Pacer
from core.search import cues, filters, ranking, reasoner, references
from core.search.answer import Answer
from core.search.filters import Reading
from core.search.intent import Request
from core.search.merge import merge
from core.search.ranking import Ranker
from core.search.reasoner import Fields, Reasoner
from core.search.replies import reply
from core.search.rewriter import Rewriter
from core.search.snapshot import Snapshot
from core.search.state import State
from core.search.suggestions import suggest
from core.search.transcript import Step
from models.errors import ModelError


@dataclass(frozen=True)
class Turn:
    request: Request
    answer: Answer
    understanding: "Understanding"
    earlier: "Turn | None"
    """The turn that "undo" returns to."""


@dataclass(frozen=True)
class Understanding:
    """A state, with what must be said about how it came to be."""

    state: State
    notes: tuple[str, ...] = ()
    stages: tuple[str, ...] = ()
    reasoning: Fields = ()

    def noting(self, note: str) -> "Understanding":
        return replace(self, notes=(*self.notes, note))


@dataclass(frozen=True)
class _Message:
    """A request, read against the state before it."""

    request: Request
    before: State
    reading: Reading
    snapshot: Snapshot

    def after(self, step: Step | None) -> State:
        return self.before.advanced(self.request, self.reading, step, self.snapshot.vocabulary)


class Conversation:
    """For one thread at a time. Without the two models, rules and vector sums do their work."""

    def __init__(
        self,
        ranker: Ranker,
        pacer: Pacer,
        rewriter: Rewriter | None = None,
        reasoner: Reasoner | None = None,
    ) -> None:
        self._ranker, self._pacer = ranker, pacer
        self._rewriter, self._reasoner = rewriter, reasoner
        self.turns: list[Turn] = []

    def ask(
        self,
        request: Request,
        on_first: Callable[[Answer], None] | None = None,
        cancel: threading.Event | None = None,
        on_reasoning: Callable[[Fields], None] | None = None,
    ) -> Answer:
        """Appends a turn, unless it raises.

        When the language model is about to run, ``on_first`` gets the results without it.
        They are also the answer if ``cancel`` is set, or the model fails.
        """
        started = time.perf_counter()

        def elapsed() -> int:
            return round((time.perf_counter() - started) * 1000)

        last = None if request.new or not self.turns else self.turns[-1]
        checked = request.checked()
        if last and cues.find("undo", cues.tidy(checked.say)):
            restored = last.earlier or last
            self.turns.append(replace(restored, request=request))
            return self.refresh(len(self.turns) - 1)
        with self._pacer.searching():
            message = self._read(checked, last)
            text, history = message.reading.text.strip(), message.before.steps
            plain = references.without_mentions(text) if message.request.like else text
            step = merge(history, plain) if plain else None
            understanding = Understanding(message.after(step), message.reading.notes)
            answer = self._answer(understanding, message.snapshot)
            first_ms = elapsed()
            improve: Callable[[], Understanding] | None = None
            if text and message.request.like:
                improve = partial(self._reasoned, message, understanding, cancel, on_reasoning)
            elif self._rewriter and self._rewriter.suits(history, text):
                improve = partial(self._rewritten, message, understanding, self._rewriter, cancel)
            if improve:
                if on_first:
                    on_first(replace(answer, first_ms=first_ms))
                with suppress(CancelledError):
                    understanding = improve()
                    answer = self._answer(understanding, message.snapshot)
        answer = replace(answer, first_ms=first_ms, final_ms=elapsed())
        self.turns.append(Turn(request, answer, understanding, last))
        return answer

    def look_at(self, path: str, cancel: threading.Event | None = None) -> None:
        """Encodes a photo while its change is being typed. Any thread may call this."""
        # Whatever fails here fails again, with its message, when the photo is used.
        with suppress(ThatPhotoError, CancelledError), self._pacer.searching():
            snapshot, embedder = self._ranker.snapshot(), self._ranker.embedder
            embedder.photo(path, snapshot)
            if self._reasoner and self._reasoner.model.sees:
                self._reasoner.look(embedder.picture(path, snapshot), cancel)

    def rewind(self, count: int) -> None:
        """Keeps the first ``count`` turns, so that the next message continues from there."""
        del self.turns[count:]

    def refresh(self, index: int) -> Answer:
        """Searches a turn's intent again, in the library as it is now."""
        answer = self._answer(self.turns[index].understanding, self._ranker.snapshot())
        self.turns[index] = replace(self.turns[index], answer=answer)
        return answer

    def _read(self, request: Request, last: Turn | None) -> _Message:
        snapshot = self._ranker.snapshot()
        shown = request.shown or (last.answer.results if last else ())
        request = references.resolve(request, shown)
        state = last.understanding.state if last else State()
        in_force = tuple(f for f in state.intent.filters if f != request.remove)
        reading = filters.read(request.say, snapshot.vocabulary, in_force)
        before = state.edited(request, changes_a_photo=bool(request.like and reading.text.strip()))
        return _Message(request, before, reading, snapshot)

    def _rewritten(
        self,
        message: _Message,
        merged: Understanding,
        rewriter: Rewriter,
        cancel: threading.Event | None,
    ) -> Understanding:
        try:
            step = rewriter.rewrite(message.before.steps, message.reading.text, cancel)
        except ModelError as error:
            return merged.noting(f"Your messages were combined by simple rules, because {error}.")
        if step is None:
            return merged
        state = message.after(step)
        # After an addition, the earlier description and the user's own wording are still true.
        # After a dropped detail, the earlier description may be.
        earlier = message.before.intent.description, ranking.EARLIER
        if step.kind == merged.state.steps[-1].kind == "add":
            state = state.supported(earlier, (merged.state.intent.description, ranking.WORDING))
        elif step.kind == "drop":
            state = state.supported(earlier)
        return Understanding(state, merged.notes, ("rewrite",))

    def _reasoned(
        self,
        message: _Message,
        summed: Understanding,
        cancel: threading.Event | None,
        on_reasoning: Callable[[Fields], None] | None,
    ) -> Understanding:
        def without_reasoning(why: object) -> Understanding:
            return summed.noting(f"The photo and your words were combined directly, because {why}.")

        change, instant = message.reading.text, summed.state.intent
        if self._reasoner is None:
            return without_reasoning("the language model is turned off")
        if not self._reasoner.model.sees:
            return without_reasoning("the language model cannot see photos")
        if not self._reasoner.suits(change):
            return without_reasoning("the language model reasons only about short English messages")
        embedder, paths = self._ranker.embedder, message.request.like[: reasoner.MOST_PHOTOS]
        try:
            pictures = [embedder.picture(path, message.snapshot) for path in paths]
            fields = self._reasoner.reason(pictures, change, cancel, on_reasoning)
        except ThatPhotoError as error:
            return without_reasoning(error)
        written = dict(fields)
        objection = reasoner.objection(fields, instant.description if len(paths) == 1 else "")
        if not objection and not embedder.shows(paths[0], written.get("seen"), message.snapshot):
            objection = "what it described is not in the photo"
        if objection:
            return without_reasoning(f"the language model's answer was refused: {objection}")
        state = message.after(Step(change, "start", written["target"], instant.without))
        if len(paths) == 1:
            # The photo's vector also holds what the change replaces; its caption takes that out.
            state = state.supported(
                (instant.description, ranking.CHANGE), (written.get("seen", ""), ranking.SEEN)
            )
        return Understanding(state, summed.notes, ("reason",), fields)

    def _answer(self, understanding: Understanding, snapshot: Snapshot) -> Answer:
        intent = understanding.state.intent
        results = self._ranker.rank(intent, snapshot)
        return Answer(
            intent,
            results,
            results.matches,
            snapshot.searched,
            snapshot.pending,
            reply(intent, results, snapshot, understanding.notes),
            suggest(intent, results, snapshot, self._ranker.embedder),
            understanding.stages,
            understanding.reasoning,
        )
