"""The same conversations in numpy and in torch, and what happens when the GPU gives up."""

import shutil
from contextlib import ExitStack, closing

import numpy as np
import pytest

from core.search.dialogue.reshaping import own_weights
from core.search.ranking.intent import Intent
from core.search.understanding.request import Request
from core.workspace import Workspace
from models.cast import network
from models.cast.weights import Weights
from models.encoders.base import unit
from tests.benchmarks.large_library import embed, read_headers
from tests.clips import film
from tests.fakes import COLOURS, DIMENSION, ColourEncoder, ScriptedModel, index, names
from tests.gpu import FULL, LACKING, OLD

COUNT, BEST = 500, 60
CHATS = {
    "follow-ups": ["red", "a car in town", "blue instead", "at dusk"],
    "filters": ["blue in Munich", "with green", "before 2015", "oldest first"],
    "few pass": ["green in 2011", "and yellow"],
    "exclusions": ["red without blue", "with a car", "no green"],
    "only exclusions": ["without red"],
    "boosts and guesses": ["blue at the zoo", "maybe 2012", "with yellow"],
    "examples": ["green", "more like #2", "not like #1", "with white"],
    "pointing": ["red", "the third is close", "#2 is closest", "with green"],
    "answers": ["red", "the third is close", 0, "#1 is closest", 1],
    "videos": ["yellow", "with green", "only videos", "without red"],
}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """Photos of mixed colours, videos, and CAST weights that change the order."""
    folder, random = tmp_path_factory.mktemp("back-ends"), np.random.default_rng(0)
    vectors = 0.1 * random.normal(size=(COUNT, DIMENSION))
    vectors[:, : len(COLOURS)] += random.dirichlet([0.3] * len(COLOURS), COUNT) * 2
    np.savez(folder / "vectors.npz", vectors=unit(vectors))
    film(folder / "Pictures/day.mp4", ("red", 2), ("green", 2), ("yellow", 2))
    film(folder / "Pictures/sea.mp4", ("blue", 2), ("yellow", 2))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("THATPHOTO_MODELS", str(folder / "models"))
        patch.setattr("core.ingest.analysers.header.SETTLE_SECONDS", 0.0)
        with closing(Workspace(folder / "library", "cpu", encoder=ColourEncoder())) as opened:
            index(opened, folder / "Pictures")
            add(opened, range(COUNT), folder)
    networks = [network.initial(np.zeros(DIMENSION), 8, seed) for seed in (0, 1)]
    for values in (values for parameters in networks for values in parameters.values()):
        values += random.normal(0, 0.1, values.shape)
    situations = (*network.SITUATIONS, network.NARROWING)
    weights = Weights(ColourEncoder.name, networks[0], situations, networks[1])
    weights.save(own_weights(folder / "library", ColourEncoder.name))
    return folder


def add(workspace, numbers, made):
    embed(workspace.library, read_headers(workspace.library, numbers), made / "vectors.npz")


@pytest.fixture
def opened(made, card, tmp_path, monkeypatch):
    """Opens a copy of the library on a device, and collects the causes of its notes."""
    monkeypatch.setenv("THATPHOTO_MODELS", str(made / "models"))
    monkeypatch.setattr("core.search.ranking.gpu.vectors.BLOCK", 64)
    monkeypatch.setattr("core.search.ranking.stage.FEWEST_FOR_GPU", 1)
    shutil.copytree(made / "library", tmp_path / "library")

    def open_on(device):
        models = {"encoder": ColourEncoder(), "language": ScriptedModel()}
        workspace = stack.enter_context(closing(Workspace(tmp_path / "library", device, **models)))
        workspace.notes = []
        workspace.placements.on_fall_back = workspace.notes.append
        return workspace

    with ExitStack() as stack:
        yield open_on


