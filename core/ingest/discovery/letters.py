"""Follows a folder whose drive Windows has given another letter."""

import os
import sys
from contextlib import suppress

import psutil

from core.errors import LibraryError
from core.library.library import Library
from core.library.store.folders import Folder, is_inside

Drives = dict[str, int]
"""The serial number of the volume at each root, such as ``E:\\``."""


def connected() -> Drives:
    """Local drives only, since a share may hang. Other systems have no letters."""
    drives = {}
    for partition in psutil.disk_partitions(all=False) if sys.platform == "win32" else ():
        with suppress(OSError):
            # Python 3.11 gives only the lower half.
            drives[partition.mountpoint] = os.stat(partition.mountpoint).st_dev & 0xFFFFFFFF
    return drives


def is_removable(folder: str) -> bool:
    """Whether Windows takes its drive for a stick or a card."""
    return sys.platform == "win32" and any(
        is_inside(folder, partition.mountpoint) and "removable" in partition.opts.split(",")
        for partition in psutil.disk_partitions(all=False)
    )


def remember(library: Library, folder: Folder, drives: Drives) -> None:
    """Called when the folder was found in its place."""
    serial = drives.get(_root(folder.path, drives))
    if serial and serial != library.database.setting(_key(folder)):
        library.database.set_setting(_key(folder), serial)


def follow(library: Library, drives: Drives) -> None:
    """Goes by the serial number, so that a backup on another drive is not taken for the folder."""
    folders = library.folders() if drives else []
    taken = {folder.path for folder in folders}
    for folder in folders:
        serial = library.database.setting(_key(folder))
        if not folder.photos or drives.get(_root(folder.path, drives)) == serial:
            continue
        for root in (root for root in drives if drives[root] == serial):
            if (there := root + folder.path[len(root) :]) not in taken:
                # It has moved with a folder around it, or its photos are not there.
                with suppress(LibraryError):
                    library.move_folder(folder.path, there)


def _root(path: str, drives: Drives) -> str:
    return max((root for root in drives if is_inside(path, root)), key=len, default="")


def _key(folder: Folder) -> str:
    return f"volume:{folder.id}"
