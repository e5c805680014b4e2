"""Fine-tunes the language model to rewrite messages, as ReCQR does."""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import resources
from core.errors import ThatPhotoError
from core.experiments.datasets import Chat, read_chats
from core.experiments.training import run_training
from core.search.understanding import transcript
from core.search.understanding.languages import gloss, languages
from models.language.lora import Piece, Recipe
from models.storage import Report


def train_rewriter(
    files: Sequence[Path],
    destination: Path,
    *,
    epochs: int,
    seed: int,
    built_in: bool,
    device: str,
    report: Report,
) -> None:
    """Trains on ``files`` and, if ``built_in``, our own chats. The same call again resumes."""
    own = sorted(resources.path("training/chats").glob("*.jsonl")) if built_in else []
    chats = [
        _as_seen(chat)
        for path in [*files, *own]
        for chat in read_chats(path)
        if len(chat.steps) > 1 and all(step.description for step in chat.steps)
    ]
    if not chats:
        raise ThatPhotoError("no chat has a follow-up with its ideal `query`")
    shuffler = random.Random(seed)
    examples = [
        _example(chat, shuffler)
        for _ in range(epochs)
        for chat in shuffler.sample(chats, len(chats))
    ]
    run_training(examples, Recipe(seed=seed), None, destination, device, report)


def _as_seen(chat: Chat) -> Chat:
    """The rewriter reads the glosses of another language's messages, and writes English."""
    if chat.language not in languages():
        return chat
    steps = (replace(step, say=gloss(step.say, chat.language).english) for step in chat.steps)
    return replace(chat, steps=tuple(steps))


def _example(chat: Chat, shuffler: random.Random) -> list[Piece]:
    """A whole chat is one example: each answer is also the history of the next."""
    first, *later = chat.steps
    # In use the first message is tidied by rules, which land between these two.
    if shuffler.random() < 0.5 and not first.without:
        first = replace(first, description=first.say)
    pieces = [Piece(transcript.history([first]))]
    for step in later:
        pieces.append(Piece(transcript.message_line(step.say)))
        pieces.append(Piece(transcript.search_line(step), learn=True))
    return pieces
