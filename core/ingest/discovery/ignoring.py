"""Which files and folders a scan passes over."""

import fnmatch
import os
import re
import unicodedata
from collections.abc import Callable, Sequence

import resources


def _regex(patterns: Sequence[str]) -> re.Pattern[str]:
    return re.compile(f"^(?:{'|'.join(map(fnmatch.translate, patterns))})", re.IGNORECASE)


def _matcher(patterns: Sequence[str]) -> Callable[[str], bool]:
    """For shell patterns. In pathspec's gitignore dialect, ``*`` would stop at a slash."""
    if not patterns:
        return lambda path: False
    from pathspec import PathSpec, RegexPattern  # Slow to import, and a search has no use for it.

    # The other backends lack parts of the syntax that fnmatch writes.
    return PathSpec([RegexPattern(_regex(patterns), include=True)], backend="simple").match_file


_LITTER = _regex(resources.lines("words/ignored_names.txt"))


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
        ends = [p.removeprefix("**/") for p in plain if "/" in p]
        self._root = _plain(root).rstrip("/")
        self._any = bool(plain)
        self._names = _matcher([p for p in plain if "/" not in p])
        # pathspec drops the leading slash of the path that it is given.
        self._ends = _matcher([*ends, *(f"*/{p}" for p in ends)])
        self._paths = _matcher([p.removeprefix("/") for p in plain if os.path.isabs(p)])

    def matches(self, path: str) -> bool:
        if not self._any:
            return False
        path = _plain(path)
        return (
            self._names(path.rpartition("/")[2])
            or self._ends(path.removeprefix(self._root))
            or self._paths(path)
        )


def _plain(path: str) -> str:
    return unicodedata.normalize("NFC", path.replace(os.sep, "/"))
