"""The text that the rewriter reads and writes, in training and in use.

start a dog on a beach
> no, the black one
correct a black dog on a beach
> nobody else around
exclude a black dog on a beach | people
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from core.search import words

KINDS = ("add", "correct", "exclude", "drop", "restart")
# A longer message is a description in itself, and would take the model seconds to read.
MOST_WORDS = 60


@dataclass(frozen=True)
class Step:
    """A message, what kind of change it made, and the search that it led to."""

    say: str
    kind: str
    description: str
    without: tuple[str, ...] = ()


def message_line(say: str) -> str:
    return f"> {_plain(say)}\n"


def search_line(step: Step, kind: str | None = None) -> str:
    without = f" | {', '.join(map(_plain, step.without))}" if step.without else ""
    return f"{kind or step.kind} {_plain(step.description)}{without}\n"


def history(steps: Sequence[Step]) -> str:
    later = (message_line(step.say) + search_line(step) for step in steps[1:])
    return search_line(steps[0], "start") + "".join(later)


def parse(say: str, line: str) -> Step | None:
    """The step that the model wrote in answer to ``say``, or None if it is not one."""
    kind, _, rest = words.printable(line).partition(" ")
    if kind not in KINDS:
        return None
    description, _, without = rest.partition("|")
    things = (thing.strip() for thing in without.split(","))
    return Step(say, kind, description.strip(), tuple(dict.fromkeys(filter(None, things))))


def few_shot(
    instructions: str, examples: Sequence[Sequence[str]], question: str
) -> tuple[tuple[str, str], ...]:
    """Chat messages for an untuned model. Not every chat template has a system role."""
    texts = [*(text for example in examples for text in example), question.strip()]
    texts[0] = f"{instructions}\n\n{texts[0]}"
    return tuple(zip(cycle(("user", "assistant")), texts))


def _plain(text: str) -> str:
    return words.printable(text.replace("|", " "))
