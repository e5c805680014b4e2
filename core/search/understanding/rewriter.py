"""ReCQR: the language model turns the history and a message into one self-contained query."""

import threading
import tomllib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import resources
from core.search import words
from core.search.understanding import cues, guard, repair, transcript
from core.search.understanding.merge import merge
from core.search.understanding.transcript import MOST_WORDS, Step
from models.language.base import LanguageModel, Prompt

# The history shown holds 3 to 6 exchanges. It moves in strides, since llama.cpp can reuse
# its work only while the start of the prompt stays the same.
_FEWEST_EXCHANGES, _STRIDE = 3, 4


class Rewriter:
    """Uses our adapter where it fits the model, and examples with a grammar otherwise."""

    def __init__(
        self, model: LanguageModel, tuned: bool = True, adapter: Path | None = None
    ) -> None:
        self.model = model
        shipped = resources.path("weights/rewriter.gguf")
        self._adapter = str((adapter or shipped).absolute()) if tuned and model.tuned else None

    def suits(self, history: Sequence[Step], message: str) -> bool:
        """Whether there is something to rewrite, in a language that the model was tuned on."""
        if not history or not history[-1].description or not words.words(message):
            return False
        if cues.restart(message, certain=True):
            return False
        texts = (history[-1].description, message)
        if any(len(text.split()) > MOST_WORDS for text in texts):
            return False
        return not self.model.tuned or all(map(words.is_english, texts))

    def rewrite(
        self, history: Sequence[Step], message: str, cancel: threading.Event | None = None
    ) -> Step | None:
        """None if the guard refuses what the model wrote."""
        shown = _shown(history)
        step = transcript.parse(message, self.model.complete(self._prompt(shown, message), cancel))
        if step is None or guard.objection(shown, step):
            return None
        step = repair.restored(history[-1], step)
        if step.kind == "add":
            # An addition takes back no exclusion, unless it asks for that very thing.
            wanted = words.content(step.description)
            standing = (thing for thing in history[-1].without if words.content(thing) - wanted)
            step = replace(step, without=tuple(dict.fromkeys((*standing, *step.without))))
        return step

    def read(self, history: Sequence[Step], cancel: threading.Event | None) -> None:
        """Has the model read the history before the next message is known."""
        if self.suits(history, "more"):
            self.model.complete(replace(self._prompt(_shown(history), ""), max_tokens=0), cancel)

    def warm_up(self) -> None:
        self.rewrite([Step("", "start", "a dog")], "in snow")

    def _prompt(self, history: Sequence[Step], message: str) -> Prompt:
        text = transcript.history(history) + transcript.message_line(message)
        if self._adapter:
            # The rules join with commas, where the model writes one phrase.
            draft = transcript.search_line(merge(history, message)).replace(",", "")
            return Prompt(text, self._adapter, draft=(draft,))
        settings = tomllib.loads(resources.text("prompts/rewrite.toml"))
        messages = transcript.few_shot(settings["instructions"], settings["examples"], text)
        return Prompt(messages=messages, grammar=settings["grammar"])


def _shown(history: Sequence[Step]) -> list[Step]:
    latest = history[max(0, len(history) - 1 - _FEWEST_EXCHANGES) // _STRIDE * _STRIDE :]
    return [step for step in latest if 0 < len(step.description.split()) <= MOST_WORDS]
