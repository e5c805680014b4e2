import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch

from models.cast import network, training, weights
from models.cast.network import NARROWING, SLOTS, Context
from models.cast.training import Example, Recipe, Trainer
from models.cast.transform import Transform
from models.cast.weights import NoWeightsError, Weights
from models.encoders.base import unit

D = 32
RECIPE = Recipe(epochs=4, batch=16, temperature=0.1, fast_rate=0.02)


@pytest.mark.parametrize(("rank", "gate"), [(2, 0.1), (8, 0.9), (32, 1.0)])
def test_scores_equal_the_papers_formula(rank, gate):
    random = np.random.default_rng(rank)
    a, b = (unit(random.normal(size=(rank, 768))).T for _ in range(2))
    vectors = unit(random.normal(0.3, 1, (201, 768)) + 20 * b[:, 0])
    moved = torch.tensor(vectors + gate * (a @ b.T @ vectors.T).T, dtype=torch.float64)
    moved = torch.nn.functional.layer_norm(moved, (768,), eps=0)
    expected = torch.cosine_similarity(moved[:1], moved[1:])
    transform = Transform(a, b, gate)
    query, photos = vectors[0], vectors[1:]
    np.testing.assert_allclose(transform.scores(query, photos), expected, atol=1e-5)
    np.testing.assert_allclose(
        transform.apply(photos) @ transform.apply(query), expected, atol=1e-5
    )
    batch = (torch.tensor(x, dtype=torch.float32)[None] for x in (a, b, gate, query, photos))
    np.testing.assert_allclose(training.cosines(*batch)[0], expected, atol=1e-5)


def test_the_direction_ranks_nearby_photos_as_the_scores_do():
    random = np.random.default_rng(0)
    a, b, (typical, query) = (unit(random.normal(size=(n, D))) for n in (4, 4, 2))
    photos = unit(typical + 0.005 * random.normal(size=(200, D)))
    transform = Transform(a.T, b.T, 0.8)
    estimates = photos @ transform.direction(query, typical)
    assert np.corrcoef(estimates, transform.scores(query, photos))[0, 1] > 0.99


@pytest.fixture(scope="module")
def puzzle():
    """Queries that say little, and earlier descriptions that tell the rest under "rules" only."""
    random = np.random.default_rng(0)
    photos = unit(random.normal(size=(320, D)))
    examples = []
    for row, photo in enumerate(photos):
        vectors = np.zeros((len(SLOTS), D), np.float32)
        vectors[:] = unit(photo + 0.5 * random.normal(size=D))
        vectors[SLOTS.index("earlier")] = photo
        rivals = [other for other in np.argsort(-photos @ vectors[0]) if other != row][:15]
        context = Context(vectors, "rules", "add", 1, 5)
        examples.append(Example(context, np.array([row, *rivals]), np.zeros(16, np.float32)))
    return examples[:256], examples[256:], photos


def train(puzzle, checkpoint, recipe=RECIPE, report=lambda epoch, loss: None):
    return Trainer(*puzzle, recipe, "cpu").train("an/encoder", checkpoint, report)


def test_an_untrained_module_changes_nothing(puzzle):
    context = puzzle[0][0].context
    untrained = Weights("an/encoder", network.initial(np.zeros(D), 8, 0))
    assert untrained.transform(context) is None
    opened = replace(untrained, situations=("rules",)).transform(context)
    assert opened.gate == pytest.approx(0.1)
    np.testing.assert_allclose(opened.a @ opened.b.T, 0, atol=1e-6)


def test_training_learns_what_the_context_tells_and_opens_only_where_it_helped(puzzle, tmp_path):
    train(puzzle, tmp_path / "run.pt").save(tmp_path / "cast.safetensors")
    trained = weights.load(tmp_path / "cast.safetensors", "an/encoder")
    assert trained.situations == ("rules",)
    _, held_out, photos = puzzle
    plain = reshaped = 0
    for example in held_out:
        query, rivals = example.context.vectors[0], photos[example.candidates]
        plain += (rivals @ query).argmax() == 0
        reshaped += trained.transform(example.context).scores(query, rivals).argmax() == 0
    assert reshaped > plain + len(held_out) / 4
    assert trained.transform(replace(held_out[0].context, situation="sum")) is None


def test_an_interrupted_run_ends_as_a_whole_one_does(puzzle, tmp_path):
    def interrupt(epoch, loss):
        if epoch == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(puzzle, tmp_path / "cut.pt", report=interrupt)
    epochs = []
    resumed = train(puzzle, tmp_path / "cut.pt", report=lambda epoch, loss: epochs.append(epoch))
    assert epochs == [3, 4]
    for name, value in train(puzzle, tmp_path / "whole.pt").parameters.items():
        np.testing.assert_allclose(resumed.parameters[name], value, atol=1e-5)


def test_training_stops_early_and_stays_shut_when_the_held_out_turns_lose(puzzle, tmp_path):
    examples, held_out, photos = puzzle
    misled = [replace(e, candidates=np.roll(e.candidates, -1)) for e in held_out]
    epochs = []
    trained = train(
        (examples, misled, photos), tmp_path / "run.pt", report=lambda n, loss: epochs.append(n)
    )
    assert (epochs, trained.situations) == ([1, 2], ())


def test_the_gate_stays_shut_where_the_gain_may_be_chance():
    assert training._beyond_chance(np.array([0.3, 0.2, -0.1, 0.4]))
    assert not training._beyond_chance(np.array([2.0, -1.9, 1.0, -1.0]))
    assert not training._beyond_chance(np.array([]))


def test_a_fixed_gate_stays_as_it_was_set(puzzle, tmp_path):
    trained = train(puzzle, tmp_path / "run.pt", replace(RECIPE, fixed_gate=0.5, epochs=1))
    assert trained.transform(puzzle[1][0].context).gate == pytest.approx(0.5)


def test_weights_of_another_encoder_or_damaged_are_refused(tmp_path):
    path = tmp_path / "cast.safetensors"
    Weights("an/encoder", network.initial(np.zeros(D), 2, 0)).save(path)
    with pytest.raises(NoWeightsError, match="for an/encoder, not other/encoder"):
        weights.load(path, "other/encoder")
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(NoWeightsError, match="no CAST weights that can be read"):
        weights.load(path, "an/encoder")


def test_the_part_for_clues_is_saved_beside_the_others_and_earlier_weights_lack_it(
    puzzle, tmp_path
):
    path, context = (
        tmp_path / "cast.safetensors",
        replace(puzzle[0][0].context, situation=NARROWING),
    )
    earlier = Weights("an/encoder", network.initial(np.zeros(D), 2, 0), ("rules",))
    earlier.save(path)
    assert weights.load(path, "an/encoder").transform(context) is None
    trained = Weights("an/encoder", network.initial(np.zeros(D), 4, 1), (NARROWING,))
    earlier.with_clues(trained).save(path)
    both = weights.load(path, "an/encoder")
    assert both.transform(context).a.shape == (D, 4)
    assert both.transform(puzzle[0][0].context).a.shape == (D, 2)
    assert both.with_clues(replace(trained, situations=())).transform(context) is None


def test_serving_does_not_import_torch():
    code = "import sys, core.workspace, desktop_app.cli.main; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
