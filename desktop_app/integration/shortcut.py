"""Writes a Windows shortcut through IShellLinkW. WScript.Shell knows only the local code page."""

import ctypes
import sys
import uuid
from contextlib import ExitStack
from pathlib import Path

_SHELL_LINK, _I_SHELL_LINK, _I_PERSIST_FILE = (
    uuid.UUID(f"{number:08x}-0000-0000-c000-000000000046").bytes_le
    for number in (0x21401, 0x214F9, 0x10B)
)
_IN_PROCESS = 1
# The methods' places in their interfaces.
_QUERY, _RELEASE, _SAVE, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 0, 2, 6, 11, 17, 20


def write(path: Path, program: str, arguments: str, icon: str) -> None:
    """Raises ``OSError`` if Windows refuses."""
    if sys.platform != "win32":
        raise OSError("only Windows has such shortcuts")

    def call(instance: ctypes.c_void_p, place: int, *values: object) -> None:
        methods = ctypes.cast(instance, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        types = [ctypes.c_void_p] * (1 + len(values))  # It takes texts and numbers too.
        ctypes.WINFUNCTYPE(ctypes.HRESULT, *types)(methods[place])(instance, *values)

    path.parent.mkdir(parents=True, exist_ok=True)
    com, link, file = ctypes.oledll.ole32, ctypes.c_void_p(), ctypes.c_void_p()
    with ExitStack() as held:
        com.CoInitialize(None)
        held.callback(ctypes.windll.ole32.CoUninitialize)
        com.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK, ctypes.byref(link))
        held.callback(call, link, _RELEASE)
        call(link, _SET_PATH, program)
        call(link, _SET_ARGUMENTS, arguments)
        call(link, _SET_ICON, icon, 0)
        call(link, _QUERY, _I_PERSIST_FILE, ctypes.byref(file))
        held.callback(call, file, _RELEASE)
        call(file, _SAVE, str(path), True)
