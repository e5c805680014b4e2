"""Failures of the library and of requests."""

from pathlib import Path

from models.errors import CancelledError, ThatPhotoError

__all__ = [
    "BrokenModelError",
    "CancelledError",
    "DamagedLibraryError",
    "DamagedUserDataError",
    "LibraryError",
    "RequestError",
    "StalledError",
    "ThatPhotoError",
    "TransientError",
    "UnreadableError",
]


class LibraryError(ThatPhotoError):
    """The library cannot be opened or changed as asked."""


class DamagedLibraryError(LibraryError):
    """The library's database needs ``core.library.care.repair``."""

    def __init__(self, directory: Path, cause: object) -> None:
        self.cause = " ".join(str(cause).split())
        super().__init__(
            f"{directory / 'library.db'} is damaged ({self.cause}); your photos are not affected. "
            "`thatphoto doctor --repair` sets it aside and keeps what can still be read"
        )


class DamagedUserDataError(LibraryError):
    """``user.db`` needs ``core.library.care.user_repair``."""

    def __init__(self, path: Path, cause: object) -> None:
        self.cause = " ".join(str(cause).split())
        super().__init__(
            f"{path} is damaged ({self.cause}); your photos are not affected. "
            "`thatphoto doctor --repair` sets it aside and goes back to its latest dated copy"
        )


class RequestError(ThatPhotoError):
    """A request cannot be answered. The conversation stays as it was."""


class UnreadableError(ThatPhotoError):
    """A file is not a photo we can read. The message is the reason, without the path."""


class TransientError(UnreadableError):
    """The fault is not in the file's content, so another try may succeed."""


class BrokenModelError(TransientError):
    """An analyser's model does not load, so no other photo would fare better."""


class StalledError(TransientError):
    """A file's drive or share did not answer."""
