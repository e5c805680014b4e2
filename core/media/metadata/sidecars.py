"""Matches sidecar files to their photo by name."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from os.path import splitext

import resources

# Takeout clips a sidecar's name to this many characters, before any "(1)" and ".json".
_TAKEOUT_CLIP = 46
_SUPPLEMENT = ".supplemental-metadata"
_COPY_NUMBER = re.compile(r"(.*)(\(\d+\))", re.DOTALL)


def find_sidecars(name: str, siblings: Collection[str]) -> list[str]:
    """The photo's sidecars among its folder's names, most specific first.

    Looks up a fixed number of names, so ``siblings`` should be a set.
    """
    stem, extension = splitext(name)
    xmp = (base + suffix for base in (name, stem) for suffix in (".xmp", ".XMP"))
    found = [candidate for candidate in dict.fromkeys(xmp) if candidate in siblings]
    # The first match only: a looser form may be the sidecar of another photo.
    takeout = next((n for n in _takeout_names(stem, extension) if n in siblings), None)
    return [*found, takeout] if takeout else found


def _takeout_names(stem: str, extension: str) -> Iterator[str]:
    forms = [(stem, "")]
    if match := _COPY_NUMBER.fullmatch(stem):
        forms.append((match[1], match[2]))
    # An edited copy shares the sidecar of its original.
    for base, number in list(forms):
        if base.endswith(_edited_suffixes()):
            suffix = next(suffix for suffix in _edited_suffixes() if base.endswith(suffix))
            forms.append((base.removesuffix(suffix), number))
            if not number and (match := _COPY_NUMBER.fullmatch(forms[-1][0])):
                forms.append((match[1], match[2]))
    for base, number in forms:
        for full in (base + extension + _SUPPLEMENT, base + extension, base):
            yield f"{full}{number}.json"
            if len(full) > _TAKEOUT_CLIP:
                yield f"{full[:_TAKEOUT_CLIP]}{number}.json"
        if base + number != stem:
            # The edited copy of a HEIC or PNG is a JPEG.
            for original in (".HEIC", ".heic", ".JPG", ".PNG"):
                yield f"{(base + original + _SUPPLEMENT)[:_TAKEOUT_CLIP]}{number}.json"
                yield f"{base}{original}{number}.json"


@cache
def _edited_suffixes() -> tuple[str, ...]:
    return tuple(f"-{word}" for word in resources.lines("words/takeout_edited.txt"))
