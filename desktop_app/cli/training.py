"""``train``. Each command imports its run late, since torch is slow to load."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from core.experiments import outputs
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
    """Make the weights that ship with ThatPhoto, or CAST weights of your own."""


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


def _count(name: str, default: int, text: str, least: int = 0) -> Callable[..., Any]:
    kind = click.IntRange(least)
    return click.option(name, type=kind, default=default, show_default=True, help=text)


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


@train.command()
@click.argument("labels", nargs=-1, type=FILE)
@click.option("--photos", type=FOLDER, help="The labelled photos, and no others.")
@click.option("--vectors", type=FILE, help="Their vectors, to save encoding them.")
@click.option("--from-library", is_flag=True, help="Have the vision model caption your photos.")
@_count("--most-photos", 1000, "Photos of the library to caption.", least=30)
@_count("--long", 400, "Photos of a caption file that give all their captions, not just one.")
@_count("--rewritten", 600, "Chats of each file that the rewriter itself plays.")
@_count("--simulated", 600, "Photos of the caption files to find by pointing and answering.")
@click.option("--keep", type=FILE, help="Weights to keep for follow-ups, in place of training any.")
@click.option("--rank", type=click.Choice((2, 4, 8, 16, 32)), default=8, show_default=True)
@click.option("--fixed-gate", type=click.FloatRange(0, 1), help="A constant in place of the gate.")
@_count("--epochs", 5, "The most; it stops when held-out dialogues gain no more.", least=1)
@_count("--seed", 0, "Seeds the start and the order.")
@click.option("--out", type=NEW_FILE, help="The file to write. By default, the library's own.")
@pass_workspace
def cast(workspace: Workspace, labels: tuple[Path, ...], out: Path | None, **options: Any) -> None:
    """Train CAST for the library's encoder, on files of chats, captions or changes.

    The same command again resumes.
    """
    own, photos = options["from_library"], options["photos"]
    if (labels or photos or options["keep"]) if own else not (labels and photos):
        raise click.UsageError("give LABELS with --photos, or --from-library alone")
    from core.experiments import datasets, train_cast
    from core.experiments.gallery import Gallery
    from models.cast.training import Recipe
    from models.cast.weights import load

    recipe = Recipe(**{name: options[name] for name in ("rank", "epochs", "seed", "fixed_gate")})
    with ProgressLine() as progress:
        workspace.prepare_encoder(progress)
        if own:
            weights = train_cast.from_library(workspace, recipe, progress, options["most_photos"])
        else:
            with closing(Gallery(workspace, photos)) as gallery:
                gallery.index(options["vectors"], progress.indexing)
                counts = {name: options[name] for name in ("long", "rewritten")}
                if options["keep"]:
                    weights = load(options["keep"], workspace.encoder.name)
                else:
                    weights = train_cast.from_labels(gallery, labels, recipe, progress, **counts)
                files = filter(datasets.holds_captions, labels)
                rows = [row for path in files for row in datasets.read_captions(path)]
                count = options["simulated"]
                weights = train_cast.on_clues(gallery, weights, rows, recipe, progress, count)
    if weights.situations or out:
        path = out or outputs.cast_weights(workspace)
        weights.save(path)
        say(
            f"Wrote {path.absolute()}. It helps with: {', '.join(weights.situations) or 'nothing'}."
        )
        if not out:
            say("This library now uses it, in place of any shipped weights. Delete it to go back.")
    else:
        say("CAST gained nothing on the held-out dialogues, so the library stays as it was.")
    if own:
        train_cast.forget_captions(workspace)


@train.command("acts")
@click.argument("labels", nargs=-1, required=True, type=FILE)
@click.option("--out", required=True, type=NEW_FILE, help="The .npz file to write.")
def acts(labels: tuple[Path, ...], out: Path) -> None:
    """Train the classifier of acts. The messages of the chats in LABELS are its searches."""
    from core.experiments.train_acts import train_acts

    train_acts(labels, out)
    say(f"Wrote {out.absolute()}.")


@train.command("traits")
@click.argument("labels", nargs=-1, required=True, type=FILE)
@click.option("--photos", required=True, type=FOLDER, help="The captioned photos.")
@click.option("--vectors", type=FILE, help="Their vectors, to save encoding them.")
@click.option("--out", type=FOLDER, help="The folder to write to. By default, the encoder's own.")
@pass_workspace
def traits(
    workspace: Workspace,
    labels: tuple[Path, ...],
    photos: Path,
    vectors: Path | None,
    out: Path | None,
) -> None:
    """Train the answers to questions about looks, for the library's encoder, on captions."""
    from core.experiments import datasets, train_traits
    from core.experiments.gallery import Gallery

    rows = [row for path in labels for row in datasets.read_captions(path)]
    with closing(Gallery(workspace, photos)) as gallery, ProgressLine() as progress:
        workspace.prepare_encoder(progress)
        gallery.index(vectors, progress.indexing)
        probes = train_traits.train(gallery, rows, progress)
    destination = outputs.trait_probes(workspace, out)
    probes.save(destination)
    say(f"Wrote {destination}.")


@train.command("bank")
@click.option("--out", required=True, type=FOLDER, help="The folder to write to.")
@pass_workspace
def train_bank(workspace: Workspace, out: Path) -> None:
    """Encode the generic queries that calibrate the library's encoder."""
    with ProgressLine() as progress:
        destination = outputs.write_bank(workspace, out, progress)
    say(f"Wrote {destination}.")


COMMANDS = (train,)
