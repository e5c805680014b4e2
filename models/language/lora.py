"""LoRA fine-tuning of a Llama text model, with the loss on the answers only.

Each linear layer becomes ``y = Wx + (alpha / r)·B·A·x`` with ``W`` frozen.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer
from torch import nn
from transformers import LlamaConfig, LlamaModel
from transformers.utils.logging import disable_progress_bar

from models import devices
from models.language import convert
from models.storage import replacing

_IGNORED = -100
_IMAGE = "<image>"
_PHOTO_TOKENS = "<fake_token_around_image><global-img>{}<fake_token_around_image>"
_PACKS_PER_STEP = 2
_CHECKPOINT_STEPS = 20


@dataclass(frozen=True)
class Piece:
    """A stretch of an example. The model learns to write those marked ``learn``."""

    text: str = ""
    learn: bool = False
    photo: Path | None = None
    """A file of image tokens, as the runtime keeps them, in place of text."""
    branch: int = 0
    """Branches above 0 each continue branch 0, unseen by one another, and share its cost."""


@dataclass(frozen=True)
class Recipe:
    rank: int = 8
    alpha: float = 16.0
    learning_rate: float = 8e-4
    pack_tokens: int = 256
    seed: int = 0


class _Tokens(NamedTuple):
    """``labels`` holds the token to write after each of ``ids``."""

    ids: list[int]
    labels: list[int]
    positions: list[int]
    branches: list[int]
    photos: list[Path]


class _FrozenProduct(torch.autograd.Function):
    """``x·Wᵀ`` through NumPy, whose BLAS is a third faster than torch's on AMD processors."""

    @staticmethod
    def forward(context: Any, x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
        context.weight = weight.numpy()
        return torch.from_numpy(x.detach().numpy() @ context.weight.T)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None]:
        return torch.from_numpy(gradient.contiguous().numpy() @ context.weight), None


