"""Files that ship with the application: manifest, prompts, word lists, icons and weights."""

from functools import cache
from importlib.resources import files
from pathlib import Path


def path(name: str) -> Path:
    """The location of a shipped file, such as ``prompts/rewrite.txt``."""
    return Path(str(files(__name__).joinpath(name)))


def text(name: str) -> str:
    return path(name).read_text(encoding="utf-8")


@cache
def lines(name: str) -> tuple[str, ...]:
    """The entries of a list file, without blank lines and ``#`` comments."""
    stripped = (line.strip() for line in text(name).splitlines())
    return tuple(line for line in stripped if line and not line.startswith("#"))


@cache
def words(name: str) -> frozenset[str]:
    """The words of a list in ``words/`` that has several a line."""
    return frozenset(" ".join(lines(f"words/{name}.txt")).split())
