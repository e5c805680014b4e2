"""Decides which photos are due on screen, and lists them on a worker thread."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.errors import CancelledError
from core.values import Answer, Intent, Turn
from desktop_app.ui.collection.events import EventList
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.photos import listing
from desktop_app.ui.photos.listing import Listing, Subject
from desktop_app.ui.session import ChatSession
from desktop_app.ui.worker import Worker

LIBRARY: Subject = (None, True)
# Weaker photos are listed this many at a time. All at once, the scroll bar would be theirs.
WEAKER = 1000
# A library of this many photos is first shown by month, so as not to wait for its events.
_LARGE = 20_000


class Feed(QObject):
    listed = Signal(object, object)
    """A listing, and the answer that it shows if any."""
    failed = Signal(str)

    def __init__(
        self,
        parent: QObject,
        session: ChatSession,
        monitor: LibraryMonitor,
        events: EventList,
        seen: Callable[[], np.ndarray],
    ) -> None:
        """``seen`` gives the ids of the results that have been in view."""
        super().__init__(parent)
        self._session, self._monitor, self._events = session, monitor, events
        self._seen = seen
        self._worker = Worker(self, "listing")
        self._folded = True
        self._opened: frozenset[int] = frozenset()
        self._left: Turn | None = None
        self._day: date | None = None
        self._weaker = 0
        self._subject: object = None
        self._settled: Subject | None = None
        """That of the listing on screen, if it is of a finished turn."""
        self._source: object = None
        self._answer: Answer | None = None
        self._latest: tuple[Turn | None, Answer | None] = None, None
        self._asked = 0
        session.changed.connect(self._update)
        monitor.changed.connect(self._update)
        events.changed.connect(self._events_changed)

    @property
    def away(self) -> bool:
        """Whether the library is shown although the chat has results."""
        return self._left is not None

    def show_day(self, day: date) -> None:
        """Shows the library with a heading for the day, until the chat moves on."""
        self._left = _searched_in(self._session.shown)
        self._day, self._source = day, None
        self._update()

    def come_back(self) -> None:
        self._left = None
        self._update()

    def sort(self, dated: bool) -> None:
        if (shown := self._session.shown) and (turn := _searched_in(shown)):
            # The next turn takes its sort from the last one.
            turn.by_date = shown.by_date = dated
            self._update()

    def extend(self, shown: Listing) -> None:
        """Lists more of the weaker photos, unless that is under way or would reorder them."""
        answer, (turn, _) = self._source, shown.subject
        if not isinstance(answer, Answer) or shown.subject != self._subject:
            return
        if turn and turn.by_date:
            return
        if answer.matches + self._weaker == len(shown.ids) < len(answer.results):
            self._weaker, self._source = 2 * self._weaker, None
            self._update()

    def fold(self, folded: bool) -> None:
        self._folded, self._opened, self._source = folded, frozenset(), None
        self._update()

    def toggle(self, stack: set[int]) -> None:
        self._opened = self._opened - stack if self._opened & stack else self._opened | stack
        self._source = None
        self._update()

    def _events_changed(self) -> None:
        if self._subject == LIBRARY:
            self._source = None
            self._update()

    def _update(self) -> None:
        session, overview = self._session, self._monitor.overview
        turn = _searched_in(session.shown)
        if self._left is not turn:
            self._left = None
        # The library would flash by on the way from one album to the next.
        if (opening := session.current) and opening.request.add and opening.waiting:
            return
        turn, answer = None if self.away else turn, self._due_answer()
        subject, source = (
            (_subject_of(turn, answer), answer) if turn and answer else (LIBRARY, overview)
        )
        if source is self._source and subject == self._subject:
            return
        if fresh := subject != self._subject:
            self._opened = frozenset()
            self._weaker = WEAKER + (0 if not turn or turn.by_date else 2 * turn.position)
        self._subject, self._source = subject, source
        opened, stacked = self._opened, self._folded
        if turn and answer:
            self._day, head = None, answer.results.head
            # While the user compares photos, indexing must not deal them anew.
            held = self._seen() if answer.intent.clues and self._settled == subject else ()
            jobs = [partial(_of_answer, subject, answer, self._weaker, held, opened, stacked)]
            # Ranking the rest of a large library takes a moment, and its best photos are known.
            short = len(head) < min(answer.matches + self._weaker, len(answer.results))
            if short and fresh and not turn.by_date and not turn.position:
                jobs.insert(0, partial(listing.of_results, subject, head, opened, stacked))
            self._submit(jobs, answer, None if turn.waiting else subject)
        elif overview:
            catalog = overview.catalog
            job = partial(listing.of_library, subject, catalog, opened, self._day, stacked=stacked)
            early = len(catalog) >= _LARGE and not self._events.known
            self._submit([job if early else lambda: job(self._events.of(catalog))], None)

    def _due_answer(self) -> Answer | None:
        """The shown turn's, unless it only repeats the one that is listed."""
        shown, (turn_before, answer_before) = self._session.shown, self._latest
        answer = shown.answer if shown else None
        if answer is not answer_before:
            repeats = shown is not turn_before and _searched_in(shown) is _searched_in(turn_before)
            if not (repeats and answer and self._answer and _same_photos(answer, self._answer)):
                self._answer = answer
        self._latest = shown, answer
        return self._answer

    def _submit(
        self,
        jobs: Iterable[Callable[[], Listing]],
        answer: Answer | None,
        settled: Subject | None = None,
    ) -> None:
        self._asked = asked = self._asked + 1

        def unless_outdated(job: Callable[[], Listing]) -> Listing:
            if asked != self._asked:
                raise CancelledError
            return job()

        def show(made: Listing) -> None:
            self._settled = settled
            self.listed.emit(made, answer)

        for job in jobs:
            self._worker.submit(partial(unless_outdated, job), show, self.failed.emit)


def _searched_in(turn: Turn | None) -> Turn | None:
    """The turn whose search is in force at this one. None if there is no search."""
    while turn and turn.act != "search":
        if turn.intent == Intent():
            return None
        if turn.changed_search:
            break
        turn = turn.follows
    return turn


def _subject_of(turn: Turn, answer: Answer) -> Subject:
    # An order that was asked for in the chat replaces the one chosen in the header.
    turn.by_date &= answer.intent.sort == "relevance"
    return turn, turn.by_date or answer.intent.sort in ("newest", "oldest")


def _same_photos(one: Answer, other: Answer) -> bool:
    sizes = {(each.matches, each.searched, len(each.results)) for each in (one, other)}
    return one.results.catalog is other.results.catalog and len(sizes) == 1


def _of_answer(
    subject: Subject,
    answer: Answer,
    weaker: int,
    held: Iterable[int],
    opened: frozenset[int],
    stacked: bool,
) -> Listing:
    intent = answer.intent
    (_, dated), results = subject, answer.results.first(answer.matches + weaker)
    unranked = not (intent.visual or intent.clues) and (np.diff(results.order) > 0).all()
    if (dated or unranked) and intent.sort == "relevance":
        results = results.newest_first()
    elif places := {photo: at for at, photo in enumerate(held)}:
        ids = results.catalog.ids[results.order].tolist()
        ranks = [places.get(photo, len(places)) for photo in ids]
        results = results.reordered(np.argsort(ranks, kind="stable"))
    return listing.of_results(subject, results, opened, stacked)
