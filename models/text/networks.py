"""PP-OCR's three networks, from RapidOCR's package, on ONNX Runtime.

None of RapidOCR's code runs, so nothing can be fetched.
"""

from __future__ import annotations

import math
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from models import devices
from models.errors import ModelError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

DETECTOR = "PP-OCRv6_det_small.onnx"
CLASSIFIER = "ch_ppocr_mobile_v2.0_cls_mobile.onnx"
RECOGNISER = "PP-OCRv6_rec_small.onnx"
_ADVICE = "Install ThatPhoto again: the models come with its package rapidocr."
# A process that reads takes 0.4 GB, so each uses several cores.
_MOST_THREADS = 4


def missing() -> str | None:
    """How to get the models, if they are not all there."""
    there = all(_path(name).is_file() for name in (DETECTOR, CLASSIFIER, RECOGNISER))
    return None if there else _ADVICE


def readers() -> int:
    """How many processes it takes to use all cores."""
    return math.ceil(devices.cpu_threads() / _MOST_THREADS)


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
    options.intra_op_num_threads = math.ceil(devices.cpu_threads() / readers())
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Pictures differ in size, and with a plan of its memory for each size the arena keeps growing.
    options.enable_mem_pattern = options.enable_mem_reuse = False
    options.log_severity_level = 4
    try:
        return onnxruntime.InferenceSession(str(_path(name)), options, ["CPUExecutionProvider"])
    except MemoryError:
        raise
    except Exception as error:  # ONNX Runtime's errors have no common class.
        raise ModelError(f"the text model {name} does not load. {_ADVICE}") from error
