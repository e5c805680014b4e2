"""Rewrites an ONNX graph's linear layers to 8-bit arithmetic, without calibration data.

A few channels of a transformer's activations are far larger than the rest, which plain
quantisation then rounds away. An orthogonal rotation R spreads them out, and x·W = (x·R)(Rᵀ·W).
Each token has a scale of its own, so a vector does not depend on the rest of its batch.
"""

from functools import reduce
from typing import Any

import numpy as np
from onnx import helper, numpy_helper


def hadamard(size: int) -> np.ndarray:
    """The rotation that spreads each channel evenly over all. ``size`` is a power of two."""
    signs = reduce(np.kron, [np.array([[1, 1], [1, -1]])] * (size.bit_length() - 1))
    return (signs / size**0.5).astype(np.float32)


def turned(rotation: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """Rᵀ·W, where R applies ``rotation`` to each block of rows."""
    return (rotation.T @ weight.reshape(-1, len(rotation), weight.shape[1])).reshape(weight.shape)


_BLOCK = 32
_ROTATION = hadamard(_BLOCK)
# Without VNNI, x86 adds pairs of products in 16 bits, which 8-bit weights would overflow.
_LARGEST_WEIGHT = 63
_CONSTANTS = {
    "int8/rotation": _ROTATION,
    "int8/blocks": np.array([-1, _BLOCK]),
    "int8/last": np.array([-1]),
    "int8/tiny": np.array(1e-12, np.float32),
    "int8/step": np.array(1 / 127, np.float32),
    "int8/zero": np.array(128, np.uint8),
}


def quantise(model: Any) -> None:
    graph = model.graph
    weights = {tensor.name: tensor for tensor in graph.initializer}
    nodes: list[Any] = []
    rounded = set()
    for node in graph.node:
        weight = weights.get(node.input[1]) if node.op_type == "MatMul" else None
        if weight is None or len(weight.dims) != 2 or weight.dims[0] % _BLOCK:
            nodes.append(node)
            continue
        x, y = node.input[0], node.output[0]
        if x not in rounded:
            rounded.add(x)
            nodes += _rounding(x)
        integers, steps = _rounded(numpy_helper.to_array(weight))
        weight.CopyFrom(numpy_helper.from_array(integers, weight.name))
        graph.initializer.append(numpy_helper.from_array(steps, f"{y}/steps"))
        inputs = [f"{x}/int8", weight.name, "int8/step", f"{y}/steps", "int8/zero"]
        nodes += [
            helper.make_node("MatMulIntegerToFloat", inputs, [f"{y}/unit"], domain="com.microsoft"),
            helper.make_node("Mul", [f"{y}/unit", f"{x}/scale"], [y]),
        ]
    graph.ClearField("node")
    graph.node.extend(nodes)
    graph.initializer.extend(numpy_helper.from_array(v, name) for name, v in _CONSTANTS.items())
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))


def _rounding(x: str) -> list[Any]:
    """Nodes that make ``x/int8`` and ``x/scale`` of x·R."""
    steps = (
        ("Shape", [x], "shape"),
        ("Reshape", [x, "int8/blocks"], "blocks"),
        ("MatMul", [f"{x}/blocks", "int8/rotation"], "turned"),
        ("Reshape", [f"{x}/turned", f"{x}/shape"], "rotated"),
        ("Abs", [f"{x}/rotated"], "size"),
        ("ReduceMax", [f"{x}/size", "int8/last"], "largest"),
        ("Add", [f"{x}/largest", "int8/tiny"], "scale"),
        ("Div", [f"{x}/rotated", f"{x}/scale"], "scaled"),
        ("QuantizeLinear", [f"{x}/scaled", "int8/step", "int8/zero"], "int8"),
    )
    return [helper.make_node(kind, inputs, [f"{x}/{name}"]) for kind, inputs, name in steps]


def _rounded(weight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Rᵀ·W as integers, and the step of each column."""
    rotated = turned(_ROTATION, weight)
    steps = np.maximum(np.abs(rotated).max(axis=0), 1e-12) / _LARGEST_WEIGHT
    return np.rint(rotated / steps).astype(np.int8), steps
