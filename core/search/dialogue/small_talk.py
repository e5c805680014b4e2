"""Replies to thanks, greetings and calls for help."""

import tomllib
from collections.abc import Sequence
from functools import cache

import resources
from core.speech import offer, say, sentences


def reply(topic: str, turn: int, examples: Sequence[str]) -> str:
    """``turn`` varies the wording. ``examples`` are messages that work in this library."""
    choices = _replies()[topic]
    line = say(
        choices[turn % len(choices)],
        undo=offer("undo"),
        help=offer("help"),
        next=offer("next"),
        favourite=offer("favourite it"),
    )
    return sentences(_how_to_search(examples), line) if topic == "help" else line


def _how_to_search(examples: Sequence[str]) -> str:
    if not examples:
        return say("Describe a photo, then correct me or add a date, a place or a person.")
    return say(
        "Describe a photo, such as “{example}”, "
        "then correct me or add a date, a place or a person.",
        example=examples[0],
    )


@cache
def _replies() -> dict[str, list[str]]:
    return tomllib.loads(resources.text("words/replies.toml"))
