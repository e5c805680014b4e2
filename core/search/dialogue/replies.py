"""What a turn says. Every sentence is a fact about the results or about how they were found."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from core import speech
from core.search.dialogue import phrasing
from core.search.filters import VIDEOS, Filter, label, spoken_place
from core.search.filters.facets.text import TextFilter
from core.search.filters.wording import is_name, wording
from core.search.ranking.clues import pointings, telling
from core.search.ranking.intent import Intent, Sort
from core.search.ranking.results import Results
from core.search.ranking.snapshot import Snapshot
from core.speech import clauses, later, listed, offer, quoted, say, sentences

_MOST_SUMMARISED = 2000
READ_THE_REST = later(
    "The window reads them when it is idle, and `thatphoto index --only text` at once."
)
ORDERS = {
    "relevance": later("best match first"),
    "newest": later("newest first"),
    "oldest": later("oldest first"),
    "best": later("sharpest and best exposed first"),
}


def reply(intent: Intent, results: Results, snapshot: Snapshot, notes: Iterable[str]) -> str:
    said = [_outcome(intent, results, snapshot), *notes]
    if not results.matches and (unread := _unread(intent, snapshot)):
        photos = phrasing.counted(unread)
        said += say("Words have yet to be read in {photos}.", photos=photos), say(READ_THE_REST)
    if snapshot.pending:
        counts = {"some": snapshot.searched, "all": snapshot.searched + snapshot.pending}
        if snapshot.catalog.videos[snapshot.passing(())].any():
            share = say("{some} of {all} photos and videos", **counts)
        else:
            share = say("{some} of {all} photos", **counts)
        if intent.visual:
            said.append(say("Searched {share}; the rest are not indexed yet.", share=share))
        else:
            said.append(say("So far, {share} can also be found by what they show.", share=share))
    return sentences(*said)


def sorted_by(sort: Sort) -> str:
    return say("Sorted: {order}.", order=say(ORDERS[sort]))


def back_to(intent: Intent) -> str:
    title = intent.title
    return say("Back to “{title}”.", title=title) if title else say("Back to all photos.")


def on_guesses(
    guesses: Iterable[Filter], visual: bool, unguessed: Results, snapshot: Snapshot
) -> Iterator[str]:
    """``unguessed`` are the results without any guess."""
    if not unguessed.matches:
        return
    matches = unguessed.best(unguessed.matches)
    for guess in guesses:
        fits = snapshot.mask(guess)[matches]
        best = clauses(*_summary(unguessed.first(1), 1)) if visual else ""
        if len(fits) == 1 and not fits[0]:
            sentence = later("It does not fit your guess, “{guess}”.")
        elif not fits.any() and best:
            sentence = later("None of them fits your guess, “{guess}”; the best match is {best}.")
        elif not fits.any():
            sentence = later("None of them fits your guess, “{guess}”.")
        elif best and not fits[0]:
            sentence = later("I moved up those that fit “{guess}”, but the best match is {best}.")
        elif visual and not fits[0]:
            sentence = later(
                "I moved up those that fit “{guess}”, but the best match is elsewhere."
            )
        elif not fits.all():
            sentence = later("I moved up those that fit “{guess}”.")
        else:
            continue
        yield say(sentence, guess=label(guess), best=best)


def _unread(intent: Intent, snapshot: Snapshot) -> int:
    """How many photos could still turn out to hold the words, in a search that may be for words."""
    texts, described = snapshot.vocabulary.texts, wording(intent.description)
    demanded = any(each.kind == "text" for each in intent.filters)
    if (
        texts
        and texts.begun()
        and (demanded or described.carried or any(map(is_name, described.terms)))
    ):
        return texts.unread(snapshot.catalog)
    return 0


def _outcome(intent: Intent, results: Results, snapshot: Snapshot) -> str:
    if not snapshot.photos:
        return say("The library has no photos yet. Add a folder first.")
    if not snapshot.passing(()).any():
        return say("The library has only videos. Ask for videos to search them.")
    if not snapshot.passing(intent.filters).any():
        closest = say("The closest photos are shown.") if results else ""
        return sentences(_emptied(intent.filters, snapshot), closest)
    if not results:
        return _none_left(intent, snapshot)
    if not results.matches:
        return _no_match(intent)
    photos = _matches(intent, results, snapshot)
    if telling(intent.clues) and intent.sort == "relevance":
        return say("Likeliest now: {photos}.", photos=photos)
    if intent == Intent():
        return say("{photos}, newest first. Describe the one you are looking for.", photos=photos)
    period, place = _summary(results, results.matches)
    photos = phrasing.qualified(photos, period)
    ordered = intent.sort != "relevance" and results.matches > 1
    if details := clauses(place, say(ORDERS[intent.sort]) if ordered else ""):
        return say("Found {photos}, {details}.", photos=photos, details=details)
    return say("Found {photos}.", photos=photos)


def _none_left(intent: Intent, snapshot: Snapshot) -> str:
    if intent.passed or pointings(intent.clues):
        back = offer("go back")
        return say("That was all of them. Say “{back}”, or describe it another way.", back=back)
    videos = VIDEOS in intent.filters
    if snapshot.pending:
        return say("No videos to compare yet.") if videos else say("No photos to compare yet.")
    return say("There are no other videos.") if videos else say("There are no other photos.")


def _no_match(intent: Intent) -> str:
    if intent.passed:
        return say("No good match is left. These are the next closest.")
    subject, filters = intent.description, named(intent.filters)
    if subject and filters:
        sentence = later("No good match for “{subject}” within {filters}.")
    elif subject:
        sentence = later("No good match for “{subject}”.")
    else:
        sentence = later("No good match within {filters}.") if filters else later("No good match.")
    videos = VIDEOS in intent.filters
    return sentences(
        say(sentence, subject=subject, filters=filters),
        say("The closest videos are shown.") if videos else say("The closest photos are shown."),
    )


def _matches(intent: Intent, results: Results, snapshot: Snapshot) -> str:
    count, videos, more = results.matches, snapshot.catalog.videos, bool(intent.passed)
    if count <= len(results.head):
        return phrasing.tallied(count, int(videos[results.best(count)].sum()), more)
    # Telling how many of them are videos would take a ranking of the whole library.
    kinds = videos[snapshot.passing(intent.filters)]
    if kinds.any() and not kinds.all():
        if more:
            return say("{count} more photos and videos", count=count)
        return say("{count} photos and videos", count=count)
    return phrasing.tallied(count, count * bool(kinds.any()), more)


def _emptied(filters: Sequence[Filter], snapshot: Snapshot) -> str:
    none = phrasing.opening(phrasing.none(filters))
    if VIDEOS in filters and not snapshot.catalog.videos.any():
        return say("The library has no videos.")
    for condition in reversed(filters):
        if not snapshot.passing([condition]).any():
            if isinstance(condition, TextFilter):
                return say("No match: no photo holds the words {words}.", words=label(condition))
            return say("{none} match the filter {filter}.", none=none, filter=named([condition]))
    last = next(n for n in range(len(filters)) if not snapshot.passing(filters[: n + 1]).any())
    earlier = int(snapshot.passing(filters[:last]).sum())
    return say(
        "{none} match: the filter {filter} leaves none of the {count} that pass {others}.",
        none=none,
        filter=named([filters[last]]),
        count=earlier,
        others=named(filters[:last]),
    )


def named(filters: Sequence[Filter]) -> str:
    names = [label(each) if each.label[:1] == "“" else quoted(label(each)) for each in filters]
    return listed(names, len(names)) if speech.locale() else " and ".join(names)


def _summary(results: Results, count: int) -> tuple[str, str]:
    """When and where they were taken, as far as that can be said."""
    period = place = ""
    if count > min(_MOST_SUMMARISED, len(results.head)):
        return period, place
    catalog, indices = results.catalog, results.best(count)
    dates = catalog.taken[indices]
    if not (np.isnat(dates) | catalog.dated_by("file")[indices]).any():
        first, last = dates.min().item(), dates.max().item()
        if first.year != last.year:
            period = say("from {first} to {last}", first=str(first.year), last=str(last.year))
        elif first.month == last.month:
            period = say("from {month}", month=speech.month(first))
        else:
            period = say("from {year}", year=str(first.year))
    cities: Counter[str] = Counter()
    for (city, *_), count in catalog.locations.only(indices).counts():
        cities.update({spoken_place(city): count} if city else {})
    for city, count in cities.most_common(1):
        if count == len(indices):
            place = say("taken in {city}", city=city)
        elif count > len(indices) / 2:
            place = say("{count} of them taken in {city}", count=count, city=city)
    return period, place
