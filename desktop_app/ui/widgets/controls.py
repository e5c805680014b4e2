"""Labels, buttons and boxes that follow the theme and never read text as markup."""

import os
from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QWidget,
)

import resources
from desktop_app.ui import theme, wording

Margins = tuple[int, int, int, int]
STRETCH = None


class Label(QLabel):
    def __init__(self, text: str = "", role: str = "", wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("role", role)
        self.setText(text)

    def setText(self, text: str) -> None:
        text = wording.plain(text)
        super().setText(wording.breakable(text) if self.wordWrap() else text)


class ElidedLabel(Label):
    """One line that gives way when room is short."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            cut = self.sizeHint().width() > self.width()
            self.setToolTip(wording.tooltip(self.text()) if cut else "")
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.text()
        if self.sizeHint().width() > self.width():
            # Both ends of a path matter.
            mode = (
                Qt.TextElideMode.ElideMiddle if os.path.isabs(text) else Qt.TextElideMode.ElideRight
            )
            text = self.fontMetrics().elidedText(text, mode, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment() | Qt.TextFlag.TextSingleLine, text)


class Button(QPushButton):
    def __init__(
        self,
        text: str,
        action: Callable[[], object],
        role: str = "plain",
        icon: str = "",
        tip: str = "",
    ) -> None:
        super().__init__()
        self._icon = self._tone = ""
        self.setProperty("role", role)
        self.setAutoDefault(False)
        # A click leaves the focus in the composer or the grid.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setText(text)
        self.set_icon(icon, tip)
        self.clicked.connect(lambda: action())

    def setText(self, text: str) -> None:
        super().setText(wording.plain(text).replace("&", "&&"))

    def set_icon(self, name: str, tip: str, tone: str = "") -> None:
        self._icon, self._tone = name, tone
        self.setToolTip(wording.tooltip(tip))
        if not self.text():
            self.setAccessibleName(wording.plain(tip))
        self._tint()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._tint()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)

    def _tint(self) -> None:
        if self._icon:
            role = self.property("role")
            side = 11 if role in ("tiny", "disclosure") else 16
            tone = {"send": "on_accent", "tiny": "muted", "disclosure": "link"}.get(role, "text")
            self.setIconSize(QSize(side, side))
            self.setIcon(theme.icon(self._icon, self._tone or tone, side))


class Glyph(QWidget):
    """An icon that is only looked at."""

    def __init__(self, name: str, side: int = 16, tone: str = "muted") -> None:
        super().__init__()
        self._name, self._tone = name, tone
        self.setFixedSize(side, side)

    def set_icon(self, name: str) -> None:
        self._name = name
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            theme.draw_icon(painter, self._name, self._tone, 0, 0, self.width())


class Logo(QSvgWidget):
    def __init__(self, side: int) -> None:
        super().__init__(str(resources.path("icons/app.svg")))
        self.setFixedSize(side, side)


class ProgressBar(QProgressBar):
    def __init__(self) -> None:
        super().__init__()
        self.setTextVisible(False)

    def set_progress(self, done: int, total: int) -> None:
        """A total of 0 is unknown. Thousandths, because byte counts overflow Qt's integers."""
        self.setRange(0, 1000 if total else 0)
        self.setValue(min(1000, 1000 * done // total) if total else 0)


def row(
    *items: QWidget | QLayout | None, spacing: int = 8, margins: Margins = (0, 0, 0, 0)
) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, spacing, margins)


def column(
    *items: QWidget | QLayout | None, spacing: int = 8, margins: Margins = (0, 0, 0, 0)
) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, spacing, margins)


def centred(widget: QWidget) -> QBoxLayout:
    return row(STRETCH, widget, STRETCH)


def frame(name: str, layout: QLayout) -> QFrame:
    """A panel that the style sheet knows by name."""
    panel = QFrame()
    panel.setObjectName(name)
    panel.setLayout(layout)
    return panel


def scrolling(content: QWidget) -> QScrollArea:
    scroll = QScrollArea(widgetResizable=True)
    scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroll.setWidget(content)
    return scroll


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            discard(widget)


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that the style sheet selects on, which Qt does not notice by itself."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        for part in (widget, *widget.findChildren(QLabel)):
            part.style().unpolish(part)
            part.style().polish(part)
        widget.update()


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def _box(
    direction: QBoxLayout.Direction,
    items: tuple[QWidget | QLayout | None, ...],
    spacing: int,
    margins: Margins,
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setSpacing(spacing)
    box.setContentsMargins(*margins)
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box
