"""Tensors of a safetensors file, mapped into memory without torch."""

import json
from pathlib import Path

import numpy as np

_TYPES = {"F32": "float32", "F16": "float16", "BF16": "bfloat16"}


def mapped_tensors(path: Path) -> dict[str, np.ndarray]:
    """The floating-point tensors by name. The safetensors package would copy them instead."""
    data = np.memmap(path, np.uint8, "r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:start].tobytes())
    if any(about.get("dtype") == "BF16" for about in header.values()):
        import ml_dtypes  # noqa: F401  It teaches numpy the type, and is slow to import.
    return {
        name: data[start:][slice(*about["data_offsets"])]
        .view(_TYPES[about["dtype"]])
        .reshape(about["shape"])
        for name, about in header.items()
        if about.get("dtype") in _TYPES
    }
