"""Replies to thanks, greetings and calls for help."""

import tomllib
from collections.abc import Sequence
from functools import cache

import resources


def reply(topic: str, turn: int, examples: Sequence[str]) -> str:
    """``turn`` varies the wording. ``examples`` are messages that work in this library."""
    choices = _replies()[topic]
    sentence = choices[turn % len(choices)]
    if topic == "help" and examples:
        return f"{sentence} Try: {', '.join(f'“{each}”' for each in examples)}."
    return sentence


@cache
def _replies() -> dict[str, list[str]]:
    return tomllib.loads(resources.text("words/replies.toml"))
