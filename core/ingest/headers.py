"""The first pass of indexing: brings the file rows up to date from the files' headers."""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from core.errors import UnreadableError
from core.ingest import scanner
from core.ingest.metadata import read_metadata
from core.ingest.progress import Meter, Pacer, Progress
from core.ingest.scanner import Found
from core.library.files import FileRecord, stamp_of
from core.library.folders import Folder, is_inside
from core.library.library import Library

SETTLE_SECONDS = 1.0
_BATCH = 64


class HeaderPass:
    def __init__(self, library: Library, pacer: Pacer, report: Callable[[Progress], None]) -> None:
        self._library, self._pacer, self._report = library, pacer, report

    def run(self) -> bool:
        """Returns whether every file held still. One that is being written is left for later."""
        folders = self._library.folders()
        changed = [
            (folder.id, found) for folder in folders for found in self._changes(folder, folders)
        ]
        changed.sort(key=lambda item: item[1].modified, reverse=True)
        return self._read(changed) if changed else True

    def _changes(self, folder: Folder, folders: Sequence[Folder]) -> list[Found]:
        """Forgets the folder's deleted files and returns its new and edited ones."""

        def tick(count: int) -> None:
            self._pacer.step()
            self._report(Progress("scanning", count))

        others = [other.path for other in folders if other != folder]
        scan = scanner.scan(folder.path, [*others, str(self._library.cache)], tick)
        files, roots = self._library.files, self._library.roots
        known = files.known(folder.id)
        # The mount point of an unplugged drive is often still there, and empty.
        offline = folder.path in scan.unlisted or (folder.photos > 0 and _is_empty(folder.path))
        unplugged = {
            path: link
            for path, link in roots.mounts(folder).items()
            if offline or (_is_empty(path) and (not link or os.path.islink(path)))
        }
        roots.update(folder, offline, scan.mounts | unplugged)
        unreachable = [folder.path] if offline else [*scan.unlisted, *unplugged]
        present = {} if offline else {found.path: found for found in scan.files}
        missing = known.keys() - present.keys()
        away = {path for path in missing if any(is_inside(path, top) for top in unreachable)}
        away |= {path for path, found in present.items() if found.in_cloud and path in known}
        if flips := {p: p in away for p, file in known.items() if file.offline != (p in away)}:
            files.mark_offline(flips)
        if missing - away:
            files.forget(missing - away)
        return [
            found
            for path, found in present.items()
            if path not in away
            and path not in unplugged
            and (path not in known or known[path][:2] != (found.stamp, found.sidecar_stamp))
        ]

    def _read(self, changed: list[tuple[int, Found]]) -> bool:
        meter = Meter("reading", len(changed), self._report)
        if any(abs(time.time() - found.modified) < SETTLE_SECONDS for _, found in changed):
            time.sleep(SETTLE_SECONDS)
        settled = True
        for start in range(0, len(changed), _BATCH):
            self._pacer.step()
            batch = changed[start : start + _BATCH]
            still = [item for item in batch if _unchanged(item[1])]
            settled &= len(still) == len(batch)
            self._library.files.save([_record(*item) for item in still])
            meter.advance(len(batch))
        return settled


def _is_empty(folder: str) -> bool:
    try:
        return all(map(scanner.is_ignored, os.listdir(folder)))
    except OSError:
        return True


def _unchanged(found: Found) -> bool:
    try:
        return bool(found.problem) or stamp_of(os.stat(found.path)) == found.stamp
    except OSError:
        return False


def _record(folder_id: int, found: Found) -> FileRecord:
    record = FileRecord(
        folder_id, found.path, found.size, found.stamp, found.sidecar_stamp, "video"
    )
    if found.video:
        return record
    if found.problem:
        return replace(record, kind="skipped", reason=found.problem, stamp="")
    try:
        return replace(record, kind="photo", meta=read_metadata(found.path, found.sidecars))
    except UnreadableError as error:
        # Headers are cheap to try again, and the failure may have been the network's.
        return replace(record, kind="skipped", reason=str(error), stamp="")
