"""From a photo's vector to the chance that someone who remembers it would name each option."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

import resources
from models.encoders.base import Encoder
from models.storage import Report, models_folder, replacing, silent, slug
from models.traits.questions import options

# From a prompt's lead in cosine to log odds. Fitted for the default encoder.
_SLOPE, _BIAS = 70.0, -4.0
# From the same lead to the log of its nearness.
_NEAR_SLOPE = 18.0
# The chance that someone picks the option that comes nearest, whether or not it fits.
_SETTLING = 0.35
_BATCH = 16

Columns = Sequence[int] | slice


@dataclass(frozen=True, eq=False)
class Probes:
    """Two regressions for each option of the bank, in the option's column.

    One gives the log odds that it fits a photo, and the other how near it comes in meaning.
    """

    weights: np.ndarray
    biases: np.ndarray
    near_weights: np.ndarray
    near_biases: np.ndarray

    def chances(self, vectors: np.ndarray, columns: Columns = slice(None)) -> np.ndarray:
        """A row for each photo. Options do not exclude one another, so a row has no fixed sum."""
        logits = np.asarray(vectors, np.float32) @ self.weights[:, columns] + self.biases[columns]
        return np.asarray(1 / (1 + np.exp(-logits.clip(-12, 6))))

    def nearness(self, vectors: np.ndarray, columns: Columns = slice(None)) -> np.ndarray:
        """Log odds, which mean something only between the options of one row."""
        products = np.asarray(vectors, np.float32) @ self.near_weights[:, columns]
        return np.asarray(products + self.near_biases[columns])

    def save(self, path: Path) -> None:
        with replacing(path) as partial, partial.open("wb") as file:
            np.savez(file, **{name: a.astype(np.float16) for name, a in vars(self).items()})


def answers(chances: np.ndarray, nearness: np.ndarray) -> np.ndarray:
    """For the options shown, the chance of each being picked, and last that of none."""
    none = (1 - chances).prod(axis=-1, keepdims=True)
    fitting = (1 - none) * chances / chances.sum(axis=-1, keepdims=True)
    odds = np.exp(nearness - nearness.max(axis=-1, keepdims=True)) * np.cbrt(chances)
    picked = (1 - _SETTLING) * fitting + _SETTLING * odds / odds.sum(axis=-1, keepdims=True)
    return np.concatenate([picked, (1 - _SETTLING) * none], axis=-1)


def load(encoder: Encoder, report: Report = silent) -> Probes:
    """The user's own, or the shipped ones. An encoder with neither gets them from the prompts."""
    own = own_file(encoder)
    untrained = own.with_stem(f"{own.stem}-prompts")
    for path in (own, resources.path(f"weights/{own.name}"), untrained):
        try:
            return _read(path)
        except (OSError, ValueError, KeyError, EOFError, BadZipFile):
            continue
    from_prompts(encoder, report).save(untrained)
    return _read(untrained)


def from_prompts(encoder: Encoder, report: Report = silent) -> Probes:
    """An option is as likely as its prompt fits the photo better than the average prompt does."""
    prompts, parts = [option.prompt for option in options()], []
    for start in range(0, len(prompts), _BATCH):
        report("Encoding the questions", start, len(prompts))
        parts.append(encoder.encode_texts(prompts[start : start + _BATCH]))
    vectors = np.concatenate(parts)
    leads, ones = (vectors - vectors.mean(axis=0)).T, np.ones(len(prompts), np.float32)
    return Probes(_SLOPE * leads, _BIAS * ones, _NEAR_SLOPE * leads, 0 * ones)


def own_file(encoder: Encoder) -> Path:
    """Named after the encoder and the bank, so that a change of either leaves it unused."""
    source = "\n".join([encoder.name, *(option.prompt for option in options())])
    name = f"traits-{hashlib.sha256(source.encode()).hexdigest()[:12]}.npz"
    return models_folder() / slug(encoder.name) / name


def _read(path: Path) -> Probes:
    with np.load(path) as arrays:
        return Probes(*(arrays[field.name].astype(np.float32) for field in fields(Probes)))
