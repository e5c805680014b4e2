"""``eval``."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from core.experiments import (
    datasets,
    evaluate_acts,
    evaluate_changes,
    evaluate_chats,
    evaluate_narrowing,
)
from core.experiments.gallery import Gallery
from core.experiments.modes import Trial
from core.workspace import Workspace
from desktop_app.cli.options import FILE, FOLDER, NEW_FILE, json_option, pass_workspace
from desktop_app.cli.output import ProgressLine, print_json, say

_MODES = evaluate_chats.MODES + evaluate_changes.MODES + evaluate_narrowing.MODES


@click.command("eval")
@click.argument("labels", type=FILE)
@click.option("--photos", required=True, type=FOLDER, help="The photos to search.")
@click.option(
    "--mixed-with", type=FOLDER, multiple=True, help="For words: other photos to search as well."
)
@click.option("--vectors", type=FILE, help="Their vectors, to save encoding them.")
@click.option(
    "--mode",
    "modes",
    multiple=True,
    type=click.Choice(list(dict.fromkeys(_MODES))),
    help="How to search; repeatable. By default, every way that applies.",
)
@click.option("--adapter", type=FILE, help="A LoRA to score in place of the shipped one.")
@click.option("--cast", type=FILE, help="CAST weights to score in place of the usual ones.")
@click.option("--no-cast", is_flag=True, help="Score only the plain space, not CAST beside it.")
@click.option("--captions", type=click.IntRange(1), default=1, help="Captions that make a chat.")
@click.option("--simulate", is_flag=True, help="For captions: point and answer, from one word.")
@click.option("--seed", type=int, default=0, help="Seeds a simulation's photos and mistakes.")
@click.option(
    "--limit", type=click.IntRange(1), help="Use only the first so many rows, or simulate so many."
)
@click.option("--plot", type=NEW_FILE, help="Draw recall per round into this picture.")
@json_option
@pass_workspace
def evaluation(workspace: Workspace, labels: Path, as_json: bool, **options: Any) -> None:
    """Score on LABELS: chats, captions, changes, acts, faces, words, VisDial, CIRCO or CIRR."""
    if options["simulate"]:
        _simulate(workspace, labels, options, as_json)
        return
    if datasets.holds_acts(labels):
        _evaluate_acts(workspace, labels, options, as_json)
        return
    if datasets.holds_faces(labels):
        _evaluate_faces(workspace, labels, options, as_json)
        return
    if datasets.holds_text(labels):
        _evaluate_text(workspace, labels, options, as_json)
        return
    rows: list[Any]
    if datasets.holds_changes(labels):
        if options["plot"]:
            raise click.UsageError("--plot draws rounds, which only chats have")
        task: Any = evaluate_changes
        rows = [change for change in datasets.read_changes(labels) if change.targets]
    else:
        task = evaluate_chats
        rows = [chat for chat in datasets.read_chats(labels, options["captions"]) if chat.target]
    if not rows:
        raise click.ClickException(f"no row of {labels} has a target photo")
    rows = rows[: options["limit"]]
    modes = options["modes"] or task.default_modes(rows, workspace)
    if not set(modes) <= set(task.MODES):
        raise click.UsageError(f"the modes for {labels} are {', '.join(task.MODES)}")
    with closing(Gallery(workspace, options["photos"])) as gallery, ProgressLine() as progress:
        workspace.prepare_encoder(progress)
        gallery.index(options["vectors"], progress.indexing)
        reshaper = None if options["no_cast"] else gallery.reshaper(options["cast"])
        scores = task.evaluate(gallery, rows, Trial(modes, options["adapter"], reshaper), progress)
    if options["plot"]:
        from core.experiments.plot import plot_rounds

        plot_rounds(scores, options["plot"])
    if as_json:
        print_json(scores)
    elif task is evaluate_chats:
        _print_chats(scores)
    else:
        _print_changes(scores)


def _simulate(workspace: Workspace, labels: Path, options: dict[str, Any], as_json: bool) -> None:
    modes = options["modes"] or evaluate_narrowing.MODES
    if not set(modes) <= set(evaluate_narrowing.MODES):
        raise click.UsageError(f"the modes of --simulate are {', '.join(evaluate_narrowing.MODES)}")
    if options["plot"]:
        raise click.UsageError("--plot draws rounds, which only chats have")
    rows = datasets.read_captions(labels)
    with closing(Gallery(workspace, options["photos"])) as gallery, ProgressLine() as progress:
        workspace.prepare_encoder(progress)
        gallery.index(options["vectors"], progress.indexing)
        cast = None if options["no_cast"] else gallery.cast_weights(options["cast"])
        simulation = evaluate_narrowing.Simulation(modes, options["limit"], options["seed"], cast)
        scores = evaluate_narrowing.evaluate(gallery, rows, simulation, progress)
    if as_json:
        print_json(scores)
        return
    say("{targets:,} searches in {gallery:,} photos, {captioned:,} with captions".format(**scores))
    say("Found by each screen of 12; for questions, R@10 after none to five.")
    for mode, row in scores["modes"].items():
        sources = "".join(f"  {name} {found}" for name, found in row["sources"].items())
        say(f"{mode:<12}{_figures(row['steps'])}{sources}")
        if plain := row.get("no_cast"):
            gain = "CAST adds {points:+.1f} ({low:+.1f} to {high:+.1f})".format(**row["gain"])
            say(f"{'  no CAST':<12}{_figures(plain['steps'])}  {gain}")


def _evaluate_acts(
    workspace: Workspace, labels: Path, options: dict[str, Any], as_json: bool
) -> None:
    rows = datasets.read_acts(labels)[: options["limit"]]
    with closing(Gallery(workspace, options["photos"])) as gallery, ProgressLine() as progress:
        workspace.prepare_encoder(progress)
        gallery.index(options["vectors"], progress.indexing)
        scores = evaluate_acts.evaluate(gallery, rows, progress)
    if as_json:
        print_json(scores)
        return
    say(f"{scores['rows']:,} messages. Act right: {scores['act']}%. Fact right: {scores['fact']}%.")
    for act, each in scores["by_act"].items():
        say(f"{act:<8} {each['rows']:>5} {each['right']:>6}% {each['median_ms']:>6.0f} ms")


def _evaluate_faces(
    workspace: Workspace, labels: Path, options: dict[str, Any], as_json: bool
) -> None:
    from core.experiments.evaluate_faces import evaluate

    rows = datasets.read_faces(labels)[: options["limit"]]
    with ProgressLine() as progress:
        scores = evaluate(workspace, rows, options["photos"], progress.indexing)
    if as_json:
        print_json(scores)
        return
    say("{model} found faces in {photos_with_faces:,} of {photos:,} photos.".format(**scores))
    if "faces" in scores:
        say("It found {found:,} of {faces:,} faces, and {false:,} false ones.".format(**scores))
        return
    for order, pairs in (("As indexed", scores), ("In the worst order", scores["worst_order"])):
        say(f"{order}: pairwise precision {pairs['precision']}, recall {pairs['recall']}.")
    if (naming := scores["naming"])["people"]:
        reach = "Naming one photo finds {found}% of a person's photos, with precision {precision}"
        say(f"{reach.format(**naming)} ({naming['people']} people with five or more).")


def _evaluate_text(
    workspace: Workspace, labels: Path, options: dict[str, Any], as_json: bool
) -> None:
    from core.experiments.evaluate_text import evaluate

    rows = datasets.read_text(labels)[: options["limit"]]
    gallery = Gallery(workspace, options["photos"], options["mixed_with"])
    with closing(gallery), ProgressLine() as progress:
        workspace.prepare_encoder(progress)
        gallery.index(options["vectors"], progress.indexing)
        scores = evaluate(gallery, rows, progress.indexing, progress)
    if as_json:
        print_json(scores)
        return
    say(f"{scores['gallery']:,} photos. In the top 3, in percent:")
    say(f"{'':<12}{'photos':>8}{'words':>8}{'all':>8}{'rare':>8}{'photo':>8}{'gate':>8}")
    for source, row in scores["sources"].items():
        cells = [row[key] for key in ("photos", "words", "top3", "top3_rare", "top3_photo", "gate")]
        say(f"{source:<12}" + "".join(f"{'-' if cell is None else cell:>8}" for cell in cells))
    if (others := scores["others"])["photos"]:
        say("The gate passes {gate}% of the {photos:,} photos without labels.".format(**others))


def _cells(at_k: dict[str, float]) -> str:
    return _figures(at_k.values())


def _figures(values: Iterable[float]) -> str:
    return "".join(f"{value:7.1f}" for value in values)


def _heads(name: str, at_k: dict[str, float]) -> str:
    return "".join(f"{name}@{k}".rjust(7) for k in at_k)


def _gain(summary: dict[str, Any]) -> str:
    return "CAST adds {points:+.1f} to R@1 ({low:+.1f} to {high:+.1f})".format(
        **summary["gain"]["1"]
    )


def _print_chats(scores: dict[str, Any]) -> None:
    counts = {"photos": scores["gallery"] - scores["videos"], "videos": scores["videos"]}
    searched = ", ".join(f"{count:,} {kind}" for kind, count in counts.items() if count)
    say(f"{scores['chats']:,} chats, {searched}")
    for mode, summary in scores["modes"].items():
        heads = _heads("R", summary["recall"]) + _heads("H", summary["recall"])
        say("")
        say(f"{mode:<14}{'n':>6}{heads}   BRI {summary['bri']}")
        say(f"  {'last turn':<12}{scores['chats']:>6}{_cells(summary['recall'])}")
        if plain := summary.get("no_cast"):
            say(f"  {'no CAST':<12}{scores['chats']:>6}{_cells(plain['recall'])}  {_gain(summary)}")
        for row in summary["rounds"]:
            figures = _cells(row["recall"]) + _cells(row["hits"])
            say(f"  round {row['round']:<6}{row['chats']:>6}{figures}")
        for name, group in (summary["kinds"] | summary["sources"]).items():
            say(f"  {name:<12}{group['count']:>6}{_cells(group['recall'])}")
        for name, group in summary.get("languages", {}).items():
            gap = "{points:+.1f} ({low:+.1f} to {high:+.1f})".format(**group["gain"]["1"])
            english = f"R@1 against {group['english']['1']} in English: {gap}"
            say(f"  {name:<12}{group['count']:>6}{_cells(group['recall'])}  {english}")


def _print_changes(scores: dict[str, Any]) -> None:
    say(f"{scores['changes']:,} changes, {scores['gallery']:,} photos")
    first = next(iter(scores["modes"].values()))
    say(f"{'':<14}{_heads('R', first['recall'])}{_heads('mAP', first['map'])}  model s")
    for mode, row in scores["modes"].items():
        say(f"{mode:<14}{_cells(row['recall'])}{_cells(row['map'])}{row['model_seconds']:9.2f}")
        if plain := row.get("no_cast"):
            say(f"{'  no CAST':<14}{_cells(plain['recall'])}{_cells(plain['map'])}  {_gain(row)}")


COMMANDS = (evaluation,)
