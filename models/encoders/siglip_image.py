"""Writes SigLIP's image tower as an ONNX graph that does little besides its 8-bit products.

The residual stream holds (x - mean)·Q, where Q is a random rotation that is folded into the
weights (QuaRot, Ashkboos et al., 2024). A layer norm is then a division by the root mean square.
Its output is close to a standard normal in every channel, so one fixed step rounds it well.
The graph takes one photo at a time.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from models.encoders.int8 import hadamard, turned

Linear = tuple[np.ndarray, np.ndarray]
"""W and b of x·W + b."""

_ORT = "com.microsoft"
_NORMAL_STEP = np.float32(4.2 / 127)
_ZERO = np.uint8(128)
# The one rotation that cannot be folded away follows the activation, and costs by its size.
_AFTER_ACTIVATION = hadamard(16)


def graph(weights: Mapping[str, np.ndarray], config: Any) -> bytes:
    """From the state and the configuration of a ``SiglipVisionModel``."""
    return _Tower(weights, config).serialised()


class _Tower:
    def __init__(self, weights: Mapping[str, np.ndarray], config: Any) -> None:
        self._weights, self._config = weights, config
        self._width, self._heads = config.hidden_size, config.num_attention_heads
        self._across = config.image_size // config.patch_size
        self._tokens = self._across**2
        self._rotation = _rotation(self._width)
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def serialised(self) -> bytes:
        stream = self._patches()
        for number in range(self._config.num_hidden_layers):
            layer = f"encoder.layers.{number}"
            for part in (self._attention, self._mlp):
                stream = self._op("Add", stream, part(stream, layer, number == 0))
        vector, side = self._pooled(stream), self._config.image_size
        inputs = [helper.make_tensor_value_info("inputs", TensorProto.FLOAT, [1, 3, side, side])]
        outputs = [helper.make_tensor_value_info(vector, TensorProto.FLOAT, [1, self._width])]
        model = helper.make_model(
            helper.make_graph(self._nodes, "image", inputs, outputs, self._constants),
            ir_version=9,
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_ORT, 1)],
        )
        return bytes(model.SerializeToString())

    def _patches(self) -> str:
        across, patch = self._across, self._config.patch_size
        whole = self._op("Slice", "inputs", [0, 0], [across * patch] * 2, [2, 3])
        tiles = self._op("Reshape", whole, [3, across, patch, across, patch])
        tiles = self._op("Transpose", tiles, perm=[1, 3, 0, 2, 4])
        weight, bias = self._linear("embeddings.patch_embedding")
        bias = bias + self._weights["embeddings.position_embedding.weight"]
        weight, bias = self._writing((weight, bias))
        rows = self._op("Reshape", tiles, [1, self._tokens, -1])
        return self._op("Add", self._op("MatMul", rows, weight), bias)

    def _attention(self, stream: str, layer: str, first: bool) -> str:
        query, key, value, out = (
            self._linear(f"{layer}.self_attn.{name}_proj") for name in ("q", "k", "v", "out")
        )
        # Attention mixes tokens and not channels, so each head's values can be rotated too.
        turn = _rotation(self._width // self._heads)
        value = turned(turn, value[0].T).T, turned(turn, value[1][:, None])[:, 0]
        inputs = self._after_norm(stream, f"{layer}.layer_norm1", [query, key, value], first)
        mixed = self._op("MultiHeadAttention", *inputs, num_heads=self._heads, domain=_ORT)
        [result] = self._by_token(mixed, [self._writing((turned(turn, out[0]), out[1]))])
        return result

    def _mlp(self, stream: str, layer: str, first: bool) -> str:
        up, (weight, bias) = (self._linear(f"{layer}.mlp.{name}") for name in ("fc1", "fc2"))
        [hidden] = self._after_norm(stream, f"{layer}.layer_norm2", [up], first)
        active = self._op("FastGelu", hidden, domain=_ORT)
        blocks = self._op("Reshape", active, [-1, len(_AFTER_ACTIVATION)])
        spread = self._op("MatMul", blocks, _AFTER_ACTIVATION)
        down = self._writing((turned(_AFTER_ACTIVATION, weight), bias))
        [result] = self._by_token(self._op("Reshape", spread, [1, self._tokens, -1]), [down])
        return result

    def _pooled(self, stream: str) -> str:
        """The head's query is a constant, so tokens are averaged before they are projected."""
        width, heads = self._width, self._heads
        weights = np.split(self._weights["head.attention.in_proj_weight"].T, 3, axis=1)
        biases = np.split(self._weights["head.attention.in_proj_bias"], 3)
        query = (self._weights["head.probe"][0, 0] @ weights[0] + biases[0]).reshape(heads, -1)
        keys, _ = self._reading("post_layernorm", (weights[1], biases[1]))
        values, bias = self._reading("post_layernorm", (weights[2], biases[2]))
        asking = (keys.reshape(width, heads, -1) * query).sum(axis=2) / query.shape[1] ** 0.5
        normal = self._normal(stream)
        scores = self._op("Transpose", self._op("MatMul", normal, asking), perm=[2, 0, 1])
        means = self._op("MatMul", self._op("Softmax", scores), normal)
        seen = self._op("MatMul", means, values.reshape(width, heads, -1).transpose(1, 0, 2))
        seen = self._op("Add", self._op("Reshape", seen, [1, width]), bias)
        seen = self._op("Gemm", seen, *self._linear("head.attention.out_proj"))
        norm = (self._weights[f"head.layernorm.{name}"] for name in ("weight", "bias"))
        hidden = self._op("LayerNormalization", seen, *norm, epsilon=self._config.layer_norm_eps)
        hidden = self._op("Gemm", hidden, *self._linear("head.mlp.fc1"))
        hidden = self._op("FastGelu", hidden, domain=_ORT)
        return self._op("Add", seen, self._op("Gemm", hidden, *self._linear("head.mlp.fc2")))

    def _after_norm(self, stream: str, norm: str, linears: list[Linear], first: bool) -> list[str]:
        normal, rotation = self._normal(stream), self._rotation
        if first:
            # Its norms all but silence the largest channels, so they must act before the rounding.
            gains, shift = self._weights[f"{norm}.weight"], self._weights[f"{norm}.bias"]
            scaled = self._op("MatMul", normal, rotation.T @ (gains[:, None] * rotation))
            return self._by_token(scaled, [(rotation.T @ w, shift @ w + b) for w, b in linears])
        rounded = self._op("QuantizeLinear", normal, _NORMAL_STEP, _ZERO)
        return [self._product(rounded, _NORMAL_STEP, *self._reading(norm, x)) for x in linears]

    def _by_token(self, x: str, linears: list[Linear]) -> list[str]:
        """Rounds each token with a step of its own."""
        below = self._op("Neg", self._op("ReduceMin", x, [-1]))
        largest = self._op("Max", self._op("ReduceMax", x, [-1]), below, np.float32(1e-12))
        steps = self._op("Div", largest, np.float32(127))
        zeros = np.full(self._tokens, _ZERO)
        rounded = self._op("QuantizeLinear", x, self._op("Reshape", steps, [-1]), zeros, axis=1)
        return [
            self._op("Add", self._op("Mul", self._product(rounded, np.float32(1), w), steps), b)
            for w, b in linears
        ]

    def _product(self, rounded: str, step: np.float32, weight: np.ndarray, bias: Any = "") -> str:
        # Without VNNI, x86 adds the products of two neighbouring rows in 16 bits.
        pairs = np.abs(weight).reshape(-1, 2, weight.shape[1]).sum(axis=1)
        steps = np.maximum(pairs.max(axis=0), 1e-12) / 127
        integers = np.rint(weight / steps).astype(np.int8)
        inputs = rounded, integers, step, steps, _ZERO, "", bias
        return self._op("MatMulIntegerToFloat", *inputs, domain=_ORT)

    def _normal(self, stream: str) -> str:
        ones, epsilon = np.ones(self._width, np.float32), self._config.layer_norm_eps
        return self._op("SimplifiedLayerNormalization", stream, ones, epsilon=epsilon)

    def _linear(self, name: str) -> Linear:
        weight = self._weights[f"{name}.weight"]
        return weight.reshape(len(weight), -1).T, self._weights[f"{name}.bias"]

    def _reading(self, norm: str, linear: Linear) -> Linear:
        """The layer with the norm before it, for an input of ``_normal``."""
        gains, shift = self._weights[f"{norm}.weight"], self._weights[f"{norm}.bias"]
        return self._rotation.T @ (gains[:, None] * linear[0]), shift @ linear[0] + linear[1]

    def _writing(self, linear: Linear) -> Linear:
        """The layer, with its output centred and rotated for the stream."""
        centred = self._rotation - self._rotation.mean(axis=0)
        return linear[0] @ centred, linear[1] @ centred

    def _op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """An input is the name of an earlier output, or a constant."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"{kind}-{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: Any) -> str:
        name = f"constant-{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name


def _rotation(size: int) -> np.ndarray:
    return np.linalg.qr(np.random.default_rng(0).normal(size=(size, size)))[0].astype(np.float32)
