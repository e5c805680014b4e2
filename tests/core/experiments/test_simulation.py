import json
from contextlib import closing
from pathlib import Path
from random import Random

import numpy as np
import pytest

from core.errors import ThatPhotoError
from core.experiments import datasets, evaluate_narrowing, train_cast, train_traits
from core.experiments.datasets import Captioned
from core.experiments.evaluate_narrowing import Simulation
from core.experiments.gallery import Gallery
from core.experiments.simulated_user import NOT_SURE, Captions, User
from core.search.understanding.request import Request
from models.cast import network
from models.cast.training import Recipe
from models.cast.weights import Weights
from models.storage import silent
from models.traits import meanings
from models.traits.questions import options
from tests.fakes import COLOURS, DIMENSION, ColourEncoder, paint

CAPTIONS = Captions(
    {
        "snow": ["A black dog runs in the snow", "Black dog on a snowy hill", "A dog with a stick"],
        "sled": ["A child on a sled in the snow"],
        "beach": ["A brown dog on the beach"],
        "cake": ["A cake on a table"],
    }
)


def user(mistakes=0.0):
    return User(CAPTIONS, "snow", Random(0), mistakes)


def test_the_user_starts_from_the_subject_and_not_from_its_colour():
    assert user().first_word() == "dog"


def test_the_user_answers_from_the_captions_or_is_not_sure():
    assert user().answer(["on grass", "in the snow", "on a beach"]) == "in the snow"
    assert user().answer(["a brown dog", "a black dog"]) == "a black dog"
    assert user().answer(["a ball", "a toy or stick"]) == "a toy or stick"
    assert user().answer(["in a kitchen", "a white dog"]) == NOT_SURE


def test_the_user_points_only_at_photos_that_have_captions():
    assert user().closest(["cake", "unknown", "sled"]) == "sled"
    assert user().closest(["unknown"]) is None


def test_one_choice_in_five_is_wrong():
    erring = user(mistakes=0.2)
    answers = [erring.answer(["on grass", "in the snow"]) for _ in range(1000)]
    pointed = [erring.closest(["cake", "sled"]) for _ in range(1000)]
    assert 160 < answers.count("on grass") < 240
    assert 160 < pointed.count("cake") < 240


def test_a_label_grows_with_the_captions_that_mention_it():
    labels = train_traits.labels(["A small black fluffy dog in the snow", "Dogs on a snowy hill"])
    by_text = {option.text: labels[option.column] for option in options()}
    assert by_text["in the snow"] > by_text["a black dog"] == by_text["a hill"] > 0.5
    assert by_text["a white dog"] == by_text["on grass"] == 0


@pytest.mark.parametrize("captions", ["a dog", [], [1]])
def test_captions_that_are_no_list_of_texts_are_refused(tmp_path, captions):
    (tmp_path / "labels").write_text(json.dumps({"photo": "a.jpg", "captions": captions}))
    with pytest.raises(ThatPhotoError, match="line 1 is not valid: captions must be a list"):
        datasets.read_captions(tmp_path / "labels")


@pytest.fixture
def painted(fake_workspace, tmp_path):
    """Twenty photos of each colour, which one word cannot tell apart."""
    names = [(f"{colour}-{number}.png", colour) for colour in COLOURS for number in range(20)]
    for name, colour in names:
        paint(tmp_path / "photos" / name, colour)
    with closing(Gallery(fake_workspace, tmp_path / "photos")) as gallery:
        gallery.index(None, lambda progress: None)
        yield gallery, [Captioned(name, (f"a {colour} wall",), "paint") for name, colour in names]


def test_pointing_beats_scrolling_and_a_seed_repeats_the_run(painted):
    gallery, rows = painted
    simulation = Simulation(["scrolling", "pointing", "mistaken"], limit=20)
    scores = evaluate_narrowing.evaluate(gallery, rows, simulation, silent)
    assert (scores["gallery"], scores["captioned"], scores["targets"]) == (120, 120, 20)
    scrolling, pointing = scores["modes"]["scrolling"], scores["modes"]["pointing"]
    assert pointing["found"] > scrolling["found"] + 10
    assert pointing["steps"][0] == scrolling["steps"][0]
    assert pointing["steps"] == sorted(pointing["steps"]) and len(pointing["steps"]) == 6
    assert pointing["sources"] == {"paint": pointing["found"]}
    assert evaluate_narrowing.evaluate(gallery, rows, simulation, silent) == scores


def test_probes_are_trained_on_what_captions_call_a_photo(painted, monkeypatch):
    gallery, rows = painted
    monkeypatch.setattr(meanings, "encode", lambda texts, _: ColourEncoder().encode_texts(texts))
    rows = [Captioned(r.photo, ("snow" if "white" in r.photo else "a wall",)) for r in rows]
    trained = train_traits.train(gallery, rows, silent)
    [snow] = [option.column for option in options() if option.text == "in the snow"]
    embedder, snapshot = gallery.workspace.ranker.embedder, gallery.workspace.ranker.snapshot()
    white, red = (embedder.photo(gallery.find(name), snapshot) for name in ("white-0", "red-0"))
    assert trained.chances(white)[snow] > 0.4 > 0.1 > trained.chances(red)[snow]


def test_simulated_searches_train_cast_and_leave_follow_ups_alone(painted):
    gallery, rows = painted
    rows = [Captioned(row.photo, ("a wall",)) for row in rows[::3]]
    kept = Weights("tests/colours", network.initial(np.zeros(DIMENSION), 2, 0), ("rules",))
    labels = []
    trained = train_cast.on_clues(
        gallery, kept, rows, Recipe(rank=2, epochs=1), lambda label, *_: labels.append(label), 40
    )
    assert labels[-1].startswith("Held-out loss")
    assert trained.situations[0] == "rules" and trained.parameters is kept.parameters


def test_cast_changes_the_probabilities_after_one_word_and_an_answer(painted, tmp_path):
    gallery, _ = painted
    untrained = network.initial(np.zeros(DIMENSION), 2, 0)
    towards_red = untrained | {"a.directions": np.eye(DIMENSION, dtype=np.float32)[[0, 0]]}
    file = tmp_path / "cast.safetensors"
    Weights("tests/colours", untrained, ("narrowing",), towards_red).save(file)

    def after_pointing(first, weights, say="not sure"):
        conversation = gallery.workspace.conversation(False, bool(weights), weights)
        closest = conversation.ask(Request(first)).results[0].photo.path
        answer = conversation.ask(Request(say, closest=closest, seen=3))
        red = [Path(result.photo.path).name.startswith("red") for result in answer.results]
        return "cast" in answer.stages, answer.results.chances[red].sum()

    used, share = after_pointing("wall", file)
    assert used and share > after_pointing("wall", None)[1]
    assert not after_pointing("painted wall", file)[0]
    assert not after_pointing("wall", file, say="")[0]


def test_on_the_gallery_pointing_and_answering_find_what_scrolling_does_not(workspace, shared):
    rows = datasets.read_captions(shared / "labels/captions-dev.jsonl")
    with closing(Gallery(workspace, shared / "photos/gallery")) as gallery:
        gallery.index(shared / "vectors/photos.npz", lambda progress: None)
        simulation = Simulation(["scrolling", "questions", "mixed"], limit=50)
        modes = evaluate_narrowing.evaluate(gallery, rows, simulation, silent)["modes"]
    assert modes["mixed"]["found"] > modes["scrolling"]["found"] + 10
    assert modes["questions"]["found"] > modes["questions"]["steps"][0] + 10
