"""Messages worth offering next. Each is one that ``read`` understands."""

from collections import Counter
from collections.abc import Iterable, Sequence

from core.library.photo import Photo
from core.search.filters.base import Filter, Not
from core.search.filters.periods import month_name
from core.search.filters.places import Unlocated, WithSameDays, with_same_days
from core.search.filters.reader import read
from core.search.filters.vocabulary import Vocabulary, located

SAME_DAYS = "Include photos without a location from the same days"
_TRIES = 3


def offers(filters: tuple[Filter, ...], photos: Sequence[Photo]) -> list[str]:
    """``photos`` is the whole library, since the offer is for some that the filters drop."""
    places = [f for f in filters if f.kind == "place" and not isinstance(f, Not)]
    if not places or isinstance(places[-1], WithSameDays | Unlocated):
        return []
    place, others = places[-1], [filter for filter in filters if filter not in places]
    wider = with_same_days(place, photos)
    gained = (p for p in photos if not located(p) and wider.matches(p) and not place.matches(p))
    return [SAME_DAYS] if any(all(f.matches(p) for f in others) for p in gained) else []


def splits(photos: Sequence[Photo], filters: tuple[Filter, ...]) -> list[tuple[str, float]]:
    """For a date, a place and a person, the message that keeps nearest half of ``photos``."""
    vocabulary = Vocabulary(photos)
    metas = [photo.meta for photo in photos]
    taken = [meta.taken for meta in metas if meta.taken]
    years = Counter(str(time.year) for time in taken)
    months = Counter((time.month, time.year) for time in taken)
    dates = years if len(years) > 1 else {f"{month_name(m)} {y}": n for (m, y), n in months.items()}
    places = Counter(name for meta in metas for name in {meta.city, meta.country} if name)
    names = {name for tags in vocabulary.people.entries.values() for name in tags}
    people = Counter(n for meta in metas for n in {*meta.people, *meta.keywords} if n in names)
    found = []
    for kind, word, counts in (
        ("date", "In", dates),
        ("place", "In", places),
        ("person", "With", people),
    ):
        partial = [name for name, count in counts.items() if count < len(photos)]
        partial.sort(key=lambda name: (abs(counts[name] / len(photos) - 0.5), name))
        messages = (f"{word} {name}" for name in partial[:_TRIES])
        found += _first_understood(messages, kind, vocabulary, filters)
    return sorted(found, key=lambda split: abs(split[1] - 0.5))


def _first_understood(
    messages: Iterable[str], kind: str, vocabulary: Vocabulary, filters: tuple[Filter, ...]
) -> list[tuple[str, float]]:
    """Reading each message back makes sure that the fraction is what a tap will give."""
    photos = vocabulary.photos
    for message in messages:
        reading = read(message, vocabulary, filters)
        if not reading.text and [filter.kind for filter in reading.added] == [kind]:
            kept = sum(map(reading.added[0].matches, photos))
            if 0 < kept < len(photos):
                return [(message, kept / len(photos))]
    return []
