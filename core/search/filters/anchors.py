"""Reads what is said from a photo, the anchor: "same day", "that trip", "another year"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache

from core.library.store.photo import Photo
from core.search.filters import periods
from core.search.filters.base import Filter, Mention
from core.search.filters.date_terms import number_words
from core.search.filters.facet import Setting
from core.search.filters.facets.camera import CameraFilter
from core.search.filters.facets.event import event_filter
from core.search.filters.facets.place import PlaceFilter
from core.search.filters.message import Message
from core.search.filters.periods import DAY, DateFilter
from core.search.filters.phrases import key, table
from core.search.filters.place_names import names_of
from core.speech import later, say

_TIMES = ("day", "weekend", "week", "month", "year", "time")
_VISIBLE = ("place", "country", "camera")
_FEW = 6
_NO_ANCHOR = later("No photo is selected or shown, so I left out “{words}”.")
_LACKS = {
    "date": later("That photo has no date, so I left out “{words}”."),
    "place": later("That photo has no location, so I left out “{words}”."),
    "country": later("That photo has no location, so I left out “{words}”."),
    "event": later("That photo is not part of a trip or an event, so I left out “{words}”."),
    "camera": later("That photo does not say which camera took it, so I left out “{words}”."),
}


@dataclass(frozen=True)
class Phrase:
    start: int
    end: int
    form: str
    """Which of ``_forms`` it has."""
    parts: dict[str, str]

    @property
    def subject(self) -> str:
        """The heading of its noun in the word list: "day" for "that evening"."""
        return _subjects()[self.parts.get("noun") or "here"]


@cache
def _subjects() -> dict[str, str]:
    return {key(noun): subject for subject, nouns in table("anchors").items() for noun in nouns}


@cache
def _forms() -> dict[str, str]:
    subjects = _subjects()
    noun = f"(?P<noun>{'|'.join(subjects)})s?"
    time = f"(?P<noun>{'|'.join(n for n in subjects if subjects[n] in _TIMES[:-1])})(?P<plural>s)?"
    count = rf"(?P<count>\d{{1,3}}|a few|few|several|{'|'.join(number_words())})"
    photo = r"(?:one|photo|picture|pic|image|shot)"
    this = rf"(?:(?:this|that)(?: {photo})?|the (?:selected|top) {photo}|it|here)"
    this = rf"(?P<this>{this}(?: was taken| was)?)"
    rest = r"(?:(?:the )?rest of |(?:later|earlier) (?:on )?|around |about )?"
    same = rf"{rest}(?:the |that |this )?(?:very |exact )?same"
    year = r"(?P<year>\d{4}|last year|a year (?:earlier|before|later))"
    return {
        "step": rf"(?:the |{count} ){time} (?P<way>before|after|earlier|later|prior)(?: than| to)?"
        rf"(?: {this})?",
        "bare step": rf"{time} (?P<way>before|after)(?: {this})?",
        "next": rf"(?:the )?(?:very )?(?P<way>next|following|previous|preceding) {time}",
        "same": rf"{same} {noun}(?: as {this}| as$)?",
        "same in": rf"{same} (?P<noun>{'|'.join(_TIMES)})(?: ,)? (?:but )?(?:in )?{year}",
        "same too": rf"(?<=and ){noun}(?: as {this}| as$)?",
        "that": rf"{rest}(?P<word>that|this) (?:very |whole |entire )?{noun}",
        "rest": rf"(?:the )?(?:rest of the|whole|entire) {noun}",
        "of": rf"the {noun} (?:of |from |when |where |that )?{this}",
        "other": r"(?:another|(?:a |any |some |all )?"
        rf"(?P<way>other|different|earlier|later|previous)) {noun}(?: (?:than|from) {this})?",
        "here": r"(?:taken|shot|from|near|around) (?:here|there|nearby)",
        "then": r"(?:around|about) (?P<noun>then)",
    }


def find_anchored(message: Message, setting: Setting, anchor: Photo | None) -> list[Mention]:
    phrases = _phrases(message)
    starts = {phrase.start for phrase in phrases}
    phrases = [p for p in phrases if _meant(message, p, starts)]
    if any(f.kind == "place" for f in setting.filters) and (
        anchor is None or message.any_has(0, len(message), "unlocated")
    ):
        # These take up the offer to add photos without a location.
        phrases = [p for p in phrases if not message.any_has(p.start, p.end, "same days")]
    yearly = any(phrase.form == "other" and phrase.subject == "year" for phrase in phrases)
    return [m for p in phrases for m in _mentions(message, p, setting, anchor, yearly=yearly)]


def _phrases(message: Message) -> list[Phrase]:
    """The longest from left to right, without overlaps."""
    if _subjects().keys().isdisjoint(word.removesuffix("s") for word in message.words):
        return []
    every = [
        Phrase(start, end, form, {name: text for name, text in found.groupdict().items() if text})
        for form, pattern in _forms().items()
        for start, end, found in message.matches(pattern)
    ]
    phrases: list[Phrase] = []
    for phrase in sorted(every, key=lambda phrase: (phrase.start, -phrase.end)):
        if phrase.form == "same too":  # "Same day and place"
            if phrases and phrases[-1].form == "same" and phrases[-1].end + 1 == phrase.start:
                phrases.append(phrase)
        elif not phrases or phrases[-1].end <= phrase.start:
            phrases.append(phrase)
    return phrases


def _meant(message: Message, phrase: Phrase, starts: set[int]) -> bool:
    """``starts`` are those of all the message's phrases."""
    start = phrase.start
    if message.has(start - 1, "numbered") or message.quoted(start - 1):
        return False
    if _read_from_today(message, phrase) or not _complete(message, phrase, starts):
        return False
    return "this" in phrase.parts or min(starts) < start or _introduced(message, phrase)