@pytest.fixture
def large(monkeypatch):
    """Only the best photos come back from the GPU at first, as in a large library."""
    monkeypatch.setattr("core.search.ranking.ranker.SCORED_WHOLE", 2 * BEST)
    monkeypatch.setattr("core.search.ranking.ranker.FINALISTS", BEST)
    monkeypatch.setattr("core.search.ranking.stages.narrowing.WEIGHED_WHOLE", 2 * BEST)


def talk(workspace, messages):
    """A number chooses that option of the chat's question."""
    chat, answers = workspace.conversation(use_llm=False), []
    for said in messages:
        text = said if isinstance(said, str) else answers[-1].question.options[said].text
        answers.append(chat.ask(Request(text)))
    return answers


def shown(result):
    """Of a video also the scene, in which all frames are alike."""
    return result.photo.path, result.part and result.part.at // 2


def assert_same(answers, expected):
    """Photos may change places only where rounding cannot tell their scores apart."""
    for answer, other in zip(answers, expected, strict=True):
        ours, theirs = answer.results, other.results
        assert (ours.matches, answer.stages) == (theirs.matches, other.stages)
        # A reply describes only the matches that have been ranked.
        assert answer.reply == other.reply or len(ours.head) < len(theirs.head)
        assert list(map(shown, ours[:10])) == list(map(shown, theirs[:10]))
        assert np.array_equal(np.sort(ours.order), np.sort(theirs.order))
        by_photo = (each.scores[np.argsort(each.order)] for each in (ours, theirs))
        np.testing.assert_allclose(*by_photo, atol=2e-5)
        np.testing.assert_allclose(ours.scores, theirs.scores, atol=2e-5)


def place(workspace):
    found = workspace.placements.current()["ranking"]
    return found and (found.device, found.cause)


@pytest.mark.parametrize("size", ["small", "large"])
@pytest.mark.parametrize("chat", CHATS)
def test_both_back_ends_give_the_same_ranking(opened, card, chat, size, request):
    if size == "large":
        request.getfixturevalue("large")
    expected = talk(opened("cpu"), CHATS[chat])
    assert not card.operations
    assert_same(talk(gpu := opened("cuda"), CHATS[chat]), expected)
    assert place(gpu) == ("cuda", None) and card.downloads


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_each_back_end_reshapes_finds_moments_and_weighs_clues(opened, card, device):
    workspace = opened(device)
    first, second = talk(workspace, ["yellow", "with green"])
    assert {r.photo.path[-7:]: r.part.at >= 2 for r in first.results[:20] if r.part} == {
        "day.mp4": True,
        "sea.mp4": True,
    }
    plain = workspace.ranker.rank(second.intent, workspace.snapshot())
    assert "cast" in second.stages and names(second.results[:20]) != names(plain[:20])
    assert talk(workspace, CHATS["answers"])[-1].space.by_clues
    assert ("tanh" in card.operations) == (device == "cuda")


def test_the_gpu_is_exact_where_the_cpu_holds_rounded_vectors(opened, monkeypatch):
    def scores(device):
        ranker = opened(device).ranker
        ranker.start_gpu()
        # Like a photo, since the levels that a description brings in are worked out on the CPU.
        intent = Intent(like=(answer.results[9].photo.path,))
        results = ranker.rank(intent, ranker.snapshot(), answer.space)
        return results.scores[np.argsort(results.order)][~videos[np.sort(results.order)]]

    answer = talk(opened("cpu"), CHATS["follow-ups"])[-1]
    videos = answer.results.catalog.videos
    exact = scores("cpu")
    monkeypatch.setattr("core.library.index.matrix.CODED_FROM", 100)
    assert np.abs(scores("cuda") - exact).max() < 2e-5 < np.abs(scores("cpu") - exact).mean()


