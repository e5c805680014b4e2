"""Scores ways of rewriting on labelled chats, through the product's own search."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from core.experiments import metrics
from core.experiments.datasets import Chat
from core.experiments.gallery import Gallery
from core.experiments.modes import Trial
from core.experiments.playing import Round, joined, play_chat
from core.search.ranking.intent import Intent
from core.search.understanding.rewriter import Rewriter
from core.search.understanding.state import State
from core.workspace import Workspace
from models.storage import Report

MODES = ("last", "joined", "rules", "untuned", "tuned", "ideal")


def default_modes(chats: Sequence[Chat], workspace: Workspace) -> list[str]:
    if all(len(chat.steps) == 1 for chat in chats):
        return ["last", "rules"]
    return [mode for mode in MODES if not _obstacle(mode, chats, workspace)]


def evaluate(
    gallery: Gallery, chats: Sequence[Chat], trial: Trial, report: Report
) -> dict[str, Any]:
    workspace = gallery.workspace
    trial.check(lambda mode: _obstacle(mode, chats, workspace))
    if {"tuned", "untuned"} & set(trial.modes):
        workspace.prepare_language(report)
    scores = {}
    for mode in trial.modes:
        runs = _ranks(gallery, chats, mode, trial, report)
        scores[mode] = _summary(chats, runs[0])
        if trial.reshaper:
            last = ([chat_ranks[-1] for chat_ranks in ranks] for ranks in runs)
            scores[mode] |= {"no_cast": _summary(chats, runs[1]), "gain": metrics.gain(*last)}
        if all(chat.english for chat in chats):
            english = _ranks(gallery, list(map(_in_english, chats)), mode, trial, report)
            scores[mode]["languages"] = _by_language(chats, runs[0], english[0])
    videos = int(workspace.snapshot().catalog.videos.sum())
    return {"gallery": gallery.size, "videos": videos, "chats": len(chats), "modes": scores}


def _ranks(
    gallery: Gallery, chats: Sequence[Chat], mode: str, trial: Trial, report: Report
) -> list[list[list[int]]]:
    """The target's rank by reshaper, chat and turn."""
    workspace, targets = gallery.workspace, [gallery.find(str(chat.target)) for chat in chats]
    runs: list[list[list[int]]] = [[] for _ in trial.reshapers]
    for done, (chat, target) in enumerate(zip(chats, targets, strict=True)):
        report(f"Evaluating {mode}", done, len(chats))
        rounds = _play(workspace, chat, mode, trial)
        for ranks, reshaper in zip(runs, trial.reshapers, strict=True):
            found = (played.results(workspace.ranker, reshaper) for played in rounds)
            ranks.append([gallery.rank(target, results) for results in found])
    return runs


def _in_english(chat: Chat) -> Chat:
    pairs = zip(chat.steps, chat.english, strict=True)
    return replace(chat, steps=tuple(replace(step, say=english) for step, english in pairs))


def _by_language(
    chats: Sequence[Chat], own: list[list[int]], english: list[list[int]]
) -> dict[str, Any]:
    """The last turn in each language and in all of them, beside the same chats in English."""
    groups = defaultdict(list)
    for chat, own_ranks, english_ranks in zip(chats, own, english, strict=True):
        for name in {chat.language or "all", "all"}:
            groups[name].append((own_ranks[-1], english_ranks[-1]))
    scores = {}
    for name in sorted(groups, key=lambda name: (name == "all", name)):
        ranks, baseline = zip(*groups[name], strict=True)
        scores[name] = {
            "count": len(ranks),
            "recall": metrics.recall(ranks),
            "english": metrics.recall(baseline),
            "gain": metrics.gain(ranks, baseline),
        }
    return scores


def _obstacle(mode: str, chats: Sequence[Chat], workspace: Workspace) -> str | None:
    if mode == "ideal" and not all(step.description for chat in chats for step in chat.steps):
        return "the file has no ideal rewrites"
    if mode == "tuned" and not workspace.language.tuned:
        return "our adapter fits only the default language model"
    return None


def _play(workspace: Workspace, chat: Chat, mode: str, trial: Trial) -> list[Round]:
    ranker, model = workspace.ranker, workspace.language
    if mode == "last":
        return [Round(Intent(step.say)) for step in chat.steps]
    if mode == "ideal":
        intents = [Intent(step.description, step.without) for step in chat.steps]
        return [
            Round(intent, State(intent, chat.steps[:count]), "rewrite")
            for count, intent in enumerate(intents, 1)
        ]
    # Joined messages need a rewrite only as CAST's context, and make do with the rules'.
    as_context = mode == "joined" and trial.reshaper and model.tuned and model.ready()
    wanted = as_context or mode in ("tuned", "untuned")
    rewriter = Rewriter(model, mode != "untuned", trial.adapter) if wanted else None
    rounds = play_chat(ranker, chat, rewriter)
    return joined(chat, rounds) if mode == "joined" else rounds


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
