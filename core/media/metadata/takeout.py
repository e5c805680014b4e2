"""Reads the JSON files that Google Takeout puts beside photos."""

import json
from contextlib import suppress
from datetime import datetime
from typing import Any

from core.media.metadata import dates
from core.media.metadata.facts import Facts, Position, distinct, first_caption, valid_position


def read_takeout(content: bytes) -> Facts:
    record = json.loads(content)
    # Other programs leave JSON beside photos too.
    if not isinstance(record, dict) or not record.keys() & {"photoTakenTime", "creationTime"}:
        return Facts()
    people = (person.get("name") for person in _list(record, "people") if isinstance(person, dict))
    return Facts(
        taken=_instant(record.get("photoTakenTime")),
        saved=_instant(record.get("creationTime")),
        position=_position(record.get("geoData")) or _position(record.get("geoDataExif")),
        caption=first_caption(record.get("description")),
        keywords=[[tag] for tag in distinct(_list(record, "tags"))],
        people=distinct(people),
        favourite=record.get("favorited") is True,
        trashed=record.get("trashed") is True,
    )


def _list(record: dict[str, Any], key: str) -> list[Any]:
    value = record.get(key)
    return value if isinstance(value, list) else []


def _instant(time: Any) -> datetime | None:
    return dates.from_timestamp(time.get("timestamp", "")) if isinstance(time, dict) else None


def _position(place: Any) -> Position | None:
    with suppress(KeyError, TypeError, ValueError):
        return valid_position(float(place["latitude"]), float(place["longitude"]))
    return None
