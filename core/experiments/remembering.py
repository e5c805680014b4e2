"""Models that keep their output on disk, so that a repeated or interrupted run is quick."""

import hashlib
import json
import os
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import diskcache
import numpy as np
from PIL.Image import Image

from models.encoders.base import Encoder, Scaling
from models.errors import ModelError
from models.language.base import PHOTO, LanguageModel, Prompt, features_file
from models.storage import Report, models_folder, slug


class RememberingEncoder:
    """Keeps the vectors of texts."""

    def __init__(self, encoder: Encoder, memory: diskcache.Cache) -> None:
        self._encoder, self._memory = encoder, memory
        self.name = encoder.name

    def ready(self) -> bool:
        return self._encoder.ready()

    def prepare(self, report: Report) -> None:
        self._encoder.prepare(report)

    def unload(self) -> None:
        self._memory.close()

    def unload_images(self) -> None:
        self._encoder.unload_images()

    def scaling(self) -> Scaling | None:
        return self._encoder.scaling()

    def on_gpu(self) -> bool:
        return self._encoder.on_gpu()

    def encode_images(self, images: Sequence[Image]) -> np.ndarray:
        return self._encoder.encode_images(images)

    def encode_texts(self, texts: Sequence[str]) -> np.ndarray:
        keys = {text: f"vector\n{self.name}\n{text}" for text in texts}
        if new := [text for text, key in keys.items() if key not in self._memory]:
            for text, vector in zip(new, self._encoder.encode_texts(new), strict=True):
                self._memory[keys[text]] = vector.tobytes()
        return np.stack([np.frombuffer(self._memory[keys[text]], np.float32) for text in texts])


def image_tokens(model: LanguageModel, photo: bytes) -> Path:
    """The file of the photo's image tokens, which llama.cpp makes the first time."""
    folder = models_folder() / slug(model.name) / "image-tokens"
    if not features_file(folder, photo).exists():
        model.complete(Prompt(f"{PHOTO}\n", photos=(photo,), max_tokens=0, features=str(folder)))
    return features_file(folder, photo)


class RememberingModel:
    """Keeps what the language model wrote, which depends on nothing but its prompt and files."""

    def __init__(self, model: LanguageModel, memory: diskcache.Cache) -> None:
        self._model, self._memory = model, memory
        self.name, self.tuned, self.sees = model.name, model.tuned, model.sees
        self.reads_ahead = False
        self.seconds = 0.0
        """The model's time over all prompts so far, remembered or not, without encoding photos."""
        self.failure: ModelError | None = None
        """A conversation carries on without a model that fails; an evaluation must not."""

    def ready(self) -> bool:
        return self._model.ready()

    def prepare(self, report: Report) -> None:
        self._model.prepare(report)

    def unload(self) -> None:
        self._model.unload()

    def complete(
        self,
        prompt: Prompt,
        cancel: threading.Event | None = None,
        on_text: Callable[[str], None] | None = None,
    ) -> str:
        files = [path for path in (self.name, prompt.adapter) if path and os.path.isfile(path)]
        digests = [_digest(path, os.path.getmtime(path)) for path in files]
        identity = repr((self.name, replace(prompt, adapter=None), digests))
        key = hashlib.sha256(identity.encode()).hexdigest()
        if key not in self._memory:
            try:
                for photo in prompt.photos:
                    prompt = replace(prompt, features=str(image_tokens(self._model, photo).parent))
                started = time.perf_counter()
                text = self._model.complete(prompt, cancel)
            except ModelError as error:
                self.failure = error
                raise
            self._memory[key] = json.dumps([text, time.perf_counter() - started])
        text, seconds = json.loads(self._memory[key])
        self.seconds += seconds
        return str(text)


@cache
def _digest(path: str, modified: float) -> str:
    """By content, so that every checkout shares the remembered output."""
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
