"""Reads the dates in tags, and refuses impossible ones."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from core.media.metadata.facts import clean

# The year of the oldest photograph. Scans of family albums are dated on purpose.
_EARLIEST_YEAR = 1826
# What a clock that was never set shows: the start of time for Delphi, Windows, QuickTime, Unix
# and DOS, and the evening before it in the west.
_EPOCH_DAYS = frozenset(
    {(1899, 12, 30), (1899, 12, 31), (1900, 1, 1), (1903, 12, 31), (1904, 1, 1)}
    | {(1969, 12, 31), (1970, 1, 1), (1979, 12, 31), (1980, 1, 1)}
)
_UNIX_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

_TAG = re.compile(
    r"(?P<year>\d{4})(?:[-:/.]?(?P<month>\d\d?)(?:[-:/.]?(?P<day>\d\d?)"
    r"(?:[T :]+(?P<hour>\d\d?)[:.]?(?P<minute>\d\d)(?:[:.]?(?P<second>\d\d))?"
    r"(?P<fraction>\.\d+)?\s?(?P<half>[AP]M)?.*)?)?)?(?:[-+Z: ][-+:\d ]*)?",
    re.IGNORECASE,
)


def from_tag(*values: object) -> datetime | None:
    """The first believable EXIF, IPTC, ISO or written-out date. An offset is dropped."""
    for text in filter(None, map(clean, values)):
        match = _TAG.fullmatch(text)
        if date := from_parts(**match.groupdict()) if match else _written_out(text):
            return date
    return None


def from_utc_tag(*values: object) -> datetime | None:
    date = from_tag(*values)
    return date.replace(tzinfo=UTC) if date else None


def from_iso_tag(*values: str) -> datetime | None:
    """As ``from_tag``, but a time that ends in Z is an instant."""
    dates = ((from_utc_tag if text.endswith("Z") else from_tag)(text) for text in values)
    return next(filter(None, dates), None)


def from_timestamp(seconds: float | str) -> datetime | None:
    try:
        instant = _UNIX_EPOCH + timedelta(seconds=int(float(seconds)))
    except (OverflowError, TypeError, ValueError):
        return None
    return instant if _possible(instant) and not _unset(instant) else None


def from_parts(
    year: str | int,
    month: str | int | None = None,
    day: str | int | None = None,
    hour: str | None = None,
    minute: str | None = None,
    second: str | None = None,
    fraction: str | None = None,
    half: str | None = None,
) -> datetime | None:
    """A month or a day that is missing or zero gives the start of the year or of the month."""
    month, day = int(month or 0), int(day or 0)
    try:
        date = datetime(int(year), month or 1, (month and day) or 1)
    except ValueError:
        return None
    if not _possible(date) or (month and day and _unset(date)):
        return None
    if not (month and day and hour):
        return date
    # Some phones call the hour after midnight 24, on the right day.
    hours = int(hour) % 12 + 12 * (half.upper() == "PM") if half else int(hour)
    with suppress(ValueError):  # A garbled time costs only itself.
        clock = 0 if hours == 24 else hours, int(minute or 0), int(second or 0)
        return datetime(date.year, date.month, date.day, *clock, int(float(fraction or 0) * 1e6))
    return date


def _written_out(text: str) -> datetime | None:
    """Such as "Sun, 22 Apr 2018 16:20:00 +0200", in PNG files and from old cameras."""
    from dateutil.parser import parse

    with suppress(ValueError, OverflowError):
        date = parse(text, default=datetime.min, dayfirst=True, ignoretz=True)
        if str(date.year) in text and _possible(date) and not _unset(date):
            return date
    return None


def _possible(date: datetime) -> bool:
    return date.year >= _EARLIEST_YEAR and date <= datetime.now(date.tzinfo) + timedelta(days=2)


def _unset(date: datetime) -> bool:
    return (date.year, date.month, date.day) in _EPOCH_DAYS
