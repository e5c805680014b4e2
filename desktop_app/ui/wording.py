"""Turns names, counts and times into text that Qt shows as it is."""

import html
import os
import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime

from PySide6.QtCore import QDate

from core.values import AnalyserStatus, Event, Metadata, Photo, clock, date_precision, event_titles
from desktop_app.ui.translation import from_core, language, locale, place_name, tr

UNNAMED = tr("Unnamed person")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LONG_RUN = re.compile(r"\S{25,}")
_MOST_TOLD_APART = 500


def plain(text: str) -> str:
    """Bytes of a file name that are not UTF-8 become the replacement character."""
    return unicodedata.normalize("NFC", _SURROGATE.sub("\ufffd", text))


def breakable(text: str) -> str:
    """Lets a label wrap inside a path or another long word, which Qt would clip."""

    def split(run: re.Match[str]) -> str:
        return "\u200b".join(re.findall(r"[^/\\_]{1,20}[/\\_]?|.", run[0]))

    return _LONG_RUN.sub(split, text)


def tooltip(text: str) -> str:
    """Tooltips guess whether text is HTML and cannot be told not to, so escape it."""
    # Left to wrap, Qt breaks even short lines.
    spacing = "pre-wrap" if any(len(line) > 80 for line in text.splitlines()) else "pre"
    return f'<p style="white-space:{spacing}">{html.escape(plain(text))}</p>' if text else ""


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def quoted(name: str) -> str:
    return tr("“{name}”", name=shortened(name, 40))


def menu_text(name: str) -> str:
    """A menu would take an ampersand for the mark of a key."""
    return shortened(plain(name), 48).replace("&", "&&")


def sentence(text: str) -> str:
    """With a capital, unless the text starts with a name such as ``a.jpg``."""
    return text[0].upper() + text[1:] if re.match(r"[a-zà-ÿ]+\b(?![._-])", text) else text


def sentences(*parts: str) -> str:
    """One after the other, without the empty ones."""
    return ("" if language() == "zh" else " ").join(filter(None, parts))


def problem(reason: str) -> str:
    """What core says has gone wrong, as a sentence in the window's language."""
    return sentence(from_core(reason))


def file_name(path: str) -> str:
    return plain(os.path.basename(path) or path)


def number(value: int) -> str:
    return locale().toString(int(value))


def photos(number: int) -> str:
    return tr("{n} photo", "{n} photos", number)


def photos_and_videos(stills: int, videos: int) -> str:
    if not videos:
        return photos(stills)
    clips = tr("{n} video", "{n} videos", videos)
    return tr("{first} and {last}", first=photos(stills), last=clips) if stills else clips


def count_of(photos: Sequence[Photo]) -> str:
    """Such as "2 photos and 1 video". Very many are all called photos, to save reading them."""
    few = photos if len(photos) <= _MOST_TOLD_APART else ()
    videos = sum(photo.meta.duration is not None for photo in few)
    return photos_and_videos(len(photos) - videos, videos)


def duration(seconds: float) -> str:
    """The shortest clip lasts "0:01"."""
    return clock(max(1, round(seconds)))


def kind(meta: Metadata) -> str:
    """Empty for a still photo."""
    if meta.duration is not None:
        return tr("Video, {duration}", duration=duration(meta.duration))
    return tr("Live Photo") if meta.motion else ""