def _complete(message: Message, phrase: Phrase, starts: set[int]) -> bool:
    """Whether the phrase ends here, as it does not in "same day delivery van"."""
    end, word = phrase.end, message.word(phrase.end)
    if message.mark(end) or end in starts or word == "please" or message.has(end, "photos"):
        return True
    if "this" in phrase.parts or phrase.form.startswith("same"):
        return message.closed(end) or word.isdigit()
    # "That day at the beach" and "that place with the red door" say for themselves which one.
    accompanied = word == "with" and phrase.subject not in _VISIBLE
    joined = message.has(end, "but", "and", "or", "not", "also")
    return accompanied or joined or (word == "in" and end + 1 in starts)


def _introduced(message: Message, phrase: Phrase) -> bool:
    """Whether the words before it ask for photos, where "two dogs in the same place" describes."""
    start, form, subject = phrase.start, phrase.form, phrase.subject
    lead = start
    while not message.mark(lead - 1) and message.filler(lead - 1):
        lead -= 1
    opens = message.mark(lead - 1) or message.has(lead - 1, "besides", "outing")
    sourced = "from" in message.words[lead:start] or message.any_has(lead, start + 1, "taken")
    if subject == "time":  # "Jumping at the same time"
        return sourced or "year" in phrase.parts or message.word(start) in ("around", "about")
    if form == "other" and subject == "day":
        return False  # "That was another day" takes a detail back.
    if subject in _VISIBLE or form in ("bare step", "rest", "other"):
        return opens or sourced
    if opens or sourced or message.word(phrase.end) == "?":
        return True
    # "It was foggy that day" and "twins born on the same day" tell what the photo shows.
    telling = message.any_has(0, lead, "auxiliary") or message.word(0) in ("it", "we", "i")
    return not telling and message.word(lead - 1) not in ("born", "married", "delivered")


def _read_from_today(message: Message, phrase: Phrase) -> bool:
    """As "this week", "the previous year", "the other day" and "the whole year" are."""
    subject, noun = phrase.subject, phrase.parts.get("noun")
    if message.key(max(phrase.start - 3, 0), phrase.start) == "last year or":
        return True
    if phrase.form == "that":
        return phrase.parts["word"] == "this" and subject in _TIMES and noun not in ("day", "date")
    if phrase.form == "rest":
        return subject in ("year", "time") and "rest" not in message.words
    if phrase.form == "other":
        plural = message.word(phrase.end - 1).endswith("s")
        single = message.word(phrase.start - 1) == "the" or phrase.parts.get("way") == "previous"
        return subject == "time" or (single and not plural)
    return phrase.form == "next" and phrase.parts["way"] == "previous" and subject != "day"


