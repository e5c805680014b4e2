"""Trains CAST for a library's encoder, from labelled photos or from the library's own."""

import hashlib
import random
import shutil
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from pathlib import Path, PurePath
from zlib import crc32

import diskcache
import numpy as np

import resources
from core.errors import ThatPhotoError
from core.experiments import cast_examples, datasets
from core.experiments.datasets import Captioned, Change, Chat
from core.experiments.evaluate_narrowing import HABITS
from core.experiments.gallery import Gallery
from core.experiments.remembering import RememberingEncoder
from core.experiments.simulated_user import Captions, User
from core.search.ranking.ranker import Ranker
from core.search.understanding.rewriter import Rewriter
from core.search.understanding.transcript import Step
from core.workspace import Workspace
from models.cast.training import Example, Recipe, Trainer
from models.cast.weights import Weights
from models.language.base import PHOTO, Prompt
from models.storage import Report, models_folder

_HELD_OUT_ONE_IN = 8
_FEWEST_PHOTOS = 30
_CAPTIONS_A_PHOTO = 2
# Dialogues of whole captions are the slowest to rewrite, and the least like a real chat.
_REWRITTEN_LONG = 30


def from_labels(
    gallery: Gallery,
    files: Sequence[Path],
    recipe: Recipe,
    report: Report,
    *,
    long: int,
    rewritten: int,
) -> Weights:
    """Encoding the texts is the slow part, and the rewriter is slower still.

    So only the first ``long`` photos of a caption file make dialogues of all their captions,
    and the rewriter itself plays only the first ``rewritten`` dialogues of each file of chats.
    """
    workspace = gallery.workspace
    rows: list[tuple[Chat | Change, Rewriter | None]] = []
    for path in files:
        if datasets.holds_changes(path):
            rows += [(_located(gallery, c), None) for c in datasets.read_changes(path) if c.targets]
            continue
        chats, most = datasets.read_chats(path, captions=None), rewritten
        if datasets.holds_captions(path):
            chats, most = chats[:long] + _single_captions(chats), min(rewritten, _REWRITTEN_LONG)
        for number, chat in enumerate(chat for chat in chats if chat.target):
            rewriter = Rewriter(workspace.language) if number < most else None
            rows.append((replace(chat, target=gallery.find(str(chat.target))), rewriter))
    if any(rewriter for _, rewriter in rows):
        workspace.prepare_language(report)
    split = _examples(workspace.ranker, rows, report)
    if gallery.language.failure:
        raise gallery.language.failure
    folder = models_folder() / "training"
    return _train(workspace.ranker, workspace.device, split, recipe, folder, report)


def on_clues(
    gallery: Gallery,
    weights: Weights,
    rows: Sequence[Captioned],
    recipe: Recipe,
    report: Report,
    count: int,
) -> Weights:
    """Adds the part for pointing and answering, from simulated searches for ``count`` photos."""
    workspace, by_path = gallery.workspace, {gallery.find(row.photo): row.captions for row in rows}
    captions, targets = Captions(by_path), list(by_path)[:count]
    habits = [habit for habit in HABITS.values() if habit.points or habit.answers]
    trained: list[Example] = []
    held_out: list[Example] = []
    for done, (target, habit) in enumerate(zip(targets, cycle(habits))):
        report("Simulating searches", done, len(targets))
        user = User(captions, target, random.Random(f"{recipe.seed} {done}"), habit.mistakes)
        side = held_out if _is_held_out(target) else trained
        side += cast_examples.simulated(workspace, user, habit)
    if not trained or not held_out:
        return weights
    folder, split = models_folder() / "training", (trained, held_out)
    return weights.with_clues(
        _train(workspace.ranker, workspace.device, split, recipe, folder, report)
    )


