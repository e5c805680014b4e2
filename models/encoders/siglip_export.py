"""Exports SigLIP's two towers to ONNX. Run as a program: CHECKPOINT_FOLDER DESTINATION."""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from transformers import SiglipModel

from models.encoders import int8, siglip_image
from models.encoders.siglip_onnx import TOWERS, open_session
from models.storage import replacing

_FAITHFUL = 0.99


class _TextTower(torch.nn.Module):
    """Takes token embeddings, so that their table stays out of the exported file."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.positions = model.embeddings.position_embedding.weight
        self.encoder, self.norm, self.head = model.encoder, model.final_layer_norm, model.head

    def forward(self, embeddings: torch.Tensor) -> torch.Tensor:
        *layers, last = self.encoder.layers
        hidden = embeddings + self.positions
        for layer in layers:
            hidden = layer(hidden, None)
        # Only the last token is read out, so the others skip the last layer's second half.
        token = (hidden + last.self_attn(last.layer_norm1(hidden))[0])[:, -1]
        return self.head(self.norm(token + last.mlp(last.layer_norm2(token))))


class _ImageTower(torch.nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        return self.model(pixel_values=pixels).pooler_output


def export(folder: Path, destination: Path) -> None:
    model = SiglipModel.from_pretrained(
        folder, local_files_only=True, dtype=torch.float32, attn_implementation="eager"
    )
    text = _TextTower(model.text_model)
    side = model.config.vision_config.image_size
    torch.manual_seed(0)
    tokens = torch.randint(2, model.config.text_config.vocab_size, (2, len(text.positions)))
    tokens[:, 8:] = 0
    blur = torch.nn.functional.interpolate(torch.rand(2, 3, 8, 8) * 2 - 1, side, mode="bicubic")
    with torch.no_grad():
        if not (file := destination / TOWERS["text"]).exists():
            _write(text, model.text_model.embeddings.token_embedding(tokens), file)
        if not (file := destination / TOWERS["image"]).exists():
            _write_image(model.vision_model, blur, file)


def _write_image(model: Any, probe: torch.Tensor, destination: Path) -> None:
    """A checkpoint that the quicker graph does not suit is exported as the text tower is."""
    weights = {name: tensor.numpy() for name, tensor in model.state_dict().items()}
    graph, tower = siglip_image.graph(weights, model.config), _ImageTower(model)
    if _faithful(graph, tower, probe):
        with replacing(destination, durable=True) as partial:
            partial.write_bytes(graph)
    else:
        _write(tower, probe, destination)


def _write(tower: torch.nn.Module, probe: torch.Tensor, destination: Path) -> None:
    """In 8 bits, if the tower stays faithful."""
    with replacing(destination, durable=True) as partial:
        torch.onnx.export(
            tower.eval(),
            (probe,),
            str(partial),
            input_names=["inputs"],
            dynamic_axes={"inputs": {0: "batch"}},
            opset_version=20,
            dynamo=False,
        )
        graph = onnx.load(partial, format="protobuf")
        int8.quantise(graph)
        quantised = graph.SerializeToString()
        if _faithful(quantised, tower, probe):
            partial.write_bytes(quantised)


def _faithful(graph: bytes, tower: torch.nn.Module, probe: torch.Tensor) -> bool:
    """Whether the graph gives the tower's vectors for ``probe``, on this processor."""
    session = open_session(graph)
    vectors = [session.run(None, {"inputs": row.numpy()})[0] for row in probe.split(1)]
    cosines = torch.cosine_similarity(torch.from_numpy(np.concatenate(vectors)), tower(probe))
    return bool(cosines.min() > _FAITHFUL)


if __name__ == "__main__":
    export(Path(sys.argv[1]), Path(sys.argv[2]))
