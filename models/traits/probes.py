"""From a photo's vector to the chance that someone who remembers it would name each option."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

import resources
from models.encoders.base import Encoder
from models.storage import Report, models_folder, replacing, silent, slug
from models.traits.questions import options

# From a prompt's lead in cosine to log odds. Fitted for the default encoder.
_SLOPE, _BIAS = 70.0, -4.0
# The chance that someone whom no option fits picks one that comes near.
_SETTLING = 0.35
_BATCH = 16


@dataclass(frozen=True, eq=False)
class Probes:
    """A logistic regression for each option of the bank, in the option's column."""

    weights: np.ndarray
    biases: np.ndarray

    def chances(
        self, vectors: np.ndarray, columns: Sequence[int] | slice = slice(None)
    ) -> np.ndarray:
        """A row for each photo. Options do not exclude one another, so a row has no fixed sum."""
        logits = np.asarray(vectors, np.float32) @ self.weights[:, columns] + self.biases[columns]
        return np.asarray(1 / (1 + np.exp(-logits.clip(-12, 6))))

    def save(self, path: Path) -> None:
        with replacing(path) as partial, partial.open("wb") as file:
            np.savez(file, weights=self.weights.astype(np.float16), biases=self.biases)


def answers(chances: np.ndarray) -> np.ndarray:
    """From the chances of the options shown, those of each being picked, and last of none."""
    none, nearness = (1 - chances).prod(axis=-1, keepdims=True), np.sqrt(chances)
    fitting = (1 - none) * chances / chances.sum(axis=-1, keepdims=True)
    nearest = _SETTLING * none * nearness / nearness.sum(axis=-1, keepdims=True)
    return np.concatenate([fitting + nearest, (1 - _SETTLING) * none], axis=-1)


def load(encoder: Encoder, report: Report = silent) -> Probes:
    """The user's own, or the shipped ones. An encoder with neither gets them from the prompts."""
    own = own_file(encoder)
    for path in (own, resources.path(f"weights/{own.name}")):
        try:
            return _read(path)
        except (OSError, ValueError, KeyError, EOFError, BadZipFile):
            continue
    from_prompts(encoder, report).save(own)
    return _read(own)


def from_prompts(encoder: Encoder, report: Report = silent) -> Probes:
    """An option is as likely as its prompt fits the photo better than the average prompt does."""
    prompts, parts = [option.prompt for option in options()], []
    for start in range(0, len(prompts), _BATCH):
        report("Encoding the questions", start, len(prompts))
        parts.append(encoder.encode_texts(prompts[start : start + _BATCH]))
    vectors = np.concatenate(parts)
    leads = vectors - vectors.mean(axis=0)
    return Probes(_SLOPE * leads.T, np.full(len(prompts), _BIAS, np.float32))


def own_file(encoder: Encoder) -> Path:
    """Named after the encoder and the bank, so that a change of either leaves it unused."""
    source = "\n".join([encoder.name, *(option.prompt for option in options())])
    name = f"traits-{hashlib.sha256(source.encode()).hexdigest()[:12]}.npz"
    return models_folder() / slug(encoder.name) / name


def _read(path: Path) -> Probes:
    with np.load(path) as arrays:
        return Probes(arrays["weights"].astype(np.float32), arrays["biases"])
