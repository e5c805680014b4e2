"""The phrases of ``resources/words/cues.toml``, and messages with their filler removed."""

import re
import tomllib
from functools import cache

import resources

_EDGES = " ,.;:!?*-–"


@cache
def patterns(name: str) -> tuple[re.Pattern[str], ...]:
    return tuple(re.compile(source, re.IGNORECASE) for source in _sources()[name])


@cache
def _sources() -> dict[str, list[str]]:
    return tomllib.loads(resources.text("words/cues.toml"))


def find(name: str, text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.search(text) for pattern in patterns(name))), None)


def restart(text: str, certain: bool) -> re.Match[str] | None:
    """The cue that the message leaves the subject; what follows it is the new one."""
    cue = find("restart", text) or (None if certain else find("likely_restart", text))
    return cue if cue and not find("same_subject", text[cue.end() :]) else None


def remove(name: str, text: str) -> str:
    for pattern in patterns(name):
        text = pattern.sub(" ", text).strip()
    return " ".join(text.split())


@cache
def _trailing_filler() -> re.Pattern[str]:
    return re.compile(rf"(?<=[ ,])(?:{'|'.join(_sources()['trailing_filler'])})$", re.IGNORECASE)


def tidy(text: str) -> str:
    """ "Can you find the photo of a red kite, please?" becomes "a red kite"."""
    while True:
        before = text = text.strip(_EDGES)
        for pattern in patterns("filler"):
            if match := pattern.match(text):
                text = text[match.end() :].lstrip(_EDGES)
        text = _trailing_filler().sub("", text)
        if text == before:
            return text
