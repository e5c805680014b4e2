"""Brings published checkpoints to this machine, and knows where they are.

A download goes into the model's own folder, where we may shrink or delete it. A copy in the
Hugging Face cache may be another program's, so it is used where it lies and never changed.
"""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from models.errors import ModelError
from models.manifest import ModelEntry
from models.storage import (
    Report,
    models_folder,
    preparing,
    replace_durably,
    replacing,
    require_room,
    slug,
)

# The hub's client is slow to import, and a search has no use for it.
if TYPE_CHECKING:
    from models.hub import File

OPEN_CLIP_SETTINGS = "open_clip_config.json"
WEIGHTS = "model.safetensors"
_SMALL_FILES = (".json", ".txt", ".model")


def local_folder(entry: ModelEntry) -> Path | None:
    """The checkpoint's folder if it is wholly on this machine."""
    if Path(entry.name).is_absolute():
        return Path(entry.name) if Path(entry.name).is_dir() else None
    # A model may have been fetched before its revision was pinned.
    for revision in dict.fromkeys((entry.revision, "main")):
        try:
            where, *names = _receipt(entry, revision).read_text(encoding="utf-8").splitlines()
        except (OSError, ValueError):
            continue
        folder = _home(entry) / where
        if names and all((folder / name).exists() for name in names):
            return folder
    return None


def is_ours(entry: ModelEntry, folder: Path) -> bool:
    return folder.parent == _home(entry)


def fetch(entry: ModelEntry, report: Report, only: Sequence[str] = ()) -> Path:
    """The checkpoint's folder, downloaded if need be, and kept.

    ``only`` names the files to fetch, where they are not those of a usual checkpoint.
    """
    if folder := local_folder(entry):
        return folder
    if Path(entry.name).is_absolute():
        raise ModelError(f"the model folder {entry.name} does not exist")
    with preparing(entry.name, report):
        if folder := local_folder(entry):
            return folder
        folder, names = _obtain(entry, only or entry.files, report)
        where = folder.name if is_ours(entry, folder) else str(folder)
        with replacing(_receipt(entry, entry.revision)) as partial:
            partial.write_text("\n".join([where, *names]), encoding="utf-8")
    return folder


def convert(
    entry: ModelEntry, done: Callable[[], bool], write: Callable[[Path], None], report: Report
) -> None:
    """Has ``write`` convert a pinned checkpoint, which is then deleted unless it was fetched."""
    download = _own_folder(entry, entry.revision)
    if done() and (not download.exists() or local_folder(entry)):
        return
    with preparing(entry.name, report):
        kept = local_folder(entry)
        if not done():
            write(kept or _obtain(entry, entry.files, report)[0])
        if not kept:
            shutil.rmtree(download, ignore_errors=True)


def _home(entry: ModelEntry) -> Path:
    return models_folder() / slug(entry.name)


def _own_folder(entry: ModelEntry, commit: str) -> Path:
    return _home(entry) / slug(commit)[:12].replace(".", "-")


def _receipt(entry: ModelEntry, revision: str) -> Path:
    """Lists a finished download, so that later starts need neither the hub nor its client."""
    return _home(entry) / f"files-{revision}.txt"


def _obtain(entry: ModelEntry, names: Sequence[str], report: Report) -> tuple[Path, Sequence[str]]:
    from models import hub

    report(f"Looking up {entry.name}", 0, 0)
    names = names or _file_names(entry)
    copies = {name: path for name in names if (path := _shared_copy(entry, name, report))}
    if len(copies) == len(names):
        return copies[names[0]].parent, names
    files = [
        replace(file, checksum=_pinned(entry, file.name) or file.checksum)
        for file in hub.look_up(entry.name, entry.revision, names)
    ]
    folder = _own_folder(entry, files[0].commit)
    _download(files, folder, copies, report)
    return folder, names


def _download(files: list["File"], folder: Path, copies: dict[str, Path], report: Report) -> None:
    """A file gets its name only when it is verified. Until then it is kept as NAME.part."""
    from models import hub

    model, total = files[0].repository, sum(file.size for file in files)
    missing = {f: folder / f"{f.name}.part" for f in files if not (folder / f.name).exists()}
    done = total - sum(file.size for file in missing)
    begun = sum(part.stat().st_size for part in missing.values() if part.exists())
    require_room(model, total - done - begun)

    def arrived(size: int) -> None:
        report(f"Downloading {model}", done + size, total)

    for file, part in missing.items():
        part.parent.mkdir(parents=True, exist_ok=True)
        if file.name in copies:
            shutil.copyfile(copies[file.name], part)
        for _ in range(2 if part.exists() else 1):  # The damage may be in what was there before.
            hub.transfer(file, part, arrived)
            if part.stat().st_size == file.size and _is_intact(part, file.checksum, model, report):
                break
            part.unlink()
        else:
            raise ModelError(
                f"could not download {model}: {file.name} arrived damaged, with a wrong checksum. "
                "Try again."
            )
        replace_durably(part, folder / file.name)
        done += file.size


def _shared_copy(entry: ModelEntry, name: str, report: Report) -> Path | None:
    from models import hub

    if path := hub.cached(entry.name, entry.revision, name):
        # That cache links each name to a file that is called after its checksum.
        checksum = _pinned(entry, name) or path.resolve().name
        return path if _is_intact(path, checksum, entry.name, report) else None
    return None


def _is_intact(path: Path, checksum: str, model: str, report: Report) -> bool:
    from models import hub

    return hub.is_intact(path, checksum, lambda: report(f"Checking {model}", 0, 0))


def _pinned(entry: ModelEntry, name: str) -> str:
    return entry.sha256 if name == WEIGHTS else ""


def _file_names(entry: ModelEntry) -> list[str]:
    """From the hub or, without a connection, from a copy of the Hugging Face cache."""
    from models import hub

    try:
        return _wanted(entry, hub.file_names(entry.name, entry.revision))
    except ModelError:
        if weights := hub.cached(entry.name, entry.revision, WEIGHTS):
            return _wanted(entry, [path.name for path in weights.parent.iterdir()])
        raise


def _wanted(entry: ModelEntry, names: list[str]) -> list[str]:
    """Settings, tokenizer and one copy of the weights."""
    top = [name for name in names if not (set(name) & set("/\\:") or name.startswith("."))]
    prefix = "open_clip" if OPEN_CLIP_SETTINGS in top else ""
    for suffix in (".safetensors", ".bin"):
        if weights := [name for name in top if name.startswith(prefix) and name.endswith(suffix)]:
            return [name for name in top if name.endswith(_SMALL_FILES)] + weights
    raise ModelError(f"the repository {entry.name} holds no weights")