def _mentions(
    message: Message, phrase: Phrase, setting: Setting, anchor: Photo | None, *, yearly: bool
) -> Iterator[Mention]:
    start, end, subject = phrase.start, phrase.end, phrase.subject
    stepping = phrase.form in ("step", "bare step", "next")
    day = _day_in_force(subject, setting) if stepping and "this" not in phrase.parts else None
    anchored = day is None
    if anchored and anchor and anchor.meta.taken:
        day = anchor.meta.taken.date()
    filter: Filter | None = None
    if subject not in _TIMES:
        filter = _shared_with(anchor, subject, setting) if anchor else None
    elif day:
        try:
            filter = _step(phrase, day) if stepping else _around(phrase, day, yearly=yearly)
        except (ValueError, OverflowError):
            note = say("There is no such date as {words}.", words=message.typed(start, end))
            yield Mention(start, end, note=note, stand_in="")
            return
    if filter is None:
        lack = _LACKS.get(subject, _LACKS["date"]) if anchor else _NO_ANCHOR
        note = say(lack, words=message.typed(start, end))
        yield Mention(start, end, note=note, stand_in="")
        return
    unsure = anchored and anchor and anchor.meta.date_guessed and subject in _TIMES
    note = say("That photo's date is only a guess.") if unsure else ""
    negative = phrase.form == "other" and phrase.parts.get("way") in (None, "other", "different")
    # "No, a different year" corrects the search in force, where "other years" leaves it.
    anchored = anchored and not (negative and message.word(end - 1) != "years")
    yield Mention(start, end, filter, note=note, negative=negative, anchored=anchored)


def _day_in_force(unit: str, setting: Setting) -> date | None:
    """A filter of just one such unit is stepped from, so that "the next day" can be repeated."""
    for old in setting.filters:
        if isinstance(old, DateFilter) and old.spans and old.spans[0][0] != date.min:
            day = old.spans[0][0]
            if old.spans == periods.units_back(unit, 0, day).spans:
                return day
    return None


def _step(phrase: Phrase, day: date) -> DateFilter:
    back = phrase.parts["way"] in ("before", "earlier", "prior", "previous", "preceding")
    unit, said = phrase.subject, phrase.parts.get("count", "")
    if said.isdecimal() or said in number_words():
        near = far = int(said) if said.isdecimal() else number_words()[said]
        near, far = (1, 4) if "couple" in said else (near, far)
    else:
        near, far = 1, _FEW if said or "plural" in phrase.parts else 1
    if unit == "weekend" and not back and day.weekday() < 5:
        near, far = near - 1, far - 1  # A weekday's own weekend is still to come.
    first, last = (periods.units_back(unit, n if back else -n, day) for n in (near, far))
    if first == last:
        return first
    return periods.days(min(first.spans + last.spans)[0], max(first.spans + last.spans)[1])


def _around(phrase: Phrase, day: date, *, yearly: bool) -> DateFilter:
    """``yearly`` says that the message asks for other years."""
    unit, year, way = phrase.subject, phrase.parts.get("year"), phrase.parts.get("way")
    if year:
        number = int(year) if year.isdecimal() else day.year + (1 if "later" in year else -1)
        day = periods.day_part(day.month, day.day).span(number)[0]
    if unit == "time":
        when = periods.days(day - 7 * DAY, day + 7 * DAY)
    else:
        when = periods.units_back(unit, int(unit == "weekend" and day.weekday() == 0), day)
    if way in ("earlier", "previous", "later"):
        return periods.open_ended("after" if way == "later" else "before", when, day)
    if yearly and unit != "year":
        first, last = (periods.day_part(end.month, end.day) for end in when.spans[0])
        name = f"{first.name} to {last.name}"
        return periods.every_year(when.part or periods.YearPart(name, first.first, last.last))
    return when


def _shared_with(anchor: Photo, subject: str, setting: Setting) -> Filter | None:
    meta, vocabulary = anchor.meta, setting.vocabulary
    if subject == "event":
        index = vocabulary.catalog.index_of(anchor.path)
        event = None if index is None else vocabulary.events().at(index)
        return event_filter(event) if event else None
    if subject == "camera":
        model = meta.camera
        return CameraFilter("camera", model, f"^{re.escape(model.lower())}$") if model else None
    country = names_of(None, None, meta.country, meta.country_code)
    if subject == "place" and (name := meta.city or meta.region):
        return PlaceFilter("place", name, frozenset({key(name)}), country)
    return PlaceFilter("place", meta.country, country) if meta.country else None
