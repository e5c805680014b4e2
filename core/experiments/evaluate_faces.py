"""Scores how many faces are found, how well they are grouped, and how far one name reaches."""

import os
import statistics
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from core.errors import ThatPhotoError
from core.experiments.datasets import FaceRow
from core.ingest.progress import Progress
from core.library.index.face_grouping import regrouped
from core.library.index.faces import FaceTable
from core.library.owned.people.view import Face
from core.library.store import faces
from core.library.store.photo import Photo
from core.people import PeopleBook
from core.workspace import Workspace

# Each number is a shuffled arrival of so many faces at a time.
_ARRIVALS = (1, 1, 10, 10, 100, 1000)
_FEWEST_PHOTOS = 5


def evaluate(
    source: Workspace, rows: Sequence[FaceRow], folder: Path, report: Callable[[Progress], None]
) -> dict[str, Any]:
    """With the face model of ``source``. A photo's ``person`` is that of its largest face."""
    paths = [_located(row.photo, folder) for row in rows]
    with _analysed(source, paths, report) as workspace:
        book, photos = workspace.collection.people, workspace.collection.photos_at(paths)
        found = [book.current().faces_in(photo) for photo in photos]
        scores = {
            "model": book.model().entry.name,
            "photos": len(rows),
            "photos_with_faces": sum(map(bool, found)),
        }
        if rows[0].person is None:
            return scores | _detection(rows, found)
        who = [row.person for row in rows]
        largest = [max(each, key=lambda f: f.box[2] * f.box[3], default=None) for each in found]
        table = book.current().table
        arrivals = [_pairs(who, _regrouped(table, largest, *each)) for each in enumerate(_ARRIVALS)]
        return scores | {
            **_pairs(who, [face.person if face else None for face in largest]),
            "worst_order": {key: min(each[key] for each in arrivals) for key in arrivals[0]},
            "naming": _naming(book, who, photos, largest),
        }


def _located(label: str, folder: Path) -> str:
    for path in (folder / label, folder.parent / label, folder / Path(label).name):
        if path.is_file():
            return str(path.resolve())
    raise ThatPhotoError(f"the labelled photo {label} is not in {folder}")


@contextmanager
def _analysed(
    source: Workspace, paths: Sequence[str], report: Callable[[Progress], None]
) -> Iterator[Workspace]:
    """A passing library, so that no face is kept where `people forget` does not reach."""
    if missing := source.collection.people.missing_model():
        raise ThatPhotoError(missing)
    with tempfile.TemporaryDirectory() as directory, closing(Workspace(Path(directory))) as made:
        faces.choose_model(made.library.database, source.collection.people.model())
        for folder in sorted(set(map(os.path.dirname, paths))):
            made.library.add_folder(folder)
        scheduler = made.scheduler(report)
        scheduler.analysers.limit_to([faces.ANALYSER])
        scheduler.catch_up()
        yield made


def _detection(rows: Sequence[FaceRow], found: Sequence[Sequence[Face]]) -> dict[str, int]:
    def covers(face: Face, x: float, y: float) -> bool:
        (left, top, width, height), meta = face.box, face.photo.meta
        return 0 <= x / meta.width - left <= width and 0 <= y / meta.height - top <= height

    pairs = list(zip(rows, found, strict=True))
    return {
        "faces": sum(len(row.noses) for row in rows),
        "found": sum(any(covers(f, *n) for f in each) for row, each in pairs for n in row.noses),
        "false": sum(not any(covers(f, *n) for n in r.noses) for r, each in pairs for f in each),
    }


def _pairs(who: Sequence[Hashable], groups: Sequence[int | None]) -> dict[str, float]:
    """Of the pairs of photos put together, and of those that belong together, the right ones."""

    def pairs(values: Iterable[Hashable]) -> int:
        return sum(count * (count - 1) // 2 for count in Counter(values).values())

    placed = [(person, group) for person, group in zip(who, groups, strict=True) if group]
    right = pairs(placed)
    return {
        "precision": _percent(right / max(pairs(group for _, group in placed), 1)),
        "recall": _percent(right / max(pairs(who), 1)),
    }


def _regrouped(
    table: FaceTable, wanted: Sequence[Face | None], seed: int, at_once: int
) -> list[int | None]:
    order = np.random.default_rng(seed).permutation(len(table))
    labels = np.zeros(len(table), np.int64)
    for end in range(at_once, len(table) + at_once, at_once):
        columns = (each[order[:end]] for each in (table.contents, table.boxes, table.vectors))
        labels[:end] = regrouped(FaceTable(table.model, table.ids[:end], labels[:end], *columns))
    labels = labels[np.argsort(order)]
    rows = iter(table.rows_of([(face.photo.sha256, face.box) for face in wanted if face]))
    return [labels.item(next(rows)) if face else None for face in wanted]


def _naming(
    book: PeopleBook,
    who: Sequence[str | None],
    photos: Sequence[Photo],
    largest: Sequence[Face | None],
) -> Mapping[str, float | None]:
    """Names each photo of each person in turn. The means are over photos, and then over people."""
    numbers = defaultdict(list)
    for number, person in enumerate(who):
        numbers[person].append(number)
    reach, precision = [], []
    for own in (each for each in numbers.values() if len(each) >= _FEWEST_PHOTOS):
        paths = {photos[number].path for number in own}
        found = [_found_after_naming(book, largest[number]) for number in own]
        reach.append(statistics.mean(len(each & paths) / len(paths) for each in found))
        precision += [len(each & paths) / len(each) for each in found if each]
    return {
        "people": len(reach),
        "found": _percent(statistics.mean(reach)) if reach else None,
        "precision": _percent(statistics.mean(precision)) if precision else None,
    }


def _found_after_naming(book: PeopleBook, face: Face | None) -> set[str]:
    if face is None:
        return set()
    change = book.naming.name_face(face, "Someone")
    person = book.current().named("Someone")
    found = {photo.path for photo in book.photos(person)} if person else set()
    book.naming.undo(change)
    return found


def _percent(share: float) -> float:
    return round(100 * share, 1)
