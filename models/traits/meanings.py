"""A small model of what sentences mean. Only the training of the probes uses it."""

from collections.abc import Sequence

import numpy as np
from tokenizers import Tokenizer

from models import download, manifest
from models.encoders.base import unit
from models.encoders.siglip_onnx import open_session
from models.storage import Report

# The folder of the first file is the one that ``fetch`` returns.
_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
_BATCH = 64


def encode(texts: Sequence[str], report: Report) -> np.ndarray:
    """A unit vector for each text: the mean of its tokens' states."""
    folder = download.fetch(manifest.sentence_model(), report, _FILES)
    tokenizer, session = (
        Tokenizer.from_file(str(folder / _FILES[0])),
        open_session(folder / _FILES[1]),
    )
    tokenizer.enable_padding()
    # Texts of a like length go together, which spares padding.
    order, parts = np.argsort(list(map(len, texts)), kind="stable"), []
    for start in range(0, len(texts), _BATCH):
        report("Encoding captions", start, len(texts))
        batch = tokenizer.encode_batch([texts[at] for at in order[start : start + _BATCH]])
        ids = np.array([each.ids for each in batch], np.int64)
        mask = np.array([each.attention_mask for each in batch], np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        parts.append((session.run(None, inputs)[0] * mask[..., None]).sum(axis=1))
    return unit(np.concatenate(parts)[np.argsort(order)])
