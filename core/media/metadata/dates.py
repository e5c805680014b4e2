"""Reads dates from tags and from file and folder names, and refuses impossible ones."""

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import PurePath

import resources
from core.media.metadata.facts import clean

# Scans of family albums are dated on purpose; anything earlier is a clock or software fault.
EARLIEST_YEAR = 1930
# What a clock that was never set shows: the start of Unix and of DOS time.
_EPOCH_DAYS = frozenset({(1969, 12, 31), (1970, 1, 1), (1980, 1, 1)})
_FOLDER_DEPTH = 3

_TAG = re.compile(
    r"(\d{4})(?:[-:/.]?(\d\d)(?:[-:/.]?(\d\d)(?:[T ]+(\d\d?)[:.]?(\d\d)(?:[:.]?(\d\d))?.*)?)?)?"
    r"(?:[-+Z: ][-+:\d ]*)?"
)
_YEAR = r"(?P<year>19\d\d|20\d\d)"
_NAME = re.compile(
    rf"(?<!\d){_YEAR}(?P<gap>[-_. ]?)(?P<month>\d\d)(?P=gap)(?P<day>\d\d)"
    r"(?:(?:[-_T ]{0,3}|,? [^\W\d]{1,3}(?: las)? )(?P<hour>\d\d?)[-_.:h ]?(?P<minute>\d\d)"
    r"[-_.:m ]?(?P<second>\d\d)\d{0,6}(?:\s?(?P<half>[AP]M))?)?(?!\d)"
)
_YEAR_LAST = re.compile(rf"(?<!\d)(\d\d?)([-_.])(\d\d?)\2{_YEAR}(?!\d)")
_UNIX_NAME = re.compile(r"(?:FB_IMG_|mmexport|wx_camera_|IMG_)?(1\d{9})(?:\d{3})?")
_HASH = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-|(?=\d*[a-f])[0-9a-f]{20}", re.IGNORECASE)
_FOLDER_NUMBERS = re.compile(
    rf"(?<![\w-]){_YEAR}(?:[-_./](?P<month>\d\d?)(?:[-_./](?P<day>\d\d?))?)?(?![^\W_])"
)


def from_tag(*values: object) -> datetime | None:
    """The first believable EXIF, IPTC or ISO date. An offset is dropped: the time is local."""
    for value in values:
        if match := _TAG.fullmatch(clean(value) or ""):
            year, month, day, *time = match.groups()
            if date := _date(year, month or 1, day or 1, *(part or 0 for part in time)):
                return date
    return None


def from_utc_tag(*values: object) -> datetime | None:
    date = from_tag(*values)
    return date.replace(tzinfo=UTC) if date else None


def from_timestamp(seconds: float | str) -> datetime | None:
    try:
        instant = datetime.fromtimestamp(int(float(seconds)), UTC)
    except (OverflowError, OSError, TypeError, ValueError):
        return None
    return instant if _believable(instant) else None


def from_name(path: str) -> datetime | None:
    """The date in names such as ``IMG-20240928-WA0022`` or ``Screenshot 2019-05-21 at 9.45.52``."""
    stem = PurePath(path).stem
    if match := _UNIX_NAME.fullmatch(stem):
        return from_timestamp(match[1])
    return None if _HASH.search(stem) else _day_in(stem)


def from_folders(path: str) -> datetime | None:
    """The start of the day, month or year named by the nearest folders, as in ``2019/07``."""
    folders = PurePath(path).parent.parts[-_FOLDER_DEPTH:]
    for index in reversed(range(len(folders))):
        if date := _day_in(folders[index]):
            return date
        below = "/".join(folders[index:])
        match = _FOLDER_NUMBERS.search(below)
        if match and match.start() < len(folders[index]):
            month = match["month"] or _month_named(below) or 1
            date = _date(match["year"], month, match["day"] or 1) or _date(match["year"], 1, 1)
            if date:
                return date
    return None


def _day_in(text: str) -> datetime | None:
    for match in _NAME.finditer(text):
        day = match.group("year", "month", "day")
        hour = int(match["hour"] or 0)
        if match["half"]:
            hour = hour % 12 + (12 if match["half"] == "PM" else 0)
        if date := _date(*day, hour, match["minute"] or 0, match["second"] or 0) or _date(*day):
            return date
    if found := _YEAR_LAST.search(text):
        first, _, second, year = found.groups()
        return _date(year, second, first) or _date(year, first, second)
    return None


def _month_named(text: str) -> int | None:
    months = _months()
    return next((months[w] for w in re.findall(r"[^\W\d_]+", text.lower()) if w in months), None)


@cache
def _months() -> dict[str, int]:
    rows = enumerate(resources.lines("words/folder_months.txt"), start=1)
    return {name: number for number, row in rows for name in row.split()}


def _date(*parts: str | int) -> datetime | None:
    year, month, day, hour, minute, second = [*map(int, parts), 0, 0, 0][:6]
    try:
        date = datetime(year, month, day, hour, minute, second)
    except ValueError:
        return None
    return date if _believable(date) else None


def _believable(date: datetime) -> bool:
    latest = datetime.now(date.tzinfo) + timedelta(days=2)
    is_epoch = (date.year, date.month, date.day) in _EPOCH_DAYS
    return date.year >= EARLIEST_YEAR and date <= latest and not is_epoch
