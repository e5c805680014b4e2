"""What the library knows about some photos: each function answers one kind of question.

Nothing here comes from a model. Where the library does not know, there is no fact.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from typing import Literal, TypeVar

import numpy as np

from core import speech
from core.library.index.columns import Coded
from core.search.dialogue import phrasing
from core.search.dialogue.answer import Fact, FactKind
from core.search.dialogue.phrasing import opening, qualified
from core.search.filters import Vocabulary, spoken_place
from core.search.filters.person_filters import person_filter
from core.search.understanding.acts import Extreme
from core.speech import later, listed, number, plural, say, sentences

T = TypeVar("T")
MOST_PHOTOS = 1000
# Days further apart than this are two occasions.
_GAP = np.timedelta64(4, "D")
_GUESSED_FROM = {
    "name": later("That date is only a guess, from the file's name."),
    "folder": later("That date is only a guess, from the folder's name."),
    "file": later("That date is only a guess, from the time the file was saved."),
}


@dataclass(frozen=True)
class Statement:
    sentence: str
    fact: Fact | None = None
    support: np.ndarray | None = None
    """The indices of all the photos that show the fact."""


class Statements:
    """``indices`` are the photos asked about, the surest first.

    A reply calls them ``name``, or else by the first one's file. ``kind`` says which they are, as
    "of Anna" does.
    """

    def __init__(
        self, library: Vocabulary, indices: np.ndarray, name: str = "", kind: str = ""
    ) -> None:
        self._library, self._catalog = library, library.catalog
        self._indices, self._count, self._kind = indices, len(indices), kind
        self._inside = qualified(name, kind) or self._catalog.name(indices.item(0))
        self._name = opening(self._inside) if name else self._inside

    def only(self, extreme: Extreme, visit: bool) -> "Statements":
        """Of the first or the last photo, or of all from that ``visit``."""
        occasions, end = self._occasions(), 0 if extreme == "first" else -1
        if not occasions:
            return self
        indices = occasions[end] if visit else occasions[end][[end]]
        name = self._extreme(extreme, indices, len(indices))
        return Statements(self._library, indices, name, self._kind)

    def count(self, sentence: str) -> Statement:
        return self._found(sentence, "count", len(self._indices), self._indices)

    def where(self, countries: bool = False) -> Statement:
        def label(place: tuple[str | None, ...]) -> list[str]:
            return [name for name in (place[2:3] if countries else place[:3]) if name][:1]

        tally = _tally(self._catalog.locations.only(self._indices), label)
        known = self._indices[self._catalog.locations.only(self._indices).where(label)]
        if not tally:
            lack = plural(
                "{name} has no location.", "{name} have no location.", self._count, name=self._name
            )
            return Statement(sentences(say("I don't know where."), lack))
        names = list(tally)
        if len(names) == 1:
            country = self._catalog.locations[known.item(0)][2]
            where = spoken_place(names[0])
            if country and country != names[0]:
                where = say("{town}, {country}", town=where, country=spoken_place(country))
        else:
            where = _with_counts(tally, spoken_place)
        sentence = plural(
            "{name} was taken in {where}.",
            "{name} were taken in {where}.",
            self._count,
            name=self._name,
            where=where,
        )
        if rest := self._count - len(known):
            lack = plural(
                "{count} of them has no location.", "{count} of them have no location.", rest
            )
            sentence = sentences(sentence, lack)
        return self._found(sentence, "place", ", ".join(names[:5]), known)

    def camera(self) -> Statement:
        cameras = self._catalog.cameras.only(self._indices)
        tally = _tally(cameras, lambda camera: [camera] if camera else [])
        if not tally:
            lack = plural(
                "{name} has no record of a camera.",
                "{name} have no record of a camera.",
                self._count,
                name=self._name,
            )
            return Statement(sentences(say("I don't know."), lack))
        known, names = self._indices[cameras.where(bool)], list(tally)
        which = names[0] if len(names) == 1 else _with_counts(tally)
        sentence = plural(
            "{name} was taken with the {camera}.",
            "{name} were taken with the {camera}.",
            self._count,
            name=self._name,
            camera=which,
        )
        if rest := self._count - len(known):
            lack = plural(
                "{count} of them has no record of a camera.",
                "{count} of them have no record of a camera.",
                rest,
            )
            sentence = sentences(sentence, lack)
        return self._found(sentence, "camera", ", ".join(names[:5]), known)

    def who(self) -> Statement:
        seen, inside = self._seen(), self._inside
        if not seen:
            return Statement(say("I don't know: nobody is tagged in {photos}.", photos=inside))
        names = sorted(seen, key=lambda name: -len(seen[name]))
        known = self._indices[np.isin(self._indices, np.concatenate(list(seen.values())))]
        fields = {"who": listed(names, 8), "photos": inside}
        if len(names) == 1 and len(known) < self._count:
            sentence = say("{who} is in {count} of {photos}.", count=len(known), **fields)
        else:
            sentence = plural(
                "{who} is in {photos}.", "{who} are in {photos}.", len(names), **fields
            )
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
            lack = plural(
                "{name} has no date.", "{name} have no date.", self._count, name=self._name
            )
            return Statement(sentences(say("I don't know when."), lack))
        if extreme:
            chosen = occasions[0 if extreme == "first" else -1]
            if visit:
                when = self._at(self._span(chosen), chosen, "")
                first_time = later("The first time was {when}.")
                last_time = later("The last time was {when}.")
                sentence = say(first_time if extreme == "first" else last_time, when=when)
            else:
                dates = self._days(chosen)
                day = dates[0 if extreme == "first" else -1]
                chosen = chosen[dates == day]
                name = opening(qualified(self._extreme(extreme, chosen, 1), self._kind))
                when = self._at(speech.day(day.item()), chosen, name)
                sentence = say("{name} is from {day}.", name=name, day=when)
        elif len(occasions) == 1:
            chosen = occasions[0]
            sentence = self._taken(self._at(self._span(chosen), chosen, self._name))
        elif ranked:
            chosen = next((o for o in occasions if self._indices[0] in o), occasions[0])
            sentence = say(
                "The best match was taken {when}. In all, the matches run {span}.",
                when=self._at(self._span(chosen), chosen, self._name),
                span=self._span(np.concatenate(occasions)),
            )
        else:
            chosen, count = np.concatenate(occasions), len(occasions)
            if count < 4:
                when = listed([self._span(each) for each in occasions])
            else:
                when = say("on {count} occasions {span}", count=count, span=self._span(chosen))
            sentence = self._taken(when)
        first: date = self._days(chosen)[0].item()
        return self._found(self._doubted(sentence, chosen), "date", first.isoformat(), chosen)

    def times(self) -> Statement:
        occasions = self._occasions()
        if not occasions:
            return self.when(None, visit=True, ranked=False)
        few = {1: later("Once: {when}."), 2: later("Twice: {when}.")}
        count, when = len(occasions), listed([self._span(each) for each in occasions])
        sentence = say(few.get(count, later("{count} times: {when}.")), count=count, when=when)
        return self._found(sentence, "count", count, self._indices)

    def days(self) -> Statement:
        """Of the latest occasion."""
        occasions = self._occasions()
        if not occasions:
            return self.when(None, visit=True, ranked=False)
        dates = self._days(occasions[-1])
        length = (dates[-1] - dates[0]).item().days + 1
        days, when = plural("{count} day", "{count} days", length), self._span(occasions[-1])
        if len(occasions) > 1:
            sentence = say(
                "The last time, {days}, going by the photos: {when}.", days=days, when=when
            )
        else:
            sentence = say("{days}, going by the photos: {when}.", days=days, when=when)
        return self._found(self._doubted(sentence, occasions[-1]), "count", length, occasions[-1])

    def duration(
        self, which: Literal["duration", "longest", "shortest"], surest: bool
    ) -> Statement:
        """Of all the videos together, or of the longest, the shortest or the ``surest``."""
        videos = self._indices[self._catalog.videos[self._indices]][: 1 if surest else None]
        if not len(videos):
            return Statement(
                plural(
                    "{name} is a photo, not a video.",
                    "{name} are not videos.",
                    self._count,
                    name=self._name,
                )
            )
        seconds = self._catalog.durations[videos]
        if which != "duration":
            chosen = [seconds.argmax() if which == "longest" else seconds.argmin()]
            videos, seconds = videos[chosen], seconds[chosen]
        total = round(float(seconds.sum()), 3)
        name, length = self._catalog.name(videos.item(0)), phrasing.length(total)
        if which != "duration":
            video = say("the longest video") if which == "longest" else say("the shortest video")
            video = opening(qualified(video, self._kind))
            sentence = say("{video} is {name}, at {length}.", video=video, name=name, length=length)
        elif len(videos) == 1:
            sentence = say("{name} is {length} long.", name=name, length=length)
        else:
            name = opening(qualified(phrasing.the(self._catalog, videos), self._kind))
            sentence = say("{videos} last {length} in all.", videos=name, length=length)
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
        count = len(tally)
        things = {
            "countries": plural("{count} country", "{count} countries", count),
            "cities": plural("{count} town or city", "{count} towns and cities", count),
            "cameras": plural("{count} camera", "{count} cameras", count),
        }[what]
        names = listed([name if what == "cameras" else spoken_place(name) for name in tally], 12)
        sentence = say("{things}: {names}.", things=things, names=names)
        return self._found(sentence, "count", count, self._indices)

    def _extreme(self, extreme: Extreme, indices: np.ndarray, count: int) -> str:
        if self._catalog.videos[indices].all():
            first = plural("the first video", "the first videos", count)
            last = plural("the last video", "the last videos", count)
        else:
            first = plural("the first photo", "the first photos", count)
            last = plural("the last photo", "the last photos", count)
        return first if extreme == "first" else last

    def _taken(self, when: str) -> str:
        return plural(
            "{name} was taken {when}.",
            "{name} were taken {when}.",
            self._count,
            name=self._name,
            when=when,
        )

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

    def _at(self, when: str, indices: np.ndarray, said: str) -> str:
        """With the photos' city, if they have just one and it has not been ``said``."""
        cities = {place[0] for place in self._catalog.locations.only(indices).distinct}
        city = spoken_place(cities.pop() or "") if len(cities) == 1 else ""
        return when if city in said else say("{when}, in {city}", when=when, city=city)

    def _doubted(self, sentence: str, indices: np.ndarray) -> str:
        source = self._catalog.photo(indices.item(0)).meta.taken_source or ""
        return sentences(sentence, say(_GUESSED_FROM.get(source, "")))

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


def _with_counts(tally: dict[str, int], spoken: Callable[[str], str] = str) -> str:
    return listed([f"{spoken(name)} ({number(count)})" for name, count in tally.items()])
