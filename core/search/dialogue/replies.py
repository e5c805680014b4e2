"""What a turn says. Every sentence is a fact about the results or about how they were found."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from core.search.dialogue import phrasing
from core.search.filters import Filter
from core.search.filters.facets.text import TextFilter
from core.search.filters.wording import is_name, wording
from core.search.ranking.intent import Intent, Sort
from core.search.ranking.results import Results
from core.search.ranking.snapshot import Snapshot

_MOST_SUMMARISED = 2000
READ_THE_REST = "The window reads them when it is idle, and `thatphoto index --only text` at once."
ORDERS = {
    "relevance": "best match first",
    "newest": "newest first",
    "oldest": "oldest first",
    "best": "sharpest and best exposed first",
}


def reply(intent: Intent, results: Results, snapshot: Snapshot, notes: Iterable[str]) -> str:
    sentences = [_outcome(intent, results, snapshot), *notes]
    if not results.matches and (unread := _unread(intent, snapshot)):
        sentences.append(
            f"Words have yet to be read in {phrasing.counted(unread)}. {READ_THE_REST}"
        )
    if snapshot.pending:
        listed = snapshot.passing(())
        kinds = "photos and videos" if snapshot.catalog.videos[listed].any() else "photos"
        count = f"{snapshot.searched:,} of {snapshot.searched + snapshot.pending:,} {kinds}"
        if intent.visual:
            sentences.append(f"Searched {count}; the rest are not indexed yet.")
        else:
            sentences.append(f"So far, {count} can also be found by what they show.")
    return " ".join(sentences)


def sorted_by(sort: Sort) -> str:
    return f"Sorted: {ORDERS[sort]}."


def back_to(intent: Intent) -> str:
    return f"Back to “{intent.title}”." if intent.title else "Back to all photos."


def on_guesses(
    guesses: Iterable[Filter], visual: bool, unguessed: Results, snapshot: Snapshot
) -> Iterator[str]:
    """``unguessed`` are the results without any guess."""
    if not unguessed.matches:
        return
    matches = unguessed.best(unguessed.matches)
    for guess in guesses:
        fits = snapshot.mask(guess)[matches]
        best = _summary(unguessed.first(1), 1).removeprefix(",")
        if len(fits) == 1 and not fits[0]:
            yield f"It does not fit your guess, “{guess.label}”."
        elif not fits.any():
            elsewhere = f"; the best match is{best}" if best and visual else ""
            yield f"None of them fits your guess, “{guess.label}”{elsewhere}."
        elif visual and not fits[0]:
            elsewhere = f"the best match is{best or ' elsewhere'}"
            yield f"I moved up those that fit “{guess.label}”, but {elsewhere}."
        elif not fits.all():
            yield f"I moved up those that fit “{guess.label}”."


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
        return "The library has no photos yet. Add a folder first."
    if not snapshot.passing(()).any():
        return "The library has only videos. Ask for videos to search them."
    if not snapshot.passing(intent.filters).any():
        return _emptied(intent.filters, snapshot) + " The closest photos are shown." * bool(results)
    noun = phrasing.sought(intent.filters)
    if not results and intent.passed:
        return "That was all of them. Say “go back”, or describe it another way."
    if not results:
        return f"No {noun}s to compare yet." if snapshot.pending else f"There are no other {noun}s."
    if not results.matches and intent.passed:
        return "No good match is left. These are the next closest."
    if not results.matches:
        within = f" within {_named(intent.filters)}" if intent.filters else ""
        subject = f" for “{intent.description}”" if intent.description else ""
        return f"No good match{subject}{within}. The closest {noun}s are shown."
    count = _matches(intent, results, snapshot)
    if intent == Intent():
        return f"{count}, newest first. Describe the one you are looking for."
    ordered = intent.sort != "relevance" and results.matches > 1
    order = f", {ORDERS[intent.sort]}" if ordered else ""
    return f"Found {count}{_summary(results, results.matches)}{order}."


def _matches(intent: Intent, results: Results, snapshot: Snapshot) -> str:
    count, videos, more = results.matches, snapshot.catalog.videos, bool(intent.passed)
    if count <= len(results.head):
        return phrasing.tallied(count, int(videos[results.best(count)].sum()), more)
    # Telling how many of them are videos would take a ranking of the whole library.
    kinds = videos[snapshot.passing(intent.filters)]
    if kinds.any() and not kinds.all():
        return f"{count:,} {'more ' * more}photos and videos"
    return phrasing.tallied(count, count * bool(kinds.any()), more)


def _emptied(filters: Sequence[Filter], snapshot: Snapshot) -> str:
    noun = phrasing.sought(filters)
    if noun == "video" and not snapshot.catalog.videos.any():
        return "The library has no videos."
    for condition in reversed(filters):
        if not snapshot.passing([condition]).any():
            if isinstance(condition, TextFilter):
                return f"No match: no photo holds the words {condition.label}."
            return f"No {noun}s match the filter {_named([condition])}."
    last = next(n for n in range(len(filters)) if not snapshot.passing(filters[: n + 1]).any())
    earlier = int(snapshot.passing(filters[:last]).sum())
    return (
        f"No {noun}s match: the filter {_named([filters[last]])} leaves none of the "
        f"{earlier:,} that pass {_named(filters[:last])}."
    )


def _named(filters: Sequence[Filter]) -> str:
    return " and ".join(c.label if c.label[:1] == "“" else f"“{c.label}”" for c in filters)


def _summary(results: Results, count: int) -> str:
    if count > min(_MOST_SUMMARISED, len(results.head)):
        return ""
    catalog, indices = results.catalog, results.best(count)
    summary = ""
    dates = catalog.taken[indices]
    if not (np.isnat(dates) | catalog.dated_by("file")[indices]).any():
        first, last = dates.min().item(), dates.max().item()
        if first.year != last.year:
            summary = f" from {first.year} to {last.year}"
        else:
            summary = f" from {first:%B %Y}" if first.month == last.month else f" from {first.year}"
    cities: Counter[str] = Counter()
    for (city, *_), count in catalog.locations.only(indices).counts():
        cities.update({city: count} if city else {})
    for city, count in cities.most_common(1):
        if count == len(indices):
            summary += f", taken in {city}"
        elif count > len(indices) / 2:
            summary += f", {count:,} of them taken in {city}"
    return summary
