"""Where the next message is written."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QWidget

from core.values import Request, example_name
from desktop_app.ui import wording
from desktop_app.ui.chat.chips import photo_chip
from desktop_app.ui.chat.previews import Previews
from desktop_app.ui.chat.text_box import MessageBox
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import Button, clear, column, restyle, row
from desktop_app.ui.widgets.flow_layout import FlowLayout


class Composer(QFrame):
    requested = Signal(object)
    attached = Signal(object)
    detached = Signal(object)
    """A photo was taken back, or sent without a change."""
    edited = Signal()

    def __init__(self, previews: Previews) -> None:
        super().__init__()
        self.setObjectName("composer")
        self.photos: tuple[str, ...] = ()
        self.searched_ahead: Request | None = None
        self._previews = previews
        self._continuing = False
        self.box = MessageBox(tr("Message"))
        self.send = Button("", self._submit, "send", "send", tr("Send"))
        self.send.setFixedSize(28, 28)
        self._flow = FlowLayout()
        self._chips = QWidget()
        self._chips.setLayout(self._flow)
        line = row(self.box, self.send, spacing=4, margins=(4, 0, 0, 0))
        line.setAlignment(self.send, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(column(self._chips, line, spacing=5, margins=(7, 6, 6, 6)))
        self.setFocusProxy(self.box)
        self.box.submitted.connect(self._submit)
        self.box.escaped.connect(partial(self.attach, ()))
        self.box.textChanged.connect(self._update)
        self.box.textChanged.connect(self.edited)
        self.box.focus_changed.connect(partial(restyle, self, "focused"))
        self._update()

    def attach(self, paths: Sequence[str]) -> None:
        """Holds example photos until the user has said what should differ."""
        before, self.photos = self.photos, tuple(dict.fromkeys(paths))
        for path in before:
            if path not in self.photos:
                self.detached.emit(path)
        clear(self._flow)
        for path in self.photos:
            if path not in before:
                self.attached.emit(path)
            detach = partial(self.attach, [other for other in self.photos if other != path])
            name = wording.shortened(example_name(path), 32)
            self._flow.addWidget(photo_chip(self._previews, path, name, detach))
        self._update()
        self.setFocus()
        self.edited.emit()

    def request(self) -> Request:
        """What Enter would send."""
        return Request(say=self.box.text(), like=self.photos, new=bool(self.photos))

    def type(self, text: str) -> None:
        self.setFocus()
        self.box.insertPlainText(text)

    def restore(self, request: Request) -> None:
        """Gives a refused message back to be mended, unless another has been started."""
        if not self.box.text() and not self.photos:
            self.box.insertPlainText(request.say)
            self.attach(request.like if request.say else ())

    def set_continuing(self, continuing: bool) -> None:
        self._continuing = continuing
        self._update()

    def _update(self) -> None:
        hint = (
            tr("Add a detail, or ask me") if self._continuing else tr("Describe a photo, or ask me")
        )
        self.box.setPlaceholderText(tr("Like this, but…") if self.photos else hint)
        self._chips.setVisible(bool(self.photos))
        self.send.setEnabled(bool(self.box.text() or self.photos))

    def _submit(self) -> None:
        QGuiApplication.inputMethod().commit()
        if self.send.isEnabled():
            request = self.request()
            if request.say:
                # Not taken back: the message needs what was begun for them.
                self.photos = ()
            self.box.clear()
            self.attach(())
            self.requested.emit(request)
