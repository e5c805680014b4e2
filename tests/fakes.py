"""Instant stand-ins for the models, for tests of the plumbing."""

import os
import threading
import time
import zlib

import numpy as np
from PIL import Image

from models.encoders.base import unit
from models.errors import MissingModelError

COLOURS = {
    "red": (220, 30, 30),
    "green": (30, 180, 60),
    "blue": (30, 60, 220),
    "yellow": (240, 220, 40),
    "black": (0, 0, 0),
    "white": (255, 255, 255),
}
DIMENSION = 64


def paint(path, colour, size=(64, 48), **options):
    """Saves a photo of one colour, whose bytes differ from those of any other name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    image = Image.new("RGB", size, COLOURS[colour])
    seed = zlib.crc32(path.name.encode(errors="replace"))
    image.paste(tuple(seed.to_bytes(4)[:3]), (0, 0, 6, 6))
    image.save(path, **options)
    return path


class ColourEncoder:
    """Knows the colour words. Any other text lies far from every photo."""

    name = "tests/colours"
    _counting = threading.Lock()

    def __init__(self):
        self.images_encoded = 0
        self.is_ready = True

    def ready(self):
        return self.is_ready

    def prepare(self, report):
        self.is_ready = True

    def unload(self):
        pass

    def unload_images(self):
        pass

    def on_gpu(self):
        return False

    def scaling(self):
        return None

    def encode_texts(self, texts):
        vectors = np.zeros((len(texts), DIMENSION))
        for vector, text in zip(vectors, texts, strict=True):
            said = text.lower().replace(",", " ").split()
            vector[:] = 0.02 * np.random.default_rng(zlib.crc32(text.encode())).normal(
                size=DIMENSION
            )
            vector[: len(COLOURS)] += [colour in said for colour in COLOURS]
            vector[-1] += 0.5 if len(said) < 4 else 3
        return unit(vectors)

    def encode_images(self, images):
        with self._counting:
            self.images_encoded += len(images)
        vectors = np.zeros((len(images), DIMENSION))
        for vector, image in zip(vectors, images, strict=True):
            pixels = np.asarray(image.resize((8, 8)), float).reshape(-1, 1, 3)
            nearest = np.abs(pixels - list(COLOURS.values())).sum(axis=2).argmin(axis=1)
            vector[: len(COLOURS)] = np.bincount(nearest, minlength=len(COLOURS))
        return unit(vectors)


class ScriptedModel:
    """Writes the given lines in turn. An exception among them is raised; a function is called."""

    name = "tests/scripted"
    tuned = True
    sees = True
    reads_ahead = False

    def __init__(self, *lines):
        self.lines = list(lines)
        self.prompts = []

    def ready(self):
        return bool(self.lines)

    def prepare(self, report):
        pass

    def unload(self):
        pass

    def complete(self, prompt, cancel=None, on_text=None):
        if not self.lines:
            raise MissingModelError("the language model is not downloaded yet")
        self.prompts.append(prompt)
        line = self.lines.pop(0)
        if isinstance(line, Exception):
            raise line
        text = line(cancel) if callable(line) else line
        if on_text:
            on_text(text)
        return text


def index(workspace, *folders):
    """Brings the library up to date, and returns the number of inferences."""
    for folder in folders:
        workspace.library.add_folder(folder)
    scheduler = workspace.scheduler(lambda progress: None)
    scheduler.catch_up()
    return scheduler.embedded


def names(photos):
    """The file names of photos or results."""
    return [os.path.basename(getattr(item, "photo", item).path) for item in photos]


def dated(day):
    """Options for `paint` that give the photo an EXIF date."""
    exif = Image.Exif()
    exif.get_ifd(0x8769)[0x9003] = f"{day.replace('-', ':')} 12:00:00"
    return {"exif": exif}


def eventually(condition, seconds=60):
    """Waits for another thread or process to make the condition true."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the condition never became true"
        time.sleep(0.02)
