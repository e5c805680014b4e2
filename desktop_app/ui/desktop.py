"""Hands files to the rest of the desktop and takes them from it, by their exact bytes."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote_to_bytes

from PySide6.QtCore import QMimeData, QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from core.values import PHOTO_EXTENSIONS, VIDEO_EXTENSIONS
from desktop_app.ui.translation import tr


def file_url(path: str) -> QUrl:
    # QUrl.fromLocalFile would lose the bytes of a name that is not UTF-8.
    return QUrl.fromEncoded(Path(path).as_uri().encode())


def file_data(*paths: str) -> QMimeData:
    data = QMimeData()
    data.setUrls([file_url(path) for path in paths])
    return data


def local_paths(data: QMimeData) -> list[str]:
    urls = [url for url in data.urls() if url.isLocalFile()]
    if sys.platform == "win32":
        return [os.path.normpath(url.toLocalFile()) for url in urls]
    encoded = (url.path(QUrl.ComponentFormattingOption.FullyEncoded) for url in urls)
    return [os.path.normpath(os.fsdecode(unquote_to_bytes(path))) for path in encoded]


def open_path(path: str) -> bool:
    return QDesktopServices.openUrl(file_url(path))


def reveal(path: str) -> bool:
    """Asks the file manager to select the file, and says whether it did. Blocks."""
    for command in _revealing(path):
        with suppress(FileNotFoundError):
            try:
                done = subprocess.run(command, capture_output=True, timeout=10, check=False)
            except (PermissionError, subprocess.TimeoutExpired):
                return False
            # Explorer exits with 1 even when it worked.
            return done.returncode == 0 or sys.platform == "win32"
    return False


def _revealing(path: str) -> list[list[str]]:
    """Commands to try in turn, since a Linux desktop may have either tool."""
    if sys.platform == "darwin":
        return [["open", "-R", path]]
    if sys.platform == "win32":
        return [["explorer", "/select,", path]]
    name, uri = "org.freedesktop.FileManager1", Path(path).as_uri()
    object_path, method = "/" + name.replace(".", "/"), f"{name}.ShowItems"
    return [
        [
            "dbus-send",
            "--print-reply",
            f"--dest={name}",
            object_path,
            method,
            f"array:string:{uri}",
            "string:",
        ],
        ["gdbus", "call", "-e", "-d", name, "-o", object_path, "-m", method, f"['{uri}']", ""],
    ]


def choose_folder(parent: QWidget, title: str = "") -> str:
    """Empty if the user cancels."""
    return QFileDialog.getExistingDirectory(
        parent, title or tr("Choose a folder of photos"), _pictures()
    )


def choose_photos(parent: QWidget) -> list[str]:
    patterns = " ".join(
        f"*{extension}" for extension in sorted(PHOTO_EXTENSIONS | VIDEO_EXTENSIONS)
    )
    kinds = tr("Photos and videos ({patterns});;All files (*)", patterns=patterns)
    quiet = QFileDialog.Option.HideNameFilterDetails
    return QFileDialog.getOpenFileNames(
        parent, tr("Choose a photo"), _pictures(), kinds, "", quiet
    )[0]


def choose_gguf(parent: QWidget, title: str) -> str:
    return QFileDialog.getOpenFileName(parent, title, str(Path.home()), tr("GGUF files (*.gguf)"))[
        0
    ]


def _pictures() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
