"""CLIP, BLIP and open_clip run on small seeded checkpoints, against their libraries' output."""

import json
import string

import numpy as np
import open_clip
import pytest
import torch
import transformers as hf
from PIL import Image
from safetensors.torch import save_file

from models import download, manifest, placement
from models.encoders import torch_towers
from models.encoders.base import unit
from models.encoders.checkpoint import CheckpointEncoder
from models.errors import ModelError
from models.storage import silent
from tests.gpu import FULL, LACKING, OLD

TEXTS = ["a cat", "a red rocket at dusk"]
TOWER = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
}
VISION = TOWER | {"image_size": 32, "patch_size": 16, "initializer_range": 0.2}


@pytest.fixture
def images(photo_folder):
    torch.manual_seed(0)
    return [Image.open(photo_folder / name).convert("RGB") for name in ("cat.png", "rocket.jpg")]


def similarities(folder, images):
    encoder = CheckpointEncoder(str(folder), "cpu")
    encoder.prepare(silent)
    return encoder.encode_texts(TEXTS) @ encoder.encode_images(images).T


def clip(folder):
    letters = [letter + end for letter in string.ascii_lowercase for end in ("", "</w>")]
    vocabulary = {t: n for n, t in enumerate([*letters, "<|startoftext|>", "<|endoftext|>"])}
    processor = hf.CLIPProcessor(
        hf.CLIPImageProcessor(size={"shortest_edge": 32}, crop_size=32),
        hf.CLIPTokenizer(vocabulary, []),
    )
    text = TOWER | {"vocab_size": 54, "bos_token_id": 52, "eos_token_id": 53}
    model = hf.CLIPModel(hf.CLIPConfig(text_config=text, vision_config=VISION)).eval()
    for part in (model, processor):
        part.save_pretrained(folder)
    return model, processor


def test_clip_agrees_with_transformers(tmp_path, images):
    model, processor = clip(tmp_path)
    output = model(**processor(text=TEXTS, images=images, padding=True, return_tensors="pt"))
    expected = (output.text_embeds @ output.image_embeds.T).detach()
    np.testing.assert_allclose(similarities(tmp_path, images), expected, atol=1e-5)


def test_blip_agrees_with_transformers(tmp_path, images):
    tokens = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        "a",
        "cat",
        "red",
        "rocket",
        "at",
        "dusk",
    ]
    processor = hf.BlipProcessor(
        hf.BlipImageProcessor(size={"height": 32, "width": 32}),
        hf.BertTokenizer({token: number for number, token in enumerate(tokens)}),
    )
    config = hf.BlipConfig(text_config=TOWER | {"vocab_size": 11}, vision_config=VISION)
    model = hf.BlipForImageTextRetrieval(config).eval()
    for part in (model, processor):
        part.save_pretrained(tmp_path)
    inputs = processor(text=TEXTS, images=images, padding=True, return_tensors="pt")
    expected = model(**inputs, use_itm_head=False).itm_score.T.detach()
    np.testing.assert_allclose(similarities(tmp_path, images), expected, atol=1e-5)


def test_open_clip_agrees_with_its_library(tmp_path, images):
    settings = {
        "embed_dim": 16,
        "vision_cfg": {"image_size": 32, "layers": 1, "width": 64, "patch_size": 16},
        "text_cfg": {
            "context_length": 77,
            "vocab_size": 49408,
            "width": 32,
            "heads": 2,
            "layers": 1,
        },
    }
    model = open_clip.CLIP(**settings).eval()
    save_file(model.state_dict(), tmp_path / "open_clip_model.safetensors")
    (tmp_path / "open_clip_config.json").write_text(json.dumps({"model_cfg": settings}))
    pixels = torch.stack([open_clip.image_transform(32, False)(image) for image in images])
    texts = model.encode_text(open_clip.tokenize(TEXTS), normalize=True)
    expected = (texts @ model.encode_image(pixels, normalize=True).T).detach()
    np.testing.assert_allclose(similarities(tmp_path, images), expected, atol=1e-5)


