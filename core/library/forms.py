"""Between stored JSON and the dataclasses that describe its form."""

from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

# It is imported on first use, which a search never comes to.
if TYPE_CHECKING:
    import cattrs

T = TypeVar("T")


def to_json(form: object) -> Any:
    return _converter().unstructure(form)


def from_json(data: Any, form: type[T]) -> T:
    """Unknown keys are ignored. Raises ``ValueError``, which says where the data does not fit."""
    from cattrs import transform_error

    try:
        return _converter().structure(data, form)
    except Exception as error:
        raise ValueError(transform_error(error)[0].replace(" @ $", " at $")) from error


@cache
def _converter() -> "cattrs.Converter":
    from cattrs import Converter

    converter = Converter()
    for kind in (bool, int, float, str):
        converter.register_structure_hook(kind, _exactly)
    return converter


def _exactly(value: Any, kind: type) -> Any:
    """By itself cattrs would turn a null into "None", and any text into true."""
    if type(value) is not kind and (kind, type(value)) != (float, int):
        raise TypeError
    return value
