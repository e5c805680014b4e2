"""The photos that an evaluation searches, indexed apart from the user's library."""

import hashlib
import os
import threading
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

import diskcache
import numpy as np
from PIL.Image import Image

from core.errors import ThatPhotoError
from core.ingest.progress import Progress
from core.library import exchange
from core.workspace import Workspace
from models.encoders.base import Encoder
from models.language.base import LanguageModel, Prompt
from models.storage import Report, models_folder


class _RememberingEncoder:
    """Keeps text vectors on disk, so that a repeated or interrupted run is quick."""

    def __init__(self, encoder: Encoder, memory: diskcache.Cache) -> None:
        self._encoder, self._memory = encoder, memory
        self.name = encoder.name

    def ready(self) -> bool:
        return self._encoder.ready()

    def prepare(self, report: Report) -> None:
        self._encoder.prepare(report)

    def unload(self) -> None:
        self._memory.close()

    def encode_images(self, images: Sequence[Image]) -> np.ndarray:
        return self._encoder.encode_images(images)

    def encode_texts(self, texts: Sequence[str]) -> np.ndarray:
        keys = {text: f"{self.name}\n{text}" for text in texts}
        if new := [text for text, key in keys.items() if key not in self._memory]:
            for text, vector in zip(new, self._encoder.encode_texts(new), strict=True):
                self._memory[keys[text]] = vector.tobytes()
        return np.stack([np.frombuffer(self._memory[keys[text]], np.float32) for text in texts])


class _RememberingModel:
    """Keeps what the language model wrote, which depends on nothing but its prompt and files."""

    def __init__(self, model: LanguageModel, memory: diskcache.Cache) -> None:
        self._model, self._memory = model, memory
        self.name, self.tuned = model.name, model.tuned

    def ready(self) -> bool:
        return self._model.ready()

    def prepare(self, report: Report) -> None:
        self._model.prepare(report)

    def unload(self) -> None:
        self._model.unload()

    def complete(self, prompt: Prompt, cancel: threading.Event | None = None) -> str:
        files = [path for path in (self.name, prompt.adapter) if path and os.path.isfile(path)]
        key = repr((self.name, prompt, [os.path.getmtime(path) for path in files]))
        if key not in self._memory:
            self._memory[key] = self._model.complete(prompt, cancel)
        return str(self._memory[key])


class Gallery:
    """Runs on the models of ``source``, and reuses its vectors and those of a vector file."""

    def __init__(self, source: Workspace, folder: Path) -> None:
        self._source = source
        self._folder = source.library.roots.check(folder)
        home = models_folder() / "evaluation"
        memory = diskcache.Cache(home / "texts")
        self.workspace = Workspace(
            home / hashlib.sha256(os.fsencode(self._folder)).hexdigest()[:16],
            source.device,
            encoder=_RememberingEncoder(source.encoder, memory),
            language=_RememberingModel(source.language, memory),
        )
        self._by_name: dict[str, list[str]] = {}

    def index(self, vectors: Path | None, report: Callable[[Progress], None]) -> None:
        library, encoder = self.workspace.library, self.workspace.encoder.name
        library.add_folder(self._folder)
        if vectors:
            exchange.import_vectors(library, encoder, vectors)
        if library.status().photos == 0:
            table = self._source.library.vectors(encoder).table()
            known = {key: table.matrix[row] for key, row in table.row_of.items()}
            with library.database.write() as db:
                library.vectors(encoder).add(db, known)
        self.workspace.indexer(report).catch_up()
        for photo in library.catalog().photos:
            self._by_name.setdefault(os.path.basename(photo.path), []).append(photo.path)

    def find(self, label: str) -> str:
        """The photo that a label's path means: by its name, and its folders if that is unclear."""
        parts = PurePosixPath(label.replace("\\", "/")).parts
        found = self._by_name.get(parts[-1], []) if parts else []
        if len(found) > 1:
            found = [path for path in found if Path(path).parts[-len(parts) :] == parts]
        if len(found) != 1:
            raise ThatPhotoError(f"the labelled photo {label} is not in {self._folder}")
        return found[0]

    def close(self) -> None:
        self.workspace.close()
