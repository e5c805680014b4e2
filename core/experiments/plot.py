"""Recall per round, as a picture."""

from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from core.errors import ThatPhotoError

# Later rounds that few chats reach would be noise.
_SMALLEST_SHARE = 0.05


def plot_rounds(scores: dict[str, Any], destination: Path) -> None:
    figure = Figure(figsize=(11, 3.6), layout="constrained")
    panels = (("recall", "1"), ("recall", "10"), ("hits", "10"))
    for axes, (metric, k) in zip(figure.subplots(1, 3, sharey=True), panels, strict=True):
        for mode, summary in scores["modes"].items():
            curve = _curve(summary, metric, k, scores["chats"])
            [line] = axes.plot(curve, marker="o", label=mode)
            if plain := summary.get("no_cast"):
                curve = _curve(plain, metric, k, scores["chats"])
                axes.plot(curve, linestyle=":", color=line.get_color())
            axes.set_xticks(range(len(curve)))
        axes.set(title=f"{metric.title()}@{k} (%)", xlabel="round", ylim=(0, 100))
        axes.grid(alpha=0.3)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside right center", frameon=False)
    dotted = "; dotted: without CAST" * any("no_cast" in mode for mode in scores["modes"].values())
    figure.suptitle(f"{scores['chats']:,} chats, {scores['gallery']:,} photos{dotted}")
    try:
        figure.savefig(destination, dpi=100)
    except ValueError as error:
        raise ThatPhotoError(f"cannot write {destination}: {error}") from error


def _curve(summary: dict[str, Any], metric: str, k: str, chats: int) -> list[float]:
    return [row[metric][k] for row in summary["rounds"] if row["chats"] >= _SMALLEST_SHARE * chats]
