"""The ways in which a question could split the likely photos: by their looks, or by their facts."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from core.search import filters
from core.search.dialogue.asking import MOST_OPTIONS
from core.search.filters import Filter, Vocabulary
from core.search.filters.person_filters import person_filter
from core.search.ranking import belief
from core.search.ranking.snapshot import Snapshot
from models.traits import probes
from models.traits.questions import Option

# An option with less of the probability than this is not worth offering.
_RAREST = 0.02


@dataclass(frozen=True)
class Split:
    """``true`` has a row for each photo: the chance of each option, and last that of none."""

    topic: str
    names: Sequence[str]
    true: np.ndarray
    filter: Callable[[str], Filter | None] | None = None
    """Of a name, unless the question is about looks."""

    def information(self, weights: np.ndarray) -> float:
        """What the answer is expected to tell about the photo, in bits."""
        given = belief.as_given(self.true)
        return float(_entropy(weights @ given) - weights @ _entropy(given))


def by_looks(
    topic: str,
    options: Sequence[Option],
    chances: np.ndarray,
    nearness: np.ndarray,
    weights: np.ndarray,
) -> Iterator[Split]:
    """With the commonest options, and with those that the probes tell best.

    ``chances`` and ``nearness`` hold the columns of the whole bank.
    """
    columns = [option.column for option in options]
    own, near = chances[:, columns], nearness[:, columns]
    shares, either = weights @ own, np.stack([own, 1 - own], axis=-1)
    if not (commonest := _commonest(shares)):
        return
    bits = _entropy(np.tensordot(weights, either, 1)) - weights @ _entropy(either)
    clearest = [at for at in np.argsort(-bits).tolist() if shares[at] >= _RAREST][:MOST_OPTIONS]
    for best in [commonest] if set(clearest) == set(commonest) else [commonest, clearest]:
        true = probes.answers(own[:, best], near[:, best])
        yield Split(topic, [options[at].text for at in best], true)


def by_fact(
    kind: str, indices: np.ndarray, weights: np.ndarray, snapshot: Snapshot
) -> Iterator[Split]:
    """A photo without weight gives no option."""
    known, library = belief.known(kind, snapshot)[indices], snapshot.vocabulary
    if weights @ known <= weights.sum() / 2:
        return
    for groups, make in _GROUPINGS[kind](indices, weights * known, library):
        names = list(groups)
        fits = np.array(list(groups.values()), float).reshape(-1, len(indices)).T * known[:, None]
        if best := _commonest(weights @ fits):
            best = sorted(best) if kind == "date" else best
            # A photo with two of the people gives either answer, and one that is unknown any.
            true = np.column_stack([fits[:, best], known & ~fits[:, best].any(axis=1)])
            true[~known] = 1
            true /= true.sum(axis=1, keepdims=True)
            yield Split(kind, [names[at] for at in best], true, make)


_Groupings = Iterator[tuple[dict[str, np.ndarray], Callable[[str], Filter | None]]]
"""Each has a mask of the photos for each name, and gives the filter for a name."""


def _years(indices: np.ndarray, weights: np.ndarray, library: Vocabulary) -> _Groupings:
    """More years than there are options are joined into stretches of about equal weight."""
    years = library.catalog.taken[indices].astype("M8[Y]").astype(int) + 1970
    distinct = np.unique(years[weights > 0])
    shares = np.array([weights[years == year].sum() for year in distinct]) / weights.sum()
    parts = np.arange(len(distinct))
    if len(distinct) > MOST_OPTIONS:
        parts = ((np.cumsum(shares) - shares / 2) * MOST_OPTIONS).astype(int)
    groups = {}
    for part in np.unique(parts):
        first, last = distinct[parts == part][[0, -1]]
        name = f"{first}" if first == last else f"{first} to {last}"
        groups[name] = (first <= years) & (years <= last)
    yield groups, partial(_read, "date", library)


def _places(indices: np.ndarray, weights: np.ndarray, library: Vocabulary) -> _Groupings:
    locations = library.catalog.locations.only(indices)
    for level in (0, 2):  # Cities, and countries.
        names = np.array([locations.values[code][level] or "" for code in locations.codes.tolist()])
        yield _by_name(names, weights), partial(_read, "place", library)


def _people(indices: np.ndarray, weights: np.ndarray, library: Vocabulary) -> _Groupings:
    """Faces are read only if someone has been named."""
    if not library.people.entries:
        return
    named = {name for names in library.people.entries.values() for name in names}
    tags, groups = library.catalog.tags.only(indices), {}
    if library.names.known and (people := library.faces()):
        groups = {
            name: np.isin(indices, photos)
            for name, photos in people.named_in(indices).items()
            if name in named
        }
    for name in sorted({n for both in tags.distinct for n in (*both[0], *both[1])} & named):
        tagged = tags.where(lambda both, name=name: name in both[0] or name in both[1])  # type: ignore[misc]
        groups.setdefault(name, tagged)
    yield groups, lambda name: person_filter((name,))


def _events(indices: np.ndarray, weights: np.ndarray, library: Vocabulary) -> _Groupings:
    events = library.events()
    names = np.array([event.name if (event := events.at(at)) else "" for at in indices.tolist()])
    by_name = {event.name: event for event in events.all}
    yield _by_name(names, weights), lambda name: filters.event_filter(by_name[name])


_GROUPINGS = {"date": _years, "place": _places, "person": _people, "event": _events}


def _by_name(names: np.ndarray, weights: np.ndarray) -> dict[str, np.ndarray]:
    shares: Counter[str] = Counter()
    for name, weight in zip(names.tolist(), weights.tolist(), strict=True):
        shares[name] += weight
    del shares[""]
    return {name: names == name for name, _ in shares.most_common(MOST_OPTIONS)}


def _read(kind: str, library: Vocabulary, name: str) -> Filter | None:
    """Reading it back makes sure that the option means the same when it is sent by itself."""
    reading = filters.read(f"{'in' if kind == 'place' else 'from'} {name}", library)
    whole = not reading.text and [each.kind for each in reading.filters] == [kind]
    return reading.filters[0] if whole else None


def _commonest(shares: np.ndarray) -> list[int]:
    """The positions of the options to offer, or none if they would be fewer than two."""
    order = np.argsort(-shares, kind="stable")[:MOST_OPTIONS].tolist()
    best = [at for at in order if shares[at] >= _RAREST]
    return best if len(best) > 1 else []


def _entropy(chances: np.ndarray) -> np.ndarray:
    return np.asarray(-(chances * np.log2(chances)).sum(axis=-1))
