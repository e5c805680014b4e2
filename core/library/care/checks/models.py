"""Checks of the models, by running each once, and of the device that runs them."""

import platform
import shutil
import sys
from collections.abc import Callable
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from PIL import Image

from core.errors import ThatPhotoError
from core.library.care.checks.finding import Finding
from models.encoders.base import Encoder
from models.faces.model import FaceModel
from models.language.base import LanguageModel, Prompt
from models.storage import models_folder, slug

_CUDA_TORCH = "Install torch's CUDA build: https://pytorch.org/get-started/locally"
_LLAMA_BUILD = (
    'CMAKE_ARGS="-DGGML_{}=ON" pip install --force-reinstall --no-deps --no-cache-dir '
    "llama-cpp-python=={}"
)


def encoder(model: Encoder) -> Finding:
    def run() -> None:
        model.encode_texts(["a photo"])
        model.encode_images([Image.new("RGB", (64, 64))])

    return _tried("encoder", model, run)


def language(model: LanguageModel) -> Finding:
    prompt = Prompt(messages=(("user", "Hello"),), max_tokens=1)
    return _tried("language model", model, lambda: model.complete(prompt))


def faces(model: FaceModel) -> Finding:
    if missing := model.missing():
        return Finding("face model", "warning", "no faces will be found", missing)
    try:
        model.find(Image.new("RGB", (64, 64)))
    except ThatPhotoError as error:
        return Finding("face model", "error", str(error), "Choose one with `thatphoto models use`.")
    return Finding("face model", "ok", f"{model.entry.name} runs")


def device(choose: Callable[[], str]) -> Finding:
    try:
        chosen = choose()
    except ThatPhotoError as error:
        return Finding("device", "error", str(error), _gpu_advice("CUDA", torch=True))
    apple = sys.platform == "darwin" and platform.machine() == "arm64"
    wanted = "METAL" if apple else "CUDA"
    built = _llama_backend()
    detail = f"photos are encoded on {chosen}; llama.cpp is built for {built or 'the CPU'}"
    if chosen != "cpu" and built:
        return Finding("device", "ok", detail)
    has_gpu = apple or chosen != "cpu" or shutil.which("nvidia-smi")
    advice = _gpu_advice(wanted, torch=chosen == "cpu" and not apple)
    if has_gpu:
        return Finding("device", "warning", detail, advice)
    return Finding("device", "ok", f"{detail}; no GPU was found", f"With an NVIDIA GPU: {advice}")


def _tried(role: str, model: Encoder | LanguageModel, run: Callable[[], object]) -> Finding:
    local = Path(model.name).is_absolute()
    choose = "Choose another with `thatphoto models use`."
    if not model.ready():
        problem = "is missing" if local else "is not downloaded yet"
        advice = choose if local else "Run `thatphoto models download`."
        return Finding(role, "warning", f"{model.name} {problem}", advice)
    try:
        run()
    except ThatPhotoError as error:
        again = f"Delete {models_folder() / slug(model.name)} and run `thatphoto models download`."
        return Finding(role, "error", str(error), choose if local else again)
    finally:
        model.unload()
    return Finding(role, "ok", f"{model.name} runs")


def _llama_backend() -> str | None:
    """Judged by its files, since loading llama.cpp into this process could crash it."""
    spec = find_spec("llama_cpp")
    folder = Path(spec.origin).with_name("lib") if spec and spec.origin else None
    for name in ("CUDA", "Metal", "Vulkan", "HIP", "SYCL"):
        if folder and any(folder.glob(f"*ggml-{name.lower()}*")):
            return name
    return None


def _gpu_advice(backend: str, torch: bool) -> str:
    if getattr(sys, "frozen", False):
        return "This bundle cannot be changed. Install from source, where `./run` builds for a GPU."
    command = _LLAMA_BUILD.format(backend, version("llama-cpp-python"))
    toolkit = " (it needs the CUDA toolkit)" * (backend == "CUDA")
    llama = f"Build llama.cpp in ThatPhoto's environment{toolkit}: {command}"
    return f"{_CUDA_TORCH}\n{llama}" if torch else llama
