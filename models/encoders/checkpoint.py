"""The encoder for a published or local checkpoint, on the back end that its files call for."""

import json
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL.Image import Image

from models import devices, download, manifest, placement
from models.encoders import siglip_checkpoint, siglip_onnx
from models.encoders.base import Scaling, Towers, unit
from models.errors import MissingModelError, ModelError, ThatPhotoError
from models.storage import Report, models_folder, preparing, require_room, slug

_TRANSFORMERS_TYPES = ("siglip", "clip", "blip")
# The room that each step needs while it runs, for a checkpoint of size 1.
_EXPORT_SHARE, _SHRUNK_SHARE = 0.35, 0.8

_early: dict[str, Future[Towers]] = {}


def load_early() -> None:
    """Begins to load the default encoder's text tower, before it is known which one is wanted.

    For a process that ends after one search, as the tower is never unloaded.
    """
    encoder = CheckpointEncoder(manifest.encoders()[0].name)
    loader = ThreadPoolExecutor(1, "loading")
    _early[encoder.name] = loader.submit(encoder._text_tower)
    loader.shutdown(wait=False)


class CheckpointEncoder:
    def __init__(self, name: str, device: str | None = None) -> None:
        self.name = name
        self._device = device
        self._entry = manifest.entry(name)
        self._lock = threading.Lock()
        self._loading = {onnx: threading.Lock() for onnx in (False, True)}
        self._loaded: dict[str, Towers] = {}
        """By back end, which is "onnx" or one of torch's devices."""
        self._kept_as_it_is = False

    def ready(self) -> bool:
        folder = download.local_folder(self._entry)
        if folder is None:
            return False
        if not siglip_onnx.supports(folder):
            return True
        if self._kept_as_it_is:
            return siglip_onnx.usable(self._exports(folder))
        return siglip_onnx.exported(self._exports(folder)) and not self._can_shrink(folder)

    def prepare(self, report: Report) -> None:
        folder = download.fetch(self._entry, report)
        _family(folder)
        if self.ready():
            return
        try:
            self._convert(folder, report)
        except ModelError:
            # A full or read-only disk must not stop what works, only slower or larger.
            self._kept_as_it_is = siglip_onnx.usable(self._exports(folder))
            if not self._kept_as_it_is:
                raise

    def encode_texts(self, texts: Sequence[str]) -> np.ndarray:
        with self._failures_named():
            return unit(self._encoded("descriptions", lambda towers: towers.texts(texts)))

    def encode_images(self, images: Sequence[Image]) -> np.ndarray:
        with self._failures_named():
            return unit(self._encoded("photos", lambda towers: towers.images(images)))

    def scaling(self) -> Scaling | None:
        folder = download.local_folder(self._entry)
        with self._failures_named():
            return siglip_onnx.scaling(folder) if folder and siglip_onnx.supports(folder) else None

    def on_gpu(self) -> bool:
        return self._processor() != "cpu"

    def unload(self) -> None:
        with self._lock:
            self._loaded.clear()
        devices.release_memory()

    def unload_images(self) -> None:
        with self._lock:
            towers = self._loaded.get("onnx")
            if isinstance(towers, siglip_onnx.OnnxTowers):
                # Texts run there, so a torch model beside it serves photos alone.
                self._loaded = {"onnx": towers}
                towers.unload_images()
        devices.release_memory()

    def _convert(self, folder: Path, report: Report) -> None:
        weights = folder / download.WEIGHTS
        with preparing(self.name, report):
            if not siglip_onnx.exported(self._exports(folder)):
                require_room(self.name, weights.stat().st_size * _EXPORT_SHARE)
                siglip_onnx.export(folder, self._exports(folder), report)
            if self._can_shrink(folder):
                require_room(self.name, weights.stat().st_size * _SHRUNK_SHARE)
                siglip_checkpoint.shrink(weights, report)

    def _processor(self) -> str:
        left = placement.left_gpu("photos") or placement.left_gpu("descriptions")
        return "cpu" if left else devices.choose(self._device)

    def _can_shrink(self, folder: Path) -> bool:
        ours = download.is_ours(self._entry, folder)
        return ours and siglip_checkpoint.is_full_size(folder / download.WEIGHTS)

    def _exports(self, folder: Path) -> Path:
        return models_folder() / slug(self.name) / f"onnx-{folder.name[:12]}-int8"

    def _encoded(self, part: placement.Part, encode: Callable[[Towers], np.ndarray]) -> np.ndarray:
        """What fails on the GPU is done again on the CPU. If it works there, it stays there."""
        folder = download.local_folder(self._entry)
        if folder is None or not self.ready():
            raise MissingModelError(
                f"{self.name} is not downloaded yet; run `thatphoto models download`"
            )
        # One sentence is quick on any processor, and ONNX Runtime spares it torch's slow import.
        quick = part == "descriptions" and siglip_onnx.supports(folder)
        device = "cpu" if quick else self._processor()
        try:
            vectors = encode(self._towers(folder, device))
        except Exception as error:
            if device == "cpu":
                raise
            failure = f"{error}" or type(error).__name__  # The error itself would hold the model.
        else:
            placement.ran(part, device)
            return vectors
        with self._lock:
            self._loaded.pop(device, None)
        devices.release_memory()
        vectors = encode(self._towers(folder, "cpu"))
        placement.fell_back(part, failure)
        return vectors

    def _towers(self, folder: Path, device: str) -> Towers:
        back_end = "onnx" if device == "cpu" and siglip_onnx.supports(folder) else device
        # Torch takes seconds to load the image tower, and a search must not wait for that.
        with self._loading[back_end == "onnx"]:
            towers = self._loaded.get(back_end) or self._load(back_end, folder)
            with self._lock:
                return self._loaded.setdefault(back_end, towers)

    def _text_tower(self) -> Towers:
        folder = download.local_folder(self._entry)
        if folder is None or not self.ready():
            raise MissingModelError(self.name)
        towers = siglip_onnx.OnnxTowers(folder, self._exports(folder))
        towers.load_texts()
        return towers

    def _load(self, back_end: str, folder: Path) -> Towers:
        if back_end == "onnx":
            # If that failed, it is tried again. The model may have arrived since.
            if (early := _early.get(self.name)) and not early.exception():
                return early.result()
            return siglip_onnx.OnnxTowers(folder, self._exports(folder))
        from models.encoders import torch_towers

        if siglip_onnx.supports(folder):
            return torch_towers.SiglipImages(folder, back_end)
        return torch_towers.load(_family(folder), folder, back_end)

    @contextmanager
    def _failures_named(self) -> Iterator[None]:
        try:
            yield
        except ThatPhotoError:
            raise
        except Exception as error:  # Each back end has exception types of its own.
            reason = str(error).strip().partition("\n")[0]
            raise ModelError(f"the encoder {self.name} failed: {reason}") from error


def _family(folder: Path) -> str:
    if (folder / download.OPEN_CLIP_SETTINGS).exists():
        return "open_clip"
    try:
        family = str(json.loads((folder / "config.json").read_bytes())["model_type"])
    except (OSError, ValueError, KeyError) as error:
        raise ModelError(f"{folder} holds no transformers or open_clip checkpoint") from error
    if family not in _TRANSFORMERS_TYPES:
        raise ModelError(f"a {family} model is no photo encoder; use SigLIP, CLIP or BLIP")
    return family
