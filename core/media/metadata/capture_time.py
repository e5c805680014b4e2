"""Chooses when a photo was taken, in order of trust. The user's corrections come first."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from core.media.metadata import dates, path_dates
from core.media.metadata.facts import BESIDE, Facts, Position, Sources
from core.media.metadata.fields import DateSource
from core.media.metadata.zones import apart_by_a_zone, local_time

_Candidate = tuple[datetime | None, DateSource]

_SLACK_SECONDS = 60
_LONG_BEFORE = timedelta(days=2)


def capture_time(
    path: str, sources: Sources, modified: float, position: Position | None
) -> tuple[datetime | None, DateSource | None]:
    for time, source in _candidates(path, sources, modified):
        if time is not None:
            # The file was not saved where the photo was taken, so its time is this computer's.
            return local_time(time, None if source == "file" else position), source
    return None, None


def _candidates(path: str, sources: Sources, modified: float) -> Iterator[_Candidate]:
    stated = [(facts.taken, source) for source, facts in sources if facts.taken]
    digitised = [(facts.digitised, source) for source, facts in sources if facts.digitised]
    own = [time for time, source in stated + digitised if source not in BESIDE]
    for source, facts in sources:
        if source in BESIDE and own and all(_corrects(facts, time) for time in own):
            yield facts.taken, source
    # A time in UTC needs a zone guessed for it, so a local time is better.
    yield from (each for each in stated if not each[0].tzinfo)
    named = path_dates.day_in_name(path)
    for time, source in digitised:
        # A scan that has been given an older day as its name.
        if not (named and _on_the_clock(time) - _on_the_clock(named) > _LONG_BEFORE):
            yield time, source
    yield from stated
    yield named, "name"
    yield from ((facts.saved, source) for source, facts in sources)
    file_time = dates.from_timestamp(modified)
    periods: list[_Candidate] = [
        (path_dates.in_folders(path), "folder"),
        (path_dates.period_in_name(path), "name"),
    ]
    for start, source in periods:
        # A file time within the year that a name gives says more than the name.
        if not (start and file_time and start == datetime(file_time.year, 1, 1)):
            yield start, source
    yield file_time, "file"


def _corrects(sidecar: Facts, own: datetime) -> bool:
    """Most sidecars only repeat the file's own time, rounded or in UTC."""
    if not (time := sidecar.taken):
        return False
    if time.tzinfo or own.tzinfo:
        # Google gives the time of upload to a photo whose date it could not read.
        uploaded = sidecar.saved and _repeats(time, sidecar.saved)
        same = apart_by_a_zone(_on_the_clock(time), _on_the_clock(own), _SLACK_SECONDS)
        return not (uploaded or same)
    return not (_repeats(time, own) or time == datetime(own.year, own.month, own.day))


def _repeats(one: datetime, other: datetime) -> bool:
    return abs(_on_the_clock(one) - _on_the_clock(other)).total_seconds() < _SLACK_SECONDS


def _on_the_clock(time: datetime) -> datetime:
    return time.replace(tzinfo=None)
