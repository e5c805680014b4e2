"""Names one frame of a video as a path, so that it can stand wherever an example photo does."""

import os
import re

_FRAME = re.compile(r"(?s)(.+)#t=([0-9]{1,9}(?:\.[0-9]+)?)")


def frame_path(path: str, seconds: float) -> str:
    """Such as "/clip.mp4#t=12.5", which is how a URL names a moment."""
    return f"{path}#t={max(seconds, 0):.3f}".rstrip("0").rstrip(".")


def split_frame(path: str, ask_disk: bool = True) -> tuple[str, float | None]:
    """The file, and the seconds into it. Any other path comes back as it is, with None.

    A file may really have such a name. Only the disk can say so, and a drive may hang.
    """
    found = _FRAME.fullmatch(path)
    if not found or (ask_disk and os.path.lexists(path)):
        return path, None
    return found[1], float(found[2])


def clock(seconds: float) -> str:
    """As a player shows it: "0:07", "12:30" or "1:02:03"."""
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def example_name(path: str) -> str:
    """The file's name, and for a frame its moment."""
    file, at = split_frame(path, ask_disk=False)
    return os.path.basename(file) + ("" if at is None else f" at {clock(at)}")
