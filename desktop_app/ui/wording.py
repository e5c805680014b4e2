"""Turns names, counts and times into text that Qt shows as it is."""

import html
import os
import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime

from core.values import Event, Metadata, Photo, clock

UNNAMED = "Unnamed person"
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
    return f"“{shortened(name, 40)}”"


def menu_text(name: str) -> str:
    """A menu would take an ampersand for the mark of a key."""
    return shortened(plain(name), 48).replace("&", "&&")


def sentence(text: str) -> str:
    """With a capital, unless the text starts with a name such as ``a.jpg``."""
    return text[0].upper() + text[1:] if re.match(r"[a-z]+\b(?![._-])", text) else text


def file_name(path: str) -> str:
    return plain(os.path.basename(path) or path)


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def photos_and_videos(photos: int, videos: int) -> str:
    counts = [count(n, noun) for n, noun in ((photos, "photo"), (videos, "video")) if n]
    return " and ".join(counts) or count(0, "photo")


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
        return f"Video, {duration(meta.duration)}"
    return "Live Photo" if meta.motion else ""


def progress(label: str, done: int, total: int) -> str:
    """A total of 0 is unknown."""
    return f"{label} · {100 * done // total}%" if total else f"{label}…"


def time_left(seconds: float) -> str:
    if seconds < 50:
        return "less than a minute left"
    hours, minutes = divmod(round(seconds / 60), 60)
    if not hours:
        return f"about {minutes} min left"
    return f"about {hours} h {minutes} min left" if minutes else f"about {hours} h left"


def file_size(size: int) -> str:
    if size >= 1e9:
        return f"{size / 1e9:.1f} GB"
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(1, round(size / 1e3))} kB"


def day(moment: date) -> str:
    return f"{moment.day} {moment:%B} {moment.year}"


def days(start: date, end: date) -> str:
    """Such as "3 to 9 April 2020"."""
    if start == end:
        return day(end)
    if start.year != end.year:
        return f"{day(start)} to {day(end)}"
    month = "" if start.month == end.month else f" {start:%B}"
    return f"{start.day}{month} to {day(end)}"


def event_note(event: Event) -> str:
    """Its dates and its count. One that is named after its date gets its place instead."""
    when = days(event.start, event.end)
    if when in event.name or event.name == day(event.start):
        when = "" if event.trip else event.place or ""
    return " · ".join(filter(None, (when, count(event.photos, "photo"))))


def lately(moment: datetime) -> str:
    days = (date.today() - moment.date()).days
    if days in (0, 1):
        return f"{('Today', 'Yesterday')[days]}, {moment:%H:%M}"
    return f"{moment:%A}" if 1 < days < 7 else day(moment)


def place(meta: Metadata) -> str:
    return ", ".join(part for part in (meta.city or meta.region, meta.country) if part)


def when_and_where(meta: Metadata) -> str:
    when = day(meta.taken) + (" (guessed)" if meta.date_guessed else "") if meta.taken else ""
    return " · ".join(part for part in (when, place(meta)) if part)


def caption(photo: Photo) -> str:
    """Short enough for a tile."""
    meta, about = photo.meta, "about " if photo.meta.date_guessed else ""
    when = f"{about}{meta.taken.day} {meta.taken:%b} {meta.taken.year}" if meta.taken else ""
    known = " · ".join(filter(None, (when, meta.city or meta.country)))
    return plain(known) or file_name(photo.path)


def summary(photo: Photo) -> str:
    offline = "On a drive that is not connected" if photo.offline else ""
    lines = (file_name(photo.path), kind(photo.meta), when_and_where(photo.meta), offline)
    return "\n".join(filter(None, lines))
