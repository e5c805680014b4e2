"""SmolVLM's text model, projector and LoRA adapters, written in llama.cpp's GGUF format."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import gguf
import numpy as np

import resources
from models.storage import Report, replacing
from models.tensors import mapped_tensors

TEXT_PREFIX = "model.text_model."
TEXT_SETTINGS = (
    "vocab_size",
    "hidden_size",
    "intermediate_size",
    "num_hidden_layers",
    "num_attention_heads",
    "num_key_value_heads",
    "max_position_embeddings",
    "rms_norm_eps",
    "rope_theta",
)


def write_text_model(folder: Path, destination: Path, report: Report) -> None:
    """Converts the checkpoint in ``folder``, with its matrices quantised to 8 bits."""
    config = json.loads((folder / "config.json").read_text())["text_config"]
    tensors = {
        name.replace(TEXT_PREFIX, "model."): tensor
        for name, tensor in mapped_tensors(folder / "model.safetensors").items()
        if name.startswith((TEXT_PREFIX, "lm_head."))
    }
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    writer = gguf.GGUFWriter(None, "llama")
    _add_settings(writer, config)
    _add_tokenizer(writer, folder, config)
    for done, (name, stored) in enumerate(tensors.items()):
        report("Converting the language model", done, len(tensors))
        tensor = _interleave_heads(name, stored.astype(np.float32), config)
        target = str(names.get_name(name, try_suffixes=(".weight",)))
        if tensor.ndim == 1:
            writer.add_tensor(target, tensor)
        else:
            kind = gguf.GGMLQuantizationType.Q8_0
            writer.add_tensor(target, gguf.quantize(tensor, kind), raw_dtype=kind)
    _write(writer, destination)


def write_projector(folder: Path, destination: Path) -> None:
    """Converts the vision tower, which makes 64 image tokens of a slice."""
    config = json.loads((folder / "config.json").read_text())
    vision = config["vision_config"]
    writer = gguf.GGUFWriter(None, "clip")
    writer.add_type(gguf.GGUFType.MMPROJ)
    writer.add_clip_has_vision_encoder(True)
    writer.add_clip_projector_type(gguf.VisionProjectorType.IDEFICS3)
    writer.add_vision_projection_dim(config["text_config"]["hidden_size"])
    writer.add_vision_projector_scale_factor(config["scale_factor"])
    writer.add_vision_image_size(vision["image_size"])
    # The published 2048 would enlarge every photo into 17 slices.
    writer.add_vision_preproc_image_size(vision["image_size"])
    writer.add_vision_patch_size(vision["patch_size"])
    writer.add_vision_embedding_length(vision["hidden_size"])
    writer.add_vision_feed_forward_length(vision["intermediate_size"])
    writer.add_vision_block_count(vision["num_hidden_layers"])
    writer.add_vision_head_count(vision["num_attention_heads"])
    writer.add_vision_attention_layernorm_eps(vision["layer_norm_eps"])
    writer.add_vision_image_mean([0.5] * 3)
    writer.add_vision_image_std([0.5] * 3)
    writer.add_vision_use_gelu(True)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.MMPROJ, vision["num_hidden_layers"])
    for name, stored in mapped_tensors(folder / "model.safetensors").items():
        if not name.startswith(("model.vision_model.", "model.connector.")):
            continue
        target = str(names.get_name(name, try_suffixes=(".weight", ".bias")))
        # 16-bit weights give the same tokens as 32-bit ones, and on a CPU are quicker than 8-bit.
        matrix = stored.ndim == 2 and "position" not in name
        writer.add_tensor(target, stored.astype(np.float16 if matrix else np.float32))
    _write(writer, destination)


def write_adapter(
    factors: Mapping[str, tuple[np.ndarray, np.ndarray]],
    alpha: float,
    config: Mapping[str, Any],
    destination: Path,
) -> None:
    """``factors`` maps a layer such as ``layers.0.mlp.up_proj`` to its A and B."""
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    writer = gguf.GGUFWriter(None, "llama")
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, alpha)
    for name, (a, b) in factors.items():
        target = f"{names.get_name(f'model.{name}')}.weight"
        writer.add_tensor(f"{target}.lora_a", a.astype(np.float16))
        writer.add_tensor(f"{target}.lora_b", _interleave_heads(name, b, config).astype(np.float16))
    _write(writer, destination)


def read_adapter(
    source: Path, layers: Iterable[str], config: Mapping[str, Any]
) -> dict[str, tuple[np.ndarray, np.ndarray]]:
    """The inverse of ``write_adapter``."""
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    stored = {tensor.name: tensor.data for tensor in gguf.GGUFReader(source).tensors}
    factors = {}
    for name in layers:
        target = f"{names.get_name(f'model.{name}')}.weight"
        a, b = (np.array(stored[f"{target}.lora_{part}"], np.float32) for part in "ab")
        order = _interleave_heads(name, np.arange(len(b))[:, None], config).ravel()
        factors[name] = a, b[np.argsort(order)]
    return factors


def _interleave_heads(name: str, rows: np.ndarray, config: Mapping[str, Any]) -> np.ndarray:
    """llama.cpp rotates neighbouring pairs of a head; transformers pairs its two halves."""
    if "q_proj" in name:
        heads = config["num_attention_heads"]
    elif "k_proj" in name:
        heads = config["num_key_value_heads"]
    else:
        return rows
    return rows.reshape(heads, 2, -1, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)


def _add_settings(writer: gguf.GGUFWriter, config: Mapping[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: Mapping[str, Any]) -> None:
    source = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    special = {token["id"]: token["content"] for token in source["added_tokens"]}
    tokens = {number: token for token, number in source["model"]["vocab"].items()} | special
    numbers = range(config["vocab_size"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([tokens[number] for number in numbers])
    writer.add_token_types(
        [gguf.TokenType.CONTROL if n in special else gguf.TokenType.NORMAL for n in numbers]
    )
    writer.add_token_merges([" ".join(pair) for pair in source["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(next(n for n in special if special[n] == "<end_of_utterance>"))
    writer.add_add_bos_token(True)
    writer.add_chat_template(resources.text("prompts/smolvlm_chat.jinja").rstrip())


def _write(writer: gguf.GGUFWriter, destination: Path) -> None:
    with replacing(destination, durable=True) as partial:
        writer.write_header_to_file(partial)
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
