"""The list of known models, read from ``resources/models.toml``."""

import tomllib
from dataclasses import dataclass
from functools import cache

import resources


@dataclass(frozen=True)
class ModelEntry:
    """A pinned model lists its ``files``, and gives the ``sha256`` of model.safetensors."""

    name: str
    summary: str = ""
    revision: str = "main"
    dimension: int | None = None
    files: tuple[str, ...] = ()
    sha256: str = ""


@dataclass(frozen=True)
class FaceModelEntry:
    """``same`` and ``near`` are mean cosines between the faces of two groups."""

    name: str
    summary: str
    code: str
    needs: str
    files: tuple[str, ...]
    same: float
    """From here on, the groups are one person."""
    near: float
    """From here on, it is worth asking whether they are."""
    repositories: tuple[str, ...] = ()


@cache
def _entries(kind: str) -> tuple[ModelEntry, ...]:
    rows = tomllib.loads(resources.text("models.toml"))[kind]
    return tuple(ModelEntry(**row | {"files": tuple(row.get("files", ()))}) for row in rows)


def encoders() -> tuple[ModelEntry, ...]:
    return _entries("encoders")


def language_model() -> ModelEntry:
    """The model that our adapters were trained on."""
    return _entries("language_models")[0]


def sentence_model() -> ModelEntry:
    return _entries("sentence_models")[0]


@cache
def face_models() -> tuple[FaceModelEntry, ...]:
    rows = tomllib.loads(resources.text("models.toml"))["face_models"]
    return tuple(
        FaceModelEntry(**row | {key: tuple(row.get(key, ())) for key in ("files", "repositories")})
        for row in rows
    )


def entry(name: str) -> ModelEntry:
    """The manifest's entry for an encoder, or a bare one for any other name."""
    return next((known for known in encoders() if known.name == name), ModelEntry(name))
