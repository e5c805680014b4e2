"""A library folder: its database, its cache, and the questions that front ends ask of it."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

import platformdirs

from core.errors import ThatPhotoError, UnreadableError
from core.library.care.erasing import Eraser
from core.library.index.cache import Cache
from core.library.index.catalog import Catalog
from core.library.index.catalog_reader import CatalogReader
from core.library.index.faces import FaceReader
from core.library.index.moments import MomentVectors
from core.library.index.motion_clips import MotionClips
from core.library.index.portraits import Portraits
from core.library.index.scene import SceneIndex
from core.library.index.texts import Texts
from core.library.index.thumbnails import Thumbnails
from core.library.index.vectors import Vectors
from core.library.store import layout, moving
from core.library.store.analyses import Analyses
from core.library.store.condition import lacks_vector
from core.library.store.database import Database
from core.library.store.files import Files
from core.library.store.folders import Folder, Folders
from core.library.store.moments import Moments
from core.library.store.parts import Parts
from core.library.store.photo import Photo
from core.library.store.settings import Settings
from core.media import decoders
from core.media.formats import VIDEO_EXTENSIONS
from core.media.metadata.fields import Metadata
from core.media.metadata.reader import combine, read_metadata
from core.media.metadata.sidecars import find_sidecars
from models import manifest
from models.encoders.base import Encoder
from models.paths import long_path


@dataclass(frozen=True)
class Status:
    """``photos`` counts readable photo files; ``pending`` and ``offline`` are among them.

    A Live Photo is one photo, and its clip is not among the ``videos``.
    """

    photos: int
    pending: int
    offline: int
    videos: int
    skipped: int


@dataclass(frozen=True)
class Skipped:
    path: str
    reason: str


def default_directory() -> Path:
    chosen = os.environ.get("THATPHOTO_LIBRARY")
    return Path(chosen) if chosen else platformdirs.user_data_path("thatphoto", False)


class Library:
    """Safe to use from several threads, and from several processes at once."""

    def __init__(self, directory: Path) -> None:
        self.directory = Path(os.path.realpath(directory.expanduser()))
        self.cache = self.directory / "cache"
        with layout.opening(directory):
            layout.make_private(self.directory)
            self.database = Database(self.directory / layout.DATABASE)
        self.settings = Settings(self.database)
        self.files = Files(self.database)
        self.analyses = Analyses(self.database)
        self.parts = Parts(self.database)
        self.moments = Moments(self.database)
        self.texts = Texts(self.database, self.parts)
        self.roots = Folders(self.database)
        self.thumbnails = Thumbnails(self.cache / "thumbnails")
        self.portraits = Portraits(self.cache / "portraits", self.thumbnails)
        self.motion_clips = MotionClips(self.database, self.cache / "motion")
        self.faces = FaceReader(self.database)
        self.search_cache = Cache(self.cache / "search", self.database.setting("id"))
        self.catalogs = CatalogReader(self.database, self.search_cache)
        self._vectors: dict[str, Vectors] = {}
        self._scenes: dict[str, SceneIndex] = {}
        self.eraser = Eraser(self.database, self.directory)
        self.eraser.finish(wait=False)

    def encoder_name(self) -> str:
        return str(self.database.setting("encoder") or manifest.encoders()[0].name)

    def generation(self) -> int:
        return int(self.database.setting("generation"))

    def folders(self) -> list[Folder]:
        return self.roots.all()

    def add_folder(self, path: str | Path) -> None:
        self.roots.add(path)

    def remove_folder(self, path: str | Path) -> None:
        """Forgets the folder's photos, with their thumbnails, vectors, analyses and parts."""
        folder = self.roots.get(path)
        with self.database.write() as db:
            files = db["files"].count
            contents = self.roots.remove(db, folder)
            if contents or db["files"].count < files:
                self.eraser.order(db)
            # Before the commit, since afterwards nothing would say which they were.
            self.thumbnails.remove(contents)
        self.thumbnails.remove(contents)  # A window may have made some again meanwhile.
        self.eraser.finish(wait=True)

    def move_folder(self, old: str | Path, new: str | Path) -> None:
        moving.move(self.database, self.roots, old, new)

    def prune_folder(self, path: str | Path) -> int:
        return self.roots.prune(path)

    def catalog(self) -> Catalog:
        return self.catalogs.current()

    def metadata(self, path: str) -> Metadata:
        """Read from the file as it is now, indexed or not; from the library if it is away."""
        if not os.path.exists(long_path(path)):
            if offline := self.catalog().find(path):
                return offline.meta
            raise ThatPhotoError(f"{path} does not exist")
        folder, name = os.path.split(path)
        sidecars = find_sidecars(name, set(os.listdir(long_path(folder))))
        try:
            if os.path.splitext(name)[1].lower() in VIDEO_EXTENSIONS:  # Its header takes a decoder.
                found = decoders.pool.run(lambda d: d.call("headers", path, None, sidecars))
                return combine(path, found)
            meta = read_metadata(path, sidecars)
        except UnreadableError as error:
            raise ThatPhotoError(f"cannot read {path}: {error}") from error
        sql = "SELECT 1 FROM files WHERE path = ? AND clip IS NOT NULL"
        return replace(meta, motion=True) if self.database.rows(sql, [os.fsencode(path)]) else meta

    def motion_clip(self, photo: Photo) -> Path | None:
        """A file that plays a Live Photo or a motion photo. None if it is away, or is neither."""
        return self.motion_clips.of(photo)

    def vectors(self, encoder: str) -> Vectors:
        if encoder not in self._vectors:
            self._vectors.setdefault(encoder, Vectors(self.database, encoder, self.search_cache))
        return self._vectors[encoder]

    def scene_index(self, encoder: Encoder) -> SceneIndex:
        cache, name = self.search_cache, encoder.name
        moments = MomentVectors(self.database, name, cache)
        made = SceneIndex(encoder, self.vectors(name), moments, self.catalogs, cache)
        return self._scenes.setdefault(encoder.name, made)

    def status(self) -> Status:
        pending = lacks_vector(self.encoder_name())
        [counts] = self.database.rows(
            f"""SELECT total(kind = 'photo'), total(kind = 'photo' AND {pending.sql}),
                total(kind = 'photo' AND offline), total(kind = 'video'), total(kind = 'skipped')
            FROM files""",
            pending.values,
        )
        return Status(*map(int, counts))

    def skipped(self) -> list[Skipped]:
        sql = "SELECT path, reason FROM files WHERE kind = 'skipped' ORDER BY path"
        return [Skipped(os.fsdecode(path), reason) for path, reason in self.database.rows(sql)]

    def set_aside(self) -> list[Path]:
        """The folders of damaged databases that a repair has replaced."""
        return sorted(self.directory.glob(layout.SET_ASIDE))

    def close(self) -> None:
        self.database.close()
