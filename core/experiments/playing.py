"""Plays labelled chats and changes through the product's own reading of messages."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from core import speech
from core.experiments.datasets import Chat
from core.search.dialogue.reshaping import Reshaper
from core.search.ranking.intent import Intent
from core.search.ranking.ranker import Ranker
from core.search.ranking.results import Results
from core.search.understanding import act_reader
from core.search.understanding.acts import Search
from core.search.understanding.interpreter import Interpreter
from core.search.understanding.reasoner import Reasoner
from core.search.understanding.request import Request
from core.search.understanding.rewriter import Rewriter
from core.search.understanding.state import State
from core.search.understanding.transcript import Step


@dataclass(frozen=True)
class Round:
    """``intent`` is searched, and ``state`` is the conversation that CAST sees."""

    intent: Intent
    state: State = State()  # noqa: RUF009  It is frozen.
    situation: str = "rules"

    def results(self, ranker: Ranker, reshaper: Reshaper | None) -> Results:
        snapshot = ranker.snapshot()
        space = ranker.space(self.intent, snapshot)
        if space and reshaper:
            space = reshaper.reshaped(space, self.state, self.situation, snapshot)
        return ranker.rank(self.intent, snapshot, space)


def play(
    ranker: Ranker,
    requests: Sequence[Request],
    rewriter: Rewriter | None = None,
    reasoner: Reasoner | None = None,
) -> Iterator[Round]:
    interpreter, state = Interpreter(ranker.embedder, rewriter, reasoner), State()
    language = speech.ENGLISH
    for request in requests:
        snapshot = ranker.snapshot()
        request = request.checked().in_english(language, snapshot.vocabulary)
        language = request.gloss.language if request.gloss else language
        with speech.speaking(language):
            act = act_reader.read(request.say, snapshot.vocabulary, with_photo=bool(request.like))
            # A message that is taken for another act costs what it would cost in a chat.
            request = replace(request, say=act.text if isinstance(act, Search) else "")
            quick, improve = interpreter.understand(request, state, snapshot)
            state = (improve() if improve else quick).state
        yield Round(state.intent, state, state.situation)


def play_chat(ranker: Ranker, chat: Chat, rewriter: Rewriter | None = None) -> list[Round]:
    return list(play(ranker, [Request(step.say) for step in chat.steps], rewriter))


def joined(chat: Chat, rounds: Sequence[Round]) -> list[Round]:
    """The paper's form: the query is every message so far, and the rewrite is its context."""
    said = [step.say for step in chat.steps]
    return [
        Round(Intent(", ".join(said[:count])), played.state, "joined")
        for count, played in enumerate(rounds, 1)
    ]


class LabelledRewriter(Rewriter):
    """Writes a chat's ideal rewrites."""

    def __init__(self, chat: Chat) -> None:
        self._steps = chat.steps

    def suits(self, history: Sequence[Step], message: str) -> bool:
        return 0 < len(history) < len(self._steps)

    def rewrite(
        self, history: Sequence[Step], message: str, cancel: threading.Event | None = None
    ) -> Step:
        return replace(self._steps[len(history)], say=message)
