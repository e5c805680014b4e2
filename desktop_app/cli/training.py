"""``train``. Each command imports its run late, since torch is slow to load."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from core.search import bank
from core.workspace import Workspace
from desktop_app.cli.options import (
    FILE,
    FOLDER,
    NEW_FILE,
    chosen_device,
    common_options,
    pass_workspace,
)
from desktop_app.cli.output import ProgressLine, say
from models import devices


@click.group()
@common_options
def train() -> None:
    """Make the weights that ship with ThatPhoto."""


def _adapter_options(epochs: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        for option in (
            common_options,
            click.option(
                "--built-in/--no-built-in", default=True, help="Add ThatPhoto's own data."
            ),
            click.option("--seed", type=int, default=0, show_default=True),
            click.option("--epochs", type=click.IntRange(1), default=epochs, show_default=True),
            click.option("--out", required=True, type=NEW_FILE, help="The GGUF adapter to write."),
            click.argument("labels", nargs=-1, required=True, type=FILE),
        ):
            command = option(command)
        return command

    return decorate


def _run(training: Callable[..., None], *inputs: Any, out: Path, **options: Any) -> None:
    with ProgressLine() as progress:
        training(*inputs, out, device=devices.choose(chosen_device()), report=progress, **options)
    say(f"Wrote {out.absolute()}.")


@train.command()
@_adapter_options(epochs=2)
def rewriter(labels: tuple[Path, ...], **options: Any) -> None:
    """Fine-tune the rewriter's LoRA on files of chats. The same command again resumes."""
    from core.experiments.train_rewriter import train_rewriter

    _run(train_rewriter, labels, **options)


@train.command()
@click.option("--photos", required=True, type=FOLDER, help="Where the labels' paths start.")
@click.option("--most-photos", type=click.IntRange(1), help="Train the other changes as text.")
@_adapter_options(epochs=1)
def reasoner(labels: tuple[Path, ...], photos: Path, **options: Any) -> None:
    """Fine-tune the reasoner's LoRA on files of changes. The same command again resumes."""
    from core.experiments.train_reasoner import train_reasoner

    _run(train_reasoner, labels, photos, **options)


@train.command("bank")
@click.option("--out", required=True, type=FOLDER, help="The folder to write to.")
@pass_workspace
def train_bank(workspace: Workspace, out: Path) -> None:
    """Encode the generic queries that calibrate the library's encoder."""
    destination = out.absolute() / bank.file_name(workspace.encoder)
    with ProgressLine() as progress:
        workspace.encoder.prepare(progress)
        bank.build(workspace.encoder, destination, progress)
    say(f"Wrote {destination}.")


COMMANDS = (train,)
