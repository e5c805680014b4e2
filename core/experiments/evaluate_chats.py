"""Scores ways of rewriting on labelled chats, through the product's own search."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from core.errors import ThatPhotoError
from core.experiments import metrics
from core.experiments.datasets import Chat
from core.experiments.gallery import Gallery
from core.search.conversation import Conversation
from core.search.intent import Intent, Request
from core.search.results import Results
from core.search.rewriter import Rewriter
from core.workspace import Workspace
from models.storage import Report

MODES = ("last", "joined", "rules", "untuned", "tuned", "ideal")


def default_modes(chats: Sequence[Chat], workspace: Workspace) -> list[str]:
    if all(len(chat.steps) == 1 for chat in chats):
        return ["last", "rules"]
    return [mode for mode in MODES if not _obstacle(mode, chats, workspace)]


def evaluate(
    gallery: Gallery,
    chats: Sequence[Chat],
    modes: Sequence[str],
    adapter: Path | None,
    report: Report,
) -> dict[str, Any]:
    workspace = gallery.workspace
    for mode in modes:
        if obstacle := _obstacle(mode, chats, workspace):
            raise ThatPhotoError(f"cannot run the mode {mode}: {obstacle}")
    if {"tuned", "untuned"} & set(modes):
        workspace.prepare_language(report)
    targets = [gallery.find(str(chat.target)) for chat in chats]
    scores = {}
    for mode in modes:
        ranks = []
        for done, (chat, target) in enumerate(zip(chats, targets, strict=True)):
            report(f"Evaluating {mode}", done, len(chats))
            ranks.append([gallery.rank(target, r) for r in _play(workspace, chat, mode, adapter)])
        scores[mode] = _summary(chats, ranks)
    return {"gallery": gallery.size, "chats": len(chats), "modes": scores}


def _obstacle(mode: str, chats: Sequence[Chat], workspace: Workspace) -> str | None:
    if mode == "ideal" and not all(step.description for chat in chats for step in chat.steps):
        return "the file has no ideal rewrites"
    if mode == "tuned" and not workspace.language.tuned:
        return "our adapter fits only the default language model"
    return None


def _play(workspace: Workspace, chat: Chat, mode: str, adapter: Path | None) -> Iterator[Results]:
    """The results of each round."""
    ranker = workspace.ranker
    rewriter = None if mode == "rules" else Rewriter(workspace.language, mode == "tuned", adapter)
    conversation = Conversation(ranker, workspace.pacer, rewriter)
    for count, step in enumerate(chat.steps, 1):
        given = {
            "last": Intent(step.say),
            "joined": Intent(", ".join(earlier.say for earlier in chat.steps[:count])),
            "ideal": Intent(step.description, step.without),
        }
        if mode in given:
            yield ranker.rank(given[mode], ranker.snapshot())
        else:
            yield conversation.ask(Request(step.say)).results


def _summary(chats: Sequence[Chat], ranks: list[list[int]]) -> dict[str, Any]:
    kinds, sources = defaultdict(list), defaultdict(list)
    for chat, chat_ranks in zip(chats, ranks, strict=True):
        if chat.source:
            sources[chat.source].append(chat_ranks[-1])
        for step, rank in zip(chat.steps, chat_ranks, strict=True):
            kinds[step.kind].append(rank)

    def by_group(groups: dict[str, list[int]]) -> dict[str, Any]:
        return {
            name: {"count": len(group), "recall": metrics.recall(group)}
            for name, group in groups.items()
        }

    return {
        "recall": metrics.recall([chat_ranks[-1] for chat_ranks in ranks]),
        "bri": metrics.bri(ranks),
        "rounds": metrics.per_round(ranks),
        "kinds": by_group(kinds),
        "sources": by_group(sources),
    }
