"""The library's settings that steer indexing."""

import json
from collections.abc import Iterable
from contextlib import suppress

import psutil

from core.errors import LibraryError
from core.library.library import Library


def ignore_patterns(library: Library) -> list[str]:
    with suppress(ValueError, TypeError):
        patterns = json.loads(library.database.setting("ignore_patterns") or "[]")
        if isinstance(patterns, list) and all(isinstance(p, str) for p in patterns):
            return patterns
    raise LibraryError("the setting ignore_patterns is not a JSON list of patterns")


def set_ignore_patterns(library: Library, patterns: Iterable[str]) -> None:
    distinct = dict.fromkeys(filter(None, map(str.strip, patterns)))
    library.database.set_setting("ignore_patterns", json.dumps(list(distinct)))


def pauses_on_battery(library: Library) -> bool:
    return bool(library.database.setting("pause_on_battery"))


def set_pause_on_battery(library: Library, pause: bool) -> None:
    library.database.set_setting("pause_on_battery", int(pause))


def held_by_battery(library: Library) -> bool:
    # Some systems have no battery sensor, and some drivers fail while the plug is pulled.
    with suppress(AttributeError, OSError):
        battery = pauses_on_battery(library) and psutil.sensors_battery()
        return bool(battery and battery.power_plugged is False)
    return False
