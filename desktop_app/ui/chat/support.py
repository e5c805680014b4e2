"""The photos that show an answer's fact."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from desktop_app.ui.chat.previews import Preview, Previews
from desktop_app.ui.widgets.controls import clear
from desktop_app.ui.widgets.flow_layout import FlowLayout

MOST = 4


class Support(QFrame):
    def __init__(self, previews: Previews) -> None:
        super().__init__()
        self.paths: Sequence[str] = ()
        self._previews, self._flow = previews, FlowLayout()
        self.setLayout(self._flow)
        self.hide()

    def show_photos(self, paths: Sequence[str]) -> None:
        if paths[:MOST] != self.paths:
            self.paths = paths[:MOST]
            clear(self._flow)
            for path in self.paths:
                self._flow.addWidget(Preview(self._previews, path, 96 if len(paths) == 1 else 60))
        self.setVisible(bool(self.paths))
