"""Reads IPTC IIM records, which older tools write instead of XMP."""

from collections import defaultdict

from core.media.metadata import dates, keywords
from core.media.metadata.facts import Facts, all_titles, clean, first_caption, place_tags

_MARKER = 0x1C
_APPLICATION_RECORD = 2
_TITLE, _KEYWORDS, _DATE, _TIME, _HEADLINE, _CAPTION = 5, 25, 55, 60, 105, 120
_DIGITISED, _CITY, _REGION, _COUNTRY_CODE, _COUNTRY = 62, 90, 95, 100, 101


def read_iptc(block: bytes) -> Facts:
    fields: dict[int, list[bytes]] = defaultdict(list)
    at = 0
    while at + 5 <= len(block) and block[at] == _MARKER:
        end = at + 5 + int.from_bytes(block[at + 3 : at + 5])
        if block[at + 1] == _APPLICATION_RECORD:
            fields[block[at + 2]].append(block[at + 5 : end])
        at = end
    times = (day + b" " + time for day in fields[_DATE] for time in fields[_TIME])
    place = fields[_CITY], fields[_REGION], fields[_COUNTRY] + fields[_COUNTRY_CODE]
    return Facts(
        taken=dates.from_tag(*times, *fields[_DATE]),
        digitised=dates.from_tag(*fields[_DIGITISED]),
        place=place_tags(*(next(iter(values), None) for values in place)),
        title=all_titles(*fields[_TITLE], *fields[_HEADLINE]),
        caption=first_caption(*fields[_CAPTION]),
        keywords=keywords.split(list(map(clean, fields[_KEYWORDS]))),
    )
