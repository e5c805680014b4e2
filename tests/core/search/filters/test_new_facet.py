"""A new kind of filter needs one file, which this is, and its entry in FACETS."""

import json
from dataclasses import dataclass

import numpy as np
import pytest

from core.search import filters
from core.search.filters.base import Filter, Mention
from core.search.filters.facet import Facet, Finder, Reset
from core.search.filters.facets import FACETS


@dataclass(frozen=True)
class FormatFilter(Filter):
    ending: str

    def _select(self, library):
        return np.array([photo.path.lower().endswith(self.ending) for photo in library.photos])


def find_formats(message, setting):
    for at, word in enumerate(message.words):
        if word in ("pngs", "jpgs"):
            yield Mention(at, at + 1, FormatFilter("format", word, f".{word[:-1]}"))


class FormatFacet(Facet):
    kind = "format"
    types = (("format", FormatFilter),)
    finders = (Finder(45, find_formats),)
    resets = (Reset("any format", "format"),)
    icon = "photo"


@pytest.fixture(autouse=True)
def registered():
    FACETS.append(FormatFacet())
    yield
    FACETS.pop()


def test_it_is_read_from_a_message_and_selects_photos(chat):
    reading = chat.say("a map, only pngs")
    assert reading.text == "a map"
    assert [(f.label, filters.icon(f)) for f in reading.filters] == [("pngs", "photo")]
    assert chat.finds("pngs") == {"screen"}
    assert chat.finds("jpgs from Rome") == {"rings"}


def test_later_turns_negate_replace_and_widen_it(chat):
    assert chat.chips("not jpgs") == ["not jpgs"]
    assert chat.finds("not jpgs") == {"screen"}
    assert chat.chips("pngs", "jpgs") == ["jpgs"]
    assert chat.chips("pngs", "also jpgs") == ["pngs or jpgs"]


@pytest.mark.parametrize("message", ["any format", "forget the format", "forget pngs"])
def test_it_is_taken_back(chat, message):
    assert chat.chips("pngs in 2019", message) == ["2019"]


@pytest.mark.parametrize("message", ["pngs", "not pngs", "pngs or jpgs"])
def test_it_is_saved_and_loaded(chat, message):
    (saved,) = chat.say(message).filters
    assert filters.load(json.loads(json.dumps(filters.dump(saved)))) == saved
