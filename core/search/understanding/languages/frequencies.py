"""wordfreq's files, read directly: importing it would slow a search, and Chinese needs more."""

import gzip
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any


@cache
def zipf(code: str) -> dict[str, float]:
    """How common a language's words are. At 3, where the list ends, one is one in a million."""
    _, *by_centibel = _read(f"small_{code}")
    return {word: 9 - rank / 100 for rank, some in enumerate(by_centibel) for word in some}


@cache
def simplifications() -> dict[int, str]:
    """From traditional Chinese characters, for ``str.translate``."""
    return dict(_read("_chinese_mapping"))


def _read(name: str) -> Any:
    import msgpack

    spec = find_spec("wordfreq")
    assert spec and spec.origin
    packed = (Path(spec.origin).parent / "data" / f"{name}.msgpack.gz").read_bytes()
    return msgpack.unpackb(gzip.decompress(packed), strict_map_key=False)
