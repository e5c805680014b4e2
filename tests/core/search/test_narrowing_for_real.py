"""Pointing and asking back with the real encoder, among the evaluation photos."""

import json

import numpy as np

from core.library.care import exchange
from core.search.understanding.request import Request
from tests.fakes import index

SCREEN = 12


def test_a_dog_in_the_snow_is_reached_from_one_word(workspace, shared, tmp_path):
    rows = map(json.loads, (shared / "labels/captions-dev.jsonl").read_text().splitlines())
    told = {}
    for row in list(rows)[::2]:
        source = shared / "photos" / row["photo"]
        (tmp_path / source.name).write_bytes(source.read_bytes())
        told[str(tmp_path / source.name)] = " ".join(row["captions"]).lower()
    exchange.import_vectors(
        workspace.library, workspace.encoder.name, shared / "vectors/photos.npz"
    )
    workspace.library.settings.turn_analyser("faces", False)
    assert index(workspace, tmp_path) == 0
    chat = workspace.conversation(use_llm=False)

    def share(answer, word):
        return np.mean([word in told[each.photo.path] for each in answer.results[:SCREEN]])

    answer = dogs = chat.ask(Request("dog"))
    while "in the snow" not in [option.text for option in answer.question.options]:
        answer = chat.ask(Request("not sure"))
    [picture] = [option.photo for option in answer.question.options if "snow" in option.text]
    assert "snow" in told[picture.path]
    answer = chat.ask(Request("it was snowy"))
    assert share(dogs, "snow") < 0.5 < share(answer, "snow") and share(answer, "dog") > 0.7

    chat.ask(Request("dog", new=True))
    shown = [*(each for each in dogs.results[:SCREEN] if "snow" not in told[each.photo.path])]
    shown.append(answer.results[0])
    pointed = chat.ask(Request(closest=shown[-1].photo.path, shown=shown, seen=len(shown)))
    assert share(pointed, "snow") > share(dogs, "snow") + 0.2

    said = chat.ask(Request("a dog in the snow", new=True)).question
    assert not (said and said.text.startswith("Where was it"))
