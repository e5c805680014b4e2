"""``train`` and ``eval``. They import what they need late, since torch is slow to load."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click

from core.experiments import evaluate
from core.experiments.datasets import read_chats
from core.experiments.gallery import Gallery
from core.search import bank
from core.workspace import Workspace
from desktop_app.cli.options import chosen_device, common_options, json_option, pass_workspace
from desktop_app.cli.output import ProgressLine, print_json, say
from models import devices

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_NEW_FILE = click.Path(dir_okay=False, path_type=Path)


@click.group()
@common_options
def train() -> None:
    """Make the weights that ship with ThatPhoto."""


@train.command()
@click.argument("chats", nargs=-1, required=True, type=_FILE)
@click.option("--out", required=True, type=_NEW_FILE, help="The GGUF adapter to write.")
@click.option("--epochs", type=click.IntRange(1), default=2, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--built-in/--no-built-in", default=True, help="Add ThatPhoto's own training chats.")
@common_options
def rewriter(chats: tuple[Path, ...], out: Path, epochs: int, seed: int, built_in: bool) -> None:
    """Fine-tune the rewriter's LoRA on files of CHATS. The same command again resumes."""
    from core.experiments.train_rewriter import train_rewriter

    device = devices.choose(chosen_device())
    with ProgressLine() as progress:
        train_rewriter(
            chats, out, epochs=epochs, seed=seed, built_in=built_in, device=device, report=progress
        )
    say(f"Wrote {out.absolute()}.")


@train.command("bank")
@click.option("--out", required=True, type=_FOLDER, help="The folder to write to.")
@pass_workspace
def train_bank(workspace: Workspace, out: Path) -> None:
    """Encode the generic queries that calibrate the library's encoder."""
    destination = out.absolute() / bank.file_name(workspace.encoder)
    with ProgressLine() as progress:
        workspace.encoder.prepare(progress)
        bank.build(workspace.encoder, destination, progress)
    say(f"Wrote {destination}.")


@click.command("eval")
@click.argument("labels", type=_FILE)
@click.option("--photos", required=True, type=_FOLDER, help="The photos to search.")
@click.option("--vectors", type=_FILE, help="Their vectors, to save encoding them.")
@click.option(
    "--mode",
    "modes",
    multiple=True,
    type=click.Choice(evaluate.MODES),
    help="How to rewrite; repeatable. By default, every way that applies.",
)
@click.option("--adapter", type=_FILE, help="A LoRA to score in place of the shipped one.")
@click.option("--captions", type=click.IntRange(1), default=1, help="Captions that make a chat.")
@click.option("--limit", type=click.IntRange(1), help="Use only the first so many chats.")
@click.option("--plot", type=_NEW_FILE, help="Draw recall per round into this picture.")
@json_option
@pass_workspace
def evaluation(workspace: Workspace, labels: Path, as_json: bool, **options: Any) -> None:
    """Score the search on LABELS: chats, captions or VisDial dialogues."""
    chats = [chat for chat in read_chats(labels, options["captions"]) if chat.target]
    if not chats:
        raise click.ClickException(f"no chat in {labels} has a target photo")
    chats = chats[: options["limit"]]
    modes = options["modes"] or evaluate.default_modes(chats, workspace)
    with closing(Gallery(workspace, options["photos"])) as gallery, ProgressLine() as progress:
        workspace.prepare_encoder(progress)
        gallery.index(options["vectors"], progress.indexing)
        scores = evaluate.evaluate(gallery, chats, modes, options["adapter"], progress)
    if options["plot"]:
        from core.experiments.plot import plot_rounds

        plot_rounds(scores, options["plot"])
    if as_json:
        print_json(scores)
    else:
        _print_scores(scores)


def _print_scores(scores: dict[str, Any]) -> None:
    def cells(at_k: dict[str, float]) -> str:
        return "".join(f"{value:7.1f}" for value in at_k.values())

    say(f"{scores['chats']:,} chats, {scores['gallery']:,} photos")
    for mode, summary in scores["modes"].items():
        say("")
        say(f"{mode:<14}{'n':>6}    R@1    R@5   R@10    H@1    H@5   H@10   BRI {summary['bri']}")
        say(f"  {'last turn':<12}{scores['chats']:>6}{cells(summary['recall'])}")
        for row in summary["rounds"]:
            figures = cells(row["recall"]) + cells(row["hits"])
            say(f"  round {row['round']:<6}{row['chats']:>6}{figures}")
        for name, group in (summary["kinds"] | summary["sources"]).items():
            say(f"  {name:<12}{group['count']:>6}{cells(group['recall'])}")


COMMANDS = (train, evaluation)
