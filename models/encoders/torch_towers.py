"""SigLIP, CLIP and BLIP through transformers, and open_clip's models, on any torch device."""

import json
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL.Image import Image

from models import devices, placement
from models.download import OPEN_CLIP_SETTINGS
from models.encoders.base import GPU_BATCH


class TorchTowers(ABC):
    """Half precision on a GPU. A lack of memory halves the batch, down to one."""

    def __init__(self, model: Any, device: str) -> None:
        self.device, self.dtype = device, _precision(device)
        self._batch = GPU_BATCH
        self._lock = threading.RLock() if device == "cpu" else devices.gpu_lock
        with self._lock:
            self.model = model.eval().to(device, self.dtype)

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        return self._run(list, self._text_features, texts)

    def images(self, images: Sequence[Image]) -> np.ndarray:
        return self._run(self._pixels, self._image_features, images)

    @abstractmethod
    def _text_features(self, texts: list[str]) -> torch.Tensor: ...

    @abstractmethod
    def _pixels(self, images: list[Image]) -> torch.Tensor:
        """On the CPU, while a search may use the GPU."""

    @abstractmethod
    def _image_features(self, pixels: torch.Tensor) -> torch.Tensor: ...

    def _run(
        self,
        prepared: Callable[[list[Any]], Any],
        features: Callable[[Any], torch.Tensor],
        inputs: Sequence[Any],
    ) -> np.ndarray:
        rows: list[np.ndarray] = []
        while len(rows) < len(inputs):
            batch = prepared(list(inputs[len(rows) : len(rows) + self._batch]))
            try:
                with self._lock, torch.no_grad():
                    rows.extend(features(batch).float().cpu().numpy())
            except RuntimeError as error:
                if placement.cause_of(error) != "full" or len(batch) == 1:
                    raise
                self._batch = len(batch) // 2
        # Some cards overflow in half precision, and say nothing.
        if not np.isfinite(vectors := np.stack(rows)).all():
            raise ArithmeticError("it gave vectors that are not numbers")
        return vectors


class SiglipImages(TorchTowers):
    """The image tower alone, a quarter of the model. Pixels travel to it as bytes."""

    def __init__(self, folder: Path, device: str) -> None:
        import transformers

        transformers.logging.disable_progress_bar()
        transformers.logging.set_verbosity_error()  # It would list the text tower's weights.
        self._settings = json.loads((folder / "preprocessor_config.json").read_bytes())
        model = transformers.SiglipVisionModel.from_pretrained(
            folder, dtype=_precision(device), local_files_only=True
        )
        super().__init__(model, device)

    def _text_features(self, texts: list[str]) -> torch.Tensor:
        raise TypeError("texts are encoded by ONNX Runtime")

    def _pixels(self, images: list[Image]) -> torch.Tensor:
        size, resample = self._settings["size"], self._settings["resample"]

        def resized(image: Image) -> np.ndarray:
            return np.asarray(image.resize((size["width"], size["height"]), resample))

        with ThreadPoolExecutor(devices.cpu_threads()) as pool:
            return torch.from_numpy(np.stack(list(pool.map(resized, images))))

    def _image_features(self, pixels: torch.Tensor) -> torch.Tensor:
        pixels = pixels.to(self.device).float()
        mean, spread = (pixels.new_tensor(self._settings[f"image_{n}"]) for n in ("mean", "std"))
        scaled = ((pixels / 255 - mean) / spread).permute(0, 3, 1, 2)
        return self.model(pixel_values=scaled.to(self.dtype).contiguous()).pooler_output


class TransformersTowers(TorchTowers):
    def __init__(self, family: str, folder: Path, device: str) -> None:
        import transformers

        transformers.logging.disable_progress_bar()
        self._family = family
        loader = transformers.AutoModel
        if family == "blip":
            loader = transformers.BlipForImageTextRetrieval
        self._processor = transformers.AutoProcessor.from_pretrained(folder, local_files_only=True)
        super().__init__(loader.from_pretrained(folder, local_files_only=True), device)

    def _text_features(self, texts: list[str]) -> torch.Tensor:
        # SigLIP was trained on lower-case text padded to full length, with no attention mask.
        siglip = self._family == "siglip"
        tokens = self._processor.tokenizer(
            [text.lower() for text in texts],
            padding="max_length" if siglip else True,
            truncation=True,
            max_length=self.model.config.text_config.max_position_embeddings,
            return_tensors="pt",
        ).to(self.device)
        inputs = {"input_ids": tokens["input_ids"]}
        if not siglip:
            inputs["attention_mask"] = tokens["attention_mask"]
        if self._family == "blip":
            return self.model.text_proj(self.model.text_encoder(**inputs).last_hidden_state[:, 0])
        return self.model.get_text_features(**inputs).pooler_output

    def _pixels(self, images: list[Image]) -> torch.Tensor:
        return self._processor.image_processor(images, return_tensors="pt")["pixel_values"]

    def _image_features(self, pixels: torch.Tensor) -> torch.Tensor:
        pixels = pixels.to(self.device, self.dtype)
        if self._family == "blip":
            return self.model.vision_proj(self.model.vision_model(pixels).last_hidden_state[:, 0])
        return self.model.get_image_features(pixel_values=pixels).pooler_output


class OpenClipTowers(TorchTowers):
    def __init__(self, folder: Path, device: str) -> None:
        import open_clip

        name = f"local-dir:{folder}"
        settings = json.loads((folder / OPEN_CLIP_SETTINGS).read_text())
        if "hf_model_name" in settings["model_cfg"]["text_cfg"]:
            raise ValueError("its text tower would be fetched from the network at every start")
        model, self._preprocess = open_clip.create_model_from_pretrained(name)
        self._tokenizer = open_clip.get_tokenizer(name)
        super().__init__(model, device)

    def _text_features(self, texts: list[str]) -> torch.Tensor:
        return self.model.encode_text(self._tokenizer(texts).to(self.device))

    def _pixels(self, images: list[Image]) -> torch.Tensor:
        return torch.stack([self._preprocess(image) for image in images])

    def _image_features(self, pixels: torch.Tensor) -> torch.Tensor:
        return self.model.encode_image(pixels.to(self.device, self.dtype))


def load(family: str, folder: Path, device: str) -> TorchTowers:
    if family == "open_clip":
        return OpenClipTowers(folder, device)
    return TransformersTowers(family, folder, device)


def _precision(device: str) -> torch.dtype:
    return torch.float32 if device == "cpu" else torch.float16
