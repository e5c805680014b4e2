"""Tensors of a safetensors file, mapped into memory without torch."""

import json
from pathlib import Path

import ml_dtypes
import numpy as np

_TYPES = {"F32": np.float32, "F16": np.float16, "BF16": ml_dtypes.bfloat16}


def mapped_tensors(path: Path) -> dict[str, np.ndarray]:
    """The floating-point tensors by name. The safetensors package would copy them instead."""
    data = np.memmap(path, np.uint8, "r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    return {
        name: data[start:][slice(*about["data_offsets"])]
        .view(_TYPES[about["dtype"]])
        .reshape(about["shape"])
        for name, about in json.loads(data[8:start].tobytes()).items()
        if about.get("dtype") in _TYPES
    }
