"""An analyser in one file: it finds the colour of a photo's left and right halves."""

import os

import numpy as np

from core.ingest.analysers.analyser import Analyser
from core.library.store.parts import Part
from tests.fakes import COLOURS


class Halves(Analyser):
    """Finds nothing in black. White makes it raise, and yellow crashes its worker."""

    name = "halves"
    version = 1

    @staticmethod
    def analyse(image):
        parts = []
        for left in (0.0, 0.5):
            pixel = np.array(image.getpixel((int(image.width * (left + 0.25)), image.height // 2)))
            colour = min(COLOURS, key=lambda name: np.abs(pixel - COLOURS[name]).sum())
            if colour == "white":
                raise ValueError("too bright")
            if colour == "yellow":
                os._exit(1)
            if colour != "black":
                parts.append(Part((left, 0, 0.5, 1), text=colour, vector=pixel / 255))
        return parts
