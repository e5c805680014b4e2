"""Warm answer times over the development labels. Run it on an idle machine:

python tests/benchmarks/latency.py ../shared [--typed]

Messages arrive whole and at once, as from a pipe. With --typed, the models work ahead as they do in
the window, for a typist who takes 160 ms for each key, and no longer for Enter.
"""

import argparse
import statistics
import tempfile
import threading
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from core.experiments.datasets import read_changes, read_chats
from core.library.care import exchange
from core.search.understanding.request import Request
from core.workspace import Workspace

KEY_SECONDS = 0.16


def show(name, times):
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    median = statistics.median(times)
    print(f"{name:<34} median {median:6.0f} ms   95% {slow:6.0f} ms   n={len(times)}")


def ask(conversation, request, typed):
    if not typed:
        return conversation.ask(request)
    conversation.read_ahead(replace(request, say=""))
    begun, _, last_word = request.say.rpartition(" ")
    sent = threading.Event()
    at_the_last_space = replace(request, say=begun), sent
    reading = threading.Thread(target=conversation.read_ahead, args=at_the_last_space)
    reading.start()
    reading.join(KEY_SECONDS * len(last_word))
    searching = threading.Thread(target=conversation.search_ahead, args=(request, sent))
    searching.start()
    time.sleep(KEY_SECONDS)
    sent.set()
    return conversation.ask(request)


def time_chats(workspace, shared, typed):
    answers = []
    for chat in read_chats(shared / "labels/chats-dev.jsonl")[:25]:
        conversation = workspace.conversation()
        conversation.ask(Request(chat.steps[0].say))
        answers += [ask(conversation, Request(step.say), typed) for step in chat.steps[1:]]
    show("follow-up, first results", [answer.first_ms for answer in answers])
    show("follow-up, final results", [answer.final_ms for answer in answers])


def time_changes(workspace, shared, typed):
    looks, answers = [], []
    for change in read_changes(shared / "labels/changes-dev.jsonl")[:10]:
        photo = str(shared / "photos" / change.references[0])
        conversation = workspace.conversation()
        started = time.perf_counter()
        conversation.look_at(photo)
        looks.append((time.perf_counter() - started) * 1000)
        answers.append(ask(conversation, Request(change.change, (photo,)), typed))
    show("change, encoding the photo", looks)
    show("change, instant results", [answer.first_ms for answer in answers])
    show("change, reasoned results", [answer.final_ms for answer in answers])


def main(shared, typed):
    with tempfile.TemporaryDirectory() as library, closing(Workspace(Path(library))) as workspace:
        vectors = shared / "vectors/photos.npz"
        exchange.import_vectors(workspace.library, workspace.encoder.name, vectors)
        workspace.library.add_folder(shared / "photos/gallery")
        for slow in ("faces", "text"):
            workspace.library.settings.turn_analyser(slow, False)
        workspace.scheduler(lambda progress: None).catch_up()
        workspace.warm_up()
        time_chats(workspace, shared, typed)
        time_changes(workspace, shared, typed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--typed", action="store_true")
    given = parser.parse_args()
    main(given.shared.resolve(), given.typed)
