"""The ways of a large library, with their thresholds lowered to a few hundred photos."""

import errno
import shutil
import sys
from contextlib import closing

import numpy as np
import pytest

from core.search.ranking import shortlist
from core.search.ranking.clues import Pointing
from core.search.ranking.intent import Intent
from core.search.ranking.space import Space
from core.search.ranking.stage import Stage
from core.search.ranking.stages import STAGES
from core.search.understanding.request import Request
from core.workspace import Workspace
from models.cast.transform import Transform
from models.encoders.base import unit
from tests.benchmarks.large_library import embed, read_headers
from tests.clips import film
from tests.fakes import DIMENSION, ColourEncoder, ScriptedModel

pytest.importorskip("hnswlib")
COUNT = 600
MESSAGES = ["red", "blue", "blue in Munich", "blue without red", "blue at the zoo", "before 2015"]


@pytest.fixture
def vectors(tmp_path):
    """One photo in a hundred is red, and half are blue."""
    made = 0.1 * np.random.default_rng(0).normal(size=(COUNT, DIMENSION))
    made[:, -1] = 0
    made[::100, 0] += 2
    made[1::2, 2] += 3
    np.savez(tmp_path / "vectors.npz", vectors=unit(made))
    return tmp_path / "vectors.npz"


@pytest.fixture
def large(fake_workspace, vectors, tmp_path, monkeypatch):
    monkeypatch.setattr("core.library.index.cache.FEWEST_ROWS", 100)
    monkeypatch.setattr("core.library.index.graph.GRAPH_FROM", 100)
    monkeypatch.setattr("core.library.index.graph.BUILD_THREADS", 1)
    library = fake_workspace.library
    library.add_folder(tmp_path)
    embed(library, read_headers(library, range(COUNT)), vectors)
    fake_workspace.ranker.index.update_cache()
    return fake_workspace


@pytest.fixture(params=["floats", "codes"])
def take_shortcuts(large, monkeypatch, request):
    def lower():
        for name in ("ranker.SCORED_WHOLE", "scoring.SCORED_WHOLE"):
            monkeypatch.setattr(f"core.search.ranking.{name}", 150)
        monkeypatch.setattr("core.search.ranking.scoring.FINALISTS", 100)
        monkeypatch.setattr("core.search.ranking.shortlist.CANDIDATES", 160)
        if request.param == "codes":
            monkeypatch.setattr("core.library.index.matrix.CODED_FROM", 150)
            monkeypatch.setattr("core.search.ranking.scoring.FINALISTS", 140)
            shutil.rmtree(next(large.library.cache.rglob("vectors-matrix")))
            large.ranker.index.vectors._table = None

    return lower


def answers(directory):
    with closing(Workspace(directory, encoder=ColourEncoder(), language=ScriptedModel())) as fresh:
        fresh.ranker.warm_up()
        found = [fresh.conversation().ask(Request(message)) for message in MESSAGES]
        assert fresh.encoder.images_encoded == 0
        return [(a.matches, a.results.order[:10].tolist(), sorted(a.results.order)) for a in found]


def about(exact):
    """Codes may put a photo that lies on the bar on its other side."""
    return [(pytest.approx(matches, rel=0.01), *rest) for matches, *rest in exact]


def test_the_shortcuts_give_the_same_answers_and_leave_no_photo_out(large, take_shortcuts):
    exact = answers(large.library.directory)
    take_shortcuts()
    assert answers(large.library.directory) == about(exact)
    assert 0 < exact[0][0] < 20 < exact[1][0]


@pytest.mark.parametrize("message", ["red", "red without blue"])
def test_photos_past_the_best_are_ranked_only_when_looked_at(large, take_shortcuts, message):
    take_shortcuts()
    large.ranker.warm_up()
    results = large.conversation().ask(Request(message)).results
    first = results[: len(results.head)]
    assert len(results) == COUNT and "_whole" not in vars(results)
    assert len({result.photo.id for result in results}) == COUNT
    assert results[: len(first)] == first and (np.diff(results.scores) <= 0).all()


@pytest.mark.parametrize("colour", ["red", "blue"])
def test_cast_orders_the_best_of_a_large_library_as_of_a_small_one(large, take_shortcuts, colour):
    ranker, intent = large.ranker, Intent(colour)
    a, b = unit(np.random.default_rng(1).normal(size=(2, 8, DIMENSION)))
    space = Space(ranker.space(intent, ranker.snapshot()).query, Transform(a.T, b.T, 0.3))
    exact = ranker.rank(intent, ranker.snapshot(), space)
    take_shortcuts()
    quick = ranker.rank(intent, ranker.snapshot(), space)
    assert [(quick.matches, quick.best(10).tolist())] == about(
        [(exact.matches, exact.best(10).tolist())]
    )
    assert sorted(quick.order) == list(range(COUNT))


