"""SigLIP, CLIP and BLIP through transformers, and open_clip's models, on any torch device."""

import json
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL.Image import Image

from models.download import OPEN_CLIP_SETTINGS


class TorchTowers(ABC):
    """Half precision on a GPU. Out of memory halves the batch, then moves to the CPU."""

    def __init__(self, model: Any, device: str) -> None:
        self.model = model.eval()
        self._batch = 64
        self._lock = threading.Lock()
        try:
            self._move(device)
        except RuntimeError as error:
            if not _out_of_memory(error):
                raise
            self._move("cpu")

    def texts(self, texts: Sequence[str]) -> np.ndarray:
        return self._run(self._text_features, texts)

    def images(self, images: Sequence[Image]) -> np.ndarray:
        return self._run(self._image_features, images)

    @abstractmethod
    def _text_features(self, texts: list[str]) -> torch.Tensor: ...

    @abstractmethod
    def _image_features(self, images: list[Image]) -> torch.Tensor: ...

    def _move(self, device: str) -> None:
        self.device = device
        self.dtype = torch.float32 if device == "cpu" else torch.float16
        self.model.to(device, self.dtype)

    def _run(self, features: Callable[[Any], torch.Tensor], inputs: Sequence[Any]) -> np.ndarray:
        rows: list[np.ndarray] = []
        while len(rows) < len(inputs):
            with self._lock, torch.no_grad():
                batch = list(inputs[len(rows) : len(rows) + self._batch])
                try:
                    rows.extend(features(batch).float().cpu().numpy())
                except RuntimeError as error:
                    if not _out_of_memory(error) or (len(batch) == 1 and self.device == "cpu"):
                        raise
                    self._batch = max(1, len(batch) // 2)
                    if len(batch) == 1:
                        self._move("cpu")
        return np.stack(rows)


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

    def _image_features(self, images: list[Image]) -> torch.Tensor:
        pixels = self._processor.image_processor(images, return_tensors="pt")["pixel_values"]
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

    def _image_features(self, images: list[Image]) -> torch.Tensor:
        pixels = torch.stack([self._preprocess(image) for image in images])
        return self.model.encode_image(pixels.to(self.device, self.dtype))


def load(family: str, folder: Path, device: str) -> TorchTowers:
    if family == "open_clip":
        return OpenClipTowers(folder, device)
    return TransformersTowers(family, folder, device)


def _out_of_memory(error: RuntimeError) -> bool:
    # MPS raises a plain RuntimeError.
    return isinstance(error, torch.OutOfMemoryError) or "out of memory" in str(error)
