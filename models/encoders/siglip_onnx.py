"""SigLIP 2 on ONNX Runtime: faster than torch on a CPU, and it starts in a second."""

import json
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL.Image import Image

from models import devices, programs
from models.encoders.base import Scaling
from models.encoders.mapped_graph import mapped
from models.encoders.siglip_checkpoint import TOKEN_TABLE
from models.errors import ModelError
from models.storage import Report
from models.tensors import mapped_tensors

# A tower whose export changes gets a new name, so that only it is made again.
TOWERS = {"text": "text.onnx", "image": "image-2.onnx"}
_EARLIER_IMAGE = "image.onnx"
_PAD, _END = 0, 1
# Two cores that share a text save a sixth of its time. One is better left to another text.
_FEW_CORES = 2


@cache
def supports(folder: Path) -> bool:
    try:
        family = json.loads((folder / "config.json").read_bytes()).get("model_type")
    except (OSError, ValueError):
        return False
    needed = ("tokenizer.model", "model.safetensors", "preprocessor_config.json")
    return family == "siglip" and all((folder / name).exists() for name in needed)


def scaling(folder: Path) -> Scaling:
    settings = json.loads((folder / "preprocessor_config.json").read_bytes())
    return Scaling((settings["size"]["width"], settings["size"]["height"]), settings["resample"])


def exported(destination: Path) -> bool:
    return all((destination / file).exists() for file in TOWERS.values())


def usable(destination: Path) -> bool:
    """Whether both towers are there, if only as an earlier release exported them."""
    return all(_graph(destination, tower).exists() for tower in TOWERS)


def export(folder: Path, destination: Path, report: Report) -> None:
    """Runs the export in a process of its own, which gives torch's memory back when it ends."""
    command = programs.command("models.encoders.siglip_export", str(folder), str(destination))
    with tempfile.TemporaryFile() as log:
        process = programs.start(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        try:
            while process.poll() is None:
                report("Preparing the encoder for this machine", 0, 0)
                time.sleep(0.25)
        finally:
            process.kill()
            process.wait()
            for partial in destination.glob(".*.onnx"):
                partial.unlink(missing_ok=True)
        if process.returncode:
            log.seek(0)
            reason = log.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise ModelError(f"could not prepare the encoder: {reason or 'it was killed'}")
    for outdated in set(destination.parent.glob("onnx-*")) - {destination}:
        shutil.rmtree(outdated, ignore_errors=True)
    with suppress(OSError):
        (destination / _EARLIER_IMAGE).unlink()


class OnnxTowers:
    def __init__(self, folder: Path, exports: Path) -> None:
        from sentencepiece import SentencePieceProcessor

        self._exports, self._scaling = exports, scaling(folder)
        self._settings = json.loads((folder / "preprocessor_config.json").read_bytes())
        self._tokenizer = SentencePieceProcessor(
            model_proto=(folder / "tokenizer.model").read_bytes()
        )
        # The token table is 786 MB, and a query reads a few rows of it.
        tensors = mapped_tensors(folder / "model.safetensors")
        self._table = tensors[TOKEN_TABLE]
        self._length = len(tensors["text_model.embeddings.position_embedding.weight"])
        self._sessions: dict[str, Any] = {}
        self._locks = {tower: threading.Lock() for tower in TOWERS}

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        tokens = np.full((len(texts), self._length), _PAD)
        for row, text in zip(tokens, texts, strict=True):
            ids = [*self._tokenizer.encode(text.lower())[: self._length - 1], _END]
            row[: len(ids)] = ids
        session, inputs = self.load_texts(), self._table[tokens]
        if len(texts) < 2 or devices.cpu_threads() != _FEW_CORES:
            return _run(session, inputs)
        first, second = np.array_split(inputs, 2)
        with ThreadPoolExecutor(1) as pool:
            other = pool.submit(_run, session, second)
            return np.concatenate([_run(session, first), other.result()])

    def load_texts(self) -> Any:
        return self._session("text", 1 if devices.cpu_threads() == _FEW_CORES else None)

    def images(self, images: Sequence[Image]) -> np.ndarray:
        """Each photo has a core to itself. Cores that share one spend much time waiting."""
        settings, session = self._settings, self._session("image", 1)
        mean, spread = (np.float32(settings[f"image_{name}"]) for name in ("mean", "std"))

        def encode(image: Image) -> np.ndarray:
            pixels = np.asarray(image.resize(*self._scaling), np.float32)
            return _run(session, ((pixels / 255 - mean) / spread).transpose(2, 0, 1)[None])

        if len(images) == 1:  # On the caller's thread, and so at its priority.
            return encode(images[0])
        with ThreadPoolExecutor(devices.cpu_threads()) as pool:
            return np.concatenate(list(pool.map(encode, images)))

    def unload_images(self) -> None:
        with self._locks["image"]:
            self._sessions.pop("image", None)

    def _session(self, tower: str, threads: int | None = None) -> Any:
        with self._locks[tower]:
            if tower not in self._sessions:
                graph = _graph(self._exports, tower)
                graph = mapped(graph) if tower == "text" else graph
                self._sessions[tower] = open_session(graph, threads)
                devices.release_memory()  # Loading makes two copies of the weights.
            return self._sessions[tower]


def _graph(exports: Path, tower: str) -> Path:
    graph = exports / TOWERS[tower]
    return exports / _EARLIER_IMAGE if tower == "image" and not graph.exists() else graph


def _run(session: Any, inputs: np.ndarray) -> np.ndarray:
    return np.asarray(session.run(None, {"inputs": np.ascontiguousarray(inputs, np.float32)})[0])


def open_session(graph: Path | bytes, threads: int | None = None) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or devices.cpu_threads()
    options.log_severity_level = 3
    # Idle threads that keep spinning would take the cores from the language model.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
