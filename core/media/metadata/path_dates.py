"""Guesses a date from the names of a file and of its folders."""

import re
import unicodedata
from datetime import UTC, datetime
from functools import cache
from pathlib import PurePath

import resources
from core.media.metadata import dates

_FOLDER_DEPTH = 3
# Eight digits that start with an earlier year are more often a serial number.
_EARLIEST_IN_A_NUMBER = 1930

_YEAR = r"(?P<year>18[5-9]\d|19\d\d|20\d\d)"
_TIME = (
    r"(?:(?:[-_T, ]{0,3}|,? [^\W\d]{1,3}(?: las)? )(?P<hour>\d\d?)[-_.:h ]?(?P<minute>\d\d)"
    r"[-_.:m ]?(?P<second>\d\d)\d{0,6}(?:\s?(?P<half>[AP]M))?)?(?!\d)"
)
_YEAR_FIRST = re.compile(rf"(?<!\d){_YEAR}([-_. ]?)(?P<month>\d\d)\2(?P<day>\d\d){_TIME}")
_UNPADDED = re.compile(rf"(?<!\d){_YEAR}[-.年](?P<month>\d\d?)[-.月](?P<day>\d\d?){_TIME}")
_YEAR_LAST = re.compile(rf"(?<!\d)(?P<day>\d\d?)([-_.])(?P<month>\d\d?)\2{_YEAR}{_TIME}")
_DAY, _MONTH = r"(?<!\d)(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?<![^\W\d_])(?P<month>[^\W\d_]{3,})"
_WORDED = [
    re.compile(r"[-_., ]{0,2}".join(parts) + _TIME)
    for parts in ((_DAY, _MONTH, _YEAR), (_MONTH, _DAY, rf"(?<!\d){_YEAR}"), (_YEAR, _MONTH, _DAY))
]
_PERIOD = re.compile(
    rf"(?<!\d){_YEAR}(?:[-_./年](?P<month>\d\d?)(?:[-_./](?P<day>\d\d?))?)?(?![0-9A-Za-z])"
)
# What comes before a running number or a size, which can look like a year.
_BEFORE_A_NUMBER = re.compile(
    r"(?:(?<![a-z])(?:img|dsc.?|imag(?:e|en)?|pic(?:t|ture)?|photo|foto|bild|scan|frame|dji|sam|"
    r"gopr|cimg|mvi|vid|mov|[a-z])[-_ (#]*|(?<![a-z\d])[a-z]{2}|\d[-_.x]|\(|#)$",
    re.IGNORECASE,
)
_UNIX_NAME = re.compile(
    r"(?:FB_IMG_|mmexport|wx_camera_|IMG_|Screenshot_|photo_|VID_)?(1\d{9})(?:\d{3})?(?: ?\(\d+\))?"
)
_HASH = re.compile(
    r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]*|(?=\d*[a-f])[0-9a-f]{20,}", re.IGNORECASE
)
_NAMED_IN_UTC = re.compile(r"(?<![^\W_])PXL_\d{8}_\d{6}")


def day_in_name(path: str) -> datetime | None:
    """The date in names such as ``IMG-20240928-WA0022`` or ``Screenshot 2019-05-21 at 9.45.52``."""
    stem = _readable(PurePath(path).stem)
    if match := _UNIX_NAME.fullmatch(stem):
        return dates.from_timestamp(match[1])
    date = _day_in(stem)
    return date.replace(tzinfo=UTC) if date and _NAMED_IN_UTC.search(stem) else date


def period_in_name(path: str) -> datetime | None:
    """The start of the month or year in names such as ``Christmas 1987`` or ``2019-07 Lisbon``."""
    stem = _readable(PurePath(path).stem)
    written_by_a_person = any(map(str.isalpha, stem)) and not re.search(r"\d{5}", stem)
    return _period_in(stem, len(stem)) if written_by_a_person else None


def in_folders(path: str) -> datetime | None:
    """The start of the day, month or year named by the nearest folders, as in ``2019/07``."""
    folders = [_readable(name) for name in PurePath(path).parent.parts[-_FOLDER_DEPTH:]]
    for index, folder in reversed(list(enumerate(folders))):
        if date := _day_in(folder) or _period_in("/".join(folders[index:]), len(folder)):
            return date
    return None


def _readable(name: str) -> str:
    return _HASH.sub(" ", unicodedata.normalize("NFKC", name))


def _day_in(text: str) -> datetime | None:
    for pattern in (_YEAR_FIRST, _UNPADDED, _YEAR_LAST, *_WORDED):
        for match in pattern.finditer(text):
            parts = match.groupdict()
            year, month, day = parts.pop("year"), parts.pop("month"), int(parts.pop("day"))
            number = int(month) if month.isdecimal() else _months().get(month.lower(), 0)
            serial = int(year) < _EARLIEST_IN_A_NUMBER and match[0][:8].isdecimal()
            if pattern is _YEAR_LAST and number > 12:
                number, day = day, number
            date = dates.from_parts(year, number, day, **parts)
            if date and number and day and not serial:
                return date
    return None


def _period_in(text: str, before: int) -> datetime | None:
    """The year must start before that position. The month and the day may follow it."""
    for match in _PERIOD.finditer(text):
        year, month, day = match.groups()
        if match.start() < before and not _BEFORE_A_NUMBER.search(text[: match.start()]):
            return dates.from_parts(year, _month(month, text), day)
    return None


def _month(number: str | None, text: str) -> int | None:
    if number:  # That in "2018-19" is another year.
        return int(number) if int(number) <= 12 else None
    months = _months()
    return next((months[w] for w in re.findall(r"[^\W\d_]+", text.lower()) if w in months), None)


@cache
def _months() -> dict[str, int]:
    rows = enumerate(resources.lines("words/folder_months.txt"), start=1)
    return {name: number for number, row in rows for name in row.split()}
