"""Launching, launching again, and a library that cannot be opened."""

import os
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from click.testing import CliRunner
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from core.errors import DamagedLibraryError
from core.workspace import Workspace
from desktop_app.cli import desktop
from desktop_app.cli.main import thatphoto
from desktop_app.instance import Instance, Launch
from desktop_app.ui import app
from desktop_app.ui.banners import Banners
from desktop_app.ui.main_window import MainWindow
from desktop_app.ui.problem_dialogs import RepairDialog
from tests.fakes import ColourEncoder, ScriptedModel, index

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


class Session:
    """Runs the application. The story yields what to wait for, and is sent it."""

    def __init__(self, directory):
        self.directory = directory

    def open(self):
        self.workspace = Workspace(
            self.directory, encoder=ColourEncoder(), language=ScriptedModel()
        )
        return self.workspace

    def run(self, story, launch):
        wanted, failures = next(story), []

        def look():
            nonlocal wanted
            try:
                if found := wanted():
                    wanted = story.send(found)
            except Exception as error:
                failures.extend([] if isinstance(error, StopIteration) else [error])
                timer.stop()
                QApplication.closeAllWindows()

        timer = QTimer(interval=20)
        timer.timeout.connect(look)
        timer.start()
        instance = Instance(self.directory)
        assert instance.claim(launch)
        try:
            assert app.run(self.open, instance, launch) == 0
        finally:
            timer.stop()
            instance.release()
        assert not failures
        assert story.gi_frame is None


def visible(kind):
    return lambda: next(
        (w for w in QApplication.topLevelWidgets() if isinstance(w, kind) and w.isVisible()), None
    )


@pytest.fixture
def session(qtbot, fake_workspace, tmp_path, monkeypatch):
    # Out of patience, the application would end the tests' process.
    monkeypatch.setattr(app, "PATIENCE_SECONDS", 120)
    monkeypatch.setattr(app, "_unseen", lambda: False)
    return Session(tmp_path / "library")


@pytest.mark.timeout(120)
def test_a_second_launch_hands_its_photo_to_the_first(session, colours):
    red, odd = str(colours / "red0.jpg"), str(colours / "a '\"$(b)\n\udcff.jpg")
    (colours / "blue0.jpg").rename(odd)
    claimed = []

    def launch_again():
        claimed.append(Instance(session.directory).claim(Launch((), (odd,), with_changes=True)))

    def story():
        window = yield visible(MainWindow)
        yield lambda: window.grid.arrangement.listing.length == 11
        assert window.session.current.request.like == (red,)
        threading.Thread(target=launch_again).start()
        yield lambda: claimed and window.chat.composer.photos
        assert (claimed, window.chat.composer.photos) == ([False], (odd,))

    session.run(story(), Launch((str(colours),), (red,)))


def test_a_file_that_finder_opens_waits_for_its_change(user, colours):
    opens = app._FileOpens(user.window)
    opens.opened.connect(user.window.intake.open)
    opens.eventFilter(user.window, QFileOpenEvent(str(colours / "red0.jpg")))
    user.until(lambda: user.window.chat.composer.photos == (str(colours / "red0.jpg"),))


def repairing():
    dialog = yield visible(RepairDialog)
    dialog.repair.click()
    yield dialog.proceed.isVisible
    dialog.proceed.click()
    return (yield visible(MainWindow))


@pytest.mark.timeout(120)
def test_a_damaged_library_is_repaired_and_then_opens(session, colours):
    with closing(session.open()) as workspace:
        index(workspace, colours)
    with (session.directory / "library.db").open("rb+") as file:
        file.write(b"\xff" * 4096)

    def story():
        window = yield from repairing()
        yield lambda: window.monitor.overview and window.monitor.overview.status.photos == 12

    session.run(story(), Launch((str(colours),)))
    assert list(session.directory.glob("damaged-library-*"))


@pytest.mark.timeout(120)
def test_damage_that_shows_later_offers_the_repair(session, colours):
    def story():
        window = yield visible(MainWindow)
        yield lambda: window.grid.arrangement.listing.length == 12
        with pytest.raises(DamagedLibraryError), session.workspace.library.database.read():
            raise DamagedLibraryError(session.directory, "a page is unreadable")
        button = window.results.findChild(Banners).repair
        yield button.isVisible
        button.click()
        again = yield from repairing()
        yield lambda: again.grid.arrangement.listing.length == 12

    session.run(story(), Launch((str(colours),)))


HUNG = """
import threading
from PySide6.QtCore import QTimer
from core.library.library import Library
from desktop_app.cli.main import main
from desktop_app.ui import main_window
from desktop_app.ui import model_setup

def hang(*_):
    hung.set()
    threading.Event().wait()

hung, Library.add_folder = threading.Event(), hang
model_setup.ModelSetup.start = lambda self: None
shown = lambda self, _: QTimer.singleShot(0, lambda: close(self))
close = lambda self: self.close() if hung.is_set() else shown(self, None)
main_window.MainWindow.showEvent = shown
main()
"""


def test_a_hung_mount_does_not_hold_up_quitting(tmp_path, colours):
    command = [sys.executable, "-c", HUNG, "--library", tmp_path / "library", colours]
    assert subprocess.run(command, timeout=120, check=False).returncode == 0


def test_a_photo_on_a_drive_that_hangs_is_searched_once_it_answers(user, colours, monkeypatch):
    red, answers, isdir = str(colours / "red0.jpg"), threading.Event(), os.path.isdir
    launches = []
    monkeypatch.setattr(os.path, "isdir", lambda p: (p != red or answers.wait(60)) and isdir(p))
    monkeypatch.setattr(desktop, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(desktop, "_open", launches.append)
    try:
        assert CliRunner().invoke(thatphoto, [red]).exit_code == 0
        user.window.receive(*launches)
        assert "red0.jpg" in user.window.toast.label.text()
        user.drop("/another/drive/blue.jpg")
        user.until(lambda: user.window.chat.composer.photos)
        assert user.window.session.current is None
    finally:
        answers.set()
    user.until(lambda: user.window.session.current)
    assert user.window.session.current.request.like == (red,)


def test_a_mistyped_path_opens_no_window(tmp_path, monkeypatch):
    monkeypatch.setattr(desktop, "PATIENCE_SECONDS", 60)
    monkeypatch.setattr(desktop, "_open", pytest.fail)
    result = CliRunner().invoke(thatphoto, [str(tmp_path / "typo")])
    assert result.exit_code == 2
    assert "does not exist" in result.output
