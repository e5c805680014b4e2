"""The vectors of a fixed list of generic queries, against which scores are calibrated."""

import hashlib
from pathlib import Path

import numpy as np

import resources
from models.encoders.base import Encoder
from models.storage import Report, models_folder, replacing, silent, slug

_BATCH = 16


def load(encoder: Encoder, report: Report = silent) -> np.ndarray:
    """Shipped for the default encoder, and made once for any other."""
    name = file_name(encoder)
    cached = models_folder() / slug(encoder.name) / name
    for path in (resources.path(f"weights/{name}"), cached):
        try:
            return np.asarray(np.load(path), np.float32)
        except (OSError, ValueError, EOFError):
            continue
    return build(encoder, cached, report)


def build(encoder: Encoder, destination: Path, report: Report) -> np.ndarray:
    queries = resources.lines("words/bank.txt")
    parts = []
    for start in range(0, len(queries), _BATCH):
        report("Calibrating the encoder", start, len(queries))
        parts.append(encoder.encode_texts(queries[start : start + _BATCH]))
    vectors = np.concatenate(parts).astype(np.float16)
    with replacing(destination) as partial:
        np.save(partial, vectors)
    return vectors.astype(np.float32)


def file_name(encoder: Encoder) -> str:
    source = "\n".join([encoder.name, *resources.lines("words/bank.txt")])
    return f"bank-{hashlib.sha256(source.encode()).hexdigest()[:12]}.npy"
