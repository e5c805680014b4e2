"""How time and memory grow from 10,000 to 100,000 photos, with all that a library can hold:

python -m tests.benchmarks.growth FOLDER ../shared [--sizes 10000 100000]

It adds to the libraries of `large_library`, so give it a folder of its own. All of it grows with
the library: a face for every two photos, text in one photo of ten, an outing for every 100, an
album of 50 for every 500, and a named person for every 2,000. Times are those of the processor, on
one thread, and no text is encoded during them, since that would hide the growth.
"""

import argparse
import multiprocessing
import shutil
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
from threadpoolctl import threadpool_limits

import resources
from core.library.index.stacks import Stacks
from core.values import Request
from core.workspace import Workspace
from tests.benchmarks import large_library, people, words

SEARCHES = {
    "a scene": ["a {thing} in the sun"],
    "a follow-up": ["a {thing} in the sun", "without people"],
    "a scene, a place and a year": ["a {thing} in Munich in 2019"],
    "a person": ["a {thing} with {name}"],
    "words": ['"{word}"'],
    "an event": ["a {thing} on our last trip"],
    "an album": ["a {thing} in the Keepers 3 album"],
}


def prepare(folder, count, vectors):
    directory = large_library.build(folder, count, vectors)
    with closing(Workspace(directory)) as workspace:
        library, collection = workspace.library, workspace.collection
        if collection.albums.all():
            return directory
        words.add_text(library, every=10)
        people.make_up_faces(library, count // 2)
        library.faces.group_new()
        book, photos = collection.people, library.catalog().photos
        covers = [book.current().cover(p) for p in book.current().listed() if not p.name]
        names = sorted(resources.words("filter_first_names") - {n.lower() for n in people.NAMES})
        names = [*people.NAMES, *map(str.title, names)]
        for face, name in zip(covers[: count // 2000], names, strict=False):
            book.naming.name_face(face, name)
        for number in range(count // 500):
            collection.albums.create(f"Keepers {number}", photos[500 * number : 500 * number + 50])
    return directory


def cpu_ms(work, *arguments):
    started = time.thread_time()
    work(*arguments)
    return 1000 * (time.thread_time() - started)


def search_ms(workspace, messages):
    """Of the last message, the second time, when its texts are known."""
    for _ in range(2):
        conversation = workspace.conversation(use_llm=False)
        times = [cpu_ms(conversation.ask, Request(message)) for message in messages]
    return times[-1]


def use(directory):
    """What a user waits for, from opening the library on."""
    with closing(Workspace(directory)) as workspace, threadpool_limits(1):
        library, collection = workspace.library, workspace.collection
        workspace.ranker.embedder.text("a dog")
        before = psutil.Process().memory_info().rss
        figures = {
            "opening, ms": cpu_ms(workspace.ranker.warm_up),
            "finding the events, ms": cpu_ms(collection.listed_events),
            "listing the people, ms": cpu_ms(collection.people.listed),
            "listing the albums, ms": cpu_ms(collection.summaries),
            "a photo's albums, ms": cpu_ms(collection.albums_of, library.catalog().photos[:1]),
            "stacking copies and bursts, ms": cpu_ms(Stacks.of, library.catalog()),
        }
        slots = list(zip(words.THINGS, people.NAMES[:5], words.WORDS[2000::300], strict=False))
        for title, messages in SEARCHES.items():
            talks = ([m.format(thing=t, name=n, word=w) for m in messages] for t, n, w in slots)
            times = [search_ms(workspace, talk) for talk in talks]
            figures[f"searching for {title}, ms"] = statistics.median(times)
        figures["memory beyond the models, MB"] = (
            psutil.Process().memory_info().rss - before
        ) / 1e6
    return figures


def upkeep(directory):
    """What indexing does after the photos have been read. The graph is built on one thread."""
    from core.library.index import face_grouping, graph

    graph.BUILD_THREADS = 1
    with closing(Workspace(directory)) as workspace, threadpool_limits(1):
        library = workspace.library
        faces = library.faces.current()
        faces.labels[:] = 0
        shutil.rmtree(library.cache / "search")
        return {
            "grouping all faces, ms": cpu_ms(face_grouping.regrouped, faces),
            "making the cache anew, ms": cpu_ms(workspace.ranker.index.update_cache),
        }


def alone(work, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def main():
    parts = {"use": use, "upkeep": upkeep}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--sizes", type=int, nargs=2, default=[10_000, 100_000])
    parser.add_argument("--only", choices=parts, action="append")
    given = parser.parse_args()
    vectors, (few, many) = given.shared / "vectors/photos.npz", given.sizes
    directories = [prepare(given.folder, count, vectors) for count in given.sizes]
    print(f"{'':<48}{few:>10,}{many:>10,}{many / few:>8.1f}×")
    for part in given.only or parts:
        small, large = (alone(parts[part], directory) for directory in directories)
        for name in small:
            ratio = large[name] / small[name]
            print(f"{name:<48}{small[name]:>10,.1f}{large[name]:>10,.1f}{ratio:>8.1f}×", flush=True)


if __name__ == "__main__":
    main()
