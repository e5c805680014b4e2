"""Trained CAST weights: a safetensors file that names its encoder."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from models.cast import network
from models.cast.network import Context
from models.cast.transform import Transform
from models.errors import ModelError
from models.storage import replacing

_FORMAT = "thatphoto-cast-1"


class NoWeightsError(ModelError):
    """There are none, they cannot be read, or they are another encoder's."""


@dataclass(frozen=True, eq=False)
class Weights:
    """The gate stays shut outside ``situations``: those in which training showed a gain."""

    encoder: str
    parameters: dict[str, np.ndarray]
    situations: tuple[str, ...] = ()

    def transform(self, context: Context) -> Transform | None:
        if context.situation not in self.situations:
            return None
        if context.vectors.shape[1:] != self.parameters["centre"].shape:
            raise NoWeightsError(f"the CAST weights do not fit the vectors of {self.encoder}")
        [a], [b], [s] = network.factors(
            self.parameters, context.vectors[None], context.facts()[None]
        )
        return Transform(a, b, float(s))

    def save(self, path: Path) -> None:
        about = {"format": _FORMAT, "encoder": self.encoder, "situations": self.situations}
        halves = {name: value.astype(np.float16) for name, value in self.parameters.items()}
        with replacing(path) as partial:
            partial.write_bytes(save(halves, {"about": json.dumps(about)}))


def load(path: Path, encoder: str) -> Weights:
    try:
        with safe_open(path, "numpy") as file:
            about = json.loads(file.metadata()["about"])
            names = file.keys()
            parameters = {name: file.get_tensor(name).astype(np.float32) for name in names}
        weights = Weights(about["encoder"], parameters, tuple(about["situations"]))
        expected = network.initial(parameters["centre"], len(parameters["a.directions"]), 0)
        finite = all(np.isfinite(value).all() for value in parameters.values())
        whole = all(parameters[name].shape == value.shape for name, value in expected.items())
        if about["format"] != _FORMAT or not finite or not whole:
            raise ValueError("another format, or damaged")
    except (OSError, SafetensorError, ValueError, KeyError, TypeError) as error:
        raise NoWeightsError(f"{path} holds no CAST weights that can be read ({error})") from error
    if weights.encoder != encoder:
        raise NoWeightsError(f"the CAST weights {path} are for {weights.encoder}, not {encoder}")
    return weights
