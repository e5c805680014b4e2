"""Opens the window."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLockFile, QTimer
from PySide6.QtWidgets import QApplication

from core.errors import LibraryError, ThatPhotoError
from core.workspace import Workspace
from desktop_app.ui import theme
from desktop_app.ui.main_window import MainWindow

PATIENCE_SECONDS = 2


def run(workspace: Workspace, paths: Sequence[str]) -> int:
    """Adds the folders among ``paths``, searches like the photos, and returns the exit status."""
    absolute = [os.path.abspath(os.path.expanduser(path)) for path in paths]
    for path in absolute:
        if not os.path.exists(path):
            raise ThatPhotoError(f"No such folder or photo: {path}")
    folders = [path for path in absolute if os.path.isdir(path)]
    with _only_window(workspace.library.directory):
        app = _application()
        window = MainWindow(workspace)
        window.start(folders, [path for path in absolute if path not in folders])
        window.show()
        with _closing_on_signals(window):
            status = app.exec()
        window.close()
        stopped = window.wait_until_stopped(PATIENCE_SECONDS)
    if not stopped:
        # A model that is loading cannot be interrupted, and Python may crash if it shuts down
        # around one. Nothing is lost: the library and the downloads survive a kill.
        sys.stderr.flush()
        os._exit(status)
    window.deleteLater()
    return status


def _application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        # Qt would abort the process instead of raising.
        screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        if sys.platform == "linux" and not any(map(os.environ.get, screens)):
            raise ThatPhotoError("There is no display for the window. Try `thatphoto chat`.")
        app = QApplication(["thatphoto"])
        app.setApplicationName("ThatPhoto")
    theme.install(app)
    return app


@contextmanager
def _only_window(directory: Path) -> Iterator[None]:
    lock = QLockFile(str(directory / "window.lock"))
    # Stale only when its process has died, however old it is.
    lock.setStaleLockTime(0)
    if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        raise LibraryError(f"A window is already open on the library in {directory}")
    try:
        yield
    finally:
        lock.unlock()


@contextmanager
def _closing_on_signals(window: MainWindow) -> Iterator[None]:
    """Python runs the handler at the next tick of the library monitor's timer."""

    def close(*_: object) -> None:
        QTimer.singleShot(0, window, QApplication.closeAllWindows)

    before = {number: signal.signal(number, close) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