def test_a_search_is_one_pass_and_only_the_best_come_back(opened, card, large, monkeypatch):
    monkeypatch.setattr("core.search.ranking.stage.FEWEST_FOR_GPU", 256)
    ranker = (workspace := opened("cuda")).ranker
    answer = talk(workspace, ["red without blue", "without white", "with a car"])[-1]
    assert answer.space.transform and len(answer.intent.without) == 2
    card.operations.clear(), card.downloads.clear()
    results = ranker.rank(answer.intent, workspace.snapshot(), answer.space)
    assert card.operations.count("mm") == -(-COUNT // 64)
    assert max(card.downloads) == len(results.head) == BEST
    assert len(set(results.order)) == len(results) == COUNT + 2


def test_photos_that_come_and_go_are_followed_without_a_whole_upload(opened, card, made):
    def uploaded_for_a_search():
        card.uploads.clear()
        answers = talk(gpu, ["red"])
        assert_same(answers, talk(cpu, ["red"]))
        return sum(shape[0] for shape in card.uploads if shape[1:] == (DIMENSION,))

    def forget(condition):
        with gpu.library.database.write() as db:
            db.execute(f"DELETE FROM vectors WHERE {condition}")
        add(gpu, range(first := next(numbers), first + 1), made)

    cpu, gpu, numbers = opened("cpu"), opened("cuda"), iter(range(1000, 1010))
    assert uploaded_for_a_search() > COUNT
    assert uploaded_for_a_search() == 0
    add(gpu, range(COUNT, COUNT + 70), made)
    assert uploaded_for_a_search() == 70
    forget("id % 10 = 5")
    assert uploaded_for_a_search() == 1
    forget("id > 100")  # So much room is worth getting back.
    assert uploaded_for_a_search() == len(gpu.snapshot().table) < 100


@pytest.mark.parametrize(
    ("operation", "error", "cause"),
    [
        ("upload", OLD, "old"),
        ("new_empty", FULL, "full"),
        ("tanh", LACKING, "lacking"),
        ("mm", FULL, "full"),
        ("clip", "CUDA error: an illegal memory access was encountered", "failed"),
    ],
)
def test_a_failing_gpu_costs_one_note_and_no_answer(opened, card, operation, error, cause):
    expected = talk(opened("cpu"), CHATS["follow-ups"])
    card.breaks_at(operation, error)
    assert_same(talk(gpu := opened("cuda"), CHATS["follow-ups"]), expected)
    assert gpu.notes == [cause] and place(gpu) == ("cpu", cause)
    card.operations.clear()
    talk(gpu, ["green"])
    assert not card.operations


def test_a_gpu_that_fails_while_one_scrolls_leaves_no_photo_out(opened, card, large):
    [answer] = talk(gpu := opened("cuda"), ["red"])
    card.breaks_at("mm")
    assert_same([answer], talk(opened("cpu"), ["red"]))
    assert gpu.notes == ["full"]


def test_one_search_alone_leaves_the_gpu_be_and_a_window_moves_to_it(opened, card):
    workspace = opened("auto")
    expected = talk(workspace, CHATS["follow-ups"])
    assert not card.operations and place(workspace) is None
    workspace.warm_up()
    workspace.wait_for_gpu()
    card.operations.clear()
    assert_same(talk(workspace, CHATS["follow-ups"]), expected)
    assert "mm" in card.operations and place(workspace) == ("cuda", None)


def test_choosing_a_device_again_gives_the_gpu_another_chance(opened, card, monkeypatch):
    workspace = opened(None)
    monkeypatch.setattr(workspace, "encoder_named", lambda name: ColourEncoder())
    card.breaks_at("upload")
    workspace.ranker.start_gpu()
    assert place(workspace) == ("cpu", "full")
    card.breaks_at(None)
    workspace.use_device("auto")
    workspace.ranker.start_gpu()
    assert place(workspace) == ("cuda", None)


def test_the_real_encoder_and_the_shipped_weights_rank_alike(workspace, photo_folder, request):
    index(workspace, photo_folder)
    messages = ["an animal", "with whiskers", "no rocket", "more like #2", "in the dark"]
    expected = talk(workspace, messages)
    request.getfixturevalue("card")
    with closing(Workspace(workspace.library.directory, "cuda")) as gpu:
        assert_same(talk(gpu, messages), expected)
        assert place(gpu) == ("cuda", None)
    assert any("cast" in answer.stages for answer in expected)
