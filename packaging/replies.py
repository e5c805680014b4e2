"""Brings resources/languages/*/replies.po up to date: python packaging/replies.py

A new sentence is added with an empty translation, and one that is no longer said is dropped.
"""

import ast
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

import resources
from core import speech
from core.search.dialogue import asking
from core.search.filters import kinship
from core.search.filters.labels import seasons_and_feasts
from core.search.filters.phrases import table
from core.search.filters.place_names import LONG_WINDED
from core.speech import OFFER
from models.traits.questions import questions

CORE = Path(__file__).resolve().parents[1] / "core"
_MOST_FACES = 13

Key = tuple[str | None, str | tuple[str, ...]]
"""The context, and the English with its plural if it has one."""


def template() -> Catalog:
    catalogue = Catalog()
    for context, english in (*_in_the_code(), *_in_the_lists()):
        catalogue.add(english, context=context)
    return catalogue


def _in_the_code() -> Iterator[Key]:
    for path in sorted(CORE.rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: call.lineno):
            texts = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
            match ast.unparse(call.func).removeprefix("speech."), *texts:
                case "say" | "later", str(english):
                    yield None, english
                case "plural", str(one), str(many), _:
                    yield None, (one, many)
                case "offer", str(english):
                    yield OFFER, english
                case "say_as", str(context), str(english):
                    yield context, english


def _in_the_lists() -> Iterator[Key]:
    for lines in tomllib.loads(resources.text("words/replies.toml")).values():
        yield from ((None, line) for line in lines)
    for question in questions():
        yield None, question.text
        yield from ((OFFER, option.text) for option in question.options)
    yield from ((OFFER, line.split(" | ")[0]) for line in resources.lines("words/facets.txt"))
    yield from ((OFFER, text) for text in (*asking.CHOICES, asking.place(1, 3)))
    yield from ((OFFER, asking.place(at, _MOST_FACES)) for at in range(_MOST_FACES))
    yield from (("subject", subject) for subject in resources.lines("words/examples.txt"))
    for relation in (kinship.ME, *table("kinship")):
        yield from (("person", name(relation)) for name in (kinship.spoken, kinship.called))
    yield from (("date", name) for name in seasons_and_feasts())
    yield from (("place", heading.split(", ")[0]) for heading in table("continents"))
    yield from (("place", name) for name in LONG_WINDED)
    for heading in table("places"):
        code, _, name = heading.partition(" ")
        if code != "*":
            yield "place", name if code.isupper() else heading


def main() -> None:
    for code in speech.languages():
        path = resources.path(f"languages/{code}/replies.po")
        with path.open("rb") as file:
            catalogue = read_po(file)
        catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True)


if __name__ == "__main__":
    main()
