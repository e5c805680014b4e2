"""Matches sidecar files to their photo by name, and reads them."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache
from os.path import splitext
from unicodedata import normalize

import resources
from core.media.containers import MAX_BLOCK
from core.media.formats import RAW_EXTENSIONS
from core.media.metadata.facts import Sources
from core.media.metadata.takeout import read_takeout
from core.media.metadata.xmp import read_xmp
from core.media.opening import open_regular

# Takeout clips a sidecar's name to this many characters, before any "(1)" and ".json".
_TAKEOUT_CLIP = 46
_SUPPLEMENT = ".supplemental-metadata"
_COPY_NUMBER = re.compile(r"(.*)(\(\d+\))", re.DOTALL)


def find_sidecars(name: str, siblings: Collection[str]) -> list[str]:
    """The photo's sidecars among its folder's names, most specific first.

    Looks up a fixed number of names, so ``siblings`` should be a set.
    """
    found = [candidate for candidate in xmp_names(name) if candidate in siblings]
    # Takeout composes accents, and macOS may take them apart again in either name.
    names = _takeout_names(*splitext(normalize("NFC", name)))
    spellings = (each for name in names for each in (name, normalize("NFD", name)))
    # The first match only: a looser form may be the sidecar of another photo.
    takeout = next((each for each in spellings if each in siblings), None)
    return [*found, takeout] if takeout else found


def xmp_names(name: str) -> list[str]:
    bases = dict.fromkeys((name, splitext(name)[0]))
    return [base + suffix for base in bases for suffix in (".xmp", ".XMP")]


def read_sidecars(path: str, sidecars: Sequence[str]) -> Sources:
    """``sidecars`` are paths, or names in the photo's folder. One that is broken is passed over."""
    sources: Sources = []
    for name in sidecars:
        sidecar = name if os.path.dirname(name) else os.path.join(os.path.dirname(path), name)
        with suppress(Exception), open_regular(sidecar) as file:
            if sidecar.lower().endswith(".json"):
                sources.append(("takeout", read_takeout(file.read(MAX_BLOCK))))
            else:
                sources.append(("sidecar", read_xmp(file.read(MAX_BLOCK))))
    return sorted(sources, key=lambda source: source[0] == "takeout")


def orientation_in(sidecars: Sources, path: str) -> int | None:
    """A JPEG that was developed from a RAW file is upright, whatever that file's sidecar says."""
    is_raw = splitext(path)[1].lower() in RAW_EXTENSIONS
    stated = (facts.orientation for _, facts in sidecars if is_raw or not facts.raw_only)
    return next(filter(None, stated), None)


def _takeout_names(stem: str, extension: str) -> Iterator[str]:
    forms = [(stem, "")]
    if match := _COPY_NUMBER.fullmatch(stem):
        forms.append((match[1], match[2]))
    # An edited copy shares the sidecar of its original.
    for base, number in list(forms):
        original, _, suffix = base.rpartition("-")
        if suffix.lower() in _edited_suffixes():
            forms.append((original, number))
            if not number and (match := _COPY_NUMBER.fullmatch(forms[-1][0])):
                forms.append((match[1], match[2]))
    for base, number in forms:
        for full in (base + extension + _SUPPLEMENT, base + extension, base):
            yield f"{full}{number}.json"
            if len(full) > _TAKEOUT_CLIP:
                yield f"{full[:_TAKEOUT_CLIP]}{number}.json"
        # The edited copy of a HEIC or PNG is a JPEG, and an extension's case may have changed.
        others = (".HEIC", ".heic", ".JPG", ".PNG") if base + number != stem else ()
        for other in (extension.swapcase(), *others):
            yield f"{(base + other + _SUPPLEMENT)[:_TAKEOUT_CLIP]}{number}.json"
            yield f"{base}{other}{number}.json"


@cache
def _edited_suffixes() -> frozenset[str]:
    return frozenset(resources.lines("words/takeout_edited.txt"))
