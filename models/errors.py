"""Failures that are shown to the user as they are."""


class ThatPhotoError(Exception):
    """An expected failure. Its message is one line that names the cause."""


class ModelError(ThatPhotoError):
    """A model could not be fetched, loaded or run."""


class CancelledError(Exception):
    """The caller asked for the work to stop."""
