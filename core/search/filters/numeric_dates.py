"""Dates written in digits, whose order depends on where the user lives."""

import locale
import os
import re
import sys
from datetime import date

from core.search.filters import periods
from core.search.filters.periods import DateFilter

# East Asia and Hungary lead with the year, and so also put the month before the day.
_MONTH_FIRST = re.compile(r"[_-](US|PH|PR|GU|FM|CN|TW|JP|KR|HU)(?![A-Za-z])|en[_-]CA|United States")


def locale_day_first() -> bool:
    names = (os.environ.get(variable, "") for variable in ("LC_ALL", "LC_TIME", "LANG"))
    name = next(filter(None, names), "") or _platform_locale()
    if name.partition(".")[0] in ("", "C", "POSIX"):
        return False
    return not _MONTH_FIRST.search(name)


def _platform_locale() -> str:
    """Desktop programs on Windows and macOS start without the locale's variables."""
    try:
        if sys.platform == "win32":
            import ctypes

            return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
        if sys.platform == "darwin":
            import plistlib

            path = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
            with open(path, "rb") as file:
                return str(plistlib.load(file).get("AppleLocale", ""))
        return locale.getlocale(locale.LC_TIME)[0] or ""
    except (OSError, ValueError):
        return ""


def full_year(digits: str, today: date) -> int:
    if len(digits) != 2:
        return int(digits)
    year = 2000 + int(digits)
    return year if year <= today.year else year - 100


def numeric_date(token: str, today: date, day_first: bool | None) -> DateFilter | None:
    """None for digits that are not meant as a date; ValueError for a date that does not exist."""
    fields = re.split(r"[./-]", token)
    year_first = len(fields[0]) == 4
    if year_first:
        fields.reverse()
        day_first = True
    elif day_first is None:
        # No country writes the month first with dots.
        day_first = "." in token or locale_day_first()
    *rest, digits = fields
    if len(rest) == 1 and len(digits) <= 2 and not year_first:
        return _without_year(fields, today, day_first)
    year = full_year(digits, today)
    if len(digits) not in (2, 4) or not 1800 <= year <= 2100:
        return None
    if len(rest) == 1:
        month = int(rest[0])
        if 1 <= month <= 12:
            return periods.of_year(periods.month_part(month), year)
        until = year // 100 * 100 + month
        if until <= year:
            return None
        return periods.between(periods.whole_year(year), periods.whole_year(until), today)
    day, month = map(int, rest if day_first else reversed(rest))
    if month > 12 and not year_first:
        day, month = month, day
    return periods.one_day(date(year, month, day))


def _without_year(fields: list[str], today: date, day_first: bool) -> DateFilter | None:
    """For "12/10" and "7/85"."""
    first, second = map(int, fields)
    if 1 <= first <= 12 and second > 31:
        return periods.of_year(periods.month_part(first), full_year(fields[1], today))
    day, month = (first, second) if day_first else (second, first)
    if month > 12:
        day, month = month, day
    known = 1 <= month <= 12 and 1 <= day <= 31
    return periods.every_year(periods.day_part(month, day)) if known else None
