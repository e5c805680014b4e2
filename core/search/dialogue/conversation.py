"""A search that goes on over several turns. The window and the command line both drive this."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from core.errors import CancelledError, ThatPhotoError
from core.pacing import Pacer
from core.search.dialogue.answer import Answer
from core.search.dialogue.replies import reply
from core.search.dialogue.reshaping import Reshaper, searched_without, situation_of
from core.search.dialogue.suggestions import suggest
from core.search.ranking.ranker import Ranker
from core.search.ranking.snapshot import Snapshot
from core.search.understanding import cues
from core.search.understanding.interpreter import Interpreter, Understanding
from core.search.understanding.reasoner import Fields, Reasoner
from core.search.understanding.request import Request
from core.search.understanding.rewriter import Rewriter
from core.search.understanding.state import State
from models.cast.weights import NoWeightsError


@dataclass(frozen=True)
class Turn:
    request: Request
    answer: Answer
    understanding: Understanding
    earlier: "Turn | None"
    """The turn that "undo" returns to."""


class Conversation:
    """For one thread at a time."""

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
            snapshot = self._ranker.snapshot()
            understanding, improve = self._interpreter.understand(
                checked,
                last.understanding.state if last else State(),
                snapshot,
                checked.shown or (last.answer.results if last else ()),
                cancel,
                on_reasoning,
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
        self.turns.append(Turn(request, answer, understanding, last))
        return answer

    def look_at(self, path: str, cancel: threading.Event | None = None) -> None:
        """Encodes a photo while its change is being typed. Any thread may call this."""
        # Whatever fails here fails again, with its message, when the photo is used.
        with suppress(ThatPhotoError, CancelledError), self._pacer.searching():
            self._interpreter.look_at(path, self._ranker.snapshot(), cancel)

    def refresh(self, index: int) -> Answer:
        """Searches a turn's intent again, in the library as it is now."""
        answer = self._answer(self.turns[index].understanding, self._ranker.snapshot())
        self.turns[index] = replace(self.turns[index], answer=answer)
        return answer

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
