import threading
from contextlib import closing
from dataclasses import replace
from unittest.mock import patch

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QDrag, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from core.search.dialogue.conversation import Conversation
from core.search.ranking.results import Results
from core.workspace import Workspace
from desktop_app.instance import Launch
from desktop_app.ui import desktop, theme
from desktop_app.ui.chat.chips import Chip
from desktop_app.ui.collection.name_dialog import NameDialog
from desktop_app.ui.main_window import MainWindow
from desktop_app.ui.photos import sharing
from models.errors import ModelError
from tests.desktop_app.ui.background import PATIENCE_SECONDS, Background, Jobs, until
from tests.fakes import ColourEncoder, ScriptedModel

COLOURS = {"red": (220, 20, 20), "green": (20, 180, 20), "blue": (20, 20, 220)}
LEFT = Qt.MouseButton.LeftButton
# The workers that an answer passes through on its way to the screen.
ANSWERING = {"chat", "collection", "listing"}


class User:
    """Does to the window what a person would, and waits for what they would wait for."""

    def __init__(self, qtbot, window, background):
        self.qtbot, self.window, self.grid = qtbot, window, window.grid
        self._background = background

    def until(self, condition):
        until(self.qtbot, condition)

    def settle(self, condition=lambda: True):
        """Waits until the window would stay as it is, which it never does while a job is held up.

        A change to the files counts only once it is noticed, so give it a ``condition``.
        """

        def settled():
            assert not (waited_for := self._background.unsettled()), f"waited for {waited_for}"
            return condition()

        self.until(settled)

    def wait_until_indexed(self, photos):
        def indexed():
            status = self.window.monitor.overview.status
            return (status.photos + status.videos, status.pending, len(self.names())) == (
                photos,
                0,
                photos,
            )

        self.settle(indexed)

    def click(self, widget):
        assert widget.isVisible()
        self.qtbot.mouseClick(widget, LEFT)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(self.window.focusWidget(), key, modifier)

    def type(self, text):
        self.window.chat.type(text)
        self.press(Qt.Key.Key_Return)

    def say(self, text):
        self.type(text)
        return self.answered()

    def answered(self):
        exchange = self.window.session.current
        self._until_shown(lambda: not exchange.waiting)
        if not exchange.error and exchange.act == "search":
            self.until(lambda: self.grid.arrangement.listing.subject[0] is exchange)
        self.until(lambda: any(view.turn is exchange for view in self.window.chat.views))
        return self.window.chat.views[self.window.session.conversation.turns.index(exchange)]

    def _until_shown(self, condition):
        self.until(lambda: condition() and not self._background.busy() & ANSWERING)

    def photos(self):
        cells = map(self.grid.arrangement.photo, range(self.grid.arrangement.cells))
        return [photo for photo in cells if photo]

    def names(self):
        return [photo.path.rsplit("/", 1)[-1] for photo in self.photos()]

    def chips(self, turn):
        return [chip for chip in turn.findChildren(Chip) if chip.isVisibleTo(turn)]

    def right_click(self, cell, entry):
        point = self.grid.rect_of(cell).center()
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point)
        QApplication.sendEvent(self.grid.viewport(), event)
        menu = self.window.menu
        [action] = [action for action in menu.actions() if action.text() == entry]
        self.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())

    def select(self, *names):
        self.grid.setFocus()
        self.grid.select(None)
        for name in names:
            self.grid.select(self.cell(name), Qt.KeyboardModifier.ControlModifier)

    def cell(self, name):
        tile = self.grid.arrangement.listing.find(self.photos()[self.names().index(name)])
        return self.grid.arrangement.cell(tile)

    def rows(self):
        """The sidebar's, with their counts."""
        return {row.name: row.photos for row in self.window.sidebar.list.delegate.rows}

    def row_middle(self, name):
        self.until(lambda: name in self.rows())
        rows = self.window.sidebar.list
        return rows.visualItemRect(rows.item(list(self.rows()).index(name))).center()

    def open_row(self, name):
        self.qtbot.mouseClick(self.window.sidebar.list.viewport(), LEFT, pos=self.row_middle(name))
        self._until_shown(lambda: self.window.results.header.title.text() == name)

    def name_album(self, name):
        [dialog] = [each for each in self.window.findChildren(NameDialog) if each.isVisible()]
        dialog.name.setText(name)
        self.qtbot.keyClick(dialog.name, Qt.Key.Key_Return)
        return dialog

    def album_made(self, name):
        self.name_album(name)
        self.until(lambda: name in self.rows() and not QApplication.activeModalWidget())
        self.activate()

    def activate(self):
        """Without a window manager, closing a dialog or a menu does not hand the keys back."""
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)

    def drag_selection(self, target, point):
        def drop(drag, _actions):
            assert target.isVisible()
            rest = (Qt.DropAction.CopyAction, drag.mimeData(), LEFT, Qt.KeyboardModifier.NoModifier)
            for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
                QApplication.sendEvent(target, kind(QPointF(point), *rest))
            return Qt.DropAction.CopyAction

        with patch.object(sharing, "QDrag", type("Drag", (QDrag,), {"exec": drop})):
            self.grid.drag_requested.emit()

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([desktop.file_url(str(path)) for path in paths])
        self.drop_data(data)

    def drop_data(self, data):
        rest = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(500, 300), *rest))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(500, 300), *rest))


