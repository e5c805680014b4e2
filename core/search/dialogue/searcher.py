"""Turns a request into results: at once by rules, and again when a model has improved on them."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from core.errors import CancelledError
from core.library.store.photo import Photo
from core.search import filters
from core.search.dialogue import waiting
from core.search.dialogue.answer import Answer
from core.search.dialogue.replies import on_guesses, reply
from core.search.dialogue.reshaping import Reshaper, searched_without
from core.search.dialogue.screen import NothingMeantError, Screen
from core.search.dialogue.suggestions import suggest
from core.search.ranking.clues import telling
from core.search.ranking.intent import Intent
from core.search.ranking.ranker import Ranker
from core.search.ranking.snapshot import LaggingError, Snapshot
from core.search.ranking.space import Space
from core.search.understanding.acts import Search
from core.search.understanding.interpreter import Interpreter, Understanding
from core.search.understanding.reasoner import Fields
from core.search.understanding.request import Request
from core.search.understanding.state import State
from core.search.understanding.targets import MARK, Marked
from core.speech import language, sentences
from models.cast.weights import NoWeightsError
from models.errors import MissingModelError

Recall = Callable[[object, Callable[[], Answer]], Answer]
"""Is given what the first results rest on, and the work of finding them, which it may spare."""


@dataclass(frozen=True)
class Listener:
    """When the language model is about to run, ``on_first`` gets the results without it.

    They are also the answer if ``cancel`` is set, or the model fails.
    """

    on_first: Callable[[Answer], None] | None = None
    cancel: threading.Event | None = None
    on_reasoning: Callable[[Fields], None] | None = None
    recall: Recall | None = None


class Searcher:
    def __init__(self, ranker: Ranker, interpreter: Interpreter, reshaper: Reshaper | None) -> None:
        self.ranker, self.interpreter, self._reshaper = ranker, interpreter, reshaper

    def search(
        self, act: Search, state: State, screen: Screen, snapshot: Snapshot, listener: Listener
    ) -> tuple[Understanding, Answer]:
        understanding, improve, answer = self.first(act, state, screen, snapshot, listener)
        if improve:
            if listener.on_first:
                listener.on_first(answer)
            with suppress(CancelledError):
                understanding = improve()
                answer = self.answer_or_wait(understanding, snapshot)
        if note := self._on_guesses(state.intent, answer, snapshot):
            return understanding.noting(note), replace(answer, reply=sentences(answer.reply, note))
        return understanding, answer

    def first(
        self, act: Search, state: State, screen: Screen, snapshot: Snapshot, listener: Listener
    ) -> tuple[Understanding, Callable[[], Understanding] | None, Answer]:
        """The understanding by rules, the call that improves on it if any, and the answer to it."""
        request, anchor = _as_searched(act, screen, snapshot)
        improve, cancel = None, listener.cancel
        if act.others:
            seen = (result.photo.path for result in screen.shown[: request.seen])
            intent = replace(state.intent, passed=(*state.intent.passed, *seen))
            understanding = Understanding(replace(state, intent=intent))
        else:
            understanding, improve = self.interpreter.understand(
                request, state, snapshot, screen.shown, cancel, listener.on_reasoning, anchor
            )
        if snapshot.arrivals and not understanding.state.intent.visual:
            raise LaggingError
        # CAST costs one more encoding, which results that are about to be replaced skip.
        answer = self.answer_or_wait(understanding, snapshot, not improve, listener.recall)
        return understanding, improve, answer

    def read_ahead(
        self, act: Search, state: State, screen: Screen, snapshot: Snapshot, listener: Listener
    ) -> None:
        if not act.others:
            request, _ = _as_searched(act, screen, snapshot)
            self.interpreter.read_ahead(request, state, snapshot, screen.shown, listener.cancel)

    def answer_or_wait(
        self,
        understanding: Understanding,
        snapshot: Snapshot,
        reshape: bool = True,
        recall: Recall | None = None,
    ) -> Answer:
        """Without the encoder it does what the filters can, until it is searched again."""
        try:
            return self.answer(understanding, snapshot, reshape, recall)
        except MissingModelError:
            return waiting.answer(understanding.state.intent, snapshot, self.ranker)

    def answer(
        self,
        understanding: Understanding,
        snapshot: Snapshot,
        reshape: bool = True,
        recall: Recall | None = None,
    ) -> Answer:
        intent = understanding.state.intent
        snapshot = snapshot.for_intent(intent)
        waiting.require_encoder(intent, snapshot, self.ranker)
        if snapshot.searched:
            context = (
                self._reshaper.texts(understanding.state) if reshape and self._reshaper else ()
            )
            self.ranker.embedder.encode_together([*_texts_of(intent), *context])
        space = self.ranker.space(intent, snapshot)
        work = partial(self._answer, understanding, snapshot, space, reshape)
        # The query tells whether an example photo has been edited.
        search = understanding, reshape, language(), space and space.query.tobytes()
        return recall(search, work) if recall else work()

    def _answer(
        self, understanding: Understanding, snapshot: Snapshot, space: Space | None, reshape: bool
    ) -> Answer:
        state, notes, stages = understanding.state, understanding.notes, understanding.stages
        intent, ranker = state.intent, self.ranker
        if space and reshape and self._reshaper:
            try:
                space = self._reshaper.reshaped(space, state, state.situation, snapshot)
            except NoWeightsError as error:
                # Said at the first follow-up only.
                if len(state.steps) == (1 if intent.like else 2):
                    notes = (*notes, searched_without(error))
        results = ranker.rank(intent, snapshot, space)
        stages = (*stages, "cast") if space and (space.transform or space.by_clues) else stages
        return Answer(
            intent,
            results,
            results.matches,
            snapshot.searched,
            snapshot.pending,
            reply(intent, results, snapshot, notes),
            suggest(intent, results, snapshot, ranker.embedder, understanding.other_readings),
            (*stages, "narrowing") if telling(intent.clues) else stages,
            understanding.reasoning,
            space,
        )

    def _on_guesses(self, before: Intent, answer: Answer, snapshot: Snapshot) -> str:
        """Said when a guess is made, and again when the subject changes under it."""
        intent, same = answer.intent, answer.intent.description == before.description
        guesses = [each for each in intent.guesses if not (same and each in before.guesses)]
        if not guesses or answer.awaits_encoder:
            return ""
        plain = replace(intent, guesses=(), sort="relevance")
        unguessed = self.ranker.rank(plain, snapshot.for_intent(intent), answer.space)
        return sentences(*on_guesses(guesses, intent.visual, unguessed, snapshot))


def _texts_of(intent: Intent) -> list[str]:
    """Those that the stages compare photos with."""
    supporting = (text for text, _ in intent.support)
    described = (intent.description, intent.english(intent.description), *supporting)
    return [*(described if intent.description else ()), *map(intent.english, intent.without)]


def _as_searched(act: Search, screen: Screen, snapshot: Snapshot) -> tuple[Request, Photo | None]:
    """The request with only what its search says, and the photo that "that day" is about."""
    request = replace(screen.request, say=act.text, sort=act.sort or screen.request.sort)
    anchor = None if request.like or act.others else screen.one()
    if anchor and (numbered := _from_a_numbered_photo(act.text, screen, snapshot)):
        return replace(request, say=numbered[1]), numbered[0]
    return request, anchor


def _from_a_numbered_photo(
    text: str, screen: Screen, snapshot: Snapshot
) -> tuple[Photo, str] | None:
    """For "the day after #3": that photo, and the message with "this one" in its place."""
    marked = Marked(text)
    if not marked.target or marked.target.scope != "numbers":
        return None
    with suppress(NothingMeantError):
        photo, text = screen.photos(marked.target)[0], marked.text.replace(MARK, "this one")
        if filters.read(text, snapshot.vocabulary, anchor=photo).anchored:
            return photo, text
    return None
