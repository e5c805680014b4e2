"""Exports SigLIP's two towers to ONNX. Run as a program: CHECKPOINT_FOLDER DESTINATION."""

import sys
from pathlib import Path
from typing import Any

import torch
from transformers import SiglipModel

from models.storage import replacing


class _TextTower(torch.nn.Module):
    """Takes token embeddings, so that their table stays out of the exported file."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.positions = model.embeddings.position_embedding.weight
        self.encoder, self.norm, self.head = model.encoder, model.final_layer_norm, model.head

    def forward(self, embeddings: torch.Tensor) -> torch.Tensor:
        hidden = self.encoder(inputs_embeds=embeddings + self.positions).last_hidden_state
        return self.head(self.norm(hidden[:, -1]))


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
    for name, tower, shape in (
        ("text", text, text.positions.shape),
        ("image", _ImageTower(model.vision_model), (3, side, side)),
    ):
        with replacing(destination / f"{name}.onnx") as partial, torch.no_grad():
            torch.onnx.export(
                tower.eval(),
                (torch.zeros(2, *shape),),
                str(partial),
                input_names=["inputs"],
                dynamic_axes={"inputs": {0: "batch"}},
                opset_version=20,
                dynamo=False,
            )


if __name__ == "__main__":
    export(Path(sys.argv[1]), Path(sys.argv[2]))
