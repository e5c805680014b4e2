"""Reads a user's file without keeping them from renaming or deleting it meanwhile."""

import os
import sys
from typing import BinaryIO


def open_shared(path: str, buffering: int = -1) -> BinaryIO:
    return open(path, "rb", buffering, opener=_descriptor)


if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes.wintypes import DWORD, HANDLE, LPCWSTR, LPVOID

    from models.paths import long_path

    _READ, _SHARE_READ_WRITE_DELETE, _EXISTING = 0x80000000, 7, 3
    _create_file = ctypes.WinDLL("kernel32", use_last_error=True).CreateFileW
    _create_file.argtypes = LPCWSTR, DWORD, DWORD, LPVOID, DWORD, DWORD, HANDLE
    _create_file.restype = HANDLE

    def _descriptor(path: str, flags: int) -> int:
        """``os.open`` does not share the right to delete, which a rename needs too."""
        sharing = _SHARE_READ_WRITE_DELETE
        handle = _create_file(long_path(path), _READ, sharing, None, _EXISTING, 0, None)
        if handle == HANDLE(-1).value:
            code = ctypes.get_last_error()
            raise OSError(None, ctypes.FormatError(code), path, code)
        return msvcrt.open_osfhandle(handle, os.O_RDONLY | os.O_NOINHERIT)

else:

    def _descriptor(path: str, flags: int) -> int:
        """A named pipe would wait for a writer."""
        return os.open(path, flags | os.O_NONBLOCK)