def progress(label: str, done: int, total: int) -> str:
    """A total of 0 is unknown."""
    label = from_core(label)
    if not total:
        return f"{label}…"
    return tr("{doing} · {percent}%", doing=label, percent=100 * done // total)


def analysed(status: AnalyserStatus) -> str:
    """Empty where there is nothing for it to do."""
    done, total = number(status.done), number(status.done + status.pending)
    text = tr("{done} of {total} done", done=done, total=total)
    return text if status.done or status.pending else ""


def time_left(seconds: float) -> str:
    if seconds < 50:
        return tr("less than a minute left")
    hours, minutes = divmod(round(seconds / 60), 60)
    if not hours:
        return tr("about {minutes} min left", minutes=minutes)
    if not minutes:
        return tr("about {hours} h left", hours=hours)
    return tr("about {hours} h {minutes} min left", hours=hours, minutes=minutes)


def file_size(size: int) -> str:
    if size >= 1e9:
        return tr("{size} GB", size=locale().toString(size / 1e9, "f", 1))
    if size >= 1e6:
        return tr("{size} MB", size=locale().toString(size / 1e6, "f", 1))
    return tr("{size} kB", size=max(1, round(size / 1e3)))


def dated(moment: date, form: str) -> str:
    """``form`` is one of Qt's date formats, translated."""
    return locale().toString(QDate(moment.year, moment.month, moment.day), form)


def month(moment: date) -> str:
    return dated(moment, tr("MMMM yyyy", "date format"))


def day(moment: date) -> str:
    return dated(moment, tr("d MMMM yyyy", "date format"))


def weekday(moment: date) -> str:
    """With its date."""
    return dated(moment, tr("dddd d MMMM yyyy", "date format"))


def days(start: date, end: date) -> str:
    """Such as "3 to 9 April 2020". Chinese shortens the end, and the others the start."""
    if start == end:
        return day(end)
    if start.year != end.year:
        first, last = day(start), day(end)
    elif start.month != end.month:
        first = dated(start, tr("d MMMM", "date format: from, within a year"))
        last = dated(end, tr("d MMMM yyyy", "date format: until, within a year"))
    else:
        first = dated(start, tr("d", "date format: from, within a month"))
        last = dated(end, tr("d MMMM yyyy", "date format: until, within a month"))
    return tr("{first} to {last}", first=first, last=last)


def event_name(event: Event) -> str:
    """The library names an event in English. A name that the user gave stays as it is."""
    start, end = event.start, event.end
    where, _, when = event.name.rpartition(", ")
    made = {
        event_titles.month(start): month(start) if where else when,
        event_titles.days(start, start): day(start),
        event_titles.days(start, end): days(start, end),
    }
    if when not in made or where not in ("", event.place):
        return event.name
    return tr("{place}, {date}", place=_places(where), date=made[when]) if where else made[when]


def event_note(event: Event) -> str:
    """Its dates and its count. One that is named after its date gets its place instead."""
    when, name = days(event.start, event.end), event_name(event)
    if when in name or name == day(event.start):
        when = "" if event.trip else _places(event.place or "")
    return " · ".join(filter(None, (when, photos(event.photos))))


def lately(moment: datetime) -> str:
    days, time = (date.today() - moment.date()).days, f"{moment:%H:%M}"
    if days in (0, 1):
        return tr("Yesterday, {time}", time=time) if days else tr("Today, {time}", time=time)
    return dated(moment, "dddd") if 1 < days < 7 else day(moment)


def place(meta: Metadata) -> str:
    return ", ".join(map(place_name, filter(None, (meta.city or meta.region, meta.country))))


def taken(photo: Photo, short: bool = False) -> str:
    """The day, or the month or the year where no more is known. Empty without a date."""
    moment, known = photo.meta.taken, date_precision(photo.path, photo.meta)
    if moment is None:
        return ""
    if known == "year":
        return dated(moment, tr("yyyy", "date format"))
    if known == "month":
        return dated(moment, tr("MMM yyyy", "date format")) if short else month(moment)
    return dated(moment, tr("d MMM yyyy", "date format")) if short else day(moment)


def when_and_where(photo: Photo) -> str:
    meta, when = photo.meta, taken(photo)
    if when and meta.date_guessed:
        when = tr("{date} (guessed)", date=when)
    return " · ".join(part for part in (when, place(meta)) if part)


def caption(photo: Photo) -> str:
    """Short enough for a tile."""
    meta, when = photo.meta, taken(photo, short=True)
    if when and meta.date_guessed:
        when = tr("about {date}", date=when)
    known = " · ".join(filter(None, (when, place_name(meta.city or meta.country))))
    return plain(known) or file_name(photo.path)


def summary(photo: Photo) -> str:
    offline = tr("On a drive that is not connected") if photo.offline else ""
    lines = (file_name(photo.path), kind(photo.meta), when_and_where(photo), offline)
    return "\n".join(filter(None, lines))


def _places(text: str) -> str:
    """An event's, such as "Paris and Rome". Trinidad and Tobago is one country."""
    first, _, last = text.rpartition(" and ")
    if not first or place_name(text) != text:
        return place_name(text)
    first = ", ".join(map(place_name, first.split(", ")))
    return tr("{first} and {last}", first=first, last=from_core(place_name(last)))
