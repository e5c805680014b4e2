"""The photos that an evaluation searches, indexed apart from the user's library."""

import hashlib
import os
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

import diskcache
import numpy as np

from core.errors import ThatPhotoError
from core.experiments.remembering import RememberingEncoder, RememberingModel
from core.ingest.analysers.scene import Scene
from core.ingest.analysers.video import Video
from core.ingest.progress import Progress
from core.library.care import exchange
from core.library.store.folders import is_inside
from core.search.dialogue.reshaping import Reshaper, find_weights
from core.search.ranking.results import Results
from core.workspace import Workspace
from models.storage import models_folder


class Gallery:
    """Runs on the models of ``source``, and reuses its vectors and those of a vector file."""

    def __init__(self, source: Workspace, folder: Path, others: Sequence[Path] = ()) -> None:
        self._source = source
        self._folder = source.library.roots.check(folder)
        self._folders = [self._folder, *map(source.library.roots.check, others)]
        home = models_folder() / "evaluation"
        memory = diskcache.Cache(home / "texts")
        self.language = RememberingModel(source.language, memory)
        self.workspace = Workspace(
            home / hashlib.sha256(os.fsencode("\0".join(self._folders))).hexdigest()[:16],
            source.device,
            encoder=RememberingEncoder(source.encoder, memory),
            language=self.language,
        )
        self._by_name: dict[str, list[str]] = {}

    def index(self, vectors: Path | None, report: Callable[[Progress], None]) -> None:
        library, encoder = self.workspace.library, self.workspace.encoder.name
        for folder in self._folders:
            library.add_folder(folder)
        if vectors:
            exchange.import_vectors(library, encoder, vectors)
        if library.status().photos == 0:
            # Only this folder's: the rest of the user's library must not be copied out of it.
            source = self._source.library
            ours = {p.sha256 for p in source.catalog().photos if is_inside(p.path, self._folder)}
            known = {key: v for key, v in source.vectors(encoder).by_hash().items() if key in ours}
            with library.database.write() as db:
                library.vectors(encoder).add(db, known)
        scheduler = self.workspace.scheduler(report)
        scheduler.analysers.limit_to([Scene.name, Video.name])
        scheduler.catch_up()
        for photo in library.catalog().photos:
            self._by_name.setdefault(Path(photo.path).stem, []).append(photo.path)

    def find(self, label: str) -> str:
        """The photo of that name, whatever its extension; its folders decide between several."""
        parts = PurePosixPath(label.replace("\\", "/")).parts
        name = parts[-1] if parts else ""
        found = self._by_name.get(name) or self._by_name.get(Path(name).stem, [])
        if len(found) > 1:
            found = [path for path in found if Path(path).parts[-len(parts) :] == parts]
        if len(found) != 1:
            raise ThatPhotoError(f"the labelled photo {label} is not in {self._folder}")
        return found[0]

    def find_reference(self, label: str) -> str:
        """An example photo need not be searched itself, so it may lie beside the gallery."""
        beside = Path(self._folder).parent / label
        return str(beside) if beside.is_file() else self.find(label)

    def cast_weights(self, chosen: Path | None) -> Path | None:
        """Those chosen, or else those that the user's library would search with."""
        return chosen or find_weights(self._source.library.directory, self._source.encoder.name)

    def reshaper(self, chosen: Path | None) -> Reshaper | None:
        weights = self.cast_weights(chosen)
        return Reshaper(self.workspace.ranker.embedder, weights) if weights else None

    @property
    def size(self) -> int:
        return len(self.workspace.ranker.snapshot().photos)

    def rank(self, path: str, results: Results) -> int:
        """From 1. A photo that a filter removed comes after all, and after any K of interest."""
        if self.language.failure:
            raise self.language.failure
        at = np.flatnonzero(results.order == self.workspace.ranker.snapshot().index_of(path))
        return int(at[0]) + 1 if len(at) else max(self.size, 1000)

    def close(self) -> None:
        self.workspace.close()
