"""The text that the rewriter reads and writes, in training and in use.

start a dog on a beach
> no, the black one
correct a black dog on a beach
> nobody else around
exclude a black dog on a beach | people
"""

from collections.abc import Sequence
from dataclasses import dataclass

KINDS = ("add", "correct", "exclude", "drop", "restart")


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
    kind, _, rest = line.strip().partition(" ")
    if kind not in KINDS:
        return None
    description, _, without = rest.partition("|")
    things = (thing.strip() for thing in without.split(","))
    return Step(say, kind, description.strip(), tuple(dict.fromkeys(filter(None, things))))


def _plain(text: str) -> str:
    return " ".join(text.replace("|", " ").split())
