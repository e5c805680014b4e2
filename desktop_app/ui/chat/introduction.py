"""What the chat shows before its first message: things to try, and the latest conversations."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from desktop_app.ui import wording
from desktop_app.ui.chat.saved_chats import SavedChats
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import (
    Button,
    ElidedLabel,
    Glyph,
    Label,
    clear,
    column,
    frame,
    row,
)
from desktop_app.ui.widgets.flow_layout import FlowLayout

RECENT = 3


class Introduction(QFrame):
    chosen = Signal(str)

    def __init__(self, saved: SavedChats) -> None:
        super().__init__()
        self.examples: list[Button] = []
        self.recent: list[Button] = []
        self._saved = saved
        self._flow, self._list = FlowLayout(), column(spacing=0)
        self._try = frame("", column(Label(tr("Try"), "section"), frame("", self._flow)))
        self._recent = frame("", column(Label(tr("Recent"), "section"), self._list, spacing=4))
        title = Label(tr("Which photo are you thinking of?"), "title", wrap=True)
        hint = Label(
            tr(
                "Say what you remember: what is in it, when, or where. Then add details until it "
                "turns up. You can also ask, such as when or where it was, or drop a photo here to "
                "find others like it."
            ),
            "muted",
            wrap=True,
        )
        head = column(title, hint, spacing=10)
        self.setLayout(column(head, self._try, self._recent, spacing=24, margins=(2, 16, 0, 0)))
        self._try.hide()
        self._recent.hide()
        saved.changed.connect(self._list_recent)

    def offer(self, texts: Sequence[str]) -> None:
        clear(self._flow)
        self.examples = [
            Button(wording.shortened(text, 32), partial(self.chosen.emit, text), "suggestion")
            for text in texts
        ]
        for button in self.examples:
            self._flow.addWidget(button)
        self._try.setVisible(bool(texts))

    def _list_recent(self) -> None:
        clear(self._list)
        self.recent = []
        for entry in self._saved.entries[:RECENT]:
            title = wording.sentence(entry.title)
            button, label = (
                Button("", partial(self._saved.open, entry.id), "row"),
                ElidedLabel(title),
            )
            button.setLayout(row(Glyph("history", 14), label, margins=(4, 0, 6, 0)))
            button.setAccessibleName(tr("Reopen “{title}”", title=label.text()))
            self._list.addWidget(button)
            self.recent.append(button)
        self._recent.setVisible(bool(self.recent))
