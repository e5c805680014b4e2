"""Guesses the model's next tokens, so that it can check several of them in one batch.

It copies most of what it writes from lines that are known beforehand. A hidden Markov model
follows where in them it is copying from, or where it left off to write words of its own.
"""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import numpy as np

Line = Sequence[int]

# The chances of the next token: while copying, that the copy goes on or that another begins;
# after leaving off, that it is taken up again or that another begins.
_GO_ON, _SWITCH, _RESUME, _BEGIN = 0.8, 0.05, 0.2, 0.3
# A copy is taken up where it was left, or a few tokens further on.
_SKIPS = (0.5, 0.3, 0.1, 0.1)
# The chance of any one token of the model's own.
_OWN_TOKEN = 0.01
# How much likelier each earlier answer is than the one before it, and the first than the draft.
_NEWER = 10
_MOST_GUESSES = 32
_GAP = 0


class Costs(NamedTuple):
    """Counted in tokens of a batch."""

    saved: float
    """By a right guess."""
    batching: float
    """What is lost by making a batch of a single token, for which llama.cpp has a quicker way."""


SLOW_BATCHES, QUICK_BATCHES = Costs(2.5, 2.5), Costs(3.5, 0)


class Drafter:
    """``draft`` has a guess at each line to write, or at its start. Without one, it is silent.

    ``prompt`` has lines that the model reads, and ``answers`` those it wrote to similar prompts.
    """

    def __init__(
        self, draft: Sequence[Line], prompt: Sequence[Line], answers: Sequence[Line], newline: int
    ) -> None:
        self._draft, self._known, self._answers, self._newline = draft, prompt, answers, newline
        self._line: Line
        self._tokens: np.ndarray
        self._copying: np.ndarray
        self._left: np.ndarray
        self._open_line()

    def wrote(self, token: int) -> None:
        if not self._draft:
            return
        self._line = (*self._line, token)
        if token == self._newline:
            self._draft, self._known = self._draft[1:], (*self._known, self._line)
            self._open_line()
            return
        copying = np.roll(self._next() * (self._tokens == token), 1)
        left = (self._copying * (1 - _GO_ON) + self._left * (1 - _RESUME)) * _OWN_TOKEN
        total = copying.sum() + left.sum()
        self._copying, self._left = copying / total, left / total

    def guesses(self, unread: int, costs: Costs) -> list[int]:
        """As many as should save most time, in a batch that must read ``unread`` tokens anyway."""
        ahead, chance, gain = copy(self), 1.0, -costs.batching * (unread == 1)
        guesses: list[int] = []
        while ahead._draft and len(guesses) < _MOST_GUESSES:
            votes = np.bincount(ahead._tokens, ahead._next())
            votes[_GAP] = 0
            token = int(votes.argmax())
            chance *= votes[token] if ahead._line else 1
            ahead.wrote(token)
            # Nothing follows the end of the last line, so that needs no place in the batch.
            if chance * costs.saved < 1 or not ahead._draft:
                break
            guesses.append(token)
            gain += chance * costs.saved - 1
        return guesses if gain > 0 else []

    def _open_line(self) -> None:
        """The line begins as its draft does, or as an answer's line with the same first token."""
        openers = [*self._draft[:1], *self._answers]
        self._line = ()
        self._tokens = np.array([t for line in (*openers, *self._known) for t in (*line, _GAP)])
        self._copying, self._left = np.zeros((2, len(self._tokens)))
        start, weight = 0, 1
        for line in openers:
            if line[:1] == openers[0][:1]:
                self._copying[start], weight = weight, weight * _NEWER
            start += len(line) + 1
        self._copying /= max(1, self._copying.sum())

    def _next(self) -> np.ndarray:
        """For each known token, the chance that it is the next to be copied."""
        resumed = np.convolve(self._left, _SKIPS)[: len(self._left)]
        begun = (_SWITCH * self._copying.sum() + _BEGIN * self._left.sum()) / len(self._tokens)
        return np.asarray(self._copying * _GO_ON + resumed * _RESUME + begun)
