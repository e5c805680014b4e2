"""Paths in the forms that Windows needs. Other systems take them as they are."""

import locale
import ntpath
import os
import sys

# Windows' limit for a folder. That for a file is 12 characters more.
_LONGEST_PLAIN = 247
_LITERAL, _LITERAL_SHARE = "\\\\?\\", "\\\\?\\UNC\\"


def long_path(path: str | os.PathLike[str]) -> str:
    """For a call on the file system, which by default refuses 260 characters. Never store it."""
    path = os.fspath(path)
    if sys.platform != "win32" or path.startswith(_LITERAL) or not ntpath.isabs(path):
        return path
    if len(path.encode("utf-16-le", "surrogatepass")) // 2 <= _LONGEST_PLAIN:
        return path
    path = ntpath.normpath(path)
    return _LITERAL_SHARE + path[2:] if path.startswith("\\\\") else _LITERAL + path


def plain_path(path: str) -> str:
    """Undoes ``long_path``."""
    if sys.platform == "win32" and path.startswith(_LITERAL_SHARE):
        return "\\\\" + path.removeprefix(_LITERAL_SHARE)
    return path.removeprefix(_LITERAL) if sys.platform == "win32" else path


def native_path(path: str | os.PathLike[str]) -> str:
    """For a library that hands UTF-8 to the C runtime, which by default reads a local code page.

    A library with a runtime of its own, as OpenCV and sentencepiece, must be given the content.
    """
    if sys.platform == "win32":
        locale.setlocale(locale.LC_CTYPE, ".UTF-8")
    return long_path(path)
