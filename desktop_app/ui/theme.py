"""Colours, icons and the style sheet, light or dark as the system is."""

import json
import os
from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QFontDatabase, QFontInfo, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

import resources

_Role = QPalette.ColorRole
_PALETTE = {
    _Role.Window: "canvas",
    _Role.Base: "canvas",
    _Role.AlternateBase: "sidebar",
    _Role.Button: "fill",
    _Role.WindowText: "text",
    _Role.Text: "text",
    _Role.ButtonText: "text",
    _Role.PlaceholderText: "muted",
    _Role.Highlight: "accent",
    _Role.HighlightedText: "on_accent",
    _Role.Link: "link",
}
_FONT_SCALES = {"small": 0.9, "heading": 1.15, "title": 1.55, "hero": 2.3}


class Theme(QObject):
    """Styles the application, and again whenever the system changes its colour scheme."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._app = app
        self.chosen = ""
        self._system_is_dark = app.palette().window().color().lightness() < 128
        app.setStyle("Fusion")
        _choose_font(app)
        app.setWindowIcon(QIcon(str(resources.path("icons/app.svg"))))
        app.styleHints().colorSchemeChanged.connect(self._follow)
        self._follow(app.styleHints().colorScheme())

    def choose(self, name: str) -> None:
        """Light or dark. Anything else follows the system."""
        if name != self.chosen:
            self.chosen = name
            self._follow(self._app.styleHints().colorScheme())

    def _follow(self, scheme: Qt.ColorScheme) -> None:
        name = os.environ.get("THATPHOTO_THEME") or self.chosen
        if name not in _schemes():
            unknown = scheme == Qt.ColorScheme.Unknown
            dark = self._system_is_dark if unknown else scheme == Qt.ColorScheme.Dark
            name = "dark" if dark else "light"
        colours = _schemes()[name]
        palette = QPalette(QColor(colours["fill"]), QColor(colours["canvas"]))
        for role, key in _PALETTE.items():
            palette.setColor(role, QColor(colours[key]))
        points = QFontInfo(self._app.font()).pointSizeF()
        sizes = {key: f"{points * scale:.1f}pt" for key, scale in _FONT_SCALES.items()}
        tick = resources.path("icons/tick.svg").as_posix()
        sheet = Template(resources.text("styles/window.qss")).substitute(colours | sizes, tick=tick)
        self._app.setProperty("scheme", name)
        self._app.setPalette(palette)
        self._app.setStyleSheet(sheet)


def install(app: QApplication) -> None:
    if app.findChild(Theme) is None:
        Theme(app)


def current() -> Theme:
    app = QApplication.instance()
    found = app and app.findChild(Theme)
    assert isinstance(found, Theme)
    return found


def colour(name: str) -> QColor:
    app = QApplication.instance()
    return QColor(_schemes()[(app and app.property("scheme")) or "light"][name])


def draw_icon(painter: QPainter, name: str, tone: str, x: float, y: float, side: float) -> None:
    _renderer(name, colour(tone).name()).render(painter, QRectF(x, y, side, side))


def icon(name: str, tone: str, side: int) -> QIcon:
    return _icon(name, colour(tone).name(), side)


@cache
def _icon(name: str, fill: str, side: int) -> QIcon:
    result = QIcon()
    for ratio in (1, 2, 3):
        pixmap = QPixmap(side * ratio, side * ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            _renderer(name, fill).render(painter)
        result.addPixmap(pixmap)
    return result


@cache
def _schemes() -> dict[str, dict[str, str]]:
    return json.loads(resources.text("styles/colours.json"))


def _renderer(name: str, fill: str) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(_drawing(name).replace("currentColor", fill).encode()))


@cache
def _drawing(name: str) -> str:
    return resources.text(f"icons/{name}.svg")


def _choose_font(app: QApplication) -> None:
    # DejaVu at 9 points is what Qt gets where no desktop has chosen a font.
    font = app.font()
    if QFontInfo(font).family().startswith("DejaVu"):
        for family in ("Inter", "Noto Sans", "Cantarell"):
            if QFontDatabase.hasFamily(family):
                font.setFamily(family)
                break
        font.setPointSize(10)
        app.setFont(font)
