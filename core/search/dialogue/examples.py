"""First messages to offer, each of which finds photos in this library."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

import numpy as np

import resources
from core.library.store.photo import Photo
from core.search import filters
from core.search.filters import spoken_place
from core.search.ranking.intent import Intent
from core.search.ranking.ranker import Ranker
from core.search.ranking.snapshot import Snapshot
from core.speech import offer, translated

_SUBJECTS, _TRIES = 4, 8
_SAMPLE = 500
_T = TypeVar("_T")


def examples(ranker: Ranker) -> list[str]:
    """Common subjects, some with a place or a year; then a person, and a place in a year."""
    snapshot = ranker.snapshot()
    photos = _some(snapshot.photos, len(snapshot.photos))
    found = []
    for number, (subject, matches) in enumerate(islice(_subjects(ranker, snapshot), _SUBJECTS)):
        details = ((), _places(matches), _years(matches), ())[number]
        said, detail = (
            translated(subject, "subject"),
            _understood(f"{subject} in {{}}", details, snapshot, matches),
        )
        if detail and number == 1:
            said = offer("{subject} in {place}", subject=said, place=spoken_place(detail))
        elif detail:
            said = offer("{subject} in {year}", subject=said, year=detail)
        found.append(said)
    people = _commonest(name for photo in photos for name in photo.meta.people)
    trips = _commonest(
        f"{meta.city} in {meta.taken.year}"
        for meta in (photo.meta for photo in photos)
        if meta.city and meta.taken and not meta.date_guessed
    )
    if name := _understood("photos of {}", people, snapshot, photos):
        found.append(offer("photos of {name}", name=name))
    if trip := _understood("{}", trips, snapshot, photos):
        city, _, year = trip.rpartition(" in ")
        found.append(offer("{place} in {year}", place=spoken_place(city), year=year))
    elif year := _understood("photos from {}", _years(photos), snapshot, photos):
        found.append(offer("photos from {year}", year=year))
    return found


def things_to_try(ranker: Ranker) -> tuple[str, ...]:
    """A search and some questions, each of which has an answer in this library."""
    snapshot = ranker.snapshot()
    photos = _some(snapshot.photos, len(snapshot.photos))
    found = examples(ranker)[:2]
    if place := _understood("in {}", _places(photos), snapshot, photos):
        found.append(offer("when were we in {place}?", place=spoken_place(place)))
    if year := _understood("from {}", _years(photos), snapshot, photos):
        found.append(offer("how many photos from {year}?", year=year))
    return tuple(found)


def _subjects(ranker: Ranker, snapshot: Snapshot) -> Iterator[tuple[str, list[Photo]]]:
    """With the photos that match. Subjects are among the bank's queries, so no model runs."""
    if not snapshot.searched or not ranker.embedder.encoder.ready():
        return
    subjects = resources.lines("words/examples.txt")
    scores = snapshot.sample_vectors @ np.transpose([ranker.embedder.text(s) for s in subjects])
    for subject, _ in Counter(subjects[best] for best in scores.argmax(axis=1)).most_common(_TRIES):
        results = ranker.rank(Intent(subject), snapshot)
        if results.matches and not filters.read(subject, snapshot.vocabulary).filters:
            yield subject, [result.photo for result in _some(results, results.matches)]


def _understood(
    form: str, details: Iterable[str], snapshot: Snapshot, photos: Sequence[Photo]
) -> str:
    """The first detail with which the English ``form`` is read as filters that keep some photos."""
    among = filters.Vocabulary(photos)
    for detail in details:
        read = filters.read(form.format(detail), snapshot.vocabulary).filters
        if read and np.logical_and.reduce([each.mask(among) for each in read]).any():
            return detail
    return ""


def _places(photos: Sequence[Photo]) -> list[str]:
    return _commonest(photo.meta.city for photo in photos if photo.meta.city)


def _years(photos: Sequence[Photo]) -> list[str]:
    metas = (photo.meta for photo in photos)
    return _commonest(str(meta.taken.year) for meta in metas if meta.taken)


def _commonest(names: Iterable[str]) -> list[str]:
    return [name for name, _ in Counter(names).most_common(3)]


def _some(items: Sequence[_T], among: int) -> list[_T]:
    return [items[at] for at in range(0, among, among // _SAMPLE + 1)]
