"""Trained CAST weights: a safetensors file that names its encoder."""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from models.cast import network
from models.cast.network import NARROWING, Context
from models.cast.transform import Network, Transform
from models.errors import ModelError
from models.storage import replacing

_FORMAT = "thatphoto-cast-1"
_FOR_CLUES = f"{NARROWING}."


class NoWeightsError(ModelError):
    """There are none, they cannot be read, or they are another encoder's."""


@dataclass(frozen=True, eq=False)
class Weights:
    """The gate stays shut outside ``situations``: those in which training showed a gain."""

    encoder: str
    parameters: dict[str, np.ndarray]
    situations: tuple[str, ...] = ()
    for_clues: dict[str, np.ndarray] = field(default_factory=dict)
    """The parameters for ``NARROWING``, which are trained apart from the others."""

    def with_clues(self, trained: "Weights") -> "Weights":
        """With what was ``trained`` on pointing and answering, if that helped."""
        others = tuple(each for each in self.situations if each != NARROWING)
        if NARROWING not in trained.situations:
            return replace(self, situations=others, for_clues={})
        return replace(self, situations=(*others, NARROWING), for_clues=trained.parameters)

    def transform(self, context: Context, run: Network = Transform.of) -> Transform | None:
        if context.situation not in self.situations:
            return None
        parameters = self.for_clues if context.situation == NARROWING else self.parameters
        if context.vectors.shape[1:] != parameters["centre"].shape:
            raise NoWeightsError(f"the CAST weights do not fit the vectors of {self.encoder}")
        return run(parameters, context)

    def save(self, path: Path) -> None:
        about = {"format": _FORMAT, "encoder": self.encoder, "situations": self.situations}
        both = self.parameters | {_FOR_CLUES + name: p for name, p in self.for_clues.items()}
        halves = {name: value.astype(np.float16) for name, value in both.items()}
        with replacing(path) as partial:
            partial.write_bytes(save(halves, {"about": json.dumps(about)}))


def load(path: Path, encoder: str) -> Weights:
    try:
        with safe_open(path, "numpy") as file:
            about = json.loads(file.metadata()["about"])
            names = file.keys()
            parameters = {name: file.get_tensor(name).astype(np.float32) for name in names}
        for_clues = {
            name.removeprefix(_FOR_CLUES): parameters.pop(name)
            for name in names
            if name.startswith(_FOR_CLUES)
        }
        weights = Weights(about["encoder"], parameters, tuple(about["situations"]), for_clues)
        networks = [parameters, for_clues] if NARROWING in weights.situations else [parameters]
        if about["format"] != _FORMAT or not all(map(_sound, networks)):
            raise ValueError("another format, or damaged")
    except (OSError, SafetensorError, ValueError, KeyError, TypeError) as error:
        raise NoWeightsError(f"{path} holds no CAST weights that can be read ({error})") from error
    if weights.encoder != encoder:
        raise NoWeightsError(f"the CAST weights {path} are for {weights.encoder}, not {encoder}")
    return weights


def _sound(parameters: dict[str, np.ndarray]) -> bool:
    expected = network.initial(parameters["centre"], len(parameters["a.directions"]), 0)
    finite = all(np.isfinite(value).all() for value in parameters.values())
    return finite and all(parameters[name].shape == p.shape for name, p in expected.items())
