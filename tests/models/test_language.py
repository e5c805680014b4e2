import threading

import psutil
import pytest

from core.media.decode import decode
from core.media.thumbnail import thumbnail
from core.search.understanding.reasoner import Reasoner
from core.search.understanding.request import Request
from core.search.understanding.rewriter import Rewriter
from core.search.understanding.transcript import KINDS, Step
from models import download, manifest
from models.errors import CancelledError, ModelError
from models.language.base import Prompt
from models.language.llama import LlamaModel
from models.language.lora import Piece, Recipe, Trainer
from models.storage import silent
from tests.fakes import index


def command_of(process):
    return process.as_dict(["cmdline"], ad_value=[])["cmdline"]  # One that has ended has none.


def workers():
    children = psutil.Process().children()
    return [child for child in children if "models.language.worker" in command_of(child)]


def last_intent(workspace, *messages):
    conversation = workspace.conversation()
    answer = [conversation.ask(Request(message)) for message in messages][-1]
    assert answer.stages == ("rewrite",)
    return answer.intent


@pytest.mark.parametrize(
    ("messages", "kept", "gone"),
    [
        (["the dog at the beach", "no, the black one"], "black dog beach", ""),
        (["a woman on a bench", "she's reading a newspaper"], "woman bench newspaper", "she"),
        (["a red canoe on a lake", "sorry, yellow"], "yellow canoe lake", "red"),
        (["a boy flying a kite in a field", "not sure about the field"], "boy kite", "field"),
        (["a goat on a roof", "now find my passport"], "passport", "goat"),
        (["a bus", "what color is it? red and white"], "red white bus", "color"),
    ],
)
def test_the_shipped_rewriter_follows_the_conversation(workspace, messages, kept, gone):
    description = last_intent(workspace, *messages).description
    assert all(word in description for word in kept.split()), description
    assert not any(word in description for word in gone.split()), description


def test_the_shipped_rewriter_keeps_exclusions_apart(workspace):
    intent = last_intent(workspace, "a harbour", "without any boats", "at sunset")
    assert intent.without == ("boats",) and "boat" not in intent.description


def test_a_no_is_never_taken_for_a_yes(workspace):
    conversation = workspace.conversation()
    conversation.ask(Request("a piano"))
    description = conversation.ask(Request("is it indoors? no")).intent.description
    assert "outdoors" in description and "indoors" not in description


def test_a_first_message_does_not_start_the_model(workspace):
    workspace.conversation().ask(Request("a dog"))
    assert not workers()


def test_killing_the_model_loses_no_turn(workspace):
    conversation = workspace.conversation()
    for message in ("a dog", "on a sofa"):
        conversation.ask(Request(message))
    answer = conversation.ask(Request("with a ball"), lambda first: workers()[0].kill())
    assert answer.stages == ("rewrite",)
    assert all(word in answer.intent.description for word in ("dog", "sofa", "ball"))
    workspace.close()
    assert not workers()


def test_cancelled_work_does_not_answer_the_next_prompt(workspace):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(CancelledError):
        workspace.language.complete(Prompt("1, 2, 3, 4,", max_tokens=500), cancel)
    assert "Paris" in workspace.language.complete(Prompt("The capital of France is", max_tokens=5))


def test_any_gguf_is_prompted_with_examples_and_held_to_the_grammar(workspace):
    model = LlamaModel(str(workspace.language.path))
    prompt = Rewriter(model)._prompt([Step("", "start", "a dog")], "in snow")
    try:
        assert prompt.adapter is None
        assert model.complete(prompt).split()[0] in KINDS
    finally:
        model.unload()


def test_the_shipped_reasoner_sees_the_photo_and_applies_the_change(workspace, photo_folder):
    index(workspace, photo_folder)
    streamed = []
    request = Request("but in the snow", (str(photo_folder / "motorcycle.png"),))
    answer = workspace.conversation().ask(request, on_reasoning=streamed.append)
    assert answer.stages == ("reason",)
    assert [name for name, _ in answer.reasoning] == ["seen", "thought", "reflection", "target"]
    assert "motor" in answer.intent.description and "snow" in answer.intent.description
    assert len(streamed) > 10


def test_any_gguf_with_a_projector_reasons_from_examples(workspace, photo_folder):
    model = LlamaModel(str(workspace.language.path), projector=workspace.language.projector)
    try:
        picture = thumbnail(decode(str(photo_folder / "cat.png")))
        [(name, text)] = Reasoner(model, "no-reasoning").reason([picture], "but asleep")
    finally:
        model.unload()
    assert name == "target" and text


def test_it_says_where_its_layers_are_only_while_it_is_loaded():
    model = LlamaModel(manifest.language_model().name, "cpu")
    model.prepare(silent)
    assert model.device() is None
    model.complete(Prompt("hello", max_tokens=0))
    assert model.device() == "cpu"
    model.unload()
    assert model.device() is None


def test_a_damaged_gguf_fails_with_a_reason(tmp_path):
    (tmp_path / "bad.gguf").write_bytes(b"GGUF" + bytes(100))
    model = LlamaModel(str(tmp_path / "bad.gguf"))
    with pytest.raises(ModelError, match=r"bad\.gguf"):
        model.complete(Prompt("hello"))
    model.unload()


def test_what_training_teaches_survives_a_restart_and_reaches_llama_cpp(workspace, tmp_path):
    folder = download.fetch(manifest.language_model(), silent)
    recipe = Recipe(learning_rate=2e-3, pack_tokens=1)
    # A branch must not learn to lean on the one before it, which it will not see in use.
    example = [
        Piece("The"),
        *(Piece(" door is", branch=1), Piece(" ajar\n", learn=True, branch=1)),
        *(Piece(" password is", branch=2), Piece(" marmalade\n", learn=True, branch=2)),
    ]
    examples = [example] * 24
    losses = []
    for _ in range(2):
        trainer = Trainer(folder, recipe, "cpu")
        trainer.train(examples, tmp_path / "checkpoint.pt", lambda *step: losses.append(step[2]))
    assert len(losses) == 12 and losses[-1] < losses[0] / 10
    trainer.export(tmp_path / "first.gguf")
    trainer.start_from(tmp_path / "first.gguf")
    trainer.export(tmp_path / "adapter.gguf")
    assert (tmp_path / "first.gguf").read_bytes() == (tmp_path / "adapter.gguf").read_bytes()
    prompt = Prompt("The password is", str(tmp_path / "adapter.gguf"))
    assert workspace.language.complete(prompt) == " marmalade"
