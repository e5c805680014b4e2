import json
import math
from contextlib import closing

import pytest
from PIL import Image

from core.errors import ThatPhotoError
from core.experiments import evaluate_changes, evaluate_chats, metrics
from core.experiments.datasets import Chat, read_changes, read_chats
from core.experiments.gallery import Gallery
from core.experiments.modes import Trial
from core.experiments.plot import plot_rounds
from core.search.understanding.transcript import Step
from models.storage import silent
from tests.fakes import paint


def test_hits_remember_what_recall_forgets():
    last = metrics.per_round([[1, 20], [7, 3], [50]])[1]
    assert last["chats"] == 2
    assert last["recall"] == {"1": 0, "5": 50, "10": 50}
    assert last["hits"] == {"1": 50, "5": 100, "10": 100}


def test_bri_is_the_trapezoid_mean_of_the_best_log_rank():
    expected = ((math.log(100) + math.log(10)) / 2 + math.log(10)) / 2
    assert metrics.bri([[100, 10, 40]]) == pytest.approx(expected, abs=1e-3)


@pytest.fixture
def gallery(fake_workspace, tmp_path):
    for colour in ("red", "green", "blue"):
        paint(tmp_path / f"photos/{colour}.jpg", colour)
    with closing(Gallery(fake_workspace, tmp_path / "photos")) as gallery:
        gallery.index(None, lambda progress: None)
        yield gallery


def test_visdial_dialogues_are_scored_and_plotted(gallery, fake_workspace, tmp_path):
    file = tmp_path / "visdial.json"
    file.write_text(
        json.dumps(
            [
                {
                    "img": "val2018/blue.jpg",
                    "dialog": ["red", "anything green? yes", "what color? blue"],
                }
            ]
        )
    )
    chats = read_chats(file)
    assert "ideal" not in evaluate_chats.default_modes(chats, fake_workspace)
    scores = evaluate_chats.evaluate(gallery, chats, Trial(["last", "rules"]), silent)
    rounds = scores["modes"]["last"]["rounds"]
    assert [row["recall"]["1"] for row in rounds] == [0, 0, 100]
    assert scores["modes"]["rules"]["kinds"]["answer"]["count"] == 2
    plot_rounds(scores, tmp_path / "plot.png")
    with Image.open(tmp_path / "plot.png") as plot:
        assert plot.width > 500
    assert fake_workspace.library.folders() == []


def test_a_target_outside_the_gallery_is_named(gallery):
    with pytest.raises(ThatPhotoError, match=r"other\.jpg"):
        gallery.find("gallery/other.jpg")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"turns": [{"say": "a"}]}\n\n{"target": "a"}', "line 3 has no field 'turns'"),
        ("{oops", "line 1 is not valid"),
        ('[{"img": "a", "dialog": []}]', "entry 1 is not valid"),
        ("", "is empty"),
    ],
)
def test_a_bad_label_file_says_where(tmp_path, text, message):
    (tmp_path / "labels").write_text(text)
    with pytest.raises(ThatPhotoError, match=message):
        read_chats(tmp_path / "labels")


def test_map_rewards_every_target_found_early():
    assert metrics.mean_average_precision([[3, 1, 9]], 5) == pytest.approx(
        100 * (1 + 2 / 3) / 3, 0.01
    )


@pytest.mark.parametrize(
    "row",
    [
        {
            "reference_img_id": 1,
            "target_img_id": 2,
            "gt_img_ids": [2],
            "relative_caption": "is blue",
        },
        {
            "pairid": 0,
            "reference": "000000000001",
            "target_hard": "000000000002",
            "caption": "blue",
        },
    ],
    ids=["CIRCO", "CIRR"],
)
def test_public_annotation_files_are_scored(fake_workspace, tmp_path, row):
    for number, colour in enumerate(("green", "red", "blue")):
        paint(tmp_path / f"photos/{number:012d}.png", colour)
    (tmp_path / "val.json").write_text(json.dumps([row]))
    with closing(Gallery(fake_workspace, tmp_path / "photos")) as gallery:
        gallery.index(None, lambda progress: None)
        changes = read_changes(tmp_path / "val.json")
        scores = evaluate_changes.evaluate(gallery, changes, Trial(["sum"]), silent)
        assert scores["modes"]["sum"]["map"]["5"] == scores["modes"]["sum"]["recall"]["1"] == 100


def test_a_failing_model_stops_the_evaluation(gallery):
    chats = [Chat("red.jpg", (Step("a car", "start", ""), Step("red", "add", "")))]
    with pytest.raises(ThatPhotoError, match="not downloaded"):
        evaluate_chats.evaluate(gallery, chats, Trial(["tuned"]), silent)
