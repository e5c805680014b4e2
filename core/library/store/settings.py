"""The choices that a user makes for a library."""

import json
from collections.abc import Iterable
from contextlib import suppress

from core.errors import LibraryError
from core.library.store.database import Database

_ANALYSER_OFF = "analyser_off:"


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ignore_patterns(self) -> list[str]:
        with suppress(ValueError, TypeError):
            patterns = json.loads(self._database.setting("ignore_patterns") or "[]")
            if isinstance(patterns, list) and all(isinstance(p, str) for p in patterns):
                return patterns
        raise LibraryError("the setting ignore_patterns is not a JSON list of patterns")

    def set_ignore_patterns(self, patterns: Iterable[str]) -> None:
        distinct = dict.fromkeys(filter(None, map(str.strip, patterns)))
        self._database.set_setting("ignore_patterns", json.dumps(list(distinct)))

    def pauses_on_battery(self) -> bool:
        return bool(self._database.setting("pause_on_battery"))

    def set_pause_on_battery(self, pause: bool) -> None:
        self._database.set_setting("pause_on_battery", int(pause))

    def analysers_off(self) -> set[str]:
        sql = "SELECT key FROM settings WHERE key GLOB ? AND value"
        rows = self._database.rows(sql, [f"{_ANALYSER_OFF}*"])
        return {key.removeprefix(_ANALYSER_OFF) for (key,) in rows}

    def turn_analyser(self, name: str, on: bool) -> None:
        self._database.set_setting(_ANALYSER_OFF + name, int(not on))

    def device(self) -> str | None:
        """None until the user has chosen one."""
        return self._database.setting("device")
