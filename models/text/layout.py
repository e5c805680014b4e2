"""Joins runs of text into lines, and puts those in reading order."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from models.text.recognition import Run

# In heights of a line: the widest gap between two of its words.
_GAP = 1.5
_VALUE = re.compile(r"[:=].*|\D{0,4}\d[\d\s.,:/%-]*\D{0,4}")


class Line(NamedTuple):
    text: str
    box: tuple[float, float, float, float]
    """Left, top, width and height, as fractions of the picture."""


class _Placed(NamedTuple):
    """A run on the page as it is read, which may be tilted, sideways or upside down."""

    run: Run
    left: float
    right: float
    middle: float
    height: float


def lines(runs: Sequence[Run], size: tuple[int, int]) -> list[Line]:
    joined: list[list[_Placed]] = []
    for row in _rows(_placed(runs)):
        for at, piece in enumerate(row):
            if at and _continues(row[at - 1], piece):
                joined[-1].append(piece)
            else:
                joined.append([piece])
    found = [_line([piece.run for piece in pieces], size) for pieces in joined]
    # A lone character is nearly always a window, a wheel or an icon.
    return [line for line in found if sum(map(str.isalnum, line.text)) > 1]


def _placed(runs: Sequence[Run]) -> list[_Placed]:
    along = sum(((run.corners[1] - run.corners[0]) * len(run.text) for run in runs), np.zeros(2))
    angle = np.arctan2(along[1], along[0])
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    placed = []
    for run in runs:
        x, y = (run.corners @ turn).T
        height = float(np.linalg.norm(run.corners[3] - run.corners[0]))
        placed.append(_Placed(run, x.min(), x.max(), y.mean(), height))
    return placed


def _rows(pieces: list[_Placed]) -> list[list[_Placed]]:
    rows: list[list[_Placed]] = []
    for piece in sorted(pieces, key=lambda piece: piece.middle):
        first = rows[-1][0] if rows else None
        if first and piece.middle - first.middle < min(piece.height, first.height) / 2:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda piece: piece.left) for row in rows]


def _continues(before: _Placed, piece: _Placed) -> bool:
    """Columns stay apart, but a value stays with its label, as a price does on a receipt."""
    low, high = sorted((before.height, piece.height))
    near = piece.left - before.right < _GAP * low
    labelled = before.run.text.endswith(":") or _VALUE.fullmatch(piece.run.text)
    return high < 2 * low and bool(near or labelled)


def _line(runs: list[Run], size: tuple[int, int]) -> Line:
    corners = np.clip(np.concatenate([run.corners for run in runs]) / size, 0, 1)
    (left, top), (width, height) = corners.min(axis=0).tolist(), np.ptp(corners, axis=0).tolist()
    return Line(" ".join(run.text for run in runs), (left, top, width, height))
