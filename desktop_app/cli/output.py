"""Results go to standard output, progress to standard error."""

import json
import re
import sys
import time
from collections.abc import Iterable
from typing import Any

import click

from core.values import (
    Clue,
    Face,
    Filter,
    Intent,
    Photo,
    Pointing,
    Progress,
    clock,
    clue_label,
    looks_told,
)

_PHASES = {
    "waiting": "Waiting for another ThatPhoto to finish indexing",
    "scanning": "Scanning",
    "reading": "Reading dates and places",
    "embedding": "Indexing",
    "linking": "Speeding up searches",
}


def print_json(value: Any) -> None:
    click.echo(json.dumps(value))


def filters_json(filters: Iterable[Filter]) -> list[dict[str, str]]:
    return [{"kind": each.kind, "label": each.label} for each in filters]


def face_json(face: Face) -> dict[str, Any]:
    size = face.photo.meta.width, face.photo.meta.height
    box = [round(share * pixels) for share, pixels in zip(face.box, size * 2, strict=True)]
    moment = {} if face.at is None else {"at": face.at}
    return {"box": box, "person": face.person, "name": face.name, **moment}


def clue_json(clue: Clue) -> dict[str, Any]:
    if isinstance(clue, Pointing):
        return {"closest": clue.closest, "passed": len(clue.shown)}
    return {"topic": clue.inquiry.topic, "answer": clue.chosen and clue.chosen.text}


def query_of(intent: Intent) -> str:
    """The description, and then the answers about looks, which describe the photo too."""
    return ", ".join(filter(None, (intent.description, *looks_told(intent.clues))))


def understood(intent: Intent) -> str:
    chips = [
        *(each.label for each in intent.filters),
        *(f"maybe {each.label}" for each in intent.guesses),
        *(f"without {thing}" for thing in intent.without),
        *filter(None, map(clue_label, intent.clues)),
    ]
    return " ".join([intent.description, *(f"[{chip}]" for chip in chips)]).strip()


def kind_of(duration: float | None) -> str:
    return "photo" if duration is None else "video"


def video_note(photo: Photo, at: float | None = None) -> str:
    """What follows a video's path: its length, and the moment that is meant."""
    if photo.meta.duration is None:
        return ""
    moment = "" if at is None else f"at {clock(at)} of "
    return f" (video, {moment}{clock(max(photo.meta.duration, 1))})"


def listed_path(photo: Photo) -> str:
    return f"{photo.path}{video_note(photo)}{' (offline)' * photo.offline}"


def say(text: str) -> None:
    click.echo(printable(text))


def printable(text: str) -> str:
    """File names and captions may hold control characters, which a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda found: ascii(found[0])[1:-1], text)


class ProgressLine:
    """One line that updates in a terminal, and a line every few seconds in a log."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._shown_at = 0.0
        self._topic = ""
        self._width = 0

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, *exception: object) -> None:
        self.clear()

    def __call__(self, label: str, done: int, total: int, suffix: str = "") -> None:
        topic = re.sub(r"[\d.]+$", "", label)
        now = time.monotonic()
        if topic == self._topic and now - self._shown_at < (0.1 if self._live else 10):
            return
        self._topic, self._shown_at = topic, now
        if label.startswith("Downloading"):
            count = f": {done / 1e6:,.0f} of {total / 1e6:,.0f} MB"
        else:
            count = f": {done:,} of {total:,}" if total else f": {done:,}" * bool(done)
        text = printable(label + count + suffix)
        click.echo(self._over(text) if self._live else text, nl=not self._live, err=True)

    def indexing(self, progress: Progress) -> None:
        if progress.phase == "idle":
            self.clear()
            if progress.error:
                click.echo(f"thatphoto: {printable(progress.error)}", err=True)
            return
        left = progress.seconds_left
        suffix = "" if left is None else f", {_duration(left)} left"
        label = "Paused on battery" if progress.on_battery else _PHASES[progress.phase]
        label = "Finding faces" if progress.analyser == "faces" else label
        self(label, progress.done, progress.total, suffix)

    def clear(self) -> None:
        if self._live and self._topic:
            click.echo(self._over("") + "\r", nl=False, err=True)

    def _over(self, text: str) -> str:
        """Covers the last line with spaces, since Windows' own console prints escape codes."""
        line, self._width = text.ljust(self._width), len(text)
        return f"\r{line}"


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
