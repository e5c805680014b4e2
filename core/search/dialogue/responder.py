"""Answers one request, given the turn before it."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from core.errors import CancelledError, RequestError, ThatPhotoError
from core.pacing import Pacer
from core.search.dialogue.answer import Answer
from core.search.dialogue.replies import reply
from core.search.dialogue.reshaping import Reshaper, searched_without, situation_of
from core.search.dialogue.suggestions import suggest
from core.search.dialogue.turn import Outcome, Turn
from core.search.ranking.ranker import Ranker
from core.search.ranking.snapshot import Snapshot
from core.search.understanding import cues
from core.search.understanding.interpreter import Interpreter, Understanding
from core.search.understanding.reasoner import Fields, Reasoner
from core.search.understanding.request import Request
from core.search.understanding.rewriter import Rewriter
from core.search.understanding.state import State
from models.cast.weights import NoWeightsError


class Responder:
    def __init__(
        self,
        ranker: Ranker,
        pacer: Pacer,
        rewriter: Rewriter | None = None,
        reasoner: Reasoner | None = None,
        reshaper: Reshaper | None = None,
    ) -> None:
        self._ranker, self._pacer, self._reshaper = ranker, pacer, reshaper
        self._interpreter = Interpreter(ranker.embedder, rewriter, reasoner)

    def respond(
        self,
        request: Request,
        last: Turn | None,
        on_first: Callable[[Answer], None] | None,
        cancel: threading.Event | None,
        on_reasoning: Callable[[Fields], None] | None,
    ) -> tuple[Outcome, Answer]:
        started = time.perf_counter()

        def elapsed() -> int:
            return round((time.perf_counter() - started) * 1000)

        request, before = request.checked(), last.outcome if last else None
        if before and cues.find("undo", cues.tidy(request.say)):
            return self.again((before.earlier and before.earlier.outcome) or before)
        state = before.understanding.state if before else State()
        if request.add:
            filters = (*state.intent.filters, request.add)
            state = replace(state, intent=replace(state.intent, filters=filters))
        if before and before.results is None and not request.shown:
            with suppress(RequestError):  # The request may be to drop an example that has gone.
                before, _ = self.again(before)
        with self._pacer.searching():
            snapshot = self._ranker.snapshot()
            shown = request.shown or (before and before.results) or ()
            understanding, improve = self._interpreter.understand(
                request, state, snapshot, shown, cancel, on_reasoning
            )
            # CAST costs one more encoding, which results that are about to be replaced skip.
            answer = self._answer(understanding, snapshot, reshape=not improve)
            first_ms = elapsed()
            if improve:
                if on_first:
                    on_first(replace(answer, first_ms=first_ms))
                with suppress(CancelledError):
                    understanding = improve()
                    answer = self._answer(understanding, snapshot)
        answer = replace(answer, first_ms=first_ms, final_ms=elapsed())
        return Outcome(understanding, answer.reply, last, answer.results), answer

    def look_at(self, path: str, cancel: threading.Event | None = None) -> None:
        """Encodes a photo while its change is being typed. Any thread may call this."""
        # Whatever fails here fails again, with its message, when the photo is used.
        with suppress(ThatPhotoError, CancelledError), self._pacer.searching():
            self._interpreter.look_at(path, self._ranker.snapshot(), cancel)

    def again(self, outcome: Outcome) -> tuple[Outcome, Answer]:
        """Searches a turn's intent again, in the library as it is now."""
        answer = self._answer(outcome.understanding, self._ranker.snapshot())
        return replace(outcome, reply=answer.reply, results=answer.results), answer

    def _answer(
        self, understanding: Understanding, snapshot: Snapshot, reshape: bool = True
    ) -> Answer:
        state, notes, stages = understanding.state, understanding.notes, understanding.stages
        intent = state.intent
        space = self._ranker.space(intent, snapshot)
        if space and reshape and self._reshaper:
            try:
                space = self._reshaper.reshaped(space, state, situation_of(state, stages), snapshot)
            except NoWeightsError as error:
                # Said at the first follow-up only.
                if len(state.steps) == (1 if intent.like else 2):
                    notes = (*notes, searched_without(error))
        results = self._ranker.rank(intent, snapshot, space)
        return Answer(
            intent,
            results,
            results.matches,
            snapshot.searched,
            snapshot.pending,
            reply(intent, results, snapshot, notes),
            suggest(intent, results, snapshot, self._ranker.embedder),
            (*stages, "cast") if space and space.transform else stages,
            understanding.reasoning,
            space,
        )
