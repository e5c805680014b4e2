"""Tells whether a file changed, without reading it."""

import os


def stamp_of(status: os.stat_result) -> str:
    """Changes whenever the file does, and is the same by its name, its listing or its handle.

    The change time catches editors that restore the other. Windows lists no change time, and
    what it calls ``st_ctime`` differs from call to call, so there it is the creation time.
    """
    third = status.st_ctime_ns
    if hasattr(status, "st_file_attributes"):
        third = getattr(status, "st_birthtime_ns", third)  # The same thing before Python 3.12.
    return f"{status.st_size}:{status.st_mtime_ns}:{third}"
