"""Failures of the library and of requests."""

from models.errors import CancelledError, ThatPhotoError

__all__ = ["CancelledError", "LibraryError", "RequestError", "ThatPhotoError", "UnreadableError"]


class LibraryError(ThatPhotoError):
    """The library cannot be opened or changed as asked."""


class RequestError(ThatPhotoError):
    """A request cannot be answered. The conversation stays as it was."""


class UnreadableError(ThatPhotoError):
    """A file is not a photo we can read. The message is the reason, without the path."""
