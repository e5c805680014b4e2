"""PP-OCR's three networks, from RapidOCR's package, on ONNX Runtime.

None of RapidOCR's code runs, so nothing can be fetched.
"""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from models.errors import ModelError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

DETECTOR = "PP-OCRv6_det_small.onnx"
CLASSIFIER = "ch_ppocr_mobile_v2.0_cls_mobile.onnx"
RECOGNISER = "PP-OCRv6_rec_small.onnx"
_ADVICE = "Install ThatPhoto again: the models come with its package rapidocr."


def missing() -> str | None:
    """How to get the models, if they are not all there."""
    there = all(_path(name).is_file() for name in (DETECTOR, CLASSIFIER, RECOGNISER))
    return None if there else _ADVICE


def run(name: str, pixels: np.ndarray) -> np.ndarray:
    """The network's output for one RGB picture. It was trained on BGR, from -1 to 1."""
    session = _session(name)
    batch = pixels.transpose(2, 0, 1)[None, ::-1].astype(np.float32) / 127.5 - 1
    return session.run(None, {session.get_inputs()[0].name: batch})[0][0]


@cache
def alphabet() -> list[str]:
    """What each of the recogniser's outputs stands for. The first is for no character."""
    listed = _session(RECOGNISER).get_modelmeta().custom_metadata_map["character"]
    return ["", *listed.splitlines(), " "]


@cache
def _path(name: str) -> Path:
    package = find_spec("rapidocr")
    folders = package.submodule_search_locations if package else None
    return Path(next(iter(folders or ["rapidocr"])), "models", name)


@cache
def _session(name: str) -> InferenceSession:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # There is a worker for each core, and pictures differ in size, so an arena would only grow.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    options.log_severity_level = 4
    try:
        return onnxruntime.InferenceSession(str(_path(name)), options, ["CPUExecutionProvider"])
    except MemoryError:
        raise
    except Exception as error:  # ONNX Runtime's errors have no common class.
        raise ModelError(f"the text model {name} does not load. {_ADVICE}") from error
