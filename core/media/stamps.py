"""Tells whether a file changed, without reading it."""

import os


def stamp_of(status: os.stat_result) -> str:
    """Changes whenever the file does. The change time catches editors that restore the other."""
    return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"
