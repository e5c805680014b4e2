"""Takes what is dragged onto the window."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from desktop_app.ui import intake
from desktop_app.ui.widgets.overlays import DropHint


class Drops(QObject):
    def __init__(self, window: QWidget, chat: QWidget, taker: intake.Intake) -> None:
        super().__init__(window)
        self._chat, self._taker, self._hint = chat, taker, DropHint(window)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DragLeave, QEvent.Type.Drop):
            self._hint.hide()
        if not isinstance(event, QDropEvent) or not intake.accepts(event.mimeData()):
            return False
        outside = event.source() is None
        if event.type() == QEvent.Type.Drop:
            self._taker.take(event.mimeData())
        elif event.type() == QEvent.Type.DragEnter and outside:
            self._hint.cover()
        # Accepting a proposed move would invite the file manager to delete the original.
        event.setDropAction(Qt.DropAction.CopyAction)
        # A tile let go over the grid it came from is a slip of the mouse.
        point = self._chat.mapFrom(self._chat.window(), event.position().toPoint())
        wanted = outside or self._chat.rect().contains(point)
        event.setAccepted(wanted or event.type() == QEvent.Type.DragEnter)
        return True
