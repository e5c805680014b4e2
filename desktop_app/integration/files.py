"""Writes and removes the files of an integration."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template

import resources
from models.storage import replacing

ACTION = "Find similar with changes"
WITH_CHANGES = ("--with-changes", "--")


def filled(template: str, **values: str) -> bytes:
    return Template(resources.text(f"desktop/{template}")).substitute(values).encode()


def write(contents: Mapping[Path, bytes], executable: Iterable[Path]) -> list[str]:
    for path, content in contents.items():
        with replacing(path) as partial:
            partial.write_bytes(content)
    for path in executable:
        path.chmod(0o755)
    return list(map(str, contents))


def remove(paths: Iterable[Path]) -> list[str]:
    present = [path for path in paths if path.exists()]
    for path in present:
        path.unlink()
    return list(map(str, present))
