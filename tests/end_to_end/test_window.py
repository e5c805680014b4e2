from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from desktop_app.ui import desktop, theme
from desktop_app.ui.main_window import MainWindow
from tests.desktop_app.ui import background

LEFT = Qt.MouseButton.LeftButton

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


@pytest.fixture
def window(qtbot, qapp, workspace):
    theme.install(qapp)
    window = MainWindow(workspace)
    window.start()
    window.show()
    background.until(qtbot, window.isActiveWindow)
    yield window
    window.close()
    assert window.wait_until_stopped(120)
    window.deleteLater()


def test_add_a_folder_chat_and_find_similar(qtbot, window, photo_folder, monkeypatch):
    grid = window.grid

    def until(condition):
        background.until(qtbot, condition, 600)

    def best():
        exchange = window.session.current
        until(lambda: not exchange.waiting)
        assert not exchange.error
        until(lambda: grid.arrangement.photo(0) == exchange.answer.results[0].photo)
        return Path(grid.arrangement.photo(0).path)

    def say(text):
        qtbot.keyClicks(window.chat.composer.box, text + "\r")
        return best()

    monkeypatch.setattr(desktop, "choose_folder", lambda parent: str(photo_folder))
    until(window.welcome.isVisible)
    qtbot.mouseClick(window.welcome.choose, LEFT)
    until(lambda: sum(bool(photo.sha256) for photo in grid.arrangement.listing.photos) == 8)

    assert "rocket" in say("a rocket on its launch pad").name
    astronaut = say("actually I want a woman in an orange space suit")
    assert "astronaut" in astronaut.name

    point = grid.rect_of(0).center()
    click = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point)
    QApplication.sendEvent(grid.viewport(), click)
    entries = {action.text(): action for action in window.menu.actions() if action.text()}
    assert list(entries) == [
        "This one is closest",
        "Find similar",
        "Find similar with changes…",
        "More like this",
        "Less like this",
        "Add to favourites",
        "Add to album",
        "Add to the tray",
        "Open",
        "Show in folder",
        "Copy",
        "Export…",
    ]
    qtbot.mouseClick(
        window.menu, LEFT, pos=window.menu.actionGeometry(entries["Find similar"]).center()
    )
    assert best() != astronaut
    assert window.session.current.answer.intent.like == (str(astronaut),)
