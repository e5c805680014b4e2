"""Replies to thanks, greetings and calls for help."""

import tomllib
from collections.abc import Sequence
from functools import cache

import resources


def reply(topic: str, turn: int, examples: Sequence[str]) -> str:
    """``turn`` varies the wording. ``examples`` are messages that work in this library."""
    choices = _replies()[topic]
    example = f", such as “{examples[0]}”" if examples else ""
    return choices[turn % len(choices)].format(example=example)


@cache
def _replies() -> dict[str, list[str]]:
    return tomllib.loads(resources.text("words/replies.toml"))
