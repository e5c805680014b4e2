"""Times searches for words beside searches for scenes, in a library whose photos all have text:

python -m tests.benchmarks.words FOLDER 100000 ../shared/vectors/photos.npz

It adds made-up text to the library of `large_library`, so give it a folder of its own. A third of
the photos are receipts of about 80 words, and the rest signs of about 6. No query is repeated.
"""

import random
import statistics
import sys
import time
from contextlib import closing
from itertools import accumulate

from wordfreq import top_n_list

from core.values import Request
from core.workspace import Workspace
from tests.benchmarks.large_library import build
from tests.texts import record

WORDS = [word for word in top_n_list("en", 40_000) if word.isalpha() and word.isascii()]
ZIPF = list(accumulate(1 / rank for rank in range(20, 20 + len(WORDS))))
THINGS = """dog cat horse bicycle pizza train boat kite giraffe umbrella clock bench sandwich
    surfboard elephant""".split()  # noqa: SIM905


def add_text(library, every=1):
    sql = "SELECT sha256 FROM files WHERE sha256 NOT IN (SELECT sha256 FROM texts)"
    contents, chance = (
        [sha256 for (sha256,) in library.database.rows(sql)[::every]],
        random.Random(0),
    )

    def line():
        return " ".join(chance.choices(WORDS, cum_weights=ZIPF, k=3))

    for start in range(0, len(contents), 1000):
        with library.database.write() as db:
            for sha256 in contents[start : start + 1000]:
                prices = (f"{line()} {chance.random() * 99:.2f}" for _ in range(20))
                receipt = chance.random() < 1 / 3
                record(library, db, sha256, [*prices, "Total"] if receipt else [line(), line()])


def median_ms(workspace, messages):
    times = []
    for message in messages:
        conversation, started = workspace.conversation(use_llm=False), time.perf_counter()
        list(conversation.ask(Request(message)).results[:50])
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times)


def main(folder, count, vectors):
    with closing(Workspace(build(folder, int(count), vectors))) as workspace:
        add_text(workspace.library)
        workspace.warm_up()
        long = [word for word in WORDS if len(word) >= 5]
        rare, common, some = long[8000::500][:15], long[20:35], long[3000::100][:15]
        searches = {
            "words, demanded": [f'"{word}"' for word in rare],
            "words, demanded, common": [f'"{word}"' for word in common],
            "words, demanded, misread": [f'"{w[:2]}q{w[3:]}"' for w in long[8002::500][:15]],
            "words, with a scene": [f"the sign that says {word}" for word in some],
            "words, no syntax": long[9001::500][:15],
            "scene": [f"a {thing} in the sun" for thing in THINGS],
        }
        for name, messages in searches.items():
            print(f"{name:<28}{median_ms(workspace, messages):7.1f} ms")
        workspace.ranker.snapshot().vocabulary.texts = None
        plain = median_ms(workspace, [f"a {thing} in the rain" for thing in THINGS])
        print(f"{'scene, with words left out':<28}{plain:7.1f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
