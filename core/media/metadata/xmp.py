"""Reads XMP, embedded or from a sidecar."""

import re
from collections import defaultdict
from contextlib import suppress
from xml.etree.ElementTree import Element

from defusedxml import ElementTree

import resources
from core.media.metadata import dates, regions
from core.media.metadata.facts import (
    Facts,
    Position,
    clean,
    degrees,
    distinct,
    first_caption,
    first_rating,
    valid_position,
)
from core.media.metadata.fields import Box

_RDF = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}"
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
# With its namespace, because Microsoft's property of that name is a percentage.
_RATING = "{http://ns.adobe.com/xap/1.0/}Rating"
_PACKET = re.compile(rb"<((?:\w+:)?(?:xmpmeta|xapmeta|RDF))\b.*</\1>", re.DOTALL)
_HIERARCHIES = {"hierarchicalSubject": "|", "TagsList": "/", "LastKeywordXMP": "/"}


def read_xmp(packet: bytes) -> Facts:
    if packet.startswith((b"\xff\xfe", b"\xfe\xff")):
        packet = packet.decode("utf-16", "ignore").encode()
    match = _PACKET.search(packet)
    if match is None:
        return Facts()
    root = ElementTree.fromstring(match[0].replace(b"\0", b"").decode("utf-8", "replace"))
    values: dict[str, list[str]] = defaultdict(list)
    ratings: list[str | None] = []
    # Top-level properties only: nested ones describe other things, such as editing presets.
    for rdf in root.iter(f"{_RDF}RDF"):
        for description in rdf:
            for name, texts in _properties(description):
                values[name] += texts
            ratings += [description.get(_RATING), description.findtext(_RATING)]
    paths = [path.split(gap) for name, gap in _HIERARCHIES.items() for path in values[name]]
    faces = _faces(root)
    named = [name for name, _ in faces]
    taken = dates.from_tag(
        *values["DateTimeOriginal"],
        *values["DateCreated"],
        *values["CreateDate"],
        *values["DateTimeDigitized"],
        *values["CreationDate"],
    )
    return Facts(
        taken=taken or dates.from_utc_tag(*values["GPSTimeStamp"], *values["GPSDateTime"]),
        saved=dates.from_tag(*values["ModifyDate"]),
        position=_position(values["GPSLatitude"], values["GPSLongitude"]),
        camera=clean(next(iter(values["Model"]), None)),
        caption=first_caption(*values["description"], *values["title"], *values["Headline"]),
        keywords=distinct([*values["subject"], *(path[-1] for path in paths)]),
        people=distinct([*named, *values["PersonInImage"], *_filed_as_people(paths)]),
        regions=[(name, box) for name, box in faces if box],
        screenshot="Screenshot" in values["UserComment"],
        rating=first_rating(*ratings),
    )


def _properties(element: Element) -> list[tuple[str, list[str]]]:
    """RDF lets a property be an attribute, an element, or an element holding a list."""
    found = [(_local(name), [value]) for name, value in element.attrib.items()]
    for child in element:
        items = child.findall(f"*/{_RDF}li") or [child]
        items.sort(key=lambda item: item.get(_LANGUAGE) != "x-default")
        found.append((_local(child.tag), [text for i in items if (text := (i.text or "").strip())]))
    return found


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _faces(root: Element) -> list[tuple[str, Box | None]]:
    """The named regions: the Metadata Working Group's if there are any, or else Microsoft's."""
    standard: list[tuple[str, Box | None]] = []
    microsoft: list[tuple[str, Box | None]] = []
    blocks = (each for each in root.iter() if _local(each.tag) in ("Regions", "RegionInfo"))
    for element in dict.fromkeys(element for block in blocks for element in block.iter()):
        region = {name: texts[0] for name, texts in _properties(element) if texts}
        if name := clean(region.get("PersonDisplayName")):
            microsoft.append((name, regions.from_corner(region.get("Rectangle", "").split(","))))
        elif name := clean(region.get("Name")):
            inner = dict(each for part in element.iter() for each in _properties(part))
            area = [" ".join(inner.get(side, ())) for side in "xywh"]
            kind = region.get("Type", "Face")
            if kind in ("Face", "Pet"):
                standard.append((name, regions.from_centre(area) if kind == "Face" else None))
    if any(box for _, box in standard):
        microsoft = [(name, None) for name, _ in microsoft]
    return standard + microsoft


def _filed_as_people(paths: list[list[str]]) -> list[str]:
    roots = resources.lines("words/people_roots.txt")
    groups = {part for path in paths for part in path[:-1]}
    filed = (path[-1] for path in paths if len(path) > 1 and path[0].strip().lower() in roots)
    return [name for name in filed if name not in groups and name.lower() != "unknown"]


def _position(latitudes: list[str], longitudes: list[str]) -> Position | None:
    def angle(text: str) -> float:
        return degrees(map(float, text.rstrip("NSEWnsew ").split(",")), text[-1])

    with suppress(IndexError, ValueError):
        return valid_position(angle(latitudes[0]), angle(longitudes[0]))
    return None
