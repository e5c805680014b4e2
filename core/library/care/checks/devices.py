"""Where the models ran when they were checked, and how to bring them to a GPU."""

import shutil
import sys
from collections.abc import Callable
from importlib.metadata import distributions

from core.errors import ThatPhotoError
from core.library.care.checks.finding import Finding
from core.library.care.placements import Placements
from models import devices, programs
from models.placement import Cause

_CUDA_TORCH = (
    "Install torch's CUDA build: https://pytorch.org/get-started/locally\n"
    "In a checkout, delete .venv instead, and start it anew with THATPHOTO_CUDA=1."
)
_LLAMA_BUILD = (
    'CMAKE_ARGS="-DGGML_{}=ON" "{}" -m pip install --force-reinstall --no-deps --no-cache-dir '
    "llama-cpp-python=={}"
)
_REMEDIES: dict[Cause, str] = {
    "full": "Close other programs that use the GPU, and start ThatPhoto again.",
    "old": "Update the GPU's driver. If the card itself is too old, choose the CPU in Settings.",
}
_OTHERWISE = "Update the system and the GPU's driver, or choose the CPU in Settings."


def device(choose: Callable[[], str], placements: Placements) -> Finding:
    try:
        choose()
    except ThatPhotoError as error:
        return Finding("device", "error", str(error), _advice(torch=True, llama=False))
    places, detail = placements.current(), "\n".join(placements.lines())
    if left := {each.cause: each.detail for each in places.values() if each and each.cause}:
        advice = (f"{_REMEDIES.get(cause, _OTHERWISE)} ({said})" for cause, said in left.items())
        return Finding("device", "warning", detail, "\n".join(advice))
    torch, llama = (bool((p := places[n]) and p.device == "cpu") for n in ("ranking", "language"))
    if placements.wanted() == "cpu" or not (torch or llama):
        return Finding("device", "ok", detail)
    if devices.gpu_present() or shutil.which("nvidia-smi"):
        return Finding("device", "warning", detail, _advice(torch, llama))
    return Finding("device", "ok", f"{detail}\nTorch found no GPU.")


def _advice(torch: bool, llama: bool) -> str:
    if programs.bundled():
        return "This bundle cannot be changed. Install from source, where `./run` sets up a GPU."
    apple = sys.platform == "darwin"
    steps = ["Update macOS, for torch to use the GPU." if apple else _CUDA_TORCH] * torch
    if llama and (installed := next(iter(distributions(name="llama-cpp-python")), None)):
        command = _LLAMA_BUILD.format(
            "METAL" if apple else "CUDA", sys.executable, installed.version
        )
        toolkit = " (it needs the CUDA toolkit)" * (not apple)
        steps.append(f"Build llama.cpp in ThatPhoto's environment{toolkit}: {command}")
    return "\n".join(steps)
