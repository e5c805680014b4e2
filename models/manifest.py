"""The list of known models, read from ``resources/models.toml``."""

import tomllib
from dataclasses import dataclass
from functools import cache

import resources


@dataclass(frozen=True)
class ModelEntry:
    name: str
    summary: str = ""
    revision: str = "main"
    dimension: int | None = None


@cache
def _entries(kind: str) -> tuple[ModelEntry, ...]:
    return tuple(ModelEntry(**row) for row in tomllib.loads(resources.text("models.toml"))[kind])


def encoders() -> tuple[ModelEntry, ...]:
    return _entries("encoders")


def language_model() -> ModelEntry:
    """The model that our adapters were trained on."""
    return _entries("language_models")[0]


def entry(name: str) -> ModelEntry:
    """The manifest's entry for an encoder, or a bare one for any other name."""
    return next((known for known in encoders() if known.name == name), ModelEntry(name))
