"""Fine-tunes the vision-language model to reason from photos and a change, as OSrCIR prompts it."""

import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import resources
from core.errors import ThatPhotoError, UnreadableError
from core.experiments.datasets import Change, read_changes
from core.experiments.remembering import image_tokens
from core.experiments.training import run_training
from core.media.decode import DECODE_SIDE, decode
from core.media.thumbnail import thumbnail
from core.search.understanding import reasoner, transcript
from models import manifest
from models.language.llama import LlamaModel
from models.language.lora import Piece, Recipe
from models.storage import Report

# One adapter serves every depth; the grammar picks one.
_DEPTH_SHARES = {"full": 0.55, "no-reflection": 0.2, "no-reasoning": 0.25}


def train_reasoner(
    files: Sequence[Path],
    photos: Path,
    destination: Path,
    *,
    epochs: int,
    seed: int,
    built_in: bool,
    most_photos: int | None,
    device: str,
    report: Report,
) -> None:
    """Starts from the rewriter, which already knows how to edit a description.

    Encoding a photo costs as much as training on three changes. Beyond ``most_photos``, changes
    teach the later steps from their written ``seen`` field.
    """
    own = [resources.path("training/two-photos.jsonl")] if built_in else []
    groups = defaultdict(list)
    for change in (change for path in [*own, *files] for change in read_changes(path)):
        if "target" in dict(change.fields):
            groups[change.references].append(change)
    if not groups:
        raise ThatPhotoError("no change has its ideal `query`")
    named = list(dict.fromkeys(name for names in groups for name in names))
    tokens = _encode(named[:most_photos], photos, device, report)
    shuffler = random.Random(seed)
    examples = [
        _example(
            [tokens[n] for n in names] if tokens.keys() >= set(names) else [],
            groups[names],
            shuffler,
        )
        for _ in range(epochs)
        for names in shuffler.sample(list(groups), len(groups))
    ]
    examples = [example for example in examples if any(piece.learn for piece in example)]
    recipe = Recipe(learning_rate=1e-3, pack_tokens=200, seed=seed)
    start = resources.path("weights/rewriter.gguf")
    run_training(examples, recipe, start, destination, device, report)


def _encode(names: list[str], folder: Path, device: str, report: Report) -> dict[str, Path]:
    """The image tokens of each photo's thumbnail: the very ones that the model gets in use."""
    if missing := next((name for name in names if not (folder / name).is_file()), None):
        raise ThatPhotoError(f"the labelled photo {missing} is not in {folder}")
    model = LlamaModel(manifest.language_model().name, device)
    model.prepare(report)
    tokens = {}
    try:
        for done, name in enumerate(names):
            report("Encoding photos", done, len(names))
            try:
                picture = thumbnail(decode(str(folder / name), DECODE_SIDE))
            except UnreadableError as error:
                raise ThatPhotoError(f"cannot read {folder / name}: {error}") from error
            tokens[name] = image_tokens(model, picture)
    finally:
        model.unload()
    return tokens


def _example(photos: list[Path], changes: list[Change], shuffler: random.Random) -> list[Piece]:
    """All changes to the same photos branch from one reading of them."""
    pieces = [*(Piece(photo=photo) for photo in photos), Piece(reasoner.photos_line(0))]
    for branch, change in enumerate(changes, 1):
        depths = list(_DEPTH_SHARES)[: None if photos else -1]
        [depth] = shuffler.choices(depths, [_DEPTH_SHARES[name] for name in depths])
        fields = tuple(field for field in change.fields if field[0] in reasoner.DEPTHS[depth])
        given = () if photos else fields[:1]
        asked = transcript.message_line(change.change) + reasoner.field_lines(given)
        if written := reasoner.field_lines(fields[len(given) :]):
            pieces += [Piece(asked, branch=branch), Piece(written, learn=True, branch=branch)]
    return pieces
