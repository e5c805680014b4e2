"""Reads XMP, embedded or from a sidecar."""

import re
from collections import defaultdict
from contextlib import suppress
from fractions import Fraction
from xml.etree.ElementTree import Element

from defusedxml import ElementTree

from core.media.formats import RAW_EXTENSIONS
from core.media.metadata import dates, keywords, regions
from core.media.metadata.facts import (
    Facts,
    PlaceTags,
    Position,
    all_titles,
    clean,
    degrees,
    distinct,
    first_caption,
    first_rating,
    place_tags,
    valid_position,
)
from core.media.metadata.fields import Box

_RDF = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}"
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
# With its namespace, because Microsoft's property of that name is a percentage.
_RATING = "{http://ns.adobe.com/xap/1.0/}Rating"
_PACKET = re.compile(rb"<((?:\w+:)?(?:xmpmeta|xapmeta|RDF))\b.*</\1>", re.DOTALL)
_HIERARCHIES = {
    "hierarchicalSubject": "|",
    "TagsList": "/",
    "LastKeywordXMP": "/",
    "CatalogSets": "|",
}
_ANGLE_PART = re.compile(r"-?\d+(?:\.\d+)?(?:/\d+)?")

Values = dict[str, list[str]]


def read_xmp(packet: bytes) -> Facts:
    if packet.startswith((b"\xff\xfe", b"\xfe\xff")):
        packet = packet.decode("utf-16", "ignore").encode()
    match = _PACKET.search(packet)
    if match is None:
        return Facts()
    root = ElementTree.fromstring(match[0].replace(b"\0", b"").decode("utf-8", "replace"))
    values: Values = defaultdict(list)
    ratings: list[str | None] = []
    # Top-level properties only: nested ones describe other things, such as editing presets.
    for rdf in root.iter(f"{_RDF}RDF"):
        for description in rdf:
            for name, texts in _properties(description):
                values[name] += texts
            ratings += [description.get(_RATING), description.findtext(_RATING)]
    flat = (keywords.split(values[name]) for name in ("subject", "Keywords", "keywords"))
    paths = [path.split(gap) for name, gap in _HIERARCHIES.items() for path in values[name]]
    faces, pets = _regions(root)
    taken = dates.from_iso_tag(*values["DateTimeOriginal"], *values["DateCreated"])
    owners = *values["SidecarForExtension"], *values["RawFileName"]
    return Facts(
        taken=taken or dates.from_utc_tag(*values["GPSTimeStamp"], *values["GPSDateTime"]),
        digitised=dates.from_tag(
            *values["CreateDate"], *values["DateTimeDigitized"], *values["CreationDate"]
        ),
        saved=dates.from_tag(*values["ModifyDate"]),
        position=_position(values),
        place=_place(values) or _place(_locations(root)),
        camera=clean(next(iter(values["Model"]), None)),
        title=all_titles(*values["title"][:1], *values["Headline"]),
        caption=first_caption(*values["description"], *values["Caption"], *values["notes"]),
        keywords=[*(path for each in flat for path in each), *paths, *([pet] for pet in pets)],
        people=distinct([*dict(faces), *values["PersonInImage"], *values["People"]]),
        regions=[(name, box) for name, box in faces if box and keywords.is_a_name(name)],
        screenshot="Screenshot" in values["UserComment"],
        rating=first_rating(*ratings),
        orientation=next((n for n in range(1, 9) if str(n) in values["Orientation"]), None),
        raw_only=any(f".{name.rpartition('.')[2].lower()}" in RAW_EXTENSIONS for name in owners),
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


def _regions(root: Element) -> tuple[list[tuple[str, Box | None]], list[str]]:
    """The named faces, and the pets. The Metadata Working Group's boxes come before Microsoft's."""
    pets = []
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
            if region.get("Type", "Face") == "Face":
                standard.append((name, regions.from_centre(area)))
            elif region["Type"] == "Pet":
                pets.append(name)
    if any(box for _, box in standard):
        microsoft = [(name, None) for name, _ in microsoft]
    return standard + microsoft, pets


def _locations(root: Element) -> Values:
    """IPTC's newer form nests the place's names."""
    values: Values = defaultdict(list)
    for block in root.iter():
        if _local(block.tag) in ("LocationCreated", "LocationShown"):
            for name, texts in (each for part in block.iter() for each in _properties(part)):
                values[name] += texts
    return values


def _place(values: Values) -> PlaceTags | None:
    region = values["State"] + values["ProvinceState"]
    country = values["Country"] + values["CountryName"] + values["CountryCode"]
    return place_tags(*(next(iter(names), None) for names in (values["City"], region, country)))


def _position(values: Values) -> Position | None:
    """The standard form is "104,59.418W". Others are decimal, or have the letter apart."""

    def angle(name: str, *as_drones_spell_it: str) -> float:
        text = next((each for key in (name, *as_drones_spell_it) for each in values[key]), "")
        letters = re.findall(r"(?<![a-z])[NSEW]", text, re.IGNORECASE) + values[f"{name}Ref"]
        parts = [float(Fraction(part)) for part in _ANGLE_PART.findall(text)]
        hemisphere = "S" if text.startswith("-") else "".join(letters)
        return degrees([abs(parts[0]), *parts[1:]], hemisphere)

    with suppress(IndexError, ZeroDivisionError, OverflowError):
        longitude = angle("GPSLongitude", "GpsLongitude", "GpsLongtitude")
        return valid_position(angle("GPSLatitude", "GpsLatitude"), longitude)
    return None
