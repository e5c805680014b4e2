"""Fetching published checkpoints. Nothing else in the application uses the network."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from models.errors import CancelledError, ModelError
from models.manifest import ModelEntry
from models.storage import Report, models_folder, replacing, slug

OPEN_CLIP_SETTINGS = "open_clip_config.json"
_SMALL_FILES = (".json", ".txt", ".model")


def local_folder(entry: ModelEntry) -> Path | None:
    """The checkpoint's folder if it is wholly on this machine."""
    if Path(entry.name).is_absolute():
        return Path(entry.name) if Path(entry.name).is_dir() else None
    try:
        folder, *names = _receipt(entry).read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        return None
    return Path(folder) if all(Path(folder, name).exists() for name in names) else None


def fetch(entry: ModelEntry, report: Report, only: Sequence[str] = ()) -> Path:
    """The checkpoint's folder, downloaded into the Hugging Face cache if need be.

    ``only`` names the files to fetch, where they are not those of a usual checkpoint.
    """
    if folder := local_folder(entry):
        return folder
    if Path(entry.name).is_absolute():
        raise ModelError(f"the model folder {entry.name} does not exist")
    from huggingface_hub import hf_hub_download

    try:
        report(f"Looking up {entry.name}", 0, 0)
        names = only or _wanted(_file_names(entry))
        paths = [
            hf_hub_download(
                entry.name,
                name,
                revision=entry.revision,
                tqdm_class=_progress_bar(f"Downloading {entry.name}: {name}", report),
            )
            for name in names
        ]
    except CancelledError:
        raise
    except Exception as error:  # The hub's client raises types of several HTTP libraries.
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ModelError(
            f"could not download {entry.name}: {reason.rstrip('.')}. "
            "Check the connection and free disk space, then try again."
        ) from error
    folder = Path(paths[0]).parent
    with replacing(_receipt(entry)) as partial:
        partial.write_text("\n".join([str(folder), *names]), encoding="utf-8")
    return folder


def _receipt(entry: ModelEntry) -> Path:
    """Lists a finished download, so that later starts need neither the hub nor its client."""
    return models_folder() / slug(entry.name) / f"files-{entry.revision}.txt"


def _file_names(entry: ModelEntry) -> list[str]:
    """From the hub or, without a connection, from a copy of the Hugging Face cache."""
    from huggingface_hub import list_repo_files, try_to_load_from_cache

    try:
        return list_repo_files(entry.name, revision=entry.revision)
    except Exception:
        weights = try_to_load_from_cache(entry.name, "model.safetensors", revision=entry.revision)
        if not isinstance(weights, str):
            raise
        return [path.name for path in Path(weights).parent.iterdir()]


def _wanted(names: list[str]) -> list[str]:
    """Settings, tokenizer and one copy of the weights."""
    top = [name for name in names if "/" not in name]
    prefix = "open_clip" if OPEN_CLIP_SETTINGS in top else ""
    for suffix in (".safetensors", ".bin"):
        if weights := [name for name in top if name.startswith(prefix) and name.endswith(suffix)]:
            return [name for name in top if name.endswith(_SMALL_FILES)] + weights
    raise ModelError("the repository holds no weights")


def _progress_bar(label: str, report: Report) -> Any:
    from tqdm import tqdm

    class Bar(tqdm):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            options.pop("name", None)
            super().__init__(*arguments, **options | {"file": io.StringIO(), "disable": False})

        def update(self, n: float | None = 1) -> None:
            if super().update(n):
                report(label, int(self.n), int(self.total or 0))

    return Bar