def from_library(workspace: Workspace, recipe: Recipe, report: Report, most_photos: int) -> Weights:
    """The vision model answers a few questions about each photo, which makes a dialogue."""
    snapshot = workspace.ranker.snapshot()
    indices = snapshot.embedded.nonzero()[0].tolist()
    if len(indices) < _FEWEST_PHOTOS:
        raise ThatPhotoError(
            f"training needs {_FEWEST_PHOTOS} indexed photos, and the library has {len(indices)}; "
            "run `thatphoto index` first"
        )
    if not workspace.language.sees:
        raise ThatPhotoError("the language model cannot see, so it cannot caption the photos")
    workspace.prepare_language(report)
    chosen = random.Random(recipe.seed).sample(indices, min(most_photos, len(indices)))
    # Captions of private photos stay in the library.
    folder = workspace.library.cache / "training"
    with closing(diskcache.Cache(folder)) as memory:
        chats = []
        for done, index in enumerate(chosen):
            report("Captioning photos", done, len(chosen))
            photo = snapshot.photos[index]
            key = f"captions\n{workspace.language.name}\n{photo.sha256}"
            if key not in memory and (picture := workspace.library.thumbnails.get(photo)):
                memory[key] = _captions(workspace, picture)
            if said := list(filter(None, memory.get(key, "").split("\n"))):
                chats.append(Chat(photo.path, tuple(Step(say, "add", "") for say in said)))
        ranker = Ranker(workspace.library, RememberingEncoder(workspace.encoder, memory))
        # The first caption alone stands for a rewrite, which is what a good one reads like.
        chats += [replace(chat, steps=chat.steps[:1]) for chat in chats]
        split = _examples(ranker, [(chat, None) for chat in chats], report)
        return _train(ranker, workspace.device, split, recipe, folder, report)


def forget_captions(workspace: Workspace) -> None:
    """For when the weights are safe on disk: the captions took hours."""
    shutil.rmtree(workspace.library.cache / "training", ignore_errors=True)


def _captions(workspace: Workspace, picture: bytes) -> str:
    answers = (
        workspace.language.complete(
            Prompt(messages=(("user", PHOTO + question),), photos=(picture,), max_tokens=30)
        )
        for question in resources.lines("prompts/questions.txt")
    )
    return "\n".join(" ".join(answer.split()).strip(" .") for answer in answers)


def _single_captions(chats: Sequence[Chat]) -> list[Chat]:
    """Each stands for a rewrite, since a good one reads like a caption."""
    return [
        replace(chat, steps=(replace(step, kind="start"),))
        for chat in chats
        for step in chat.steps[:_CAPTIONS_A_PHOTO]
    ]


def _located(gallery: Gallery, change: Change) -> Change:
    references = tuple(map(gallery.find_reference, change.references))
    return replace(change, references=references, targets=(gallery.find(change.targets[0]),))


def _examples(
    ranker: Ranker, rows: Sequence[tuple[Chat | Change, Rewriter | None]], report: Report
) -> tuple[list[Example], list[Example]]:
    """Those to train on, and those held out. All turns about one photo fall on the same side."""
    trained: list[Example] = []
    held_out: list[Example] = []
    # A photo that is only ever a rival would be learnt as a bad one, and spoil the held-out loss.
    for_training = np.array([not _is_held_out(photo.path) for photo in ranker.snapshot().photos])
    for done, (row, rewriter) in enumerate(rows):
        report("Encoding dialogues", done, len(rows))
        if isinstance(row, Chat):
            target, rounds = str(row.target), cast_examples.chat_rounds(ranker, row, rewriter)
        else:
            target, rounds = row.targets[0], cast_examples.change_rounds(ranker, row)
        side, rivals = (held_out, None) if _is_held_out(target) else (trained, for_training)
        for played in rounds:
            side += cast_examples.examples(ranker, played, target, rivals, dislike=done % 4 == 0)
    if not trained or not held_out:
        raise ThatPhotoError("there are too few dialogues to train on some and hold out others")
    return trained, held_out


def _is_held_out(path: str) -> bool:
    return not crc32(PurePath(path).name.encode(errors="replace")) % _HELD_OUT_ONE_IN


def _train(
    ranker: Ranker,
    device: str,
    split: tuple[list[Example], list[Example]],
    recipe: Recipe,
    folder: Path,
    report: Report,
) -> Weights:
    """The checkpoint is named after the run's inputs, so the same call again resumes it."""
    trained, held_out = split
    run = hashlib.sha256(repr(recipe).encode())
    for example in (*trained, *held_out):
        run.update(example.context.vectors.tobytes() + example.candidates.tobytes())
    checkpoint = folder / f"cast-{run.hexdigest()[:16]}.pt"
    photos = ranker.snapshot().table.matrix[:]
    weights = Trainer(trained, held_out, photos, recipe, device).train(
        ranker.embedder.encoder.name,
        checkpoint,
        lambda epoch, loss: report(f"Held-out loss {loss:.4f}", epoch, recipe.epochs),
    )
    checkpoint.unlink(missing_ok=True)
    return weights
