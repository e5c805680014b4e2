"""What a drag of photos carries: files for other programs, and the photos for this window."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDropEvent

from core.values import Photo
from desktop_app.ui import desktop


class PhotoData(QMimeData):
    def __init__(
        self, photos: Sequence[Photo], paths: Sequence[str], examples: Sequence[str]
    ) -> None:
        super().__init__()
        self.photos, self.examples = photos, examples
        """For the chat, which takes a video as the frame on its tile."""
        # A drag needs some format, and offline photos have no files to offer.
        self.setData("application/x-thatphoto-photos", b"")
        if paths:
            self.setUrls([desktop.file_url(path) for path in paths])


def dragged_photos(event: QDropEvent) -> Sequence[Photo]:
    """Empty for a drag from another program."""
    data = event.mimeData()
    return data.photos if isinstance(data, PhotoData) else ()


def accept_copy(event: QDropEvent, accepted: bool) -> None:
    event.setDropAction(Qt.DropAction.CopyAction)
    event.setAccepted(accepted)
