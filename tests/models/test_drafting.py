"""Drafts and look-ahead spare the language model work, and leave what it writes as it is."""

from dataclasses import replace
from itertools import takewhile

import llama_cpp
import pytest

from core.search.understanding.rewriter import Rewriter
from core.search.understanding.transcript import Step
from models import manifest
from models.language.base import Prompt
from models.language.drafting import QUICK_BATCHES, SLOW_BATCHES, Drafter
from models.language.llama import SIDE, LlamaModel
from models.language.runtime import Runtime, device_in
from models.storage import silent

NEWLINE = ord("\n")
HISTORY = [Step("", "start", "a black dog running along a sandy beach")]
REWRITTEN = "add a black dog running along a sandy beach with a stick"


def guessed(draft, written="", prompt=(), answers=(), costs=SLOW_BATCHES):
    """With a letter for a token."""
    lines = ([line.encode() for line in some] for some in (draft, prompt, answers))
    drafter = Drafter(*lines, NEWLINE)
    for token in written.encode():
        drafter.wrote(token)
    return bytes(drafter.guesses(5, costs)).decode()


def test_the_draft_is_guessed_without_its_last_line_end():
    assert guessed(["abc\n"]) == "abc"


def test_more_is_guessed_where_batches_are_quick():
    slow, quick = (guessed(["abcdefghijkl\n"], costs=c) for c in (SLOW_BATCHES, QUICK_BATCHES))
    assert quick.startswith(slow) and len(quick) > len(slow)


def test_the_draft_is_taken_up_again_after_other_words():
    assert guessed(["abcdefgh\n"], "abXYcd").startswith("ef")


def test_a_copy_from_the_prompt_or_an_earlier_line_is_followed():
    assert guessed(["ab\n"], "aklm", prompt=["klmnop\n"]).startswith("no")
    assert guessed(["a", "b"], "aklmnop\nbklm").startswith("no")


def test_an_answer_to_a_similar_prompt_is_trusted_over_the_draft():
    assert guessed(["abcd\n"], answers=["axyz\n"]).startswith("axy")


def test_nothing_is_guessed_without_a_draft_or_a_lead():
    assert guessed([], "ab", prompt=["abcdef\n"]) == guessed(["abc\n"], "XYZ") == ""


@pytest.mark.parametrize(
    ("buffers", "device"),
    [
        (["CPU_Mapped", "CPU_REPACK"], "cpu"),
        (["CUDA_Host"], "cpu"),
        (["CPU_Mapped", "CUDA0"], "cuda"),
        (["MTL0_Mapped"], "mps"),
        (["Vulkan_Host", "Vulkan0"], "vulkan"),
    ],
)
def test_the_device_is_where_the_weights_went(buffers, device):
    log = "".join(f"load_tensors: {name:>12} model buffer size = 47.94 MiB\n" for name in buffers)
    assert device_in(log) == device


class Watched:
    """The real model in this process, with the size of each batch that it reads."""

    tuned = True

    def __init__(self, runtime):
        self.runtime, self.batches = runtime, []

    def complete(self, prompt, cancel=None):
        self.batches.clear()
        pieces = takewhile(lambda piece: piece != b"\n", self.runtime.pieces(prompt))
        return b"".join(pieces).decode()

    def prompt(self, message):
        return Rewriter(self)._prompt(HISTORY, message)


@pytest.fixture
def model(monkeypatch):
    files = LlamaModel(manifest.language_model().name)
    files.prepare(silent)
    watched = Watched(Runtime(str(files.path), str(files.projector), SIDE, 1, use_gpu=False))
    decode = llama_cpp.llama_decode

    def counting(context, batch):
        watched.batches.append(batch.n_tokens)
        return decode(context, batch)

    monkeypatch.setattr(llama_cpp, "llama_decode", counting)
    yield watched
    watched.runtime._llama.close()


def test_a_draft_saves_batches_and_a_wrong_one_changes_nothing(model):
    prompt, batches = model.prompt("with a stick"), []
    for draft in (prompt.draft, (), ("drop a white cat running along a wall\n",)):
        model.runtime._answers.clear()
        assert model.complete(replace(prompt, draft=draft)) == REWRITTEN
        batches.append(len(model.batches))
    assert batches[0] < batches[1] / 2


def test_a_message_that_was_answered_while_typed_costs_nothing_more(model):
    assert model.complete(model.prompt("with a stick")) == REWRITTEN
    assert model.complete(model.prompt("with a stick")) == REWRITTEN
    assert not model.batches


def test_an_answer_that_was_cut_short_is_finished(model):
    pieces = model.runtime.pieces(model.prompt("with a stick"))
    assert next(pieces) + next(pieces) == b"add a"
    pieces.close()
    assert model.complete(model.prompt("with a stick")) == REWRITTEN


def test_the_history_is_read_ahead_and_kept_while_another_adapter_works(model):
    Rewriter(model).read(HISTORY, None)
    model.complete(Prompt("The capital of France is", max_tokens=1))
    assert model.complete(replace(model.prompt("with a stick"), draft=())) == REWRITTEN
    assert max(model.batches) <= len(["with", "a", "stick", "\n"])
