"""OSrCIR: the vision-language model sees photos with a change, and describes the wanted photo.

Our adapter reads and writes this, in training and in use:

    (photo)
    > but in snow
    seen a brown dog running on grass
    thought the ground becomes snow
    reflection keep the brown dog; the grass goes
    target a brown dog running in snow
"""

import threading
import tomllib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import resources
from core.search import words
from core.search.understanding import transcript
from core.speech import say
from models.language.base import PHOTO, LanguageModel, Prompt

Fields = tuple[tuple[str, str], ...]

_STEPS = ("seen", "thought", "reflection", "target")
DEPTHS = {
    "both": _STEPS,  # And then a second opinion.
    "full": _STEPS,
    "no-reflection": ("seen", "thought", "target"),
    "no-reasoning": ("target",),
}
DEFAULT_DEPTH = "both"
MOST_PHOTOS = 3
_TOKENS_PER_FIELD = 40
_NO_CHANGE = "the same"
_OPENINGS = {"reflection": "reflection keep"}


def photos_line(count: int) -> str:
    return PHOTO * count + "\n"


def field_lines(fields: Fields) -> str:
    return "".join(f"{name} {text}\n" for name, text in fields)


class Reasoner:
    """Uses our adapter where it fits the model, and text-only examples otherwise."""

    def __init__(
        self,
        model: LanguageModel,
        depth: str = DEFAULT_DEPTH,
        tuned: bool = True,
        adapter: Path | None = None,
    ) -> None:
        self.model, self._depth = model, depth
        shipped = resources.path("weights/reasoner.gguf")
        self._adapter = str((adapter or shipped).absolute()) if tuned and model.tuned else None

    def suits(self, change: str) -> bool:
        return len(change.split()) <= transcript.MOST_WORDS and (
            not self.model.tuned or words.is_english(change)
        )

    def look(self, photo: bytes, cancel: threading.Event | None) -> str:
        """Has the model encode and read the photo before the change is known.

        Our adapter also returns what it sees, which it will most likely say again then.
        """
        prompt = self._prompt([photo], _NO_CHANGE)
        writes = self._adapter and "seen" in DEPTHS[self._depth]
        only = replace(prompt, lines=1) if writes else replace(prompt, max_tokens=0)
        return dict(_parse(self.model.complete(only, cancel))).get("seen", "")

    def reason(
        self,
        photos: Sequence[bytes],
        change: str,
        cancel: threading.Event | None = None,
        on_fields: Callable[[Fields], None] | None = None,
    ) -> Fields:
        """The fields that the model wrote. ``objection`` tells whether they can be used."""
        on_text = (lambda text: on_fields(_parse(text))) if on_fields else None
        return _parse(self.model.complete(self._prompt(photos, change), cancel, on_text))

    def second_opinion(self, photo: bytes, change: str, cancel: threading.Event | None) -> Fields:
        """A target written with no steps before it, whose mistakes are other ones.

        Our adapter has read the photo already. An untuned model would have to read it again.
        """
        if self._depth != "both" or not self._adapter:
            return ()
        return _parse(self.model.complete(self._prompt([photo], change, direct=True), cancel))

    def _prompt(self, photos: Sequence[bytes], change: str, direct: bool = False) -> Prompt:
        # Requests that combine photos were trained without the intermediate steps.
        direct = direct or bool(len(photos) > 1 and self._adapter)
        names = DEPTHS["no-reasoning" if direct else self._depth]
        grammar = " ".join(f'"{name} " text' for name in names)
        prompt = Prompt(
            photos=tuple(photos),
            grammar=f'root ::= " "? {grammar}\ntext ::= [^\\n ] [^\\n]* "\\n"',
            lines=len(names),
            max_tokens=_TOKENS_PER_FIELD * len(names),
        )
        text = photos_line(len(photos)) + transcript.message_line(change)
        if self._adapter:
            draft = tuple(_OPENINGS.get(name, name) for name in names)
            return replace(prompt, text=text, adapter=self._adapter, draft=draft)
        settings = tomllib.loads(resources.text("prompts/reason.toml"))
        steps = "\n".join(f"{name}: {settings['fields'][name]}" for name in names)
        examples = [
            (
                f"(a photo)\n> {example['change']}",
                field_lines(tuple((name, example[name]) for name in names)).strip(),
            )
            for example in settings["examples"]
        ]
        instructions = f"{settings['instructions']}\n{steps}"
        return replace(prompt, messages=transcript.few_shot(instructions, examples, text))


def objection(fields: Fields, wanted: str) -> str | None:
    """Why the answer must not be used, or None. ``wanted`` is what the change asks to add."""
    target = dict(fields).get("target", "")
    said = [word for word in words.words(target) if words.content(word)]
    if not said:
        return say("it wrote no description")
    if max(Counter(said).values()) > 3:
        return say("its description repeats itself")
    if len(words.content(wanted)) > 2 and not words.content(wanted) & words.content(target):
        return say("its description leaves out the change")
    return None


def _parse(text: str) -> Fields:
    lines = (line.strip().partition(" ") for line in text.split("\n"))
    return tuple((name, rest.strip()) for name, _, rest in lines if name in _STEPS)
