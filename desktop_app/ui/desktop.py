"""Hands files to the rest of the desktop and takes them from it, by their exact bytes."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote_to_bytes

from PySide6.QtCore import QMimeData, QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from core.ingest.formats import PHOTO_EXTENSIONS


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
    if sys.platform == "darwin":
        command = ["open", "-R", path]
    elif sys.platform == "win32":
        command = ["explorer", "/select,", path]
    else:
        command = [
            "dbus-send",
            "--print-reply",
            "--dest=org.freedesktop.FileManager1",
            "/org/freedesktop/FileManager1",
            "org.freedesktop.FileManager1.ShowItems",
            f"array:string:{Path(path).as_uri()}",
            "string:",
        ]
    try:
        status = subprocess.run(command, capture_output=True, timeout=5, check=False).returncode
    except (OSError, subprocess.TimeoutExpired):
        return False
    # Explorer exits with 1 even when it worked.
    return status == 0 or sys.platform == "win32"


def choose_folder(parent: QWidget, title: str = "Choose a folder of photos") -> str:
    """Empty if the user cancels."""
    return QFileDialog.getExistingDirectory(parent, title, _pictures())


def choose_photos(parent: QWidget) -> list[str]:
    patterns = " ".join(f"*{extension}" for extension in sorted(PHOTO_EXTENSIONS))
    kinds = f"Photos ({patterns});;All files (*)"
    quiet = QFileDialog.Option.HideNameFilterDetails
    return QFileDialog.getOpenFileNames(parent, "Choose a photo", _pictures(), kinds, "", quiet)[0]


def choose_gguf(parent: QWidget, title: str) -> str:
    return QFileDialog.getOpenFileName(parent, title, str(Path.home()), "GGUF files (*.gguf)")[0]


def _pictures() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