def test_siglip_on_onnx_agrees_with_transformers(workspace, images):
    texts = ["A Dog at the BEACH", "Straße im Schnee", "海边的狗 🐕", "very " * 100, "100% <b>"]
    reference = torch_towers.load("siglip", download.local_folder(manifest.encoders()[0]), "cpu")
    encoder = CheckpointEncoder(workspace.encoder.name, "cpu")
    assert (encoder.encode_texts(texts) * unit(reference.texts(texts))).sum(1).min() > 0.998
    assert (encoder.encode_images(images) * unit(reference.images(images))).sum(1).min() > 0.995


def test_a_vector_depends_neither_on_its_batch_nor_on_reloading(workspace, images):
    encoder = workspace.encoder
    together = encoder.encode_images(images)
    encoder.unload_images()
    assert encoder.encode_images(images[:1])[0] @ together[0] > 0.9999


def test_a_gpu_encodes_in_half_precision_and_in_smaller_batches_when_cramped(
    tmp_path, images, card
):
    clip(tmp_path)
    expected = CheckpointEncoder(str(tmp_path), "cpu").encode_images(images * 4)
    batches = []

    def cramped(name, arguments):
        if name == "conv2d":
            batches.append((len(arguments[0]), arguments[0].dtype))
        return name == "conv2d" and len(arguments[0]) > 3

    card.fails = cramped
    vectors = CheckpointEncoder(str(tmp_path)).encode_images(images * 4)
    assert batches == [(size, torch.float16) for size in (8, 4, 2, 2, 2, 2)]
    assert (vectors * expected).sum(1).min() > 0.999
    assert placement.seen()["photos"] == placement.Place("cuda")


@pytest.mark.parametrize(
    ("operation", "error", "cause"),
    [("upload", OLD, "old"), ("conv2d", FULL, "full"), ("layer_norm", LACKING, "lacking")],
)
def test_photos_that_the_gpu_fails_on_are_encoded_on_the_cpu(
    tmp_path, images, card, operation, error, cause
):
    clip(tmp_path)
    expected = CheckpointEncoder(str(tmp_path), "cpu").encode_images(images)
    encoder = CheckpointEncoder(str(tmp_path))
    card.breaks_at(operation, error)
    np.testing.assert_allclose(encoder.encode_images(images), expected, atol=1e-6)
    assert placement.seen()["photos"] == placement.Place("cpu", cause, error)
    card.operations.clear()
    assert encoder.encode_texts(TEXTS).shape == encoder.encode_images(images).shape
    assert not card.operations


def test_a_failure_that_the_cpu_shares_is_not_blamed_on_the_gpu(tmp_path, images, card):
    clip(tmp_path)
    (tmp_path / "model.safetensors").write_bytes(b"damaged")
    with pytest.raises(ModelError):
        CheckpointEncoder(str(tmp_path)).encode_images(images)
    assert not placement.left_gpu("photos")


def test_siglip_on_a_gpu_agrees_with_onnx_and_returns_to_it(workspace, images, card):
    expected = CheckpointEncoder(workspace.encoder.name, "cpu").encode_images(images[:1])[0]
    encoder = CheckpointEncoder(workspace.encoder.name)
    encoder.encode_texts(TEXTS)
    assert not card.operations
    assert encoder.encode_images(images[:1])[0] @ expected > 0.99
    assert placement.seen()["photos"].device == "cuda"
    assert encoder.on_gpu()
    card.breaks_at("conv2d")
    assert encoder.encode_images(images[:1])[0] @ expected > 0.9999
    assert not encoder.on_gpu()
    assert placement.seen()["photos"].cause == "full"


def test_a_folder_of_another_kind_of_model_is_refused(tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "bert"}')
    with pytest.raises(ModelError, match="bert"):
        CheckpointEncoder(str(tmp_path)).prepare(silent)
