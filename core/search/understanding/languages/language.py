"""The languages that have a folder in ``resources/languages``, and how each is written."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

import resources


@dataclass(frozen=True, eq=False)
class Language:
    """Its fields but ``code`` are the keys of ``language.toml``."""

    code: str
    stemmer: str = ""
    """Snowball's name for it."""
    han: bool = False
    """Whether it is written in Chinese characters, without spaces."""
    capital_nouns: bool = False
    adjectives_follow: bool = False
    compound_links: Sequence[str] = ()
    """What may stand between the parts of a compound word."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """What people type for a letter that their keyboard lacks."""
    abbreviations: Sequence[str] = ()
    """Words whose full stop ends no clause."""
    inner_commas: Sequence[str] = ()
    """Commas that end none either, each with a word before it or up to two after it."""

    @property
    def space(self) -> str:
        return "" if self.han else " "

    def rows(self, name: str) -> Iterator[tuple[str, str]]:
        """The foreign and the English side of each line of a table. A lone dash is nothing."""
        for line in resources.lines(f"languages/{self.code}/{name}.tsv"):
            foreign, _, english = (part.strip() for part in line.partition("\t"))
            if not english:
                raise ValueError(f"{self.code}/{name}.tsv has no tab in the line {line!r}")
            yield foreign, "" if english == "-" else english


@cache
def languages() -> dict[str, Language]:
    found = sorted(path.parent.name for path in resources.path("languages").glob("*/phrases.tsv"))
    return {
        code: Language(code, **tomllib.loads(resources.text(f"languages/{code}/language.toml")))
        for code in found
    }
