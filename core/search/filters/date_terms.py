"""A message as the terms of the date grammar, with shorthand written out.

Each word becomes one letter for its class, so that a form is a short regular expression.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cache

from core.search.filters.message import Message
from core.search.filters.numeric_dates import full_year
from core.search.filters.phrases import Phrases, key, table

# Digits add Y (a year), N (a number), O (3rd), C (1990s) and X (03/04/2021).
_LETTERS = {
    "month": "M", "season": "S", "feast": "F", "weekday": "K", "relative": "R",
    "years_back": "Z", "count": "W", "few": "V", "ordinal": "O", "decade": "C",
    "year": "y", "months": "m", "week": "w", "weekend": "k", "day": "d",
    "last": "L", "past": "P", "this": "T", "ago": "A", "since_ago": "H", "vor": "v",
    "stage": "e", "of": "o", "the": "t", "to": "-", "and": "&", "between": "B",
    "before": "<", "after": ">", "since": "s", "until": "u",
    "onwards": "n", "backwards": "b", "afterwards": "a", "beforehand": "f",
    "about": "~", "like": "l", "ish": "i", "or": "|", "more": "g", "less": "q", "or_more": "j",
    "vague": "G", "era": "E", "post": "p",
}  # fmt: skip
_TIME = r"t?\d\d? : \d\d(?: : \d\d)?z?(?!\S)"
_MARKS = {",": ",", ".": ".", "/": "/", "'": "'", "’": "'", ":": ":", "<": "<", ">": ">"}


@dataclass(frozen=True)
class Term:
    letter: str
    value: tuple[str, ...]
    start: int
    end: int

    @property
    def number(self) -> int:
        return int(self.value[0])


@cache
def _terms() -> Phrases[tuple[str, tuple[str, ...]]]:
    entries = {}
    for heading, phrases in table("dates").items():
        name, *value = heading.split()
        if name in _LETTERS:
            entries.update({key(phrase): (_LETTERS[name], tuple(value)) for phrase in phrases})
    return Phrases(entries)


@cache
def number_words() -> dict[str, int]:
    """The numbers that are written as words."""
    entries = _terms().entries.items()
    return {word: int(value[0]) for word, (letter, value) in entries if letter == "W"}


def is_month(word: str) -> bool:
    return _terms().entries.get(word, ("?",))[0] == "M"


def _digits(word: str) -> tuple[str, tuple[str, ...]]:
    if not word.isascii() or not word[:1].isdigit():
        return _MARKS.get(word, "?"), ()
    word = word.removesuffix("ish")
    if re.fullmatch(r"(18|19|20)\d\d", word):
        return "Y", (word,)
    if re.fullmatch(r"\d{1,3}", word):
        return "N", (word,)
    if found := re.fullmatch(r"(\d\d?)(st|nd|rd|th|er)", word):
        return "O", (found[1],)
    if re.fullmatch(r"(18|19|20)?\d0(s|er)", word):
        return "C", (word.rstrip("ser"),)
    if found := re.fullmatch(r"((?:18|19|20)\d\d)(0[1-9]|1[0-2])([0-3]\d)", word):
        return "X", ("-".join(found.groups()),)
    return ("X" if re.fullmatch(r"\d+([./-]\d+)+", word) else "?"), (word,)


@cache
def long_words() -> frozenset[str]:
    """The names of months, seasons, feasts and days that are long enough to be misspelt."""
    entries = _terms().entries.items()
    return frozenset(w for w, (letter, _) in entries if letter in "MSFKR" and len(w) > 3)


def terms_of(message: Message, today: date) -> list[Term]:
    terms = _hyphened(list(_as_typed(message)), message)
    if re.search("[NOY]", letters_of(terms)):
        for step in (_without_dashes, _joined_digits, _short_years, _listed, _range_marks):
            terms = step(terms, message, today)
    return terms


def letters_of(terms: list[Term]) -> str:
    return "".join(term.letter for term in terms)


def _as_typed(message: Message) -> Iterator[Term]:
    known = {start: (end, value) for start, end, value in _terms().scan(message.words)}
    at = 0
    while at < len(message):
        end, (letter, value) = known.get(at) or (at + 1, _digits(message.words[at]))
        if letter == "Y" and message.possessive(end) and value[0].endswith("0"):
            letter, end = "C", end + 1
        if letter == "X" and (time := re.match(_TIME, " ".join(message.words[end : end + 6]))):
            end += len(time[0].split())
        if not message.free(at, end):
            yield Term("?", value, at, end)
        elif letter == "?" and (pieces := _run_together(message.words[at])):
            yield from (Term(*piece, at, end) for piece in pieces)
        else:
            yield Term(letter, value, at, end)
        at = end


def _run_together(word: str) -> list[tuple[str, tuple[str, ...]]]:
    """For "12oct2019" and "xmas21"."""
    found = re.fullmatch(r"(\d\d?(?:st|nd|rd|th)?)?([a-z]+)(\d\d|\d{4})?", word)
    name = _terms().entries.get(found[2]) if found else None
    if not found or not name or name[0] not in "MSF":
        return []
    return [name if piece == found[2] else _digits(piece) for piece in found.groups() if piece]


def _found(pattern: str, terms: list[Term]) -> list[re.Match[str]]:
    """From the right, so that changing one leaves the others where they are."""
    return list(re.finditer(pattern, letters_of(terms)))[::-1]


def _unspaced(terms: list[Term], message: Message) -> bool:
    return " " not in message.typed(terms[0].start, terms[-1].end)


def _two_digits(term: Term) -> bool:
    return term.letter == "N" and len(term.value[0]) == 2


def _as_year(term: Term, today: date) -> Term:
    if not _two_digits(term):
        return term
    return replace(term, letter="Y", value=(str(full_year(term.value[0], today)),))


def _ends(term: Term, message: Message) -> bool:
    return message.closed(term.end) or message.has(term.end, "photos", "journey")


def _hyphened(terms: list[Term], message: Message) -> list[Term]:
    """A hyphen between letters is no token, but it makes a range of "Jan-Mar"."""
    for found in _found("MM|SS", terms):
        first, last = terms[found.start() : found.end()]
        if _unspaced([first, last], message):
            terms.insert(found.start() + 1, Term("-", (), first.end, last.start))
    return terms


def _without_dashes(terms: list[Term], message: Message, today: date) -> list[Term]:
    """For "12-Oct-2019", "2019/Oct/12" and "Oct-12-19"."""
    forms = r"Y[-/.]M(?:[-/.][NO])?|[NO][-/.]M(?:[-/.][YN])?|M[-/.][NO][-/.][YN]|[MSF][-/.][YNO]"
    for found in _found(forms, terms):
        run = terms[found.start() : found.end()]
        follows = letters_of(terms[found.end() : found.end() + 1])
        # "2019-March 2020" and "May-3 June" are ranges.
        ranges = follows == "M" or (follows == "Y" and run[0].letter not in "NO")
        if _unspaced(run, message) and not (len(run) == 3 and ranges):
            run = run[::2]
            if len(run) == 3 and run[0].letter != "Y":
                run[2] = _as_year(run[2], today)
            terms[found.start() : found.end()] = run
    return terms


def _joined_digits(terms: list[Term], message: Message, today: date) -> list[Term]:
    """For "2019 10 12", "2019:10:12" and "on 12/10"."""
    for found in _found(
        r"Y:?N:?N(?![ymwdM])|(?<![M/-])NNY|(?<![/.M])N(?:/N(?![/Mymwd])|\.N\.)", terms
    ):
        run = terms[found.start() : found.end()]
        start, end = run[0].start, run[-1].end
        fields = [term.value[0] for term in run if term.value]
        if len(fields) == 2:
            cued = message.has(start - 1, "cue", "taken") or message.word(start - 1) == "on"
            cued = cued or letters_of(terms[: found.start()])[-1:] in tuple("<>su")
            # "1/2" and "24/7" are seldom dates.
            plain = len("".join(fields)) in (3, 4) and fields != ["24", "7"]
            if not (plain and (cued or message.alone(start, end)) and _ends(run[-1], message)):
                continue
        mark = "." if "." in found[0] else "/"
        terms[found.start() : found.end()] = [Term("X", (mark.join(fields),), start, end)]
    return terms


def _short_years(terms: list[Term], message: Message, today: date) -> list[Term]:
    """For "xmas 21", "12 Oct 19", "July 85", "winter 19/20" and "in '19"."""
    for found in _found("SN[/-]N", terms):
        first, last = terms[found.start() + 1], terms[found.end() - 1]
        if _two_digits(first) and _two_digits(last):
            years = f"{full_year(first.value[0], today)}/{last.value[0]}"
            terms[found.start() + 1 : found.end()] = [Term("X", (years,), first.start, last.end)]
    for found in _found(
        r"(?:[SF]o?|[NO]o?M|M(?:[NO],?|o)?|')N(?![-/:]N|[ymwdM']|[&|]N[Mymwd])", terms
    ):
        first, last = terms[found.start()], terms[found.end() - 1]
        if not _two_digits(last) or not _ends(last, message):
            continue
        if message.has(first.start - 1, "indefinite"):  # "A fall of 30"
            continue
        if first.letter == "'":
            if not re.search("[MSF]o?$", letters_of(terms[: found.start()])):
                year = replace(_as_year(last, today), start=first.start)
                terms[found.start() : found.end()] = [year]
        elif first.letter != "M" or last.number > 31 or re.match("M[oO]", found[0]):
            terms[found.end() - 1] = _as_year(last, today)
    for found in _found(r"(?<!M)Y[-u&|]N(?![-/.:oMymwd])", terms):  # "2018 to 20"
        first, last = terms[found.start()], terms[found.end() - 1]
        year = _as_year(last, today)
        if 0 < year.number - first.number < 20 and _ends(last, message):
            terms[found.end() - 1] = year
    return terms


def _listed(terms: list[Term], message: Message, today: date) -> list[Term]:
    """Each day of "24 and 25 December" gets the month, and each of "May or June 2019" the year."""
    joint = "(?:,?[&|]|[,/])t?"
    for pattern, sharing, shared in (
        (rf"(?<![BM/])(?<![BM]t)(?:[NO]{joint})+[NO]o?M", "NO", "M"),
        (rf"M[NO](?:{joint}[NO](?!o?[Mymwd]))+", "NO", "M"),
        (rf"(?<![NOB])(?:[MSF]{joint})+[MSF]o?Y", "MSF", "Y"),
    ):
        for found in _found(pattern, terms):
            run = terms[found.start() : found.end()]
            given = next(term for term in run if term.letter == shared)
            items = [at for at in range(*found.span()) if terms[at].letter in sharing]
            leads = given is run[0]
            if leads and not (_ends(run[-1], message) or message.word(run[-1].end).isdigit()):
                continue
            for at in reversed(items[1:] if leads else items[:-1]):
                copy = replace(given, start=terms[at].start, end=terms[at].end)
                terms.insert(at + (not leads), copy)
    return terms


def _range_marks(terms: list[Term], message: Message, today: date) -> list[Term]:
    """For "2019..2021", "2019+", "from 2019 on", "post 2020" and "by 2019"."""
    for found in _found(r"(?<![M/.-])N\.?[-&|]X", terms):  # "24-26.12.2021"
        day, last = terms[found.start()], terms[found.end() - 1]
        whole = re.fullmatch(r"(\d\d?)(\.\d\d?\.\d+|/\d\d?/\d+)", last.value[0])
        if (
            whole
            and day.number < int(whole[1])
            and ("." in whole[2] or int(whole[1]) > 12 < day.number)
        ):
            end = terms[found.end() - 2].start
            terms[found.start() : found.end() - 2] = [
                Term("X", (day.value[0] + whole[2],), day.start, end)
            ]
    for found in _found(r"(?<=[YX])\.{2,3}(?=[YX])", terms):
        terms[found.start() : found.end()] = [replace(terms[found.start()], letter="-")]
    for found in _found(r"[bn](?=[YXMSF])", terms):  # "After 2018 and before 2020"
        term = terms[found.start()]
        if way := {"before": "<", "after": ">"}.get(message.word(term.end - 1)):
            joint = Term(
                "&" if message.has(term.start, "and") else "|", (), term.start, term.end - 1
            )
            terms[found.start() : found.end()] = [joint, Term(way, (), term.end - 1, term.end)]
    for at, term in enumerate(terms):
        word, before = message.key(term.start, term.end), letters_of(terms[max(at - 1, 0) : at])
        following = letters_of(terms[at + 1 : at + 3])
        if term.letter == "p" and re.match("-?[YX]", following):
            terms[at] = replace(term, letter=">")
        elif word == "by" and re.match("[YX]|MY", following):
            terms[at] = replace(term, letter="u")
        elif before in ("Y", "X") and message.mark(term.end) and not following[:1].isalpha():
            onwards = word == "on" and "from" in message.words[: term.start]
            if onwards or message.word(term.start) in ("+", "-"):
                terms[at] = replace(term, letter="n")
    return terms
