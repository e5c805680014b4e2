"""What the evaluations of chats and of changes share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from core.errors import ThatPhotoError
from core.search.dialogue.reshaping import Reshaper


@dataclass(frozen=True)
class Trial:
    """``adapter`` replaces the shipped LoRA. With a ``reshaper``, CAST is on."""

    modes: Sequence[str]
    adapter: Path | None = None
    reshaper: Reshaper | None = None

    def check(self, obstacle: Callable[[str], str | None]) -> None:
        for mode in self.modes:
            if reason := obstacle(mode):
                raise ThatPhotoError(f"cannot run the mode {mode}: {reason}")

    @property
    def reshapers(self) -> tuple[Reshaper | None, ...]:
        """The search to score, and under CAST the plain one to compare it with."""
        return (self.reshaper, None) if self.reshaper else (None,)
