"""Searching a large library that `large_library` built. On an idle machine:

python -m tests.benchmarks.search_at_scale FOLDER/library-100000 ../shared [--only warm ...]

The part "indexing" adds a few hundred photos to the library.
"""

import argparse
import json
import multiprocessing
import statistics
import subprocess
import sys
import threading
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from timeit import timeit
from unittest import mock

import numpy as np
from PIL import Image

from core import priority
from core.experiments.datasets import read_chats
from core.library.index.matrix import Matrix
from core.library.library import Library
from core.search.ranking.scoring import SCORED_WHOLE
from core.search.ranking.shortlist import near_photos
from core.search.ranking.snapshot import Snapshot
from core.search.understanding.request import Request
from core.workspace import Workspace
from models import download, idle, manifest
from tests.benchmarks import large_library
from tests.benchmarks.memory import show_memory, showing_peak

PARTS = ("warm", "indexing", "recall", "memory", "cold")
FILTERS = (
    *("in Paris", "in 2019", "in Munich", "not in Austria", "with Anna", "taken with the Pixel 7"),
    *("in July", "tagged zoo", "before 2015", "in the Garden folder"),
)
BASELINE = """
import sys, torch
from transformers import AutoModel, AutoTokenizer
model = AutoModel.from_pretrained(sys.argv[1]).eval()
tokens = AutoTokenizer.from_pretrained(sys.argv[1])(
    sys.argv[2:], padding="max_length", max_length=64, return_tensors="pt")
with torch.inference_mode():
    model.get_text_features(input_ids=tokens["input_ids"])
"""


def show(name, times):
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    median = statistics.median(times)
    print(f"{name:<44} median {median:5.0f} ms   95% {slow:5.0f} ms   n={len(times)}", flush=True)


def chats(shared):
    found = read_chats(shared / "labels/chats-dev.jsonl")
    return [[step.say for step in chat.steps] for chat in found]


def first_ms(workspace, messages, use_llm=True):
    conversation = workspace.conversation(use_llm)
    return [conversation.ask(Request(message)).first_ms for message in messages]


def time_searches(workspace, talks, title, pause=0.0):
    """No text is asked twice, so every time includes an encoding."""
    plain, later, filtered = [], [], []
    for number, talk in enumerate(talks):
        time.sleep(pause)
        if number % 2:
            filtered += first_ms(workspace, [f"{talk[0]}, {FILTERS[number // 2 % len(FILTERS)]}"])
        else:
            first, *rest = first_ms(workspace, talk[:2] if pause else talk)
            plain, later = [*plain, first], later + rest
    show(f"{title}first message", plain)
    show(f"{title}first message with a filter", filtered)
    show(f"{title}follow-up", later)


def warm(workspace, shared):
    texts = [talk[0] for talk in chats(shared)[100:120]]
    encode = workspace.encoder.encode_texts
    show("encoding a text alone", [1000 * timeit(partial(encode, [t]), number=1) for t in texts])
    time_searches(workspace, chats(shared)[:40], "")
    later = (first_ms(workspace, talk, use_llm=False)[1:] for talk in chats(shared)[80:100])
    show("follow-up with --no-llm, CAST included", [ms for times in later for ms in times])
    show("a filter alone", [first_ms(workspace, [f"photos {words} 2020"])[0] for words in FILTERS])


def write_batches(directory, vectors, headers, started, stop):
    """As an indexer in another process: 100 headers a second, or 2 vectors five times a second."""
    with closing(Library(directory)) as library:
        [(number,)] = library.database.rows("SELECT max(id) FROM files")
        pending = {}
        while not stop.wait(0.2):
            if headers or not pending:
                count = 20 if headers else 200
                pending |= large_library.read_headers(library, range(number, number + count))
                number += count
            if not headers:
                large_library.embed(library, dict(pending.popitem() for _ in range(2)), vectors)
            started.set()
        if pending:
            large_library.embed(library, pending, vectors)


def indexing(workspace, shared):
    """The writer makes the catalog change before every search; a thread keeps the encoder busy."""
    spawn = multiprocessing.get_context("spawn")
    for headers, title in ((True, "reading headers, "), (False, "embedding, ")):
        started, stop = spawn.Event(), spawn.Event()
        given = workspace.library.directory, shared / "vectors/photos.npz", headers, started, stop
        workers = [spawn.Process(target=write_batches, args=given)]
        if not headers:
            workers.append(threading.Thread(target=encode_images, args=(workspace, stop)))
        for worker in workers:
            worker.start()
        try:
            if not started.wait(120):
                sys.exit("the writer did not start")
            time_searches(workspace, chats(shared)[40 + 20 * headers :][:20], title, pause=0.3)
        finally:
            stop.set()
            for worker in workers:
                worker.join()


def encode_images(workspace, stop):
    while not stop.is_set():
        workspace.pacer.step()
        images = [Image.new("RGB", (224, 224))] * 2
        priority.in_background(partial(workspace.encoder.encode_images, images))


