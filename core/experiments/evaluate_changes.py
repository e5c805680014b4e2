"""Scores ways of searching with photos and a change: OSrCIR's ablations."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import resources
from core.experiments import metrics
from core.experiments.datasets import Change
from core.experiments.gallery import Gallery
from core.experiments.modes import Trial
from core.experiments.playing import Round, play
from core.search.ranking.intent import Intent
from core.search.understanding import reasoner
from core.search.understanding.reasoner import Reasoner
from core.search.understanding.request import Request
from core.search.understanding.rewriter import Rewriter
from core.search.understanding.state import State
from core.search.understanding.transcript import Step
from core.workspace import Workspace
from models.language.base import PHOTO, Prompt
from models.storage import Report

_VECTOR_MODES = ("photo", "text", "sum", "ideal")
MODES = ("photo", "text", "sum", "caption-edit", "blind", *reasoner.DEPTHS, "untuned", "ideal")
_KS = (1, 5, 10, 25, 50)


def default_modes(changes: Sequence[Change], workspace: Workspace) -> list[str]:
    several = any(len(change.references) > 1 for change in changes)
    modes = ("sum", "blind", "no-reasoning", "ideal") if several else MODES
    return [
        mode
        for mode in modes
        if not _obstacle(mode, changes, workspace) and (several or mode != "blind")
    ]


def evaluate(
    gallery: Gallery, changes: Sequence[Change], trial: Trial, report: Report
) -> dict[str, Any]:
    workspace = gallery.workspace
    trial.check(lambda mode: _obstacle(mode, changes, workspace))
    if set(trial.modes) - set(_VECTOR_MODES):
        workspace.prepare_language(report)
    references = [tuple(map(gallery.find_reference, change.references)) for change in changes]
    targets = [list(map(gallery.find, change.targets)) for change in changes]
    scores = {}
    for mode in trial.modes:
        runs: list[list[list[int]]] = [[] for _ in trial.reshapers]
        gallery.language.seconds = 0.0
        for done, change in enumerate(changes):
            report(f"Evaluating {mode}", done, len(changes))
            played = _play(workspace, change, references[done], mode, trial.adapter)
            for ranks, reshaper in zip(runs, trial.reshapers, strict=True):
                results = played.results(workspace.ranker, reshaper)
                ranks.append([gallery.rank(target, results) for target in targets[done]])
        seconds = round(gallery.language.seconds / len(changes), 2)
        scores[mode] = _summary(runs[0]) | {"model_seconds": seconds}
        if trial.reshaper:
            first = ([found[0] for found in ranks] for ranks in runs)
            scores[mode] |= {"no_cast": _summary(runs[1]), "gain": metrics.gain(*first)}
    return {"gallery": gallery.size, "changes": len(changes), "modes": scores}


def _summary(ranks: list[list[int]]) -> dict[str, Any]:
    return {
        "recall": metrics.recall([found[0] for found in ranks], _KS),
        "map": {str(k): metrics.mean_average_precision(ranks, k) for k in _KS[1:]},
    }


def _obstacle(mode: str, changes: Sequence[Change], workspace: Workspace) -> str | None:
    if mode == "ideal" and not all("target" in dict(change.fields) for change in changes):
        return "the file has no ideal descriptions"
    if mode not in _VECTOR_MODES and not workspace.language.sees:
        return "the language model cannot see photos"
    return None


def _play(
    workspace: Workspace, change: Change, like: tuple[str, ...], mode: str, adapter: Path | None
) -> Round:
    ranker, model = workspace.ranker, workspace.language
    if mode == "sum" or mode == "untuned" or mode in reasoner.DEPTHS:
        depth = mode if mode in reasoner.DEPTHS else "full"
        thinker = None if mode == "sum" else Reasoner(model, depth, mode != "untuned", adapter)
        return next(play(ranker, [Request(change.change, like)], reasoner=thinker))
    snapshot = ranker.snapshot()
    if mode == "caption-edit":
        question = (("user", PHOTO + resources.text("prompts/caption.txt").strip()),)
        picture = ranker.embedder.picture(like[0], snapshot)
        caption = model.complete(Prompt(messages=question, photos=(picture,), max_tokens=30))
        edited = Rewriter(model).rewrite([Step("", "start", caption.strip(" ."))], change.change)
        description = edited.description if edited else change.change
        intent = Intent(description, edited.without if edited else (), like=like, described=True)
    elif mode == "blind":
        # The same adapter and vectors, but the model is not shown the photos.
        fields = Reasoner(model, "no-reasoning", adapter=adapter).reason([], change.change)
        intent = Intent(dict(fields).get("target", change.change), like=like)
    else:
        intent = {
            "photo": Intent(like=like),
            "text": Intent(change.change),
            "ideal": Intent(
                dict(change.fields).get("target", ""), like=like, described=len(like) == 1
            ),
        }[mode]
    return Round(intent, State(intent), "reason")
