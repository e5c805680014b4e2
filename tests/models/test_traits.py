from dataclasses import replace

import numpy as np
import pytest

import resources
from core.search.understanding.mentions import mentioned
from models.encoders.base import unit
from models.traits import probes, training
from models.traits.probes import Probes
from models.traits.questions import options, questions
from tests.fakes import ColourEncoder, index

COLUMNS = {option.text: option.column for option in options()}


@pytest.fixture
def encoder(tmp_path, monkeypatch):
    monkeypatch.setenv("THATPHOTO_MODELS", str(tmp_path))
    return ColourEncoder()


def test_each_option_is_a_text_of_its_own_that_can_stand_in_a_list():
    assert list(COLUMNS.values()) == list(range(len(options())))
    assert all(len(question.options) > 1 for question in questions())
    assert not [text for text in COLUMNS if "," in text or "?" in text]


def test_whoever_types_an_option_has_mentioned_it():
    assert not [option.text for option in options() if not mentioned(option, option.text)]


def test_any_encoder_answers_from_the_prompts_which_it_encodes_once(encoder):
    red = encoder.encode_texts(["red"])
    [[is_red, is_blue]] = probes.load(encoder).chances(red, [COLUMNS["red"], COLUMNS["blue"]])
    assert is_red > 0.5 > is_blue
    encoder.encode_texts = None
    assert probes.load(encoder).chances(red)[0, COLUMNS["red"]] == is_red


@pytest.mark.parametrize("kept", [0, 100])
def test_damaged_probes_are_made_again(encoder, kept, tmp_path):
    whole = probes.load(encoder)
    [file] = tmp_path.rglob("*.npz")
    file.write_bytes(file.read_bytes()[:kept])
    np.testing.assert_array_equal(probes.load(encoder).weights, whole.weights)


def test_shipped_probes_win_over_those_once_made_from_prompts(encoder, tmp_path, monkeypatch):
    untrained = probes.load(encoder)
    shipped = tmp_path / "shipped.npz"
    replace(untrained, biases=untrained.biases + 1).save(shipped)
    monkeypatch.setattr(resources, "path", lambda name: shipped)
    np.testing.assert_array_equal(probes.load(encoder).biases, untrained.biases + 1)


def test_the_answer_is_the_option_that_fits_or_else_none_or_the_nearest():
    given = probes.answers(
        np.array([[0.95, 0.01, 0.01], [0.9, 0.9, 0.01], [0.001, 0.001, 0.001]]),
        np.array([[0, 0, 0], [0, 0, 0], [2, 0, 0]]),
    )
    np.testing.assert_allclose(given.sum(axis=1), 1)
    one, both, neither = given
    assert one[0] > 0.8
    assert both[0] == both[1] > 0.4
    assert neither[3] > 0.5 > neither[0] > neither[1]


def test_training_corrects_a_poor_prompt_and_keeps_one_that_no_label_mentions():
    random = np.random.default_rng(0)
    vectors = unit(random.normal(size=(1200, 8)) * [1, 1, 1, 1, 1, 1, 1, 0])
    labels = np.column_stack([vectors[:, 0] > 0.3, vectors[:, 1] > 0.3, np.zeros(1200)])
    # The second prompt points the wrong way, and the third at what no training photo shows.
    leads, biases = np.eye(8, dtype=np.float32)[:, [0, 2, 7]], np.full(3, -4, np.float32)
    prompts = Probes(12 * leads, biases, leads, biases)
    trained = training.fit(prompts, vectors[:600], labels[:600], vectors[:600, :3] / 4)
    assert np.mean(trained.nearness(vectors).argmax(axis=1) == vectors[:, :3].argmax(axis=1)) > 0.95
    chances = trained.chances(vectors[600:])
    assert ((chances > 0.5) == labels[600:]).mean(axis=0).min() > 0.95
    np.testing.assert_allclose(chances.mean(axis=0), labels[600:].mean(axis=0), atol=0.03)
    assert trained.weights[7, 2] > 0 and abs(trained.weights[:, 2]).argmax() == 7


def test_the_shipped_probes_tell_what_real_photos_show(workspace, photo_folder):
    assert resources.path(f"weights/{probes.own_file(workspace.encoder).name}").exists()
    index(workspace, photo_folder)
    embedder, snapshot = workspace.ranker.embedder, workspace.ranker.snapshot()
    by_name = {question.name: question.options for question in questions()}
    for photo, question, answer in (
        ("cat.png", "animal", "a cat"),
        ("motorcycle.png", "vehicle", "a motorcycle"),
        ("coffee.png", "food", "a drink"),
        ("astronaut.png", "subject", "a woman"),
    ):
        chances = embedder.probes.chances(embedder.photo(str(photo_folder / photo), snapshot))
        assert max(by_name[question], key=lambda option: chances[option.column]).text == answer