def with_exact_vectors(ranker):
    """A snapshot whose matrix holds the database's vectors as floats, however many they are."""
    snapshot = ranker.snapshot()
    table, rows = snapshot.table, np.arange(len(snapshot.table))
    blocks = np.array_split(rows, len(rows) // 4096 + 1)
    with mock.patch("core.library.index.matrix.CODED_FROM", len(rows) + 1):
        floats = Matrix().extended(
            (ranker.index.vectors.exact(table, b) for b in blocks), len(rows)
        )
    vocabulary = snapshot.vocabulary
    return Snapshot(
        snapshot.catalog,
        replace(table, matrix=floats),
        None,
        vocabulary.user_data,
        vocabulary.texts,
    )


def recall(workspace, shared, count=40):
    """Of the ten best by an exact scan, with the same calibration and the same space."""
    ranker, found = workspace.ranker, {}
    snapshot = with_exact_vectors(ranker)
    graph = ranker.graph(snapshot)
    for talk in chats(shared)[-count:]:
        conversation = workspace.conversation(use_llm=False)
        for turn, message in enumerate(talk[:2]):
            answer = conversation.ask(Request(message))
            if answer.space is None or answer.intent.filters:
                continue
            # Without a graph the scan is exact already, but CAST would order only its finalists.
            whole = len(snapshot.photos) if answer.space.transform else SCORED_WHOLE
            with mock.patch("core.search.ranking.scoring.SCORED_WHOLE", whole):
                exact = ranker.scorer(answer.intent, snapshot, answer.space).ranked(
                    np.flatnonzero(snapshot.embedded)
                )
            kind = "follow-up" if turn else "first message"
            kind += ", CAST" * bool(answer.space.transform)
            if graph and not answer.intent.boosts and not answer.intent.without:
                near = near_photos(graph, answer.intent, answer.space, snapshot)
                found.setdefault(f"hnswlib's candidates, {kind}", []).append(
                    near[exact.best(10)].mean()
                )
            shown = np.isin(exact.best(10), answer.results.best(10)).mean()
            found.setdefault(f"results shown, {kind}", []).append(shown)
            if answer.intent.boosts or answer.intent.without:
                found.setdefault("results shown, with a boost or exclusion", []).append(shown)
            error = abs(answer.matches - exact.matches) / max(exact.matches, 1)
            found.setdefault("", []).append(error)
    print(f"{'count of matches, mean error':<44} {np.mean(found.pop('')):.1%}")
    for name, shares in sorted(found.items()):
        print(f"{name:<44} recall@10 {np.mean(shares):.3f}   n={len(shares)}")


def memory(workspace, shared):
    workspace.warm_up()
    conversation = workspace.conversation()
    for message in ("a dog", "in the snow"):
        conversation.ask(Request(message))
    show_memory("memory, searching")
    photo = min((shared / "photos/home").rglob("*.jpg"))
    with showing_peak("peak memory, a photo with a change"):
        conversation.ask(Request("but at night", (str(photo),)))
    show_memory("memory, after a photo with a change")
    time.sleep(idle.LANGUAGE_MODEL_SECONDS + 1)
    show_memory("memory, idle")


def cold(directory):
    """Whole processes, with their files in the page cache."""
    folder, message = download.local_folder(manifest.encoders()[0]), "a dog on the beach"
    search = ["-m", "desktop_app.cli", "--library", directory, "search", "--json", message]
    seconds = {}
    for name, arguments, runs in (
        ("baseline", ["-c", BASELINE, folder, message], 2),
        ("search", search, 4),
    ):
        times = []
        for _ in range(runs + 1):
            started = time.perf_counter()
            done = subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
            times.append(time.perf_counter() - started)
        seconds[name] = statistics.median(times[1:])
    ours, plain, photos = (
        seconds["search"],
        seconds["baseline"],
        json.loads(done.stdout)["searched"],
    )
    print(f"cold search of {photos:,} photos: {ours:.2f} s")
    print(f"baseline's load and first query: {plain:.2f} s, {plain / ours:.1f} times as long")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--only", choices=PARTS, action="append")
    given = parser.parse_args()
    parts = given.only or PARTS
    if not (given.library / "library.db").exists():
        sys.exit(f"{given.library} is no library; build one with tests.benchmarks.large_library")
    # So that "memory" need not wait minutes for the models to be unloaded.
    idle.IMAGE_TOWER_SECONDS = idle.LANGUAGE_MODEL_SECONDS = 30
    with closing(Workspace(given.library)) as workspace:
        workspace.ranker.index.update_cache()
    for part in (memory, warm, recall, indexing):
        if part.__name__ in parts:
            with closing(Workspace(given.library)) as workspace:
                workspace.ranker.warm_up()
                first_ms(workspace, ["a photo to warm up, in Rome", "with another"])
                print(f"-- {part.__name__}, {len(workspace.ranker.snapshot().photos):,} photos")
                part(workspace, given.shared.resolve())
    if "cold" in parts:
        cold(given.library)


if __name__ == "__main__":
    main()
