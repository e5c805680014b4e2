"""The foot of a turn: what the models are doing, and the reasoning behind a "Why" button."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from core.values import Turn
from desktop_app.ui import wording
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import (
    Button,
    ElidedLabel,
    Label,
    ProgressBar,
    column,
    frame,
    row,
)

# Each field's heading, and what the model is doing while it writes the field.
STEPS = {
    "seen": (tr("In the photo"), tr("Describing the photo…")),
    "thought": (tr("The change"), tr("Working out the change…")),
    "reflection": (tr("Second thoughts"), tr("Checking what to keep…")),
    "target": (tr("Looking for"), tr("Describing the result…")),
}


class Why(QFrame):
    """Its widgets are made once, and while it is collapsed its height never changes."""

    opened = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.toggle = Button(tr("Why"), self._toggled, "disclosure", "next")
        self.toggle.setCheckable(True)
        self.status = ElidedLabel(role="small")
        self.busy = ProgressBar()
        self.busy.set_progress(0, 0)
        self.busy.setFixedWidth(48)
        line = row(self.toggle, self.status, self.busy, spacing=6, margins=(0, 0, 2, 0))
        line.setStretchFactor(self.status, 1)
        head = frame("", line)
        head.setFixedHeight(self.fontMetrics().height() + 8)
        self.texts = {name: Label(wrap=True) for name in STEPS}
        self._steps = {
            name: frame("", column(Label(heading, "small"), self.texts[name], spacing=0))
            for name, (heading, _) in STEPS.items()
        }
        self.body = frame("", column(*self._steps.values(), margins=(15, 0, 0, 2)))
        self.body.hide()
        self.setLayout(column(head, self.body, spacing=4))

    def refresh(self, turn: Turn) -> None:
        written = dict(turn.reasoning)
        for name, step in self._steps.items():
            self.texts[name].setText(wording.sentence(written.get(name, "")))
            step.setVisible(name in written)
        self.status.setText(_status(turn))
        self.toggle.setVisible(bool(written))
        self.busy.setVisible(turn.waiting)
        self.setVisible(turn.waiting or bool(written))

    def _toggled(self) -> None:
        expanded = self.toggle.isChecked()
        self.toggle.set_icon("down" if expanded else "next", "")
        self.body.setVisible(expanded)
        if expanded:
            self.opened.emit()


def _status(turn: Turn) -> str:
    if not turn.waiting:
        return "" if turn.reasoned else tr("Not used for these results")
    if turn.reasoning:
        return STEPS[turn.reasoning[-1][0]][1]
    return tr("Thinking…") if turn.answer else tr("Searching…")
