"""Where each of a library's models runs: as seen in this process, or else when it last ran."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import get_args

from models import devices, placement
from models.placement import Cause, Part, Place
from models.storage import replacing

NAMES = {
    "photos": "Encoding photos",
    "descriptions": "Encoding descriptions",
    "language": "Language model",
    "ranking": "CAST and scoring",
    "faces": "Faces",
    "text": "Text in photos",
}
CAUSES: dict[Cause, str] = {
    "full": "the GPU is out of memory",
    "old": "the GPU or its driver is too old",
    "lacking": "the GPU lacks an operation that is needed",
    "absent": "the chosen GPU is not available",
    "failed": "the GPU failed",
}
_CPU = Place("cpu")


def fall_back_note(cause: Cause) -> str:
    return (
        f"The CPU has taken over, because {CAUSES[cause]}. Nothing is lost. "
        "`thatphoto status` says what runs where."
    )


def _described(place: Place | None) -> str:
    if place is None:
        return "has not run yet"
    return f"{place.device}, because {CAUSES[place.cause]}" if place.cause else place.device


class Placements:
    """``wanted`` gives the device that is asked for."""

    def __init__(self, cache: Path, wanted: Callable[[], str | None]) -> None:
        self.on_fall_back: Callable[[Cause], object] = lambda cause: None
        """Called once for each cause, however many models it drives off the GPU, on any thread."""
        self.on_move: Callable[[], object] = lambda: None
        self._path, self.wanted = cache / "devices.json", wanted
        self._told: set[Cause] = set()
        self._lock = threading.Lock()
        self.close = placement.listen(self._changed)

    def current(self) -> dict[str, Place | None]:
        """By the keys of ``NAMES``. None for one that may get a GPU, and has never tried."""
        places: dict[str, Place | None] = dict.fromkeys(NAMES, _CPU)
        if self.wanted() == "cpu":
            return places
        known = self._stored()
        if devices.gpu_present():
            places.update(dict.fromkeys(get_args(Part)))
        else:  # llama.cpp can use makes of GPU that torch cannot.
            known = {part: place for part, place in known.items() if part == "language"}
        places.update((known | placement.seen()).items())
        return places

    def lines(self) -> list[str]:
        """One for each model."""
        return [f"{NAMES[part]}: {_described(place)}" for part, place in self.current().items()]

    def try_again(self) -> None:
        """After the choice of device has changed."""
        placement.forget()
        self._told.clear()

    def _changed(self, part: Part, place: Place) -> None:
        with self._lock:
            if self.wanted() != "cpu":
                self._store(part, place)
            news = place.cause if place.cause not in self._told else None
            self._told.update([news] if news else [])
        self.on_move()
        if news:
            self.on_fall_back(news)

    def _store(self, part: Part, place: Place) -> None:
        stored = self._stored()
        if stored.get(part, None if devices.gpu_present() else _CPU) != place:
            fields = {name: asdict(each) for name, each in {**stored, part: place}.items()}
            with suppress(OSError), replacing(self._path) as partial:
                partial.write_text(json.dumps(fields), "utf-8")

    def _stored(self) -> dict[Part, Place]:
        try:
            fields = json.loads(self._path.read_bytes())
            stored = {part: Place(**fields[part]) for part in get_args(Part) if part in fields}
            return {part: each for part, each in stored.items() if each.cause in (None, *CAUSES)}
        except (OSError, ValueError, TypeError):
            return {}
