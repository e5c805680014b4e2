"""What the library knows about some photos: each function answers one kind of question.

Nothing here comes from a model. Where the library does not know, there is no fact.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from typing import Literal, TypeVar

import numpy as np

from core.library.index.columns import Coded
from core.search.dialogue import phrasing
from core.search.dialogue.answer import Fact, FactKind
from core.search.dialogue.phrasing import counted, listed
from core.search.filters import Vocabulary
from core.search.filters.person_filters import person_filter
from core.search.understanding.acts import Extreme

T = TypeVar("T")
MOST_PHOTOS = 1000
# Days further apart than this are two occasions.
_GAP = np.timedelta64(4, "D")
_GUESSED_FROM = {
    "name": "file's name",
    "folder": "folder's name",
    "file": "time the file was saved",
}


@dataclass(frozen=True)
class Statement:
    sentence: str
    fact: Fact | None = None
    support: np.ndarray | None = None
    """The indices of all the photos that show the fact."""


class Statements:
    """``indices`` are the photos asked about, the surest first. A reply calls them ``name``.

    ``kind`` follows the word "photo" when one of them is meant, as " of Anna" does.
    """

    def __init__(self, library: Vocabulary, indices: np.ndarray, name: str, kind: str = "") -> None:
        self._kind = kind
        self._library, self._catalog = library, library.catalog
        self._indices, self._name = indices, name
        self._one = len(indices) == 1
        self._taken = f"{name} {'was' if self._one else 'were'} taken"

    def only(self, extreme: Extreme, visit: bool) -> "Statements":
        """Of the first or the last photo, or of all from that ``visit``."""
        occasions, end = self._occasions(), 0 if extreme == "first" else -1
        if not occasions:
            return self
        indices = occasions[end] if visit else occasions[end][[end]]
        noun = self._noun(indices) + "s" * (len(indices) > 1)
        return Statements(self._library, indices, f"The {extreme} {noun}{self._kind}")

    def count(self, sentence: str) -> Statement:
        return self._found(sentence, "count", len(self._indices), self._indices)

    def where(self, countries: bool = False) -> Statement:
        def label(place: tuple[str | None, ...]) -> list[str]:
            return [name for name in (place[2:3] if countries else place[:3]) if name][:1]

        tally = _tally(self._catalog.locations.only(self._indices), label)
        known = self._indices[self._catalog.locations.only(self._indices).where(label)]
        if not tally:
            return Statement(f"I don't know where. {self._lack('no location')}")
        names = list(tally)
        if len(names) == 1:
            country = self._catalog.locations[known.item(0)][2]
            where = ", ".join(dict.fromkeys(filter(None, (names[0], country))))
        else:
            where = _with_counts(tally)
        sentence = f"{self._taken} in {where}.{self._rest(known, 'no location')}"
        return self._found(sentence, "place", ", ".join(names[:5]), known)

    def camera(self) -> Statement:
        cameras = self._catalog.cameras.only(self._indices)
        tally = _tally(cameras, lambda camera: [camera] if camera else [])
        if not tally:
            return Statement(f"I don't know. {self._lack('no record of a camera')}")
        known, names = self._indices[cameras.where(bool)], list(tally)
        which = names[0] if len(names) == 1 else _with_counts(tally)
        sentence = f"{self._taken} with the {which}.{self._rest(known, 'no record of a camera')}"
        return self._found(sentence, "camera", ", ".join(names[:5]), known)

    def who(self) -> Statement:
        seen = self._seen()
        inside = self._name[0].lower() + self._name[1:] if self._name[:3] == "The" else self._name
        if not seen:
            return Statement(f"I don't know: nobody is tagged in {inside}.")
        names = sorted(seen, key=lambda name: -len(seen[name]))
        known = self._indices[np.isin(self._indices, np.concatenate(list(seen.values())))]
        if len(names) == 1 and len(known) < len(self._indices):
            inside = f"{len(known):,} of {inside}"
        sentence = f"{listed(names, 8)} {'is' if len(names) == 1 else 'are'} in {inside}."
        return self._found(sentence, "people", names, known)

    def _seen(self) -> dict[str, np.ndarray]:
        """Each name with its photos, by faces, person tags and keywords."""
        library, people = self._library, self._library.faces()
        seen = people.named_in(self._indices) if people else {}
        tags = self._catalog.tags.only(self._indices)
        keywords = set(library.name_like_keywords)
        held = _tally(tags, lambda t: [*keywords.intersection(t[0]), *(() if people else t[1])])
        for tag in sorted(held):
            person = people and people.named(tag)
            name = (person and person.name) or tag
            if len(found := self._indices[person_filter((tag,)).mask(library)[self._indices]]):
                seen[name] = found
        return seen

    def when(self, extreme: Extreme | None, visit: bool, ranked: bool) -> Statement:
        """A ``visit`` is one time however long it was. If ``ranked``, the first photo is surest."""
        occasions = self._occasions()
        if not occasions:
            return Statement(f"I don't know when. {self._lack('no date')}")
        if extreme:
            chosen = occasions[0 if extreme == "first" else -1]
            if not visit:
                dates = self._days(chosen)
                chosen = chosen[dates == dates[0 if extreme == "first" else -1]]
            noun = self._noun(chosen)
            lead = f"The {extreme} " + ("time was" if visit else f"{noun}{self._kind} is from")
            when = self._span(chosen)
            sentence = (
                f"{lead} {when if visit else when.removeprefix('on ')}{self._at(chosen, lead)}."
            )
        elif len(occasions) == 1:
            chosen = occasions[0]
            sentence = f"{self._taken} {self._span(chosen)}{self._at(chosen)}."
        elif ranked:
            chosen = next((o for o in occasions if self._indices[0] in o), occasions[0])
            sentence = (
                f"The best match was taken {self._span(chosen)}{self._at(chosen)}. In all, the "
                f"matches run {self._span(np.concatenate(occasions))}."
            )
        else:
            chosen, spans = np.concatenate(occasions), [self._span(each) for each in occasions[:4]]
            when = (
                listed(spans)
                if len(occasions) < 4
                else f"on {len(occasions):,} occasions {self._span(chosen)}"
            )
            sentence = f"{self._taken} {when}."
        first: date = self._days(chosen)[0].item()
        return self._found(sentence + self._doubt(chosen), "date", first.isoformat(), chosen)

    def times(self) -> Statement:
        occasions = self._occasions()
        if not occasions:
            return self.when(None, visit=True, ranked=False)
        often = {1: "Once", 2: "Twice"}.get(len(occasions), f"{len(occasions):,} times")
        spans = listed([self._span(each) for each in occasions])
        return self._found(f"{often}: {spans}.", "count", len(occasions), self._indices)

    def days(self) -> Statement:
        """Of the latest occasion."""
        occasions = self._occasions()
        if not occasions:
            return self.when(None, visit=True, ranked=False)
        dates = self._days(occasions[-1])
        length = (dates[-1] - dates[0]).item().days + 1
        latest = "The last time, " if len(occasions) > 1 else ""
        sentence = (
            f"{latest}{counted(length, 'day')}, going by the photos: {self._span(occasions[-1])}."
        )
        return self._found(sentence + self._doubt(occasions[-1]), "count", length, occasions[-1])

    def duration(
        self, which: Literal["duration", "longest", "shortest"], surest: bool
    ) -> Statement:
        """Of all the videos together, or of the longest, the shortest or the ``surest``."""
        videos = self._indices[self._catalog.videos[self._indices]][: 1 if surest else None]
        if not len(videos):
            what = "is a photo, not a video" if self._one else "are not videos"
            return Statement(f"{self._name} {what}.")
        seconds = self._catalog.durations[videos]
        if which != "duration":
            chosen = [seconds.argmax() if which == "longest" else seconds.argmin()]
            videos, seconds = videos[chosen], seconds[chosen]
        total = round(float(seconds.sum()), 3)
        name, length = self._catalog.name(videos.item(0)), phrasing.length(total)
        if which != "duration":
            sentence = f"The {which} video{self._kind} is {name}, at {length}."
        elif len(videos) == 1:
            sentence = f"{name} is {length} long."
        else:
            sentence = f"The {len(videos):,} videos{self._kind} last {length} in all."
        return self._found(sentence, "duration", total, videos)

    def distinct(self, what: Literal["countries", "cities", "cameras"]) -> Statement:
        if what == "cameras":
            tally = _tally(self._catalog.cameras.only(self._indices), lambda c: [c] if c else [])
        else:
            at = 2 if what == "countries" else 0
            places = self._catalog.locations.only(self._indices)
            tally = _tally(places, lambda place: filter(None, [place[at]]))
        if not tally:
            return self.camera() if what == "cameras" else self.where()
        noun = {"countries": "country", "cities": "town or city", "cameras": "camera"}[what]
        plural = "towns and cities" if what == "cities" else what
        sentence = f"{counted(len(tally), noun, plural)}: {listed(list(tally), 12)}."
        return self._found(sentence, "count", len(tally), self._indices)

    def _noun(self, indices: np.ndarray) -> str:
        return "video" if self._catalog.videos[indices].all() else "photo"

    def _occasions(self) -> list[np.ndarray]:
        """Oldest first. Copying gives a file a new time, so such dates count only if all are."""
        dated = np.sort(self._indices[~np.isnat(self._catalog.taken[self._indices])])[::-1]
        stated = dated[~self._catalog.dated_by("file")[dated]]
        dated = stated if len(stated) else dated
        breaks = np.flatnonzero(np.diff(self._days(dated)) > _GAP) + 1
        return np.split(dated, breaks) if len(dated) else []

    def _days(self, indices: np.ndarray) -> np.ndarray:
        return self._catalog.taken[indices].astype("M8[D]")

    def _span(self, indices: np.ndarray) -> str:
        dates = self._days(indices)
        return phrasing.days(dates[0].item(), dates[-1].item())

    def _at(self, indices: np.ndarray, said: str = "") -> str:
        cities = {place[0] for place in self._catalog.locations.only(indices).distinct}
        city = cities.pop() if len(cities) == 1 else None
        return f", in {city}" if city and city not in (said or self._name) else ""

    def _doubt(self, indices: np.ndarray) -> str:
        source = self._catalog.photo(indices.item(0)).meta.taken_source or ""
        guess = _GUESSED_FROM.get(source)
        return f" That date is only a guess, from the {guess}." if guess else ""

    def _lack(self, what: str) -> str:
        return f"{self._name} {'has' if self._one else 'have'} {what}."

    def _rest(self, known: np.ndarray, lack: str) -> str:
        rest = len(self._indices) - len(known)
        return f" {rest:,} of them {'has' if rest == 1 else 'have'} {lack}." if rest else ""

    def _found(
        self, sentence: str, kind: FactKind, value: float | str | list[str], support: np.ndarray
    ) -> Statement:
        paths = tuple(map(self._catalog.path, support[:MOST_PHOTOS].tolist()))
        return Statement(sentence, Fact(kind, value, paths), support)


def _tally(column: Coded[T], names: Callable[[T], Iterable[str]]) -> dict[str, int]:
    """The commonest first."""
    counts: Counter[str] = Counter()
    for value, count in column.counts():
        for name in names(value):
            counts[name] += count
    return dict(counts.most_common())


def _with_counts(tally: dict[str, int], most: int = 4) -> str:
    return listed([f"{name} ({count:,})" for name, count in tally.items()], most)
