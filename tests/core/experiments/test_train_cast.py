import json
from contextlib import closing
from dataclasses import replace
from itertools import product

import pytest
from PIL import Image

from core.errors import ThatPhotoError
from core.experiments import evaluate_chats, metrics, train_cast
from core.experiments.datasets import read_chats
from core.experiments.gallery import Gallery
from core.experiments.modes import Trial
from core.experiments.plot import plot_rounds
from core.search.dialogue.reshaping import Reshaper
from models.cast.training import Recipe
from models.storage import silent
from tests.fakes import COLOURS, index

RECIPE = Recipe(rank=2, epochs=3, batch=8)
PAIRS = [pair for pair in product(COLOURS, COLOURS) if pair[0] != pair[1]]


@pytest.fixture
def photos(tmp_path):
    """Mostly one colour, with a stripe of another."""
    (tmp_path / "photos").mkdir()
    for main, stripe in PAIRS:
        image = Image.new("RGB", (64, 64), COLOURS[main])
        image.paste(COLOURS[stripe], (0, 0, 64, 24))
        image.save(tmp_path / f"photos/{main}-{stripe}.png")
    return tmp_path / "photos"


def write(path, rows):
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def test_labels_train_weights_that_gain_in_the_evaluation(fake_workspace, photos, tmp_path):
    # The first message names the main colour, which the joined description cannot tell.
    captions = write(
        tmp_path / "captions.jsonl",
        ({"photo": f"{a}-{b}.png", "captions": [a, f"{b} stripe"]} for a, b in PAIRS),
    )
    changes = write(
        tmp_path / "changes.jsonl",
        ({"reference": f"{b}-{a}.png", "target": f"{a}-{b}.png", "change": a} for a, b in PAIRS),
    )
    with closing(Gallery(fake_workspace, photos)) as gallery:
        gallery.index(None, lambda progress: None)
        trained = train_cast.from_labels(
            gallery, [captions, changes], RECIPE, silent, long=len(PAIRS), rewritten=0
        )
        assert (trained.encoder, "rules" in trained.situations) == ("tests/colours", True)
        trained.save(tmp_path / "cast.safetensors")
        reshaper = Reshaper(gallery.workspace.ranker.embedder, tmp_path / "cast.safetensors")
        trial = Trial(["rules"], reshaper=reshaper)
        scores = evaluate_chats.evaluate(gallery, read_chats(captions, 2), trial, silent)
    rules = scores["modes"]["rules"]
    assert rules["gain"]["1"]["low"] > 0
    assert rules["rounds"][0] == rules["no_cast"]["rounds"][0]
    plot_rounds(scores, tmp_path / "plot.png")


def test_a_held_out_photo_is_no_rival_in_training(fake_workspace, photos, tmp_path):
    rows = ({"photo": f"{a}-{b}.png", "captions": [a, f"{b} stripe"]} for a, b in PAIRS)
    chats = read_chats(write(tmp_path / "captions.jsonl", rows), 2)
    with closing(Gallery(fake_workspace, photos)) as gallery:
        gallery.index(None, lambda progress: None)
        located = [(replace(chat, target=gallery.find(chat.target)), None) for chat in chats]
        trained, held_out = train_cast._examples(gallery.workspace.ranker, located, silent)
    seen = {row for example in trained for row in example.candidates}
    assert not seen & {example.candidates[0] for example in held_out}
    assert seen & {row for example in held_out for row in example.candidates}


def test_a_library_trains_on_its_captions_and_resumes_captioning(fake_workspace, photos):
    index(fake_workspace, photos)
    model, library = fake_workspace.language, fake_workspace.library
    snapshot = fake_workspace.ranker.snapshot()
    colours = {library.thumbnails.get(p): p.path.rpartition("/")[2][:-4] for p in snapshot.photos}

    def caption(cancel):
        main, stripe = colours[model.prompts[-1].photos[0]].split("-")
        return [f"{main}.", f"{stripe} stripe", ""][(len(model.prompts) - 1) % 3]

    model.lines = [caption] * 30
    with pytest.raises(ThatPhotoError, match="not downloaded"):
        train_cast.from_library(fake_workspace, RECIPE, silent, 100)
    model.lines = [caption] * (3 * len(PAIRS) - 30)
    assert "rules" in train_cast.from_library(fake_workspace, RECIPE, silent, 100).situations
    train_cast.forget_captions(fake_workspace)
    assert not (library.cache / "training").exists()


def test_too_small_a_library_is_refused(fake_workspace):
    with pytest.raises(ThatPhotoError, match="has 0; run `thatphoto index`"):
        train_cast.from_library(fake_workspace, RECIPE, silent, 100)


def test_the_interval_of_a_gain_is_paired():
    baseline = [1, 2] * 200
    assert metrics.gain(baseline, baseline)["1"] == {"points": 0, "low": 0, "high": 0}
    gain = metrics.gain([1] * 40 + baseline[40:], baseline)["1"]
    assert 2.5 < gain["low"] < gain["points"] == 5 < gain["high"] < 7.5
