"""The default language model, or any GGUF file, run by llama.cpp in a process of its own."""

import threading
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from models import download, manifest, placement
from models.errors import CancelledError, MissingModelError, ModelError
from models.language.base import Prompt
from models.language.process import CrashError, ModelProcess
from models.storage import Report, models_folder, require_room, slug

# The default model sees a photo as one slice of this side. At 384 it starts to misname things.
SIDE = 512
# Of the checkpoint's size.
_CONVERTED_SHARE = 0.65


class LlamaModel:
    """``name`` is the manifest's model or a GGUF file, which sees if it has a ``projector``."""

    reads_ahead = True

    def __init__(self, name: str, device: str | None = None, projector: Path | None = None) -> None:
        self.name = name
        self.tuned = name == manifest.language_model().name
        folder = models_folder() / slug(name)
        self.path = folder / "text-q8_0.gguf" if self.tuned else Path(name)
        self.projector = folder / "projector.gguf" if self.tuned else projector
        self.sees = self.projector is not None
        self._use_gpu = device != "cpu"
        self._process: ModelProcess | None = None
        self._unloads = 0
        self._lock = threading.Lock()

    def ready(self) -> bool:
        return all(path.is_file() for path in self._files())

    def prepare(self, report: Report) -> None:
        if self.tuned:
            write = partial(self._convert, report=report)
            download.convert(manifest.language_model(), self.ready, write, report)
        for path in self._files():
            try:
                with path.open("rb") as file:
                    if file.read(4) != b"GGUF":
                        raise ModelError(f"{path} is not a GGUF file")
            except OSError as error:
                raise ModelError(f"cannot read {path}: {error.strerror}") from error

    def complete(
        self,
        prompt: Prompt,
        cancel: threading.Event | None = None,
        on_text: Callable[[str], None] | None = None,
    ) -> str:
        if not self.ready():
            if self.tuned:
                raise MissingModelError("the language model is not downloaded yet")
            raise ModelError(f"the language model is missing from {self.path.parent}")
        while not self._lock.acquire(timeout=0.02):
            if cancel and cancel.is_set():
                raise CancelledError
        try:
            text = self._on_any_device(lambda process: process.complete(prompt, cancel, on_text))
            if device := self.device():
                placement.ran("language", device)
            return text
        finally:
            self._lock.release()

    def device(self) -> str | None:
        """Where its layers really are: cpu, cuda, mps, vulkan. None while it is not loaded."""
        process = self._process
        return process.device if process and process.alive() else None

    def unload(self) -> None:
        self._unloads += 1
        if self._process:
            self._process.close()

    def _files(self) -> list[Path]:
        return [path for path in (self.path, self.projector) if path]

    def _convert(self, folder: Path, report: Report) -> None:
        from models.language import convert

        require_room(self.name, (folder / download.WEIGHTS).stat().st_size * _CONVERTED_SHARE)
        try:
            if not self.path.is_file():
                convert.write_text_model(folder, self.path, report)
            convert.write_projector(folder, self._files()[1])
        except (OSError, ValueError) as error:
            raise ModelError(f"could not convert {self.name}: {error}") from error

    def _on_any_device(self, ask: Callable[[ModelProcess], str]) -> str:
        """What fails on a GPU is asked again on the CPU. If it works there, the model stays."""
        unloads, process = self._unloads, self._running()
        try:
            try:
                return ask(process)
            except CrashError:
                if unloads != self._unloads:
                    raise
                return ask(process := self._running())
        except ModelError as error:
            # Without a device it did not load, unless it was only slow.
            unloadable = not process.device and (process.alive() or isinstance(error, CrashError))
            on_gpu = process.device not in (None, "cpu") or (unloadable and self._use_gpu)
            if unloads != self._unloads or not on_gpu:
                raise
            failure = error
        process.close()
        self._use_gpu = False
        process = self._running()
        try:
            text = ask(process)
        except CancelledError:
            placement.fell_back("language", failure)
            raise
        except ModelError:
            process.close()
            self._use_gpu = True
            raise
        placement.fell_back("language", failure)
        return text

    def _running(self) -> ModelProcess:
        if self._process is None or not self._process.alive():
            if find_spec("llama_cpp") is None:  # The set-up goes on where it finds no build.
                raise ModelError("llama.cpp, which runs the language model, is not installed")
            if self._process:
                self._process.close()
            self._process = ModelProcess(
                self.path, self.projector, SIDE * self.tuned, self._use_gpu
            )
        return self._process