@pytest.fixture(autouse=True)
def face_downloads(monkeypatch):
    """Each attempt to get the face model, all of which fail."""
    attempts = []

    def refuse(workspace, report):
        attempts.append(workspace)
        raise ModelError("the hub cannot be reached")

    monkeypatch.setattr(Workspace, "prepare_faces", refuse)
    return attempts


@pytest.fixture
def colours(tmp_path):
    """Twelve photos, with a different year for each of a colour's four."""
    folder = tmp_path / "colours"
    folder.mkdir()
    for name, colour in COLOURS.items():
        for number in range(4):
            exif = Image.Exif()
            exif.get_ifd(0x8769)[0x9003] = f"{2018 + number}:07:14 10:30:00"
            shade = tuple(value + 5 * number for value in colour)
            Image.new("RGB", (640, 480), shade).save(folder / f"{name}{number}.jpg", exif=exif)
    return folder


@pytest.fixture
def open_window(qtbot, qapp, fake_workspace, monkeypatch):
    monkeypatch.setattr("core.ingest.service.GATHER_SECONDS", 0.02)
    # A frame that runs out of time leaves out tiles, and their hearts and numbers.
    monkeypatch.setattr("desktop_app.ui.photos.sprites._ALLOWANCE_SECONDS", PATIENCE_SECONDS)
    theme.install(qapp)
    windows, jobs = [], Jobs(monkeypatch)

    def open_window(*folders, size=(1280, 800)):
        window = MainWindow(fake_workspace)
        windows.append(window)
        # A notice would otherwise go by itself, perhaps before a slow test has seen it.
        window.toast._timer.blockSignals(True)
        if size:
            window.resize(*size)
        user = User(qtbot, window, Background(window, jobs))
        window.start(Launch(tuple(map(str, folders))))
        window.show()
        user.until(window.isActiveWindow)
        return user

    yield open_window
    # The offscreen clipboard outlives Python, and crashes at exit if it still holds our data.
    qapp.clipboard().clear()
    for window in windows:
        window.close()
        assert window.wait_until_stopped(PATIENCE_SECONDS)
        window.deleteLater()


@pytest.fixture
def user(open_window, colours):
    user = open_window(colours)
    user.wait_until_indexed(12)
    return user


@pytest.fixture
def restart(open_window):
    def restart(user):
        user.window.close()
        assert user.window.wait_until_stopped(PATIENCE_SECONDS)
        user = open_window(size=None)
        user.settle(user.names)
        return user

    return restart


@pytest.fixture
def elsewhere(fake_workspace):
    """The library as another program has it open."""
    directory = fake_workspace.library.directory
    with closing(Workspace(directory, encoder=ColourEncoder(), language=ScriptedModel())) as other:
        yield other.collection


@pytest.fixture
def slow_rewriter(monkeypatch):
    """Follow-ups show their results backwards until this event is set, or they are cancelled."""
    finish = threading.Event()
    answer_at_once = Conversation.answer

    def answer_slowly(conversation, turn, on_first, cancel, on_reasoning):
        answer = answer_at_once(conversation, turn)
        if not turn.request.new:
            found = answer.results
            backwards = Results(
                found.catalog.photos, found.order[::-1], found.scores, found.matches
            )
            on_first(replace(answer, results=backwards))
            while not (finish.is_set() or cancel.wait(0.01)):
                pass
        return answer

    monkeypatch.setattr(Conversation, "answer", answer_slowly)
    return finish
