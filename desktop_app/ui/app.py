"""Opens the window, and again after a damaged library has been repaired."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from PySide6.QtCore import QEvent, QLibraryInfo, QObject, QPluginLoader, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from core import qt_libraries
from core.errors import DamagedLibraryError, ThatPhotoError
from core.workspace import Workspace
from desktop_app.instance import NO_ARGUMENTS, Instance, Launch
from desktop_app.ui import theme, translation
from desktop_app.ui.main_window import MainWindow
from desktop_app.ui.problem_dialogs import FailureDialog, RepairDialog

PATIENCE_SECONDS = 2
INBOX_MS = 250


class _FileOpens(QObject):
    """macOS sends the files that Finder opens as events, not as arguments."""

    opened = Signal(object)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.opened.emit([event.file()])
        return False


def run(open_workspace: Callable[[], Workspace], instance: Instance, launch: Launch) -> int:
    """Returns the exit status. The caller has claimed ``instance``."""
    _application()
    with _closing_on_signals():
        while True:
            try:
                with closing(open_workspace()) as workspace:
                    launch, first = NO_ARGUMENTS, launch
                    return _show(workspace, instance, first)
            except DamagedLibraryError as error:
                # Qt's stand-ins for a screen have nobody to ask.
                if _unseen() or not RepairDialog(instance.directory, error.cause).exec():
                    raise


def show_failure(reason: str) -> None:
    _application()
    if not _unseen():
        FailureDialog(reason).exec()


def _show(workspace: Workspace, instance: Instance, launch: Launch) -> int:
    app, window = _application(), MainWindow(workspace)

    def receive() -> None:
        for arrival in instance.arrivals():
            window.receive(arrival)

    inbox = QTimer(window, interval=INBOX_MS)
    inbox.timeout.connect(receive)
    inbox.start()
    if sys.platform == "darwin":
        opens = _FileOpens(window)
        opens.opened.connect(window.intake.open)
        app.installEventFilter(opens)
    # Word lists and modules stay for good, and each full collection of them would drop frames.
    window.setup.loaded.connect(gc.freeze)
    window.show()
    # Painted first: loading the models would keep the interpreter from doing it.
    app.processEvents()
    window.start(launch)
    status = app.exec() if window.isVisible() else 0
    inbox.stop()
    window.close()
    damage = window.monitor.damage if window.wants_repair else None
    if not window.wait_until_stopped(PATIENCE_SECONDS) and not damage:
        # A model that is loading or a hung mount cannot be interrupted, and Python may crash if
        # it shuts down around one. Nothing is lost: the library and the downloads survive a kill.
        os._exit(status)
    window.deleteLater()
    if damage:
        raise damage
    return status


def _application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        if sys.platform == "linux":
            _require_screen()
        app = QApplication(["thatphoto"])
        app.setApplicationName("ThatPhoto")
        app.setDesktopFileName("thatphoto")
    translation.install(app)
    theme.install(app)
    return app


def _require_screen() -> None:
    """Qt would abort the process instead of raising."""
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise ThatPhotoError("There is no display for the window. Try `thatphoto chat`.")
    usual = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    if (os.environ.get("QT_QPA_PLATFORM") or usual) == "xcb":
        plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
        loads = QPluginLoader(f"{plugins}/platforms/libqxcb.so").load()
        if not loads and (lack := qt_libraries.missing()):
            raise ThatPhotoError(". ".join(lack))


def _unseen() -> bool:
    return QApplication.platformName() in ("offscreen", "minimal")


@contextmanager
def _closing_on_signals() -> Iterator[None]:
    def close(*_: object) -> None:
        QTimer.singleShot(0, QApplication.closeAllWindows)

    # Python runs a handler only when it is given control.
    ticks = QTimer(interval=INBOX_MS)
    ticks.timeout.connect(lambda: None)
    ticks.start()
    before = {number: signal.signal(number, close) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        ticks.stop()
        for number, handler in before.items():
            signal.signal(number, handler)