def test_a_moment_is_found_though_the_graph_knows_only_its_videos_mean(
    large, take_shortcuts, tmp_path_factory, monkeypatch
):
    folder = tmp_path_factory.mktemp("videos")
    film(folder / "long.mp4", ("white", 4), ("red", 1), ("yellow", 4))
    library = large.library
    library.add_folder(folder)
    scheduler = large.scheduler(lambda progress: None)
    scheduler.analysers.limit_to(["video"])
    # The made-up photos have no files, and a scan would forget them.
    monkeypatch.setattr(library, "folders", lambda: [library.roots.get(folder)])
    monkeypatch.setattr(library.thumbnails, "intact", lambda step: library.files.contents())
    scheduler.catch_up()
    take_shortcuts()
    large.ranker.warm_up()
    snapshot = large.ranker.snapshot()
    video = snapshot.index_of(str(folder / "long.mp4"))
    near_photos = shortlist.near_photos
    others = np.arange(COUNT + 1) != video
    monkeypatch.setattr(shortlist, "near_photos", lambda *given: near_photos(*given) & others)
    results = large.ranker.rank(Intent("red"), snapshot)
    assert len(results.head) < COUNT and results.best(1) == video
    assert 4 <= results[0].part.at < 5


def test_without_hnswlib_a_large_library_is_scanned(large, take_shortcuts, monkeypatch):
    exact = answers(large.library.directory)
    take_shortcuts()
    monkeypatch.setitem(sys.modules, "hnswlib", None)
    assert answers(large.library.directory) == about(exact)
    shutil.rmtree(next(large.library.cache.rglob("graph")))
    large.ranker.index.update_cache()
    assert not list(large.library.cache.rglob("*.hnsw"))


def test_a_library_too_large_for_a_graph_loses_it_and_is_scanned(
    large, take_shortcuts, monkeypatch
):
    exact = answers(large.library.directory)
    take_shortcuts()
    monkeypatch.setattr("core.library.index.graph.GRAPH_UP_TO", COUNT - 1)
    large.ranker.index.update_cache()
    assert not list(large.library.cache.rglob("*.hnsw"))
    assert answers(large.library.directory) == about(exact)


