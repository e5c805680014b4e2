import threading

import psutil
import pytest

from core.media.decode import decode
from core.media.thumbnail import thumbnail
from core.search.understanding.reasoner import Reasoner
from core.search.understanding.request import Request
from core.search.understanding.rewriter import Rewriter
from core.search.understanding.transcript import KINDS, Step
from models import download, manifest, placement
from models.errors import CancelledError, ModelError
from models.language.base import Prompt
from models.language.llama import LlamaModel
from models.language.lora import Piece, Recipe, Trainer
from models.language.process import CrashError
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


@pytest.fixture
def offloading(tmp_path, monkeypatch):
    """A model whose llama.cpp has a GPU, where it raises each of ``errors`` in turn."""

    class Process:
        def __init__(self, path, projector, side, use_gpu):
            self.device, self.use_gpu, self.open = None, use_gpu, True

        def complete(self, prompt, cancel, on_text):
            if prompt.text == "too long":
                raise ModelError("the prompt does not fit")
            if self.use_gpu and model.errors:
                self.open = not isinstance(model.errors[0], CrashError)
                raise model.errors.pop(0)
            self.device = "cuda" if self.use_gpu else "cpu"
            return f"on {self.device}"

        def alive(self):
            return self.open

        def close(self):
            self.open = False

    monkeypatch.setattr("models.language.llama.ModelProcess", Process)
    monkeypatch.setattr("models.placement._places", {})
    (tmp_path / "any.gguf").write_bytes(b"GGUF")
    model = LlamaModel(str(tmp_path / "any.gguf"))
    model.errors = []
    return model


@pytest.mark.parametrize("loaded", [False, True])
@pytest.mark.parametrize(
    ("errors", "device", "cause"),
    [
        ([ModelError("Failed to load model (out of memory)")], "cpu", "full"),
        ([CrashError("it ended")] * 2, "cpu", "failed"),
        ([CrashError("it was killed")], "cuda", None),
    ],
)
def test_a_prompt_that_fails_on_the_gpu_is_still_answered(
    offloading, loaded, errors, device, cause
):
    if loaded:
        offloading.complete(Prompt("hello"))
    offloading.errors += errors
    assert [offloading.complete(Prompt("hello")) for _ in range(2)] == [f"on {device}"] * 2
    place = placement.seen()["language"]
    assert (place.device, place.cause) == (device, cause)


def test_a_prompt_that_fails_anywhere_does_not_cost_the_gpu(offloading):
    offloading.complete(Prompt("hello"))
    with pytest.raises(ModelError, match="does not fit"):
        offloading.complete(Prompt("too long"))
    assert offloading.complete(Prompt("hello")) == "on cuda" and not placement.left_gpu("language")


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
