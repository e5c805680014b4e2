"""Makes CAST's training examples: turns as the search meets them, each with its rival photos."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from core.experiments.datasets import Change, Chat
from core.experiments.evaluate_narrowing import SCREENS, Habit, dialogue
from core.experiments.playing import LabelledRewriter, Round, joined, play, play_chat
from core.experiments.simulated_user import User
from core.search.dialogue.reshaping import (
    context_of,
    context_of_clues,
    is_follow_up,
    rests_on_clues,
)
from core.search.ranking.ranker import Ranker
from core.search.understanding.request import Request
from core.search.understanding.rewriter import Rewriter
from core.search.understanding.transcript import Step
from core.workspace import Workspace
from models.cast.training import Example

CANDIDATES = 64
# A target further down than this is more often a loose label than something to learn.
_WORST_RANK = 200


def chat_rounds(ranker: Ranker, chat: Chat, rewriter: Rewriter | None) -> Iterator[Round]:
    """By rules, and by ``rewriter`` or else the chat's ideal rewrites, if it has them."""
    by_rules = play_chat(ranker, chat)
    if len(chat.steps) == 1:
        # One caption is what a conversation comes to when it starts over.
        [only] = by_rules
        steps = (*only.state.steps, Step("", "restart", only.intent.description))
        yield Round(only.intent, replace(only.state, steps=steps), "rewrite")
        return
    yield from by_rules
    if rewriter is None and all(step.description for step in chat.steps):
        rewriter = LabelledRewriter(chat)
    if rewriter:
        rewritten = play_chat(ranker, chat, rewriter)
        yield from rewritten
        yield from joined(chat, rewritten)


def change_rounds(ranker: Ranker, change: Change) -> Iterator[Round]:
    """The vector sum. ``change`` holds the photos' full paths.

    Ideal descriptions are left out: CAST learns to trust them, and the reasoner's are far worse.
    """
    return play(ranker, [Request(change.change, change.references)])


def examples(
    ranker: Ranker, played: Round, target: str, allowed: np.ndarray | None, dislike: bool
) -> Iterator[Example]:
    """The rivals are the best wrong results among the photos that ``allowed`` masks, or all.

    If ``dislike``, there is also the turn after a user refuses a wrong photo that came first.
    """
    snapshot = ranker.snapshot()
    space = ranker.space(played.intent, snapshot) if is_follow_up(played.state) else None
    if space is None:
        return
    results = ranker.rank(played.intent, snapshot, space)
    best = results.best(_WORST_RANK)
    right = best == snapshot.index_of(target)
    found = np.flatnonzero(right)
    rivals = np.flatnonzero(~right if allowed is None else ~right & allowed[best])
    if not len(found) or not len(rivals):
        return
    # Where filters leave few photos, the weakest fills the row.
    chosen = np.append(found, rivals.take(np.arange(CANDIDATES - 1), mode="clip"))
    rows = snapshot.rows[results.order[chosen]]
    scores = results.scores[chosen]
    context = context_of(space, played.state, played.situation, ranker.embedder, snapshot)
    yield Example(context, rows, scores - snapshot.table.matrix[rows] @ space.query)
    if dislike and found[0] and played.situation != "joined":
        intent = replace(played.intent, unlike=(results[0].photo.path,))
        refused = Round(intent, replace(played.state, intent=intent), played.situation)
        yield from examples(ranker, refused, target, allowed, dislike=False)


def simulated(workspace: Workspace, user: User, habit: Habit) -> Iterator[Example]:
    """The turns of a user who points and answers, until the photo is on a screen.

    The rivals are drawn by their probability, which cancels it from the loss. So CAST is left to
    learn what the clues' likelihoods miss.
    """
    ranker, conversation = workspace.ranker, workspace.conversation(use_llm=False, use_cast=False)
    snapshot = ranker.snapshot()
    target = snapshot.index_of(user.target)
    for answer in islice(dialogue(conversation, user, habit), SCREENS):
        head, space = answer.results.head, answer.space
        if not (space and rests_on_clues(answer.intent) and target in head.order):
            continue
        rivals = user.random.choices(head.order, head.chances.tolist(), k=CANDIDATES - 1)
        rows = snapshot.rows[np.array([target, *rivals])]
        context = context_of_clues(space, answer.intent, ranker.embedder, snapshot)
        yield Example(context, rows, -snapshot.table.matrix[rows] @ space.query)
