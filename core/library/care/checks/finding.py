"""The outcome of one check."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    """After a ``warning`` something is missing or slower; after an ``error`` it is broken."""

    name: str
    state: Literal["ok", "warning", "error"]
    detail: str
    advice: str | None = None
