"""Scores pointing and questions with a simulated user who starts from one word."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from core.experiments import metrics
from core.experiments.datasets import Captioned
from core.experiments.gallery import Gallery
from core.experiments.simulated_user import Captions, User
from core.search.dialogue.answer import Answer
from core.search.dialogue.conversation import Conversation
from core.search.understanding.request import Request
from models.storage import Report

SCREEN, SCREENS, QUESTIONS, TOP = 12, 6, 5, 10


@dataclass(frozen=True)
class Habit:
    """What the user does when a screen does not hold the photo."""

    points: bool = False
    answers: bool = False
    mistakes: float = 0.0


HABITS = {
    "scrolling": Habit(),
    "pointing": Habit(points=True),
    "questions": Habit(answers=True),
    "mixed": Habit(points=True, answers=True),
    "mistaken": Habit(points=True, answers=True, mistakes=0.2),
}
MODES = tuple(HABITS)


@dataclass(frozen=True)
class Simulation:
    """``limit`` photos are drawn to be looked for. With ``cast`` weights, CAST is on."""

    modes: Sequence[str] = MODES
    limit: int | None = None
    seed: int = 0
    cast: Path | None = None


def evaluate(
    gallery: Gallery, rows: Sequence[Captioned], simulation: Simulation, report: Report
) -> dict[str, Any]:
    by_path = {gallery.find(row.photo): row for row in rows}
    captions = Captions({path: row.captions for path, row in by_path.items()})
    targets = Random(simulation.seed).sample(list(by_path), len(by_path))[: simulation.limit]
    sources = [by_path[target].source for target in targets]

    def run(mode: str, cast: Path | None) -> list[list[bool]]:
        start = partial(gallery.workspace.conversation, False, bool(cast), cast)
        habit, found = HABITS[mode], []
        for done, target in enumerate(targets):
            report(f"Simulating {mode}", done, len(targets))
            random = Random(f"{simulation.seed} {by_path[target].photo}")
            found.append(_progress(start, User(captions, target, random, habit.mistakes), habit))
        return found

    scores = {}
    for mode in simulation.modes:
        found = run(mode, simulation.cast)
        scores[mode] = _summary(found, sources)
        if simulation.cast and mode != "scrolling":
            plain = run(mode, None)
            gain = metrics.paired([each[-1] for each in found], [each[-1] for each in plain])
            scores[mode] |= {"no_cast": _summary(plain, sources), "gain": gain}
    counts = {"gallery": gallery.size, "captioned": len(by_path), "targets": len(targets)}
    return counts | {"seed": simulation.seed, "modes": scores}


def dialogue(conversation: Conversation, user: User, habit: Habit) -> Iterator[Answer]:
    """Each answer in turn, until a user who points sees the photo or there is nothing to say.

    The closest photo and the reply to a question go in one request, which costs one screen.
    """
    request = Request(user.first_word(), seen=SCREEN)
    while True:
        answer = conversation.ask(request)
        yield answer
        say, closest = "", None
        if habit.answers and answer.question:
            say = user.answer([option.text for option in answer.question.options])
        if habit.points and answer.results:
            shown = first_paths(answer, SCREEN)
            if user.target in shown:
                return
            closest = user.closest(shown)
            say = say if closest else "none of these"
        if not (say or closest):
            return
        request = Request(say, closest=closest, seen=SCREEN)


def first_paths(answer: Answer, count: int) -> list[str]:
    return [result.photo.path for result in answer.results[:count]]


def _progress(start: Callable[[], Conversation], user: User, habit: Habit) -> list[bool]:
    """Whether the photo is found by each screen, or else in the top ten after each question."""
    answers = dialogue(start(), user, habit)
    answer = next(answers)
    if not habit.points and not habit.answers:
        return [user.target in first_paths(answer, SCREEN * (n + 1)) for n in range(SCREENS)]
    steps, shown = (SCREENS, SCREEN) if habit.points else (QUESTIONS + 1, TOP)
    found = [user.target in first_paths(answer, shown)]
    while len(found) < steps:
        answer = next(answers, answer)
        found.append(user.target in first_paths(answer, shown))
    return found


def _summary(found: Sequence[Sequence[bool]], sources: Sequence[str]) -> dict[str, Any]:
    steps = [metrics.percent(step) for step in zip(*found, strict=True)]
    groups: dict[str, list[bool]] = {}
    for each, source in zip(found, sources, strict=True):
        groups.setdefault(source, []).append(each[-1])
    by_source = {source: metrics.percent(groups[source]) for source in sorted(groups) if source}
    return {"found": steps[-1], "steps": steps, "sources": by_source}
