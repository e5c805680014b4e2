"""A photo and what is known about it."""

from dataclasses import dataclass

from core.media.metadata.fields import Metadata


@dataclass(frozen=True, slots=True)
class Photo:
    """One readable file.

    ``path`` and ``folder`` (the added folder that holds it) are absolute and may hold the
    surrogates of ``os.fsdecode``. ``sha256`` is None until the whole file has been read.
    """

    id: int
    path: str
    folder: str
    size: int
    sha256: str | None
    meta: Metadata
    offline: bool = False


def content_key(sha256: str | None) -> int:
    """The last 64 bits of a hash: enough to tell a library's contents apart, and fit for arrays."""
    return int(sha256[-16:], 16) if sha256 else 0