def _frozen_product(x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    return _FrozenProduct.apply(x, weight) if x.is_cpu else x @ weight.T


def _image_tokens(file: Path) -> np.ndarray:
    with np.load(file) as slices:
        return np.asarray(slices["arr_0"])


class _AdaptedLinear(nn.Module):
    def __init__(self, weight: torch.Tensor, recipe: Recipe) -> None:
        super().__init__()
        outputs, inputs = weight.shape
        self.register_buffer("weight", weight.detach())
        self.a = nn.Parameter(torch.empty(recipe.rank, inputs).uniform_(-1, 1) / inputs**0.5)
        self.b = nn.Parameter(torch.zeros(outputs, recipe.rank))
        self.scale = recipe.alpha / recipe.rank

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        frozen = _frozen_product(x[0], self.weight)
        return torch.addmm(frozen, x[0] @ self.a.T, self.b.T, alpha=self.scale)[None]


class Trainer:
    """Trains one adapter for the text model of a SmolVLM checkpoint folder."""

    def __init__(self, folder: Path, recipe: Recipe, device: str) -> None:
        torch.manual_seed(recipe.seed)
        self._recipe, self._device = recipe, device
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._config = json.loads((folder / "config.json").read_text())["text_config"]
        weights = load_file(folder / "model.safetensors")
        self._head = weights["lm_head.weight"].float().to(device)
        self._model = self._text_model(weights).requires_grad_(False)
        self._adapted: dict[str, _AdaptedLinear] = {}
        for name, layer in list(self._model.named_modules()):
            if isinstance(layer, nn.Linear):
                self._adapted[name] = _AdaptedLinear(layer.weight, recipe)
                self._model.set_submodule(name, self._adapted[name])
        self._model.to(device)
        self._parameters = [p for layer in self._adapted.values() for p in (layer.a, layer.b)]

    def _text_model(self, weights: dict[str, torch.Tensor]) -> LlamaModel:
        own = {
            name.removeprefix(convert.TEXT_PREFIX): tensor.float()
            for name, tensor in weights.items()
            if name.startswith(convert.TEXT_PREFIX)
        }
        disable_progress_bar()
        config = LlamaConfig(**{key: self._config[key] for key in convert.TEXT_SETTINGS})
        return LlamaModel.from_pretrained(None, config=config, state_dict=own, dtype=torch.float32)

    def start_from(self, adapter: Path) -> None:
        """Continues from an adapter of the same rank."""
        for name, factors in convert.read_adapter(adapter, self._adapted, self._config).items():
            layer = self._adapted[name]
            for parameter, values in zip((layer.a, layer.b), factors, strict=True):
                parameter.data.copy_(torch.from_numpy(values))

    def train(
        self,
        examples: Sequence[Sequence[Piece]],
        checkpoint: Path,
        report: Callable[[int, int, float], None],
    ) -> None:
        """One pass over the examples in the order given, resumed from ``checkpoint`` if it exists.

        ``report`` receives the steps done, their total and the last loss.
        """
        packs = list(self._packs([self._tokenize(example) for example in examples]))
        steps = [packs[i : i + _PACKS_PER_STEP] for i in range(0, len(packs), _PACKS_PER_STEP)]
        optimizer = torch.optim.AdamW(self._parameters, weight_decay=0.0, betas=(0.9, 0.99))
        first = self._resume(optimizer, checkpoint)
        # Packs side by side keep cores busier than threads inside each small operation.
        workers = _PACKS_PER_STEP if self._device == "cpu" else 1
        threads = max(1, devices.cpu_threads() // workers)
        torch.set_num_threads(threads)
        with ThreadPoolExecutor(workers) as pool, threadpool_limits(threads, "blas"):
            for step in range(first, len(steps)):
                ramp = min((step + 1) / 12, 1 - step / len(steps))
                optimizer.param_groups[0]["lr"] = self._recipe.learning_rate * ramp
                losses, counts, gradients = zip(
                    *pool.map(self._gradients, steps[step]), strict=True
                )
                for parameter, *parts in zip(self._parameters, *gradients, strict=True):
                    parameter.grad = sum(parts) / sum(counts)
                nn.utils.clip_grad_norm_(self._parameters, 1.0)
                optimizer.step()
                if (step + 1) % _CHECKPOINT_STEPS == 0 or step + 1 == len(steps):
                    self._save(optimizer, step + 1, checkpoint)
                report(step + 1, len(steps), sum(losses) / sum(counts))

    def export(self, destination: Path) -> None:
        """Writes the adapter as a GGUF file that llama.cpp applies at run time."""
        factors = {
            name: (layer.a.detach().cpu().numpy(), layer.b.detach().cpu().numpy())
            for name, layer in self._adapted.items()
        }
        convert.write_adapter(factors, self._recipe.alpha, self._config, destination)

    def _tokenize(self, example: Sequence[Piece]) -> _Tokens:
        tokens = _Tokens([self._config["bos_token_id"]], [_IGNORED], [0], [0], [])
        lengths = {0: 1}
        for piece in example:
            text = piece.text
            if piece.photo:
                tokens.photos.append(piece.photo)
                text = _PHOTO_TOKENS.format(_IMAGE * len(_image_tokens(piece.photo)))
            ids = self._tokenizer.encode(text, add_special_tokens=False).ids
            if piece.learn:
                tokens.labels[-1:] = [*ids, _IGNORED]
            else:
                tokens.labels.extend([_IGNORED] * len(ids))
            start = lengths.get(piece.branch, lengths[0])
            lengths[piece.branch] = start + len(ids)
            tokens.ids.extend(ids)
            tokens.positions.extend(range(start, start + len(ids)))
            tokens.branches.extend([piece.branch] * len(ids))
        # Nothing is predicted from the last token.
        for column in (tokens.ids, tokens.labels, tokens.positions, tokens.branches):
            column.pop()
        return tokens

    def _packs(self, examples: list[_Tokens]) -> Iterator[list[_Tokens]]:
        """Examples laid end to end, so that no arithmetic is spent on padding."""
        pack: list[_Tokens] = []
        for example in examples:
            length = sum(len(packed.ids) + 1 for packed in pack)
            if pack and length + (len(example.ids) + 1) / 2 > self._recipe.pack_tokens:
                yield pack
                pack = []
            pack.append(example)
        yield pack

    def _gradients(self, pack: list[_Tokens]) -> tuple[float, int, tuple[torch.Tensor, ...]]:
        def joined(parts: list[Any]) -> torch.Tensor:
            return torch.from_numpy(np.concatenate(parts)).to(self._device)

        ids, labels, positions, branches = (
            joined([example[column] for example in pack]) for column in range(4)
        )
        embeddings = self._model.embed_tokens(ids)
        if photos := [_image_tokens(photo) for example in pack for photo in example.photos]:
            embeddings[ids == self._tokenizer.token_to_id(_IMAGE)] = joined(photos)
        owner = (positions == 0).cumsum(0)
        related = (branches[:, None] == branches) | (branches == 0)
        hidden = self._model(
            inputs_embeds=embeddings[None],
            position_ids=positions[None],
            attention_mask=((owner[:, None] == owner) & related).tril()[None, None],
            use_cache=False,
        ).last_hidden_state[0]
        learnt = labels != _IGNORED
        logits = _frozen_product(hidden[learnt], self._head)
        loss = nn.functional.cross_entropy(logits, labels[learnt], reduction="sum")
        return loss.item(), len(logits), torch.autograd.grad(loss, self._parameters)

    def _save(self, optimizer: torch.optim.Optimizer, step: int, checkpoint: Path) -> None:
        state = {"step": step, "weights": self._parameters, "optimizer": optimizer.state_dict()}
        with replacing(checkpoint) as partial:
            torch.save(state, partial)

    def _resume(self, optimizer: torch.optim.Optimizer, checkpoint: Path) -> int:
        if not checkpoint.exists():
            return 0
        state = torch.load(checkpoint, map_location=self._device)
        for parameter, saved in zip(self._parameters, state["weights"], strict=True):
            parameter.data.copy_(saved)
        optimizer.load_state_dict(state["optimizer"])
        return int(state["step"])
