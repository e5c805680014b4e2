"""Where each model was seen to run in this process, and why one had to leave the GPU."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

Part = Literal["photos", "descriptions", "language", "ranking"]
Cause = Literal["full", "old", "lacking", "absent", "failed"]

# CUDA, MPS and llama.cpp tell these apart only in the words of their errors.
_SIGNS: dict[Cause, tuple[str, ...]] = {
    "full": ("out of memory", "alloc_failed", "failed to allocate", "invalid buffer size"),
    "old": ("no kernel image", "too old", "arch_mismatch", "driver version is insufficient"),
    "lacking": ("not implemented", "not currently implemented", "not support", "not_supported"),
}


@dataclass(frozen=True)
class Place:
    """``cause`` is why a model runs on the CPU though it was meant for the GPU."""

    device: str
    cause: Cause | None = None
    detail: str = ""
    """The first line of the error."""


Listener = Callable[[Part, Place], None]

_places: dict[Part, Place] = {}
_listeners: list[Listener] = []
_lock = threading.Lock()


def ran(part: Part, device: str) -> None:
    """A model that has left the GPU keeps its cause."""
    if not (device == "cpu" and left_gpu(part)):
        _record(part, Place(device))


def fell_back(part: Part, error: BaseException | str, cause: Cause | None = None) -> None:
    detail = str(error).strip().partition("\n")[0][:200]
    _record(part, Place("cpu", cause or cause_of(error), detail))


def seen() -> dict[Part, Place]:
    return dict(_places)


def left_gpu(part: Part) -> bool:
    return part in _places and _places[part].cause is not None


def listen(listener: Listener) -> Callable[[], None]:
    """It is called at each change, on the model's thread. Returns the call that ends this."""
    _listeners.append(listener)
    return lambda: _listeners.remove(listener) if listener in _listeners else None


def forget() -> None:
    """Gives the GPU another chance."""
    _places.clear()


def _record(part: Part, place: Place) -> None:
    with _lock:
        changed, _places[part] = _places.get(part) != place, place
    for listener in list(_listeners) if changed else ():
        listener(part, place)


def cause_of(error: BaseException | str) -> Cause:
    words = str(error).lower()
    known = (cause for cause, signs in _SIGNS.items() if any(sign in words for sign in signs))
    return next(known, "lacking" if isinstance(error, NotImplementedError) else "failed")
