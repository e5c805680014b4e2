"""Checks of the models, by running each once."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from core.errors import ThatPhotoError
from core.library.care.checks.finding import Finding
from models.encoders.base import Encoder
from models.faces.model import FaceModel
from models.language.base import LanguageModel, Prompt
from models.storage import models_folder, slug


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
        advice = "Choose one with `thatphoto models use`."
        if not model.folder:
            advice = _fetch_again(*model.entry.repositories)
        return Finding("face model", "error", str(error), advice)
    return Finding("face model", "ok", f"{model.entry.name} runs")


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
        return Finding(role, "error", str(error), choose if local else _fetch_again(model.name))
    finally:
        model.unload()
    return Finding(role, "ok", f"{model.name} runs")


def _fetch_again(*names: str) -> str:
    folders = " and ".join(str(models_folder() / slug(name)) for name in names)
    return f"Delete {folders}, and run `thatphoto models download`."
