"""Turns an instant into the time on the clocks where a photo was taken."""

from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from core.media import places
from core.media.metadata.facts import Position

_ZONE_STEP, _FURTHEST_ZONE = 15 * 60, 14 * 3600


def local_time(time: datetime, position: Position | None) -> datetime:
    """A time without a zone is local already. Without a position, this computer's zone is used."""
    if time.tzinfo is None:
        return time
    if position is not None:
        with suppress(ZoneInfoNotFoundError):
            return time.astimezone(ZoneInfo(places.time_zone(*position))).replace(tzinfo=None)
    with suppress(OSError, OverflowError):  # Windows has no local time before 1970.
        time = time.astimezone()
    return time.replace(tzinfo=None)


def apart_by_a_zone(one: datetime, other: datetime, slack_seconds: float) -> bool:
    """Whether two clocks may have shown these times at one instant, in one zone or in two."""
    seconds = abs((one - other).total_seconds())
    zones = min(round(seconds / _ZONE_STEP) * _ZONE_STEP, _FURTHEST_ZONE)
    return abs(seconds - zones) <= slack_seconds
