"""Chats in other languages, in evaluation and in training."""

import json
from contextlib import closing

from core.experiments import evaluate_chats, train_rewriter
from core.experiments.datasets import read_chats
from core.experiments.gallery import Gallery
from core.experiments.modes import Trial
from models.storage import silent
from tests.fakes import paint


def written(path, *rows):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return path


def test_each_language_is_scored_beside_the_same_chats_in_english(fake_workspace, tmp_path):
    def chat(code, *pairs):
        turns = [{"say": say, "english": english} for say, english in pairs]
        return {"lang": code, "target": "blue.jpg", "turns": turns}

    labels = written(
        tmp_path / "chats.jsonl",
        chat("de", ("ein rotes Auto", "a red car"), ("nein, ein blaues", "no, a blue one")),
        chat("es", ("un coche rojo", "a blue car")),
    )
    for colour in ("red", "blue"):
        paint(tmp_path / f"photos/{colour}.jpg", colour)
    with closing(Gallery(fake_workspace, tmp_path / "photos")) as gallery:
        gallery.index(None, lambda progress: None)
        scores = evaluate_chats.evaluate(gallery, read_chats(labels), Trial(["rules"]), silent)
    assert {
        code: (each["recall"]["1"], each["english"]["1"], each["gain"]["1"]["points"])
        for code, each in scores["modes"]["rules"]["languages"].items()
    } == {"de": (100, 100, 0), "es": (0, 100, -100), "all": (50, 100, -50)}


def test_the_rewriter_is_trained_on_the_gloss_that_it_will_read(tmp_path, monkeypatch):
    turns = [
        {"kind": "start", "say": "a dog", "query": "a dog"},
        {"kind": "exclude", "say": "ohne Halsband", "query": "a dog", "without": ["collar"]},
    ]
    labels, seen = written(tmp_path / "chats.jsonl", {"lang": "de", "turns": turns}), []
    monkeypatch.setattr(train_rewriter, "run_training", lambda examples, *_: seen.extend(examples))
    train_rewriter.train_rewriter(
        [labels], tmp_path / "out", epochs=1, seed=0, built_in=False, device="cpu", report=silent
    )
    assert [[piece.text for piece in example] for example in seen] == [
        ["start a dog\n", "> without collar\n", "exclude a dog | collar\n"]
    ]
