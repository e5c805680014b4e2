"""Transfers from the Hugging Face hub. Nothing else in the application uses the network.

The hub's own ``hf_hub_download`` checks no checksum, and drops a partial file when it fails or is
stopped, with Xet or without. So its client only makes the requests here.
"""

import hashlib
import re
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import huggingface_hub as client
from huggingface_hub import constants, errors, utils

from models.errors import ModelError, NetworkError

PAUSES = (0.5, 1.0, 2.0)
"""Seconds before each new try of a transfer that brings nothing."""
_BLOCK = 2**26
_CHECKSUM = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
_BUSY = (408, 429, *range(500, 600))


@dataclass(frozen=True)
class File:
    """``checksum`` is the SHA-256 of a large file, or git's name for a small one."""

    repository: str
    commit: str
    name: str
    size: int
    checksum: str


def file_names(repository: str, revision: str) -> list[str]:
    with _failures_named(repository):
        info = client.model_info(
            repository, revision=revision, timeout=constants.HF_HUB_ETAG_TIMEOUT
        )
    return [each.rfilename for each in info.siblings or ()]


def look_up(repository: str, revision: str, names: Sequence[str]) -> Iterator[File]:
    """The files of one commit, even if the branch moves meanwhile."""
    for name in names:
        with _failures_named(repository):
            about = client.get_hf_file_metadata(
                client.hf_hub_url(repository, name, revision=revision)
            )
            if not (about.commit_hash and about.etag) or about.size is None:
                raise ConnectionError("something else answered in its place")
        revision = about.commit_hash
        yield File(repository, revision, name, about.size, about.etag)


def cached(repository: str, revision: str, name: str) -> Path | None:
    """Where the cache that all programs share has the file, if it does."""
    with _failures_named(repository):
        path = client.try_to_load_from_cache(repository, name, revision=revision)
    return Path(path) if isinstance(path, str) else None


def transfer(file: File, partial: Path, arrived: Callable[[int], None]) -> None:
    """Fetches what ``partial`` lacks. ``arrived`` is told its size as it grows."""
    partial.touch()
    pauses, most = iter(PAUSES), partial.stat().st_size
    while (start := partial.stat().st_size) < file.size:
        arrived(start)
        try:
            with partial.open("rb+") as output, closing(_chunks(file, start)) as chunks:
                for at, chunk in chunks:
                    output.seek(at)
                    output.write(chunk)
                    arrived(at + len(chunk))
        except NetworkError:
            if (size := partial.stat().st_size) > most:
                pauses, most = iter(PAUSES), size
            elif (pause := next(pauses, None)) is None:
                raise
            else:
                time.sleep(pause)


def is_intact(path: Path, checksum: str, reading: Callable[[], None]) -> bool:
    """True also where a mirror gives no checksum. A large file calls ``reading`` often."""
    if not _CHECKSUM.fullmatch(checksum):
        return True
    git_header = b"blob %d\0" % path.stat().st_size
    digest = hashlib.sha256() if len(checksum) == 64 else hashlib.sha1(git_header)
    with path.open("rb") as file:
        while block := file.read(_BLOCK):
            digest.update(block)
            if len(block) == _BLOCK:
                reading()
    return digest.hexdigest() == checksum


def _chunks(file: File, start: int) -> Generator[tuple[int, bytes], None, None]:
    """Each with its offset, since a server may ignore the range and send the whole file."""
    url = client.hf_hub_url(file.repository, file.name, revision=file.commit)
    with _failures_named(file.repository):
        headers = utils.build_hf_headers() | {"Accept-Encoding": "identity"}
        if start:
            headers["Range"] = f"bytes={start}-"
        with client.get_session().stream(
            "GET", url, headers=headers, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT
        ) as response:
            utils.hf_raise_for_status(response)
            at = start if response.status_code == 206 else 0
            for chunk in response.iter_bytes():
                yield at, chunk
                at += len(chunk)
                if at > file.size:
                    return
        if at < file.size:
            raise ConnectionError("the transfer was cut short")


@contextmanager
def _failures_named(repository: str) -> Iterator[None]:
    failed, host = f"could not download {repository}", urlsplit(constants.ENDPOINT).hostname
    try:
        yield
    except errors.OfflineModeIsEnabled as error:
        raise ModelError(f"{failed}: HF_HUB_OFFLINE is set, which forbids downloads") from error
    except errors.HFValidationError as error:
        raise ModelError(f"{repository} is neither a folder nor the name of a model") from error
    except errors.HfHubHTTPError as error:
        if (status := error.response.status_code) in _BUSY:
            raise NetworkError(f"{failed}: {host} is out of service (HTTP {status})") from error
        raise ModelError(
            f"{failed}: {host} has no such model, or refuses it (HTTP {status})"
        ) from error
    except Exception as error:  # The client raises the types of its HTTP library.
        reason = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
        reason = re.sub(r"\[\w+ -?\d+\] ", "", reason)
        raise NetworkError(
            f"{failed}: there is no connection to {host} ({reason}). Check the network."
        ) from error
