"""Says things in the language of the turn, from the catalogues ``languages/*/replies.po``.

The English is the key, and stands in where a translation lacks. An English turn reads no catalogue
and does not import Babel.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache
from typing import TYPE_CHECKING

import resources

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"
OFFER = "offer"
"""The catalogues' context for what the user can send back."""
_WITHOUT_SPACES = ("zh",)

_language = ContextVar("language", default=ENGLISH)


@cache
def languages() -> tuple[str, ...]:
    """The codes of those that have a catalogue."""
    found = resources.path("languages").glob("*/replies.po")
    return tuple(sorted(path.parent.name for path in found))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Holds for this thread. A language without a catalogue is answered in English."""
    token = _language.set(code if code != ENGLISH and code in languages() else ENGLISH)
    try:
        yield
    finally:
        _language.reset(token)


def language() -> str:
    return _language.get()


def locale() -> "Locale | None":
    """None in English, whose forms are written out where they are used."""
    if language() == ENGLISH:
        return None
    from babel import Locale

    return Locale(language())


def say(english: str, /, **fields: object) -> str:
    """Fills the named fields. Whole numbers get their separators, so give a year as text."""
    return _filled(_forms(english)[0], fields)


def say_as(context: str, english: str, /, **fields: object) -> str:
    """For English words that are translated differently in another place."""
    return _filled(_forms(english, context)[0], fields)


def plural(one: str, many: str, count: int, /, **fields: object) -> str:
    """``count`` chooses the form, and is also the field ``{count}``."""
    forms, rules = _catalogue(language()).get(("", one), (one, many)), locale()
    single = rules.plural_form(count) == "one" if rules else count == 1
    return _filled(forms[0 if single else -1], {"count": count, **fields})


def later(english: str) -> str:
    """Marks a constant for the catalogues. ``say`` translates it when it is used."""
    return english


def translated(text: str, context: str) -> str:
    """For what may be a user's own text, which stays as it is, or a term such as "your aunt"."""
    return _forms(text, context)[0]


def offer(english: str, /, **fields: object) -> str:
    """A message for the user to send back. If it has fields, the language's reader must know it."""
    return say_as(OFFER, english, **fields)


def english_of(message: str, code: str) -> str | None:
    """What a message stands for, if the chat offers it, without fields, in that language."""
    return _fixed_offers(code).get(plain(message)) if code in languages() else None


def sentences(*parts: str) -> str:
    """One after the other, without the empty ones."""
    return ("" if language() in _WITHOUT_SPACES else " ").join(filter(None, parts))


def clauses(*parts: str) -> str:
    """With commas between them, without the empty ones."""
    return ("，" if language() in _WITHOUT_SPACES else ", ").join(filter(None, parts))


def quoted(text: str) -> str:
    return say("“{text}”", text=text)


def listed(items: Sequence[str], most: int = 4) -> str:
    """Such as "A, B and C", or "A, B, C and 5 more"."""
    if len(items) > most:
        rest = len(items) - most + 1
        items = [*items[: most - 1], plural("{count} more", "{count} more", rest)]
    if len(items) > 1 and (rules := locale()):
        from babel.lists import format_list

        return format_list(items, locale=rules)
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def either(items: Sequence[str]) -> str:
    """Such as "A or B or C"."""
    if len(items) > 1 and (rules := locale()):
        from babel.lists import format_list

        return format_list(items, "or", rules)
    return " or ".join(items)


def number(value: int) -> str:
    if not (rules := locale()):
        return f"{value:,}"
    from babel.numbers import format_decimal

    return format_decimal(value, locale=rules)


def day(when: date) -> str:
    if not (rules := locale()):
        return f"{when.day} {when:%B} {when.year}"
    from babel.dates import format_date

    return format_date(when, "long", rules)


def month(when: date) -> str:
    """With its year."""
    if not (rules := locale()):
        return f"{when:%B %Y}"
    from babel.dates import format_date

    return format_date(when, rules.datetime_skeletons["yMMMM"].pattern, rules)


def _forms(english: str, context: str = "") -> tuple[str, ...]:
    return _catalogue(language()).get((context, english), (english,))


def _filled(template: str, fields: dict[str, object]) -> str:
    return template.format_map(
        {name: number(value) if type(value) is int else value for name, value in fields.items()}
    )


def plain(text: str) -> str:
    """Without capitals, accents and punctuation, which people leave out when they type."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


@cache
def _catalogue(code: str) -> dict[tuple[str, str], tuple[str, ...]]:
    """The forms of each translation, by its context and its English singular."""
    if code == ENGLISH:
        return {}
    from babel.messages.pofile import read_po

    with resources.path(f"languages/{code}/replies.po").open("rb") as file:
        entries = [each for each in read_po(file) if each.id and not each.fuzzy]
    found = {(each.context or "", _all(each.id)[0]): _all(each.string) for each in entries}
    return {key: forms for key, forms in found.items() if all(forms)}


@cache
def _fixed_offers(code: str) -> dict[str, str]:
    """Not those that read the same in English, which tell no language."""
    return {
        plain(forms[0]): english
        for (context, english), forms in _catalogue(code).items()
        if context == OFFER and "{" not in english and plain(forms[0]) != plain(english)
    }


def _all(forms: str | Sequence[str] | None) -> tuple[str, ...]:
    return (forms,) if isinstance(forms, str) else tuple(forms or ("",))
