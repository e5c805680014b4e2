"""Decides which photos are due on screen, and lists them on a worker thread."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.errors import CancelledError
from core.values import Answer, Turn
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.photos import listing
from desktop_app.ui.photos.listing import Listing, Subject
from desktop_app.ui.session import ChatSession
from desktop_app.ui.worker import Worker

LIBRARY: Subject = (None, True)
# Weaker photos are listed this many at a time. All at once, the scroll bar would be theirs.
WEAKER = 1000


class Feed(QObject):
    listed = Signal(object, object)
    """A listing, and the answer that it shows if any."""
    failed = Signal(str)

    def __init__(self, parent: QObject, session: ChatSession, monitor: LibraryMonitor) -> None:
        super().__init__(parent)
        self._session, self._monitor = session, monitor
        self._worker = Worker(self, "listing")
        self._folded = True
        self._opened: frozenset[int] = frozenset()
        self._left: Turn | None = None
        self._day: date | None = None
        self._weaker = 0
        self._subject: object = None
        self._source: object = None
        self._asked = 0
        session.changed.connect(self._update)
        monitor.changed.connect(self._update)

    @property
    def away(self) -> bool:
        """Whether the library is shown although the chat has results."""
        return self._left is not None

    def show_day(self, day: date) -> None:
        """Shows the library with a heading for the day, until the chat moves on."""
        self._left = self._session.current if self._session.shown else None
        self._day, self._source = day, None
        self._update()

    def come_back(self) -> None:
        self._left = None
        self._update()

    def sort(self, dated: bool) -> None:
        if turn := self._session.shown:
            turn.by_date = dated
            self._update()

    def extend(self, shown: Listing) -> None:
        """Lists more of the weaker photos, unless that is under way or would reorder them."""
        answer, (_, dated) = self._source, shown.subject
        if not isinstance(answer, Answer) or shown.subject != self._subject or dated:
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

    def _update(self) -> None:
        session, overview = self._session, self._monitor.overview
        if self._left is not session.current:
            self._left = None
        # The library would flash by on the way from one album to the next.
        if (opening := session.current) and opening.request.add and opening.waiting:
            return
        turn = None if self.away else session.shown
        answer = turn.answer if turn else None
        subject, source = ((turn, turn.by_date), answer) if turn else (LIBRARY, overview)
        if source is self._source and subject == self._subject:
            return
        if fresh := subject != self._subject:
            self._opened = frozenset()
            self._weaker = WEAKER + (0 if not turn or turn.by_date else 2 * turn.position)
        self._subject, self._source = subject, source
        opened = self._opened if self._folded else None
        if turn and answer:
            self._day, head = None, answer.results.head
            jobs = [partial(_of_answer, subject, answer, self._weaker, opened)]
            # Ranking the rest of a large library takes a moment, and its best photos are known.
            short = len(head) < min(answer.matches + self._weaker, len(answer.results))
            if short and fresh and not turn.by_date and not turn.position:
                jobs.insert(0, partial(listing.of_results, subject, head, opened))
            self._submit(jobs, answer)
        elif overview:
            job = partial(listing.of_library, subject, overview.catalog, opened, self._day)
            self._submit([job], None)

    def _submit(self, jobs: Iterable[Callable[[], Listing]], answer: Answer | None) -> None:
        self._asked = asked = self._asked + 1

        def unless_outdated(job: Callable[[], Listing]) -> Listing:
            if asked != self._asked:
                raise CancelledError
            return job()

        for job in jobs:
            self._worker.submit(
                partial(unless_outdated, job),
                lambda made: self.listed.emit(made, answer),
                self.failed.emit,
            )


def _of_answer(
    subject: Subject, answer: Answer, weaker: int, opened: frozenset[int] | None
) -> Listing:
    (_, dated), results = subject, answer.results.first(answer.matches + weaker)
    return listing.of_results(subject, results.newest_first() if dated else results, opened)
