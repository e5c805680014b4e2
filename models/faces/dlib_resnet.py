"""dlib's face models: its built-in HOG detector, five landmarks, and a ResNet for the vectors."""

import dlib
import numpy as np
from PIL.Image import Image

from models.faces.base import FoundFace, found_face, scaled
from models.paths import native_path

# The detector's time goes with the pixels, and it finds faces from about 70 pixels across.
_PIXELS = 1.7e6
_MOST_ENLARGED, _MOST_ENLARGED_AGAIN = 2, 2.5
_LEAST_SCORE = 0.1
# A face that is barely large enough, or nearly found, suggests that there are smaller ones.
_SMALL_FACE, _HINTING_SCORE = 90, -0.2


class DlibResnet:
    def __init__(self, landmarks: str, recogniser: str) -> None:
        self._detector = dlib.get_frontal_face_detector()
        self._landmarks = dlib.shape_predictor(native_path(landmarks))
        self._recogniser = dlib.face_recognition_model_v1(native_path(recogniser))

    def find(self, image: Image) -> list[FoundFace]:
        grey = image.convert("L")
        factor = min(_MOST_ENLARGED, (_PIXELS / (image.width * image.height)) ** 0.5)
        boxes, scores = self._detect(grey, factor)
        closer = min(_MOST_ENLARGED_AGAIN, 2 * factor)
        if closer > 1.2 * factor and (boxes[:, 2] * factor < _SMALL_FACE).any():
            boxes, scores = self._detect(grey, closer)
        pixels = np.asarray(image)
        sure = boxes[scores >= _LEAST_SCORE]
        return [found_face(image, box, self._vector(pixels, box)) for box in sure]

    def _detect(self, grey: Image, factor: float) -> tuple[np.ndarray, np.ndarray]:
        """Boxes in the pixels of ``grey``, and their scores."""
        found, scores, _ = self._detector.run(np.asarray(scaled(grey, factor)), 0, _HINTING_SCORE)
        boxes = [(box.left(), box.top(), box.width(), box.height()) for box in found]
        return np.reshape(boxes, (-1, 4)) / factor, np.array(scores)

    def _vector(self, pixels: np.ndarray, box: np.ndarray) -> np.ndarray:
        left, top, width, height = box.round().astype(int).tolist()
        shape = self._landmarks(pixels, dlib.rectangle(left, top, left + width, top + height))
        return np.array(self._recogniser.compute_face_descriptor(pixels, shape))
