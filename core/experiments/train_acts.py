"""Trains the classifier of acts on ThatPhoto's own messages, and on labelled chats as searches."""

from collections.abc import Sequence
from pathlib import Path

import resources
from core.experiments import datasets
from core.search import words
from core.search.understanding.targets import Marked
from models.acts.training import fit

# The chats hold several times as many messages, and all are searches.
CHAT_WEIGHT = 0.5


def examples(labels: Sequence[Path]) -> list[tuple[str, str, float]]:
    found = []
    for path in sorted(resources.path("training/acts").glob("*.tsv")):
        rows = (line.split("\t") for line in resources.lines(f"training/acts/{path.name}"))
        found += [(label, text, 1.0) for label, text in rows]
    chats = [chat for path in labels for chat in datasets.read_chats(path, 1)]
    steps = [step for chat in chats for step in chat.steps]
    found += [("search", step.say, CHAT_WEIGHT) for step in steps]
    # People often search by one word, which the chats seldom do.
    lone = {word for step in steps for word in words.words(step.description) if words.content(word)}
    found += [
        ("search", word, CHAT_WEIGHT) for word in sorted(lone - resources.words("small_talk"))
    ]
    return [(label, Marked(text.replace("’", "'")).text, weight) for label, text, weight in found]


def train_acts(labels: Sequence[Path], destination: Path) -> None:
    fit(examples(labels)).save(destination)
