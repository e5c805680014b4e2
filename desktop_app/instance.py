"""One window a library. A second launch leaves its arguments for the first, and exits.

They go through the library's own folder, which is private, so no socket is needed.
"""

import json
import time
import uuid
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from core.errors import LibraryError
from core.workspace import opening_library

PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class Launch:
    """Paths are absolute. ``token`` is what Wayland needs to bring a window forward.

    ``unanswered`` are the paths whose drive has not yet said whether they are folders.
    """

    folders: tuple[str, ...] = ()
    photos: tuple[str, ...] = ()
    with_changes: bool = False
    token: str = ""
    unanswered: tuple[str, ...] = ()


NO_ARGUMENTS = Launch()


class Instance:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._inbox = directory / ".inbox"
        self._lock = FileLock(directory / "window.lock")

    def claim(self, launch: Launch) -> bool:
        """True if this process is to open the window, False if another has taken ``launch``."""
        with opening_library(self.directory):
            self.directory.mkdir(mode=0o700, parents=True, exist_ok=True)
            return self._locked(0) or self._hand_over(launch)

    def release(self) -> None:
        self._lock.release()

    def arrivals(self) -> list[Launch]:
        launches = []
        for letter in sorted(self._inbox.glob("*.json")):
            with suppress(OSError, ValueError, LookupError, TypeError):
                text, age = letter.read_bytes(), time.time() - letter.stat().st_mtime
                letter.unlink()
                sent = json.loads(text)
                # An older one is from a launch that was killed while it waited.
                if age < PATIENCE_SECONDS:
                    paths = {key: tuple(sent[key]) for key in ("folders", "photos", "unanswered")}
                    launches.append(Launch(**sent | paths))
        return launches

    def _locked(self, seconds: float) -> bool:
        with suppress(Timeout):
            self._lock.acquire(timeout=seconds)
        return self._lock.is_locked

    def _hand_over(self, launch: Launch) -> bool:
        self._inbox.mkdir(mode=0o700, exist_ok=True)
        draft = self._inbox / f"{time.time_ns()}-{uuid.uuid4().hex}"
        draft.write_text(json.dumps(asdict(launch)), "utf-8")
        letter = draft.rename(draft.with_suffix(".json"))
        deadline = time.monotonic() + PATIENCE_SECONDS
        try:
            while letter.exists():
                # The other window may have been closing.
                if self._locked(0.05):
                    return True
                if time.monotonic() > deadline:
                    raise LibraryError(
                        f"a window is open on the library in {self.directory} but does not answer"
                    )
        finally:
            with suppress(OSError):  # Taken already or, on Windows, being read.
                letter.unlink()
        return False
