"""Gives a player the few seconds of video that belong to a photo, as a file."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from core.errors import UnreadableError
from core.library.store.database import Database
from core.library.store.photo import Photo
from core.media import decoders
from models.paths import long_path
from models.storage import replacing

# A clip is cut out in a moment, and is as large as its photo.
_KEPT = 8


class MotionClips:
    def __init__(self, database: Database, folder: Path) -> None:
        self._database, self._folder = database, folder

    def of(self, photo: Photo) -> Path | None:
        """A Live Photo's own clip, or a copy of the one within a motion photo."""
        if path := self.paired(photo):
            return Path(path) if os.path.exists(long_path(path)) else None
        with suppress(UnreadableError, OSError):
            if photo.meta.motion and not photo.offline:
                return self._cut_out(photo)
        return None

    def paired(self, photo: Photo) -> str | None:
        """The path of a Live Photo's clip, unless its drive is away."""
        rows = self._database.rows(
            """SELECT clip.path FROM files AS still JOIN files AS clip ON clip.id = still.clip
            WHERE still.id = ? AND NOT clip.offline""",
            [photo.id],
        )
        return os.fsdecode(rows[0][0]) if rows else None

    def still_of(self, path: str) -> str | None:
        """The Live Photo that plays the clip at this path, if one does."""
        rows = self._database.rows(
            """SELECT path FROM files
            WHERE clip = (SELECT id FROM files WHERE path IN (?, ?) AND kind = 'clip')""",
            [os.fsencode(os.path.abspath(path)), os.fsencode(os.path.realpath(path))],
        )
        return os.fsdecode(rows[0][0]) if rows else None

    def forget_departed(self) -> None:
        """Deletes the copies of clips whose photos have gone."""
        present = "SELECT 1 FROM files WHERE id = ?"
        for path in self._folder.glob("[!.]*"):
            if not self._database.rows(present, [path.name.partition("-")[0]]):
                with suppress(OSError):
                    path.unlink()

    def _cut_out(self, photo: Photo) -> Path | None:
        if not (data := decoders.pool.run(lambda decoder: decoder.call("motion", photo.path))):
            return None
        path = self._folder / f"{photo.id}-{zlib.crc32(data):08x}.mp4"
        if not path.exists() or path.stat().st_size != len(data):
            for old in sorted(self._folder.glob("[!.]*"), key=os.path.getmtime)[: 1 - _KEPT]:
                with suppress(OSError):  # Windows keeps a file that is playing.
                    old.unlink()
            with replacing(path) as partial:
                partial.write_bytes(data)
        return path
