"""The quick graph of the image tower, on small seeded checkpoints."""

import warnings

import numpy as np
import onnx
import pytest
import torch
import transformers as hf
from onnx import numpy_helper
from PIL import Image
from sentencepiece import SentencePieceTrainer

from models.encoders import siglip_export, siglip_image
from models.encoders.base import unit
from models.encoders.checkpoint import CheckpointEncoder
from models.encoders.siglip_onnx import TOWERS, exported, open_session
from models.errors import ModelError
from models.storage import silent

# As in the larger SigLIP models: heads of no round size, and pixels beyond the last patch.
TOWER = {
    "hidden_size": 96,
    "intermediate_size": 160,
    "num_hidden_layers": 3,
    "num_attention_heads": 4,
}
VISION = TOWER | {"image_size": 44, "patch_size": 14}


def seeded(**vision):
    torch.manual_seed(0)
    text = TOWER | {"vocab_size": 50, "bos_token_id": 2, "eos_token_id": 1}
    model = hf.SiglipModel(hf.SiglipConfig(text_config=text, vision_config=VISION | vision))
    for parameter in model.requires_grad_(False).parameters():
        if parameter.ndim == 1:  # Biases start as zeros and gains as ones, which hides mistakes.
            parameter += 0.3 * torch.randn_like(parameter)
    return model.eval()


def quick_graph(vision):
    weights = {name: tensor.numpy() for name, tensor in vision.state_dict().items()}
    return siglip_image.graph(weights, vision.config)


def agreement(graph, vision):
    """Of what sets each picture's vector apart from the others."""
    pixels, session = torch.rand(6, 3, 44, 44) * 2 - 1, open_session(graph, 1)
    ours = np.concatenate([session.run(None, {"inputs": x.numpy()})[0] for x in pixels.split(1)])
    theirs = vision(pixel_values=pixels).pooler_output.numpy()
    return (unit(ours - theirs.mean(0)) * unit(theirs - theirs.mean(0))).sum(1).min()


def test_the_quick_graph_gives_the_checkpoints_vectors():
    vision = seeded().vision_model
    assert agreement(quick_graph(vision), vision) > 0.99


def test_no_sum_overflows_on_a_processor_without_vnni():
    constants = onnx.load_from_string(quick_graph(seeded().vision_model)).graph.initializer
    weights = [w for w in map(numpy_helper.to_array, constants) if w.dtype == np.int8]
    assert len(weights) == 6 * TOWER["num_hidden_layers"]
    for weight in weights:
        assert 255 * np.abs(weight.astype(int)).reshape(-1, 2, weight.shape[1]).sum(1).max() < 2**15


@pytest.mark.filterwarnings("ignore")  # Those of torch's tracing exporter.
def test_a_checkpoint_that_the_quick_graph_gets_wrong_is_traced_instead(tmp_path):
    model = seeded(hidden_act="tanh")
    model.save_pretrained(tmp_path)
    siglip_export.export(tmp_path, tmp_path / "exports")
    assert agreement(quick_graph(model.vision_model), model.vision_model) < 0.9
    assert agreement(tmp_path / "exports" / TOWERS["image"], model.vision_model) > 0.99


@pytest.fixture
def earlier(tmp_path, monkeypatch):
    """A checkpoint and its towers, as the release before the quick graph left them."""
    monkeypatch.setenv("THATPHOTO_MODELS", str(tmp_path / "models"))
    model, folder = seeded(), tmp_path / "siglip"
    model.save_pretrained(folder)
    hf.SiglipImageProcessor(size={"width": 44, "height": 44}).save_pretrained(folder)
    with (folder / "tokenizer.model").open("wb") as file:
        SentencePieceTrainer.train(
            sentence_iterator=iter(["a dog"]), model_writer=file, model_type="char", minloglevel=2
        )
    exports = CheckpointEncoder(str(folder))._exports(folder)
    probe = torch.rand(2, 3, 44, 44) * 2 - 1
    with warnings.catch_warnings(action="ignore"):  # Those of torch's tracing exporter.
        tower = siglip_export._ImageTower(model.vision_model)
        siglip_export._write(tower, probe, exports / "image.onnx")
    (exports / "text.onnx").write_bytes(b"as it was")
    return str(folder), exports


def test_an_earlier_conversion_serves_until_there_is_room_to_renew_it(earlier, monkeypatch):
    (name, exports), photos = earlier, [Image.effect_noise((60, 50), 90).convert("RGB")]
    with monkeypatch.context() as full:
        full.setattr("models.encoders.checkpoint._EXPORT_SHARE", 1e15)
        (encoder := CheckpointEncoder(name, "cpu")).prepare(silent)
    before = encoder.encode_images(photos)[0]
    assert not exported(exports)

    (encoder := CheckpointEncoder(name, "cpu")).prepare(silent)
    assert {path.name for path in exports.iterdir()} == set(TOWERS.values())
    assert (exports / "text.onnx").read_bytes() == b"as it was"
    assert encoder.encode_images(photos)[0] @ before > 0.995


def test_a_first_conversion_that_has_no_room_says_so(earlier, monkeypatch):
    name, exports = earlier
    (exports / "image.onnx").unlink()
    monkeypatch.setattr("models.encoders.checkpoint._EXPORT_SHARE", 1e15)
    with pytest.raises(ModelError, match="disk is too full"):
        CheckpointEncoder(name).prepare(silent)
