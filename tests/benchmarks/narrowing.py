"""Pointing and asking back, in a library that `large_library` built. On an idle machine:

python -m tests.benchmarks.narrowing FOLDER/library-100000

No word is searched twice, so the first results include an encoding.
"""

import argparse
import random
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from unittest import mock

import numpy as np

from core.search.understanding.request import Request
from core.workspace import Workspace
from tests.benchmarks.search_at_scale import show

WORDS = "dogs boy girl man woman bicycles crowd swimmer puppy toddler climber lorry".split()  # noqa: SIM905
SCREEN, STEPS = 12, 5


def narrow(workspace, word, times):
    """Points at random, and answers at random, in turn. Returns the last answer."""
    conversation, chance = workspace.conversation(use_llm=False), random.Random(word)
    name, request = "first results of a search", Request(word)
    for step in range(STEPS + 1):
        answer = conversation.ask(request)
        times[name].append(answer.first_ms)
        if answer.question:
            times["choosing a question"].append(answer.final_ms - answer.first_ms)
        if step % 2 and answer.question:
            option = chance.choice(answer.question.options)
            name, request = "a step of answering", Request(option.text, seen=SCREEN)
        else:
            closest = chance.choice(answer.results[:SCREEN]).photo.path
            name, request = "a step of pointing", Request(closest=closest, seen=SCREEN)
    return answer


def share_kept(workspace, answer):
    """Of the screen that weighing every photo would give, the share that the shortlist holds."""
    snapshot, everything = workspace.ranker.snapshot(), len(answer.results.catalog)
    with mock.patch("core.search.ranking.stages.narrowing.WEIGHED_WHOLE", everything):
        exact = workspace.ranker.rank(answer.intent, snapshot, answer.space)
    return np.isin(exact.best(SCREEN), answer.results.head.order).mean()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    with closing(Workspace(parser.parse_args().library)) as workspace:
        workspace.ranker.index.update_cache()
        workspace.ranker.warm_up()
        narrow(workspace, "people", defaultdict(list))
        times = defaultdict(list)
        answers = [narrow(workspace, word, times) for word in WORDS]
        print(f"-- {len(workspace.ranker.snapshot().photos):,} photos")
        for name, some in times.items():
            show(name, some)
        kept = np.mean([share_kept(workspace, answer) for answer in answers])
        print(f"{'the exact last screen, in the shortlist':<44} {kept:.0%}")


if __name__ == "__main__":
    main()
