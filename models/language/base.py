"""What the rest of the application expects of a language model."""

import threading
from dataclasses import dataclass
from typing import Protocol

from models.storage import Report


@dataclass(frozen=True)
class Prompt:
    """Either raw ``text`` for one of our adapters, or chat ``messages`` as (role, content)."""

    text: str = ""
    adapter: str | None = None
    messages: tuple[tuple[str, str], ...] = ()
    grammar: str | None = None
    max_tokens: int = 80


class LanguageModel(Protocol):
    """Cheap to construct and loaded on first use."""

    name: str
    tuned: bool
    """Whether our adapters fit it."""

    def ready(self) -> bool:
        """Whether it can run without a download or a conversion."""

    def prepare(self, report: Report) -> None: ...

    def complete(self, prompt: Prompt, cancel: threading.Event | None = None) -> str:
        """The likeliest next line. Raises ``ModelError``, or ``CancelledError`` on ``cancel``."""

    def unload(self) -> None: ...
