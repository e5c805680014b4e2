"""The first pass of indexing: brings the file rows up to date from the files' headers."""

import os
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from core.errors import TransientError, UnreadableError
from core.ingest.discovery import drives, letters, scanner
from core.ingest.discovery.ignoring import Ignoring
from core.ingest.discovery.scanner import Found
from core.ingest.discovery.stalls import Caller
from core.ingest.jobs import Jobs
from core.ingest.progress import Meter, Progress
from core.library.library import Library
from core.library.store import live_photos
from core.library.store.files import FileRecord, KnownFile
from core.library.store.folders import Folder, is_inside
from core.media import decoders
from core.media.metadata.reader import combine
from core.pacing import Pacer

SETTLE_SECONDS = 1.0
_BATCH = 64
_REPORT_SECONDS = 0.1


class _Change(NamedTuple):
    folder_id: int
    found: Found
    known: KnownFile | None


class HeaderPass:
    def __init__(self, library: Library, pacer: Pacer, report: Callable[[Progress], None]) -> None:
        self._library, self._pacer, self._report = library, pacer, report
        self._caller = Caller(pacer.step)
        self._departed: dict[tuple[str, str], str | None] = {}
        """The contents of files that are gone or away, by name and stamp."""
        self._drives: letters.Drives = {}

    def run(self) -> bool:
        """Returns whether every file held still. One that is being written is left for later."""
        self._drives = letters.connected()
        letters.follow(self._library, self._drives)
        folders = self._library.folders()
        self._library.files.drop_garbled()
        with closing(self._caller):
            changed = [change for folder in folders for change in self._changes(folder, folders)]
        changed.sort(key=lambda change: change.found.modified, reverse=True)
        settled = self._read(changed) if changed else True
        live_photos.pair(self._library.database)
        return settled

    def _changes(self, folder: Folder, folders: Sequence[Folder]) -> list[_Change]:
        """Forgets the folder's deleted files and returns those whose headers are to be read."""
        scan = self._scan(folder, folders)
        files, roots = self._library.files, self._library.roots
        known = files.known(folder.id)
        offline, unplugged = drives.unplugged(
            folder, roots.mounts(folder), scan, known, self._caller
        )
        roots.update(folder, offline, scan.mounts | unplugged)
        if not offline:
            letters.remember(self._library, folder, self._drives)
        unreachable = [folder.path] if offline else [*scan.unlisted, *unplugged]
        present = {} if offline else {found.path: found for found in scan.files}
        missing = known.keys() - present.keys()
        away = {path for path in missing if any(is_inside(path, top) for top in unreachable)}
        away |= {path for path, found in present.items() if found.out_of_reach and path in known}
        away -= {path for path in away & present.keys() if not known[path].stamp}
        if flips := {p: p in away for p, file in known.items() if file.offline != (p in away)}:
            files.mark_offline(flips)
        for path in missing:
            key, sha256 = (os.path.basename(path), known[path].stamp), known[path].sha256
            self._departed[key] = sha256 if self._departed.get(key, sha256) == sha256 else None
        if missing - away:
            files.forget(missing - away)
        return [
            _Change(folder.id, found, known.get(path))
            for path, found in present.items()
            if path not in away and path not in unplugged and _needs_reading(found, known.get(path))
        ]

    def _scan(self, folder: Folder, folders: Sequence[Folder]) -> scanner.Scan:
        reported = 0.0

        def tick(count: int) -> None:
            nonlocal reported
            self._pacer.step()
            if time.monotonic() - reported > _REPORT_SECONDS:
                reported = time.monotonic()
                self._report(Progress("scanning", count))

        elsewhere = [other.path for other in folders if other != folder]
        elsewhere.append(str(self._library.cache))
        ignoring = Ignoring(folder.path, self._library.settings.ignore_patterns())
        return scanner.scan(folder.path, elsewhere, ignoring, self._caller, tick)

    def _read(self, changed: list[_Change]) -> bool:
        meter = Meter("reading", len(changed), self._report)
        if any(abs(time.time() - change.found.modified) < SETTLE_SECONDS for change in changed):
            time.sleep(SETTLE_SECONDS)
        settled = True
        jobs = Jobs(changed, self._record, ahead=2 * _BATCH)
        with closing(jobs.results(_BATCH, self._pacer.step)) as groups:
            for group in groups:
                records, away = [], {}
                for change, result in group:
                    if isinstance(result, TransientError) and change.known and change.known.sha256:
                        away[change.found.path] = True
                    elif isinstance(result, UnreadableError):
                        records.append(
                            _skipped(change, str(result), _worth_retrying(change, result))
                        )
                    elif result is None:
                        settled = False
                    else:
                        records.append(result)
                self._library.files.save(records)
                if away:
                    self._library.files.mark_offline(away)
                meter.advance(len(group))
        return settled

    def _record(self, change: _Change, cancel: threading.Event) -> FileRecord | None:
        found = change.found
        if found.problem:
            return _skipped(change, found.problem, retry=True)
        evidence = decoders.pool.run(
            lambda decoder: decoder.call("headers", found.path, found.stamp, found.sidecars), cancel
        )
        if evidence is None:
            return None
        # Moving a folder or remounting a drive keeps even the change times, so nothing is reread.
        sha256 = self._departed.get((os.path.basename(found.path), found.stamp))
        if not sha256 and _may_be_the_same(found, change.known):
            sha256 = decoders.pool.run(
                lambda decoder: decoder.call("read", found.path, found.stamp), cancel
            )
        meta = combine(found.path, evidence)
        record = replace(_bare(change), meta=meta, sha256=sha256, live_id=evidence.live_id)
        return record if meta.duration is None else replace(record, kind="video")


def _needs_reading(found: Found, known: KnownFile | None) -> bool:
    return not known or bool(known.outdated) or known[:2] != (found.stamp, found.sidecar_stamp)


def _may_be_the_same(found: Found, known: KnownFile | None) -> bool:
    """As after ``touch`` or ``chmod``. Hashing it now keeps it in the search meanwhile."""
    return bool(known and known.sha256 and known.size == found.size and known.stamp != found.stamp)


def _worth_retrying(change: _Change, error: UnreadableError) -> bool:
    """A photo's header is cheap to try again, and the fault may have been the network's."""
    if change.found.video:
        return isinstance(error, TransientError)
    return str(error) not in (decoders.CRASHED, decoders.HUNG)


def _bare(change: _Change) -> FileRecord:
    found = change.found
    return FileRecord(
        change.folder_id, found.path, found.size, found.stamp, found.sidecar_stamp, "photo"
    )


def _skipped(change: _Change, reason: str, retry: bool) -> FileRecord:
    stamp = "" if retry else change.found.stamp
    return replace(_bare(change), kind="skipped", reason=reason, stamp=stamp)
