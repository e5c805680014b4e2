"""The JSON form of a filter, which every later release must read.

A filter is an object of its ``type`` and its dataclass's fields, so those names are part of the
library's format. A new field needs a default, and one that this release does not know is ignored.
"""

import re
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, get_origin

from core.search.filters.base import AnyOf, Filter, Not
from core.search.filters.facets import FACETS, facet_of

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")


def dump(filter: Filter) -> dict[str, Any]:
    """Plain JSON values, the same for equal filters."""
    names = {cls: name for name, cls in _types().items()}
    return {"type": names[type(filter)], **_converter().unstructure(filter)}


def load(stored: object) -> Filter:
    """Raises ValueError for anything that ``dump`` could not have made."""
    from cattrs import BaseValidationError, transform_error

    try:
        return _load(stored)
    except BaseValidationError as error:
        causes = transform_error(error, "filter", lambda cause, _: repr(cause))
        raise ValueError(f"a saved filter is damaged: {'; '.join(causes)}") from error


def _load(stored: object) -> Filter:
    name = stored.get("type") if isinstance(stored, dict) else None
    if not isinstance(name, str) or name not in _types():
        raise ValueError(f"a saved filter has the unknown type {name!r}")
    filter = _converter().structure(stored, _types()[name])
    try:
        facet_of(filter)
    except KeyError:
        raise ValueError(f"a saved filter has the unknown kind {filter.kind!r}") from None
    return filter


def _types() -> dict[str, type[Filter]]:
    types: dict[str, type[Filter]] = {"any": AnyOf, "not": Not}
    for facet in FACETS:
        types.update(facet.types)
    return types


@cache
def _converter() -> "Converter":
    # Imported here, so that a search that saves nothing starts without it.
    from cattrs import Converter

    converter = Converter(unstruct_collection_overrides={tuple: list, frozenset: sorted})
    converter.register_unstructure_hook_func(lambda hint: hint is Filter, dump)
    converter.register_structure_hook_func(lambda hint: hint is Filter, lambda v, _: _load(v))
    converter.register_unstructure_hook(date, date.isoformat)
    converter.register_structure_hook(date, lambda text, _: date.fromisoformat(text))
    converter.register_unstructure_hook_func(_is_pattern, lambda pattern: pattern.pattern)
    converter.register_structure_hook_func(_is_pattern, lambda text, _: re.compile(text))
    # By default cattrs coerces: null would load as "None", and "Anna" as a set of letters.
    for plain in (str, int, bool):
        converter.register_structure_hook(plain, _exactly)
    lenient = converter.copy()
    converter.register_structure_hook_func(
        lambda hint: get_origin(hint) in (tuple, frozenset),
        lambda items, hint: lenient.structure(_exactly(items, list), hint),
    )
    return converter


def _is_pattern(hint: object) -> bool:
    return get_origin(hint) is re.Pattern


def _exactly(value: object, expected: type[T]) -> T:
    if type(value) is not expected:
        raise ValueError(f"expected {expected.__name__}, found {type(value).__name__}")
    return value
