"""The default language model, or any GGUF file, run by llama.cpp in a process of its own."""

import threading
from pathlib import Path

from models import download, manifest
from models.errors import CancelledError, ModelError
from models.language.base import Prompt
from models.language.process import CrashError, ModelProcess
from models.storage import Report, models_folder, slug


class LlamaModel:
    def __init__(self, name: str, device: str | None = None) -> None:
        self.name = name
        self.tuned = name == manifest.language_model().name
        self.path = models_folder() / slug(name) / "text-q8_0.gguf" if self.tuned else Path(name)
        self._use_gpu = device != "cpu"
        self._process: ModelProcess | None = None
        self._unloads = 0
        self._lock = threading.Lock()

    def ready(self) -> bool:
        return self.path.is_file()

    def prepare(self, report: Report) -> None:
        if self.tuned and not self.ready():
            from models.language import convert

            folder = download.fetch(manifest.language_model(), report)
            try:
                convert.write_text_model(folder, self.path, report)
            except (OSError, ValueError) as error:
                raise ModelError(f"could not convert {self.name}: {error}") from error
        try:
            with self.path.open("rb") as file:
                if file.read(4) != b"GGUF":
                    raise ModelError(f"{self.path} is not a GGUF file")
        except OSError as error:
            raise ModelError(f"cannot read {self.path}: {error.strerror}") from error

    def complete(self, prompt: Prompt, cancel: threading.Event | None = None) -> str:
        if self.tuned and not self.ready():
            raise ModelError("the language model is not downloaded yet")
        if not self.ready():
            raise ModelError(f"the language model {self.path} is missing")
        while not self._lock.acquire(timeout=0.02):
            if cancel and cancel.is_set():
                raise CancelledError
        unloads = self._unloads
        try:
            return self._running().complete(prompt, cancel)
        except CrashError:
            if unloads != self._unloads:
                raise
            # The GPU's driver or memory is the likeliest cause of a second crash.
            try:
                return self._running().complete(prompt, cancel)
            except CrashError:
                self._use_gpu = False
                raise
        finally:
            self._lock.release()

    def unload(self) -> None:
        self._unloads += 1
        if self._process:
            self._process.close()

    def _running(self) -> ModelProcess:
        if self._process is None or not self._process.alive():
            if self._process:
                self._process.close()
            self._process = ModelProcess(self.path, self._use_gpu)
        return self._process
