"""These texts are in users' libraries: a change that fails here makes them unreadable."""

import json
import subprocess
import sys

import pytest

from core.search import filters
from core.search.filters.facets import FACETS

ROME = """{"type": "place", "kind": "place", "label": "Rome",
    "names": ["rom", "roma", "rome", "ロ ー マ", "罗 马", "羅 馬"],
    "within": [], "by_folder": false, "tag": null}"""
BEN = '{"type": "person", "kind": "person", "label": "Ben", "tags": ["Ben"]}'
ANNA = '{"type": "person", "kind": "person", "label": "Anna Smith", "tags": ["Anna Smith"]}'
STORED = {
    "July 2019": """{"type": "date", "kind": "date", "label": "July 2019",
        "spans": [["2019-07-01", "2019-07-31"]],
        "part": {"name": "July", "first": [7, 1], "last": [7, 31], "rule": ""}, "year": 2019}""",
    "in Rome": ROME,
    "in Rome; same days": f"""{{"type": "same-days", "kind": "place",
        "label": "Rome and the same days without a location",
        "place": {ROME}, "days": ["2022-07-18"]}}""",
    "without a location": '{"type": "unlocated", "kind": "place", "label": "without a location"}',
    "Ben": BEN,
    "not Ben": f'{{"type": "not", "kind": "person", "label": "not Ben", "inner": {BEN}}}',
    "Anna or Ben": f"""{{"type": "any", "kind": "person", "label": "Anna Smith or Ben",
        "options": [{ANNA}, {BEN}]}}""",
    "in the Work folder": """{"type": "folder", "kind": "folder", "label": "Work",
        "words": "work", "whole": true}""",
    "file named sea": """{"type": "file", "kind": "file", "label": "sea",
        "pattern": "sea(?<![a-z]sea)(?![a-z])"}""",
    "tagged sunset": """{"type": "tag", "kind": "tag", "label": "sunset",
        "words": "sunset", "whole": true}""",
    'captioned "steps"': """{"type": "caption", "kind": "caption", "label": "“steps”",
        "words": "steps"}""",
    '"sea"': """{"type": "text", "kind": "text", "label": "“sea”",
        "words": "sea", "elsewhere": true}""",
    "Pixel 7 photos": """{"type": "camera", "kind": "camera", "label": "Pixel 7",
        "pattern": "pixel|nexus", "words": ["7"]}""",
    "screenshots": '{"type": "screenshot", "kind": "screenshot", "label": "screenshots"}',
    "videos": '{"type": "video", "kind": "video", "label": "videos"}',
    "videos too": '{"type": "either-kind", "kind": "video", "label": "photos and videos"}',
    "my favourites": '{"type": "favourite", "kind": "favourite", "label": "favourites"}',
    "in an album": '{"type": "any-album", "kind": "album", "label": "in any album"}',
}
ALBUM = {"type": "album", "kind": "album", "label": "Pets", "id": "7a", "name": "Pets"}
EVENT = {
    "type": "event",
    "kind": "event",
    "label": "Rome, May 2019",
    "name": "Rome, May 2019",
    "start": "2019-05-03",
    "end": "2019-05-04",
}
FACE = {"type": "face", "kind": "person", "label": "this person", "sha256": "7a", "box": [0.5] * 4}
ALONE = {"type": "nobody-else", "kind": "person", "label": "nobody else", "people": [FACE]}
TWO = {"type": "head-count", "kind": "person", "label": "2 people", "count": 2}
AREA = json.loads("""{"type": "area", "kind": "place", "label": "in the area around Fiji",
    "south": -20.5, "west": 170.0, "north": -10.0, "east": -170.0, "places": ["Fiji"]}""")


@pytest.mark.parametrize("messages", STORED)
def test_a_filter_keeps_its_released_form(chat, messages):
    (filter,) = chat.say(*messages.split("; ")).filters
    stored = json.loads(STORED[messages])
    assert filters.dump(filter) == stored
    assert filters.load(stored) == filter


def test_every_type_has_its_form_pinned():
    types = {name for facet in FACETS for name, _ in facet.types}
    others = (ALBUM, EVENT, FACE, ALONE, TWO, AREA)
    assert types <= {each["type"] for each in (*map(json.loads, STORED.values()), *others)}
    for stored in others:
        assert filters.dump(filters.load(stored)) == stored


def test_a_filter_from_another_release_loads():
    loaded = filters.load({"type": "tag", "kind": "tag", "label": "a", "words": "a", "new": 1})
    assert (loaded.words, loaded.whole) == ("a", True)


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        (None, "unknown type"),
        ({"type": ["tag"]}, "unknown type"),
        ({"type": "mood", "kind": "mood", "label": "happy"}, "unknown type 'mood'"),
        ({**json.loads(BEN), "kind": "mood"}, "unknown kind 'mood'"),
        ({**json.loads(BEN), "tags": "Ben"}, "filter.tags"),
        ({**json.loads(BEN), "label": None}, "filter.label"),
        ({"type": "person", "kind": "person", "label": "Ben"}, "filter.tags"),
        ({"type": "file", "kind": "file", "label": "a", "pattern": "("}, "filter.pattern"),
        ({"type": "file", "kind": "file", "label": "a", "pattern": 3}, "filter.pattern"),
        ({"type": "date", "kind": "date", "label": "a", "spans": [["2019-07-01"]]}, "filter.spans"),
        ({"type": "not", "kind": "tag", "label": "a", "inner": {"type": "mood"}}, "'mood'"),
    ],
)
def test_a_damaged_filter_is_refused_with_the_cause(stored, cause):
    with pytest.raises(ValueError, match=cause):
        filters.load(stored)


def test_reading_filters_does_not_import_cattrs():
    code = "import sys, core.search.filters; sys.exit('cattrs' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
