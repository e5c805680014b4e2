"""A resumable training run of one adapter."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from models import download, manifest
from models.language.lora import Piece, Recipe, Trainer
from models.storage import Report, models_folder


def run_training(
    examples: Sequence[Sequence[Piece]],
    recipe: Recipe,
    start: Path | None,
    destination: Path,
    device: str,
    report: Report,
) -> None:
    """The checkpoint is named after the run's inputs, so the same call again resumes it."""
    run = hashlib.sha256(repr((recipe, examples)).encode() + (start.read_bytes() if start else b""))
    checkpoint = models_folder() / "training" / f"{run.hexdigest()[:16]}.pt"
    trainer = Trainer(download.fetch(manifest.language_model(), report), recipe, device)
    if start:
        trainer.start_from(start)
    trainer.train(
        examples, checkpoint, lambda done, total, loss: report(f"Loss {loss:.3f}", done, total)
    )
    trainer.export(destination)
    checkpoint.unlink(missing_ok=True)
