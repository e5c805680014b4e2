"""What the rest of the application expects of a language model."""

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from models.storage import Report

PHOTO = "\ufffc"
"""Stands in a prompt's text where the model is to see the next photo."""


@dataclass(frozen=True)
class Prompt:
    """Either raw ``text`` for one of our adapters, or chat ``messages`` as (role, content)."""

    text: str = ""
    adapter: str | None = None
    messages: tuple[tuple[str, str], ...] = ()
    photos: tuple[bytes, ...] = ()
    """Image files, one for each ``PHOTO``."""
    grammar: str | None = None
    lines: int = 1
    max_tokens: int = 80
    """With 0, the prompt is only read, so that a longer one that begins with it is quick."""
    features: str | None = None
    """A folder that keeps the photos' image tokens between runs."""
    draft: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """A guess at each line of the answer, or at its start. A good one only saves time."""


def features_file(folder: str | Path, photo: bytes) -> Path:
    return Path(folder, f"{hashlib.sha256(photo).hexdigest()}.npz")


class LanguageModel(Protocol):
    """Cheap to construct and loaded on first use."""

    name: str
    tuned: bool
    """Whether our adapters fit it."""
    sees: bool
    reads_ahead: bool
    """Whether its work on a prompt makes a similar one quick."""

    def ready(self) -> bool:
        """Whether it can run without a download or a conversion."""

    def prepare(self, report: Report) -> None: ...

    def complete(
        self,
        prompt: Prompt,
        cancel: threading.Event | None = None,
        on_text: Callable[[str], None] | None = None,
    ) -> str:
        """The likeliest next lines. ``on_text`` gets all that is written so far, as it grows.

        Raises ``ModelError``, or ``CancelledError`` once ``cancel`` is set.
        """

    def unload(self) -> None: ...
