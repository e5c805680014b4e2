"""Pictures that are cut from a photo or video when first asked for, and kept in the cache."""

from collections.abc import Set
from contextlib import suppress
from pathlib import Path

from core.media.thumbnail import is_intact
from models.storage import replacing


class Cuttings:
    """A folder of JPEGs, each named by its content's hash and by what was cut."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, sha256: str | None, what: str) -> bytes | None:
        with suppress(OSError):
            if sha256 and is_intact(data := self._path(sha256, what).read_bytes()):
                return data
        return None

    def put(self, sha256: str | None, what: str, data: bytes) -> None:
        """A full disk only means that it is cut again."""
        if sha256:
            with suppress(OSError), replacing(self._path(sha256, what)) as partial:
                partial.write_bytes(data)

    def keep_only(self, contents: Set[str]) -> None:
        for path in self._folder.glob("[!.]*"):
            if path.name.partition("-")[0] not in contents:
                with suppress(FileNotFoundError, PermissionError):  # Gone, or open on Windows.
                    path.unlink()

    def _path(self, sha256: str, what: str) -> Path:
        return self._folder / f"{sha256}-{what}.jpg"
