"""The installed command on the evaluation photos."""

import json
import re
import shutil

import numpy as np
import pytest


@pytest.fixture(autouse=True)
def no_reading(thatphoto):
    """A glance at each of thousands of photos would take minutes."""
    thatphoto.json("analysers", "off", "text")


def labels(shared, name):
    return [json.loads(line) for line in (shared / "labels" / name).read_text().splitlines()]


def test_vectors_match_the_reference(thatphoto, shared, tmp_path):
    reference = np.load(shared / "vectors/photos.npz")
    rows = range(0, len(reference["path"]), 600)
    for row in rows:
        shutil.copy(shared / "photos" / reference["path"][row].decode(), tmp_path)
    thatphoto.json("index", tmp_path)
    thatphoto.json("vectors", "export", tmp_path / "ours.npz")
    ours = np.load(tmp_path / "ours.npz")
    assert (str(ours["encoder"]), ours["vectors"].dtype) == (str(reference["encoder"]), np.float16)
    by_content = dict(zip(ours["sha256"], ours["vectors"].astype(float), strict=True))
    assert (
        min(by_content[reference["sha256"][row]] @ reference["vectors"][row] for row in rows) > 0.99
    )


def test_every_format_is_indexed(thatphoto, shared):
    indexed = thatphoto.json("index", shared / "formats")
    others = {".xmp", ".json", ".aae", ".md", ".txt"}
    files = [p for p in (shared / "formats").rglob("*") if p.is_file() and p.name != "LICENSE"]
    assert indexed["skipped"] == []
    assert indexed["photos"] == sum(path.suffix.lower() not in others for path in files)
    assert "鳥鳥" in thatphoto.json("search", "birds")["results"][0]["path"]


def test_the_gallery_reuses_imported_vectors_and_chats_find_their_photos(thatphoto, shared):
    thatphoto.json("vectors", "import", shared / "vectors/photos.npz")
    indexed = thatphoto.json("index", shared / "photos/gallery")
    assert (indexed["photos"], indexed["embedded"]) == (3314, 0)
    chats = labels(shared, "chats-dev.jsonl")[:20]
    requests = [
        {"say": turn["say"], "new": turn["kind"] == "start"}
        for chat in chats
        for turn in chat["turns"]
    ]
    answers = thatphoto.chat(requests)
    ends = np.cumsum([len(chat["turns"]) for chat in chats]) - 1
    found = [
        any(result["path"].endswith(chat["target"]) for result in answers[end]["results"])
        for chat, end in zip(chats, ends, strict=True)
    ]
    assert sum(found) >= 17


FILTERS = {
    "July 2019": lambda row: row["day"].startswith("2019-07"),
    "before 2020": lambda row: row["day"] < "2020",
    "in December": lambda row: row["day"][5:7] == "12",
    "photos from france": lambda row: row["country"] == "France",
    "in Nice": lambda row: row["city"] == "Nice",
    "in München": lambda row: row["city"] == "Munich",
    "not in Turkey": lambda row: row["country"] != "Turkey",
    "taken with the Pixel 7": lambda row: row["camera"] == "Pixel 7",
    "with Grandma": lambda row: "Grandma" in row["keywords"],
    "in the Lockdown folder": lambda row: "/Lockdown/" in row["path"],
}
# Their captions decide which of these the library holds.
SUBJECTS = """
    dog cat horse giraffe zebra elephant bear sheep cow bird train bus airplane boat motorcycle
    truck pizza cake sandwich banana broccoli laptop phone toilet kitchen bathroom bed clock
    umbrella kite surfboard skateboard tennis baseball frisbee snow beach vase hydrant bench
    penguin volcano fireworks kangaroo saxophone pyramid submarine tiger astronaut windmill
    jellyfish lighthouse sushi crocodile violin dinosaur snake panda igloo peacock octopus robot
    ballerina hedgehog harp waterfall camel dolphin butterfly cactus rainbow gorilla piano chess
    canoe owl castle trampoline squirrel helicopter
""".split()  # noqa: SIM905


def test_the_home_library(thatphoto, shared):
    """One test, because indexing its 239 photos takes a minute."""
    home, rows = shared / "photos/home", labels(shared, "home.jsonl")
    assert thatphoto.json("index", home)["photos"] == len(rows)

    fields = ("city", "country", "camera", "keywords", "width", "height")
    for row, info in zip(
        rows, thatphoto.json("info", *(home / r["path"] for r in rows)), strict=True
    ):
        assert info["taken"][:10] == row["day"]
        assert [info[field] for field in fields] == [row[field] for field in fields]

    answers = thatphoto.chat([{"say": say, "new": True, "top": 500} for say in FILTERS])
    for (say, passes), answer in zip(FILTERS.items(), answers, strict=True):
        expected = {str(home / row["path"]) for row in rows if passes(row)}
        assert {result["path"] for result in answer["results"]} == expected, say
        assert answer["matches"] == len(expected)

    def mentions(word):
        return [
            sum(bool(re.search(rf"\b{word}(e?s)?\b", c.lower())) for c in row["captions"])
            for row in rows
        ]

    counts = {word: np.array(mentions(word)) for word in SUBJECTS}
    answers = thatphoto.chat([{"say": word, "new": True} for word in SUBJECTS])
    matches = {word: answer["matches"] for word, answer in zip(SUBJECTS, answers, strict=True)}
    absent = [matches[word] == 0 for word in SUBJECTS if not counts[word].any()]
    present = [
        max(1, (counts[word] >= 3).sum() / 3) <= matches[word] <= 2 * (counts[word] > 0).sum() + 3
        for word in SUBJECTS
        if (counts[word] >= 3).any()
    ]
    print(f"absent: {sum(absent)} of {len(absent)}; present: {sum(present)} of {len(present)}")
    assert np.mean(absent) >= 0.9 and np.mean(present) >= 0.9
