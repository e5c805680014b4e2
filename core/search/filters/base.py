"""What every filter is, and what reading a message yields."""

from dataclasses import dataclass

from core.library.photo import Photo


@dataclass(frozen=True)
class Filter:
    """A condition on a photo. ``label`` is the chip's text and shows how the words were read."""

    kind: str
    label: str

    def matches(self, photo: Photo) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class Reading:
    """A message taken apart into what is searched by eye and what is looked up."""

    text: str
    """The message without its filter phrases; empty when only filler remains."""
    filters: tuple[Filter, ...] = ()
    """All that are in force after this message."""
    added: tuple[Filter, ...] = ()
    boosts: tuple[Filter, ...] = ()
    """Soft filters for words that are also visual and so stay in ``text``."""
    notes: tuple[str, ...] = ()
    """Whole sentences for the reply."""
