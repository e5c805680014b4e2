"""How much of a photo's date is known. A partial date is kept as the start of its period."""

from datetime import time
from typing import Literal

from core.media.metadata import path_dates
from core.media.metadata.fields import Metadata

Precision = Literal["year", "month", "day", "time"]


def date_precision(path: str, meta: Metadata) -> Precision | None:
    if meta.taken is None:
        return None
    if meta.taken.time() != time.min:
        return "time"
    if meta.taken.day > 1 or (meta.taken_source == "name" and path_dates.day_in_name(path)):
        return "day"
    return "month" if meta.taken.month > 1 else "year"
