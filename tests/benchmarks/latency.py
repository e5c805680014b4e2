"""Warm answer times over the development labels. Run it on an idle machine:

python tests/benchmarks/latency.py ../shared
"""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from core.experiments.datasets import read_changes, read_chats
from core.library.care import exchange
from core.search.understanding.request import Request
from core.workspace import Workspace


def show(name, times):
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    median = statistics.median(times)
    print(f"{name:<34} median {median:6.0f} ms   95% {slow:6.0f} ms   n={len(times)}")


def time_chats(workspace, shared):
    answers = []
    for chat in read_chats(shared / "labels/chats-dev.jsonl")[:25]:
        conversation = workspace.conversation()
        answers += [conversation.ask(Request(step.say)) for step in chat.steps][1:]
    show("follow-up, first results", [answer.first_ms for answer in answers])
    show("follow-up, final results", [answer.final_ms for answer in answers])


def time_changes(workspace, shared):
    looks, answers = [], []
    for change in read_changes(shared / "labels/changes-dev.jsonl")[:10]:
        photo = str(shared / "photos" / change.references[0])
        conversation = workspace.conversation()
        started = time.perf_counter()
        conversation.look_at(photo)
        looks.append((time.perf_counter() - started) * 1000)
        answers.append(conversation.ask(Request(change.change, (photo,))))
    show("change, encoding the photo", looks)
    show("change, instant results", [answer.first_ms for answer in answers])
    show("change, reasoned results", [answer.final_ms for answer in answers])


def main(shared):
    with tempfile.TemporaryDirectory() as library, closing(Workspace(Path(library))) as workspace:
        vectors = shared / "vectors/photos.npz"
        exchange.import_vectors(workspace.library, workspace.encoder.name, vectors)
        workspace.library.add_folder(shared / "photos/gallery")
        workspace.scheduler(lambda progress: None).catch_up()
        workspace.warm_up()
        time_chats(workspace, shared)
        time_changes(workspace, shared)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
