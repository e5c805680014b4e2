"""A new stage of the ranking needs its class, and its name in STAGES."""

import numpy as np
import pytest

from core.search.ranking.stage import Stage
from core.search.ranking.stages import STAGES
from core.search.understanding.request import Request
from tests.fakes import index, names, paint


def is_green(stage, batch):
    return np.array([stage.snapshot.photos[at].path.endswith("green.jpg") for at in batch.indices])


class LiftGreen(Stage):
    def lift(self, scores, batch):
        return scores + 5.0 * is_green(self, batch)


class GreenFirst(Stage):
    def reorder(self, scores, batch):
        scores[is_green(self, batch)] += 5
        return scores


class SeekGreen(Stage):
    def steer(self, query):
        return self.inputs.embedder.text("green") + 0.1 * query


@pytest.fixture
def search(fake_workspace, tmp_path):
    for colour in ("red", "green", "blue"):
        paint(tmp_path / f"{colour}.jpg", colour)
    index(fake_workspace, tmp_path)
    released = list(STAGES)
    yield lambda message: fake_workspace.conversation().ask(Request(message)).results
    STAGES[:] = released


@pytest.mark.parametrize("stage", [LiftGreen, GreenFirst, SeekGreen])
def test_a_registered_stage_changes_the_order(search, stage):
    assert names(search("red"))[0] == "red.jpg"
    STAGES.append(stage)
    assert names(search("red"))[0] == "green.jpg"


@pytest.mark.parametrize(("stage", "matches"), [(LiftGreen, 2), (GreenFirst, 1)])
def test_a_lift_makes_matches_and_a_reordering_does_not(search, stage, matches):
    assert search("red").matches == 1
    STAGES.append(stage)
    assert search("red").matches == matches
