"""Which files and folders a scan passes over."""

import fnmatch
import os
import re
import unicodedata
from collections.abc import Iterable, Sequence

import resources


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(fnmatch.translate, patterns)) or "(?!)", re.IGNORECASE)


_LITTER = _any_of(resources.lines("words/ignored_names.txt"))


def is_litter(name: str) -> bool:
    """Hidden files, and the folders where systems keep their bins and previews."""
    return bool(_LITTER.match(name))


class Ignoring:
    """The user's patterns, for what lies below ``root``.

    One without a slash matches a name. One with a slash matches the whole path, or the end of
    its part below the root.
    """

    def __init__(self, root: str, patterns: Sequence[str]) -> None:
        plain = [_plain(os.path.expanduser(pattern)).rstrip("/") for pattern in patterns]
        self._root = _plain(root).rstrip("/")
        self._any = bool(plain)
        self._names = _any_of(p for p in plain if "/" not in p)
        self._ends = _any_of(f"*/{p.removeprefix('**/')}" for p in plain if "/" in p)
        self._paths = _any_of(p for p in plain if os.path.isabs(p))

    def matches(self, path: str) -> bool:
        if not self._any:
            return False
        path = _plain(path)
        return bool(
            self._names.match(path.rpartition("/")[2])
            or self._ends.match(path.removeprefix(self._root))
            or self._paths.match(path)
        )


def _plain(path: str) -> str:
    return unicodedata.normalize("NFC", path.replace(os.sep, "/"))
