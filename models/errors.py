"""Failures that are shown to the user as they are."""


class ThatPhotoError(Exception):
    """An expected failure. Its message is one line that names the cause."""


class ModelError(ThatPhotoError):
    """A model could not be fetched, loaded or run."""


class MissingModelError(ModelError):
    """A model is needed that has not been downloaded yet."""


class NetworkError(ModelError):
    """The hub did not answer, so a later try may succeed."""


class CancelledError(Exception):
    """The caller asked for the work to stop."""
