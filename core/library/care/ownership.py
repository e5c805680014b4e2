"""Works out which table each page of a damaged database belongs to."""

import json
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.library.care.pages import Pages, open_pages
from core.library.store import root_pages

_SCHEMA_ROOT = 1


def rows(path: Path, tables: Collection[str]) -> Iterator[tuple[Collection[str], int, list[Any]]]:
    """Each readable row of these tables: those it may belong to, its rowid and its values.

    A page belongs to the table from whose root it is reached. One that no root reaches can only
    have come from a table whose tree is broken, and the caller chooses among those by its shape.
    """
    with open_pages(path) as pages:
        strays, broken = set(pages.leaves()), set(tables)
        strays -= pages.tree(_SCHEMA_ROOT).leaves
        for table, root in (_recorded_roots(pages) | _declared_roots(pages)).items():
            tree = pages.tree(root)
            strays -= tree.leaves
            if tree.whole:
                broken.discard(table)
            if table in tables:
                yield from (({table}, *row) for row in pages.rows(tree.leaves))
        if broken:
            yield from ((broken, *row) for row in pages.rows(strays))


def _declared_roots(pages: Pages) -> dict[str, int]:
    roots = {}
    for _, row in pages.rows(pages.tree(_SCHEMA_ROOT).leaves):
        match row:
            # A garbled name would make one of our tables pass for a stranger.
            case ["table", str(name), again, int(root), str()] if name == again:
                roots[name] = root
    return roots


def _recorded_roots(pages: Pages) -> dict[str, int]:
    for _, row in pages.rows(pages.leaves(holding=root_pages.SETTING.encode())):
        match row:
            case [root_pages.SETTING, str(stored)]:
                with suppress(AttributeError, TypeError, ValueError):
                    return {name: int(root) for name, root in json.loads(stored).items()}
    return {}
