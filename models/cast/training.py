"""Trains CAST on cached vectors, on any torch device."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from models.cast import network
from models.cast.network import LAST_ROUND, NARROWING, SITUATIONS, Context
from models.cast.weights import Weights
from models.storage import replacing


@dataclass(frozen=True)
class Recipe:
    rank: int = 8
    epochs: int = 5
    seed: int = 0
    fixed_gate: float | None = None
    """Replaces the learned gate, as a control."""
    batch: int = 128
    temperature: float = network.TEMPERATURE
    # Parameters as wide as the encoder's space would overfit at the others' learning rate.
    fast_rate: float = 3e-3
    slow_rate: float = 1e-4
    decay: float = 0.6
    patience: int = 2


@dataclass(frozen=True, eq=False)
class Example:
    """``candidates`` are rows of the photos: the target, then the best of the others.

    ``offsets`` hold what the search adds to their scores: calibration and exclusions.
    """

    context: Context
    candidates: np.ndarray
    offsets: np.ndarray


def cosines(a: Any, b: Any, s: Any, query: Any, photos: Any) -> Any:
    """``Transform.scores`` for a batch, in which every query has photos of its own."""
    d, rank = a.shape[1:]
    a, q = s[:, None, None] * (a - a.mean(1, keepdim=True)), query[:, :, None]
    t = torch.nn.functional.normalize(q - q.mean(1, keepdim=True) + a @ (b.mT @ q), dim=1)
    ones = torch.full_like(t, d**-0.5)
    products = photos @ torch.cat([t + b @ (a.mT @ t), ones, b, 2 * a + b @ (a.mT @ a)], dim=2)
    growth = (products[..., 2 : 2 + rank] * products[..., 2 + rank :]).sum(-1)
    return products[..., 0] / (1 - products[..., 1] ** 2 + growth).clamp(min=1e-12).sqrt()


def _beyond_chance(gains: np.ndarray) -> bool:
    """Whether their mean is above its standard error."""
    return len(gains) > 0 and bool(gains.mean() > gains.std() / len(gains) ** 0.5)


class _Examples:
    def __init__(self, examples: Sequence[Example], rows: np.ndarray, device: str) -> None:
        def column(value: Callable[[Example], Any]) -> torch.Tensor:
            return torch.from_numpy(np.array(list(map(value, examples)))).to(device)

        self.vectors = column(lambda e: e.context.vectors)
        self.facts = column(lambda e: e.context.facts())
        self.candidates = column(lambda e: np.searchsorted(rows, e.candidates))
        self.offsets = column(lambda e: e.offsets)
        # The gate's cap rises from 0.1 at the first round to 0.2 at the last.
        self.caps = column(
            lambda e: np.float32(np.interp(e.context.round, (1, LAST_ROUND), (0.1, 0.2)))
        )
        self.situations = np.array([e.context.situation for e in examples])

    def __len__(self) -> int:
        return len(self.facts)


class Trainer:
    """Keeps the epoch with the lowest loss on ``held_out``."""

    def __init__(
        self,
        examples: Sequence[Example],
        held_out: Sequence[Example],
        photos: np.ndarray,
        recipe: Recipe,
        device: str,
    ) -> None:
        self._recipe, self._device = recipe, device
        rows = np.unique([example.candidates for example in (*examples, *held_out)])
        self._examples = _Examples(examples, rows, device)
        self._held_out = _Examples(held_out, rows, device)
        self._photos = torch.tensor(photos[rows], dtype=torch.float32, device=device)
        described = network.SLOTS.index("description")
        centre = np.mean([e.context.vectors[described] for e in examples], axis=0)
        start = network.initial(centre, recipe.rank, recipe.seed)
        if recipe.fixed_gate is not None:
            gate = np.clip(recipe.fixed_gate, 1e-6, 1 - 1e-6)
            start["gate.out.bias"][:] = np.log(gate / (1 - gate))
        frozen = ("centre",) if recipe.fixed_gate is None else ("centre", "gate")
        self._parameters = {
            name: torch.tensor(value, device=device, requires_grad=not name.startswith(frozen))
            for name, value in start.items()
        }

    def train(
        self, encoder: str, checkpoint: Path, report: Callable[[int, float], None]
    ) -> Weights:
        """Resumes from ``checkpoint`` if it exists. ``report`` gets each epoch's held-out loss."""
        recipe, parameters = self._recipe, self._parameters
        slow = {"a.directions", "b.directions", "gate.content.weight"}
        groups = [[p for n, p in parameters.items() if (n in slow) == s] for s in (False, True)]
        optimizer = torch.optim.AdamW([{"params": group} for group in groups], weight_decay=1e-4)
        plain = self._losses(plain=True)
        run = {"epoch": 0, "best_epoch": 0, "losses": plain, "best": self._copied()}
        if checkpoint.exists():
            run = torch.load(checkpoint, "cpu", weights_only=True)
            optimizer.load_state_dict(run["optimizer"])
            for name, value in run["last"].items():
                parameters[name].data.copy_(value)
        while run["epoch"] < min(recipe.epochs, run["best_epoch"] + recipe.patience):
            self._epoch(optimizer, run["epoch"])
            run["epoch"] += 1
            losses = self._losses(plain=False)
            if losses.mean() < run["losses"].mean():
                run |= {"best_epoch": run["epoch"], "losses": losses, "best": self._copied()}
            run |= {"optimizer": optimizer.state_dict(), "last": self._copied()}
            with replacing(checkpoint) as partial:
                torch.save(run, partial)
            report(run["epoch"], float(losses.mean()))
        gains = (plain - run["losses"]).numpy()
        met = self._held_out.situations
        helped = tuple(s for s in (*SITUATIONS, NARROWING) if _beyond_chance(gains[met == s]))
        return Weights(encoder, {name: p.numpy() for name, p in run["best"].items()}, helped)

    def _epoch(self, optimizer: torch.optim.Optimizer, epoch: int) -> None:
        recipe, examples = self._recipe, self._examples
        for group, rate in zip(
            optimizer.param_groups, (recipe.fast_rate, recipe.slow_rate), strict=True
        ):
            group["lr"] = rate * recipe.decay**epoch
        order = np.random.default_rng([recipe.seed, epoch]).permutation(len(examples))
        for batch in torch.from_numpy(order).to(self._device).split(recipe.batch):
            losses, gates = self._forward(examples, batch, plain=False)
            optimizer.zero_grad()
            (losses + (gates - examples.caps[batch]).relu() ** 2).mean().backward()
            optimizer.step()

    def _forward(self, examples: _Examples, batch: Any, plain: bool) -> tuple[Any, Any]:
        """Each example's text-to-image cross-entropy, and its gate."""
        vectors, photos = examples.vectors[batch], self._photos[examples.candidates[batch]]
        query = vectors[:, 0]
        a, b, s = network.factors(self._parameters, vectors, examples.facts[batch], torch)
        if plain:
            scores = (photos @ query[:, :, None])[..., 0]
        else:
            scores = cosines(a, b, s, query, photos) * query.norm(dim=1, keepdim=True)
        logits = (scores + examples.offsets[batch]) / self._recipe.temperature
        return -logits.log_softmax(dim=1)[:, 0], s

    def _losses(self, plain: bool) -> Any:
        batches = torch.arange(len(self._held_out), device=self._device).split(self._recipe.batch)
        with torch.no_grad():
            return torch.cat([self._forward(self._held_out, b, plain)[0] for b in batches]).cpu()

    def _copied(self) -> dict[str, Any]:
        return {name: p.detach().cpu().clone() for name, p in self._parameters.items()}