@pytest.mark.parametrize("take_shortcuts", ["floats"], indirect=True)
@pytest.mark.parametrize("harm", ["delete", "cut", "flip"])
def test_any_damaged_file_of_the_cache_is_rebuilt(large, take_shortcuts, harm):
    take_shortcuts()
    library = large.library
    expected = answers(library.directory)

    def files():
        return [f for f in library.cache.rglob("*") if f.is_file() and f.name != "lock"]

    kinds = {(file.parent, file.suffix) for file in files()}
    assert len(kinds) == 6
    for kind in kinds:
        [file] = [f for f in files() if (f.parent, f.suffix) == kind]
        data = bytearray(file.read_bytes())
        data[len(data) // 20] ^= 0x40
        file.unlink()
        if harm != "delete":
            file.write_bytes(data := data[:100] if harm == "cut" else data)
        assert answers(library.directory) == expected
        with closing(Workspace(library.directory, encoder=ColourEncoder())) as fresh:
            fresh.ranker.index.update_cache()
        [mended] = [f for f in files() if (f.parent, f.suffix) == kind]
        assert mended.read_bytes() != data


def test_a_cache_on_a_full_disk_stops_nothing_and_keeps_no_half_files(large, monkeypatch):
    def full(destination):
        raise OSError(errno.ENOSPC, "No space left on device")

    library = large.library
    expected = answers(library.directory)
    shutil.rmtree(library.cache / "search")
    monkeypatch.setattr("core.library.index.cache.replacing", full)
    large.ranker.index.update_cache()
    assert answers(library.directory) == expected
    assert {file.name for file in library.cache.rglob("*") if file.is_file()} <= {"lock"}


def test_indexing_says_how_far_the_graph_is(large):
    shutil.rmtree(large.library.cache / "search")
    reports = []
    large.ranker.index.update_cache(lambda *report: reports.append(report))
    assert [(done, total) for _, done, total in reports if total] == [(0, COUNT)]


def test_a_file_where_the_cache_belongs_is_replaced(large):
    folder = large.library.cache / "search"
    shutil.rmtree(folder)
    folder.write_text("junk")
    large.ranker.index.update_cache()
    assert len(list(folder.rglob("entry"))) == 4


def test_a_search_follows_each_batch_that_another_process_writes(large, vectors):
    chat = large.conversation()
    red = chat.ask(Request("red")).matches
    with closing(Workspace(large.library.directory, encoder=ColourEncoder())) as other:
        paths = read_headers(other.library, [COUNT, COUNT + 1])
        assert (chat.refresh(chat.current).pending, chat.refresh(chat.current).matches) == (2, red)
        embed(other.library, paths, vectors)
    answer = chat.refresh(chat.current)
    assert (answer.pending, answer.searched) == (0, COUNT + 2)
    assert paths[COUNT] in [result.photo.path for result in answer.results[: red + 1]]


@pytest.fixture
def arriving(large, monkeypatch):
    """A conversation, and the paths of 50 files whose headers were read after its last search."""
    monkeypatch.setattr("core.library.index.catalog_reader.LAGS_FROM", 100)
    monkeypatch.setattr("core.library.index.catalog_reader._BETWEEN_WRITES_SECONDS", 10**9)
    chat = large.conversation()
    chat.ask(Request("blue"))
    return chat, read_headers(large.library, range(COUNT, COUNT + 50))


def test_a_description_does_not_wait_for_files_that_it_cannot_find_yet(large, arriving):
    early = large.conversation().ask(Request("red in Munich"))
    assert len(early.results.catalog) == COUNT
    assert len(large.ranker.snapshot().catalog) == COUNT + 50
    late = large.conversation().ask(Request("red in Munich"))
    assert (early.reply, early.pending, list(early.results)) == (late.reply, 50, list(late.results))


@pytest.mark.parametrize("message", ["photos after 2000", "how many photos do I have?"])
def test_filters_and_questions_see_the_files_that_have_just_arrived(large, arriving, message):
    assert str(COUNT + 50) in large.conversation().ask(Request(message)).reply


@pytest.mark.parametrize("change", ["embedded", "deleted", "finished"])
def test_a_description_waits_for_any_other_change(large, arriving, vectors, change, monkeypatch):
    (chat, paths), library = arriving, large.library
    if change == "embedded":
        embed(library, {COUNT: paths[COUNT]}, vectors)
    elif change == "deleted":
        library.files.forget([chat.current.outcome.results[0].photo.path])
    else:
        monkeypatch.setattr("core.library.index.catalog_reader._BETWEEN_WRITES_SECONDS", 0)
    assert large.conversation().ask(Request("red")).results.catalog is library.catalog()


def test_a_new_stage_reaches_photos_that_the_graph_does_not_propose(large, monkeypatch):
    ranker, intent = large.ranker, Intent("red")
    worst = ranker.rank(intent, ranker.snapshot()).order[-1]

    class Favour(Stage):
        def lift(self, scores, batch):
            return scores + 5 * (batch.indices == worst)

    for name in ("ranker.SCORED_WHOLE", "scoring.SCORED_WHOLE", "scoring.FINALISTS"):
        monkeypatch.setattr(f"core.search.ranking.{name}", 150)
    monkeypatch.setattr("core.search.ranking.shortlist.CANDIDATES", 160)
    monkeypatch.setattr("core.search.ranking.scoring.STAGES", [*STAGES, Favour])
    ranker.warm_up()
    assert ranker.rank(intent, ranker.snapshot()).best(1).tolist() == [worst]


def test_clues_reach_photos_outside_the_shortlist(large, take_shortcuts, monkeypatch):
    take_shortcuts()
    monkeypatch.setattr("core.search.ranking.stages.narrowing.WEIGHED_WHOLE", 40)
    large.ranker.warm_up()
    snapshot = large.ranker.snapshot()
    blues = large.ranker.rank(Intent("blue"), snapshot)
    *reds, red = large.ranker.rank(Intent("red"), snapshot)[:6]
    shown = (*(each.photo.path for each in blues[:5]), red.photo.path)
    results = large.ranker.rank(Intent(clues=(Pointing(red.photo.path, shown),)), snapshot)
    assert {each.photo.path for each in reds} <= {each.photo.path for each in results.head}
    assert results[0].photo in [each.photo for each in reds] and len(results.head) <= 40
    assert len(set(results.order.tolist())) == len(results) == COUNT - len(shown)
