"""Shrinks SigLIP's checkpoint once it has been exported. It stays one that transformers loads."""

from functools import cache
from pathlib import Path

import numpy as np

from models.errors import ModelError
from models.storage import Report, replacing
from models.tensors import mapped_tensors

TOKEN_TABLE = "text_model.embeddings.token_embedding.weight"


def is_full_size(weights: Path) -> bool:
    return _all_float32(weights, weights.stat().st_size)


def shrink(weights: Path, report: Report) -> None:
    """Rounds the matrices to the half precision in which a GPU runs them.

    The exported text tower reads the token table, so that stays exact and no vector changes.
    """
    from safetensors import SafetensorError
    from safetensors.numpy import save_file

    with replacing(weights, durable=True) as partial:
        try:
            save_file(_halved(weights, report), partial, {"format": "pt"})
        except SafetensorError as error:
            raise ModelError(f"cannot write to {weights.parent}: {error}") from error


def _halved(weights: Path, report: Report) -> dict[str, np.ndarray]:
    tensors = mapped_tensors(weights)
    for name, tensor in tensors.items():
        report("Preparing the encoder for this machine", 0, 0)
        if tensor.ndim > 1 and name != TOKEN_TABLE:
            tensors[name] = tensor.astype(np.float16)
    return tensors


@cache
def _all_float32(weights: Path, size: int) -> bool:
    """The size only tells cached calls apart. A damaged file is reported when it is used."""
    try:
        return {each.dtype.name for each in mapped_tensors(weights).values()} == {"float32"}
    except ValueError:
        return False
