"""Reads the text chunks of a PNG file."""

from collections.abc import Mapping

from core.media.metadata import dates
from core.media.metadata.facts import Facts, first_caption


def read_png_text(chunks: Mapping[bytes, bytes]) -> Facts:
    return Facts(
        digitised=dates.from_tag(chunks.get(b"Creation Time"), chunks.get(b"create-date")),
        title=first_caption(chunks.get(b"Title")),
        caption=first_caption(chunks.get(b"Description")),
    )
