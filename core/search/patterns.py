"""Files of regular expressions, in which ``{name}`` stands for an earlier one."""

import re
import tomllib
from functools import cache

import resources


class Patterns:
    """A list is any of its entries, and an entry of a table is named ``table.entry``.

    Each is compiled on first use, and matches in any case.
    """

    def __init__(self, file: str) -> None:
        self._sources: dict[str, str] = {}
        self._tables: dict[str, list[str]] = {}
        for name, value in tomllib.loads(resources.text(f"words/{file}.toml")).items():
            if isinstance(value, dict):
                self._tables[name] = list(value)
                for entry, source in value.items():
                    self._add(f"{name}.{entry}", source)
            else:
                self._add(name, value)

    def __getitem__(self, name: str) -> re.Pattern[str]:
        return _compiled(self._sources[name])

    def entries(self, table: str) -> list[str]:
        """In the file's order."""
        return self._tables[table]

    def _add(self, name: str, value: str | list[str]) -> None:
        source = value if isinstance(value, str) else f"(?:{'|'.join(value)})"
        self._sources[name] = re.sub(r"\{([a-z_]+)\}", lambda used: self._sources[used[1]], source)


@cache
def load(file: str) -> Patterns:
    return Patterns(file)


@cache
def _compiled(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)
