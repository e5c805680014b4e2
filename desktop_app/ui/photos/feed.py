"""Decides which photos are due on screen, and lists them on a worker thread."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.errors import CancelledError
from core.search.answer import Answer, by_date
from desktop_app.ui.chat.session import ChatSession, Exchange
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.photos import listing
from desktop_app.ui.photos.listing import Listing, Subject
from desktop_app.ui.worker import Worker

LIBRARY: Subject = (None, True)


class Feed(QObject):
    listed = Signal(object, object)
    """A listing, and the answer that it shows if any."""
    failed = Signal(str)

    def __init__(self, parent: QObject, session: ChatSession, monitor: LibraryMonitor) -> None:
        super().__init__(parent)
        self.dated = False
        self._session, self._monitor = session, monitor
        self._worker = Worker(self, "listing")
        self._folded = True
        self._opened: frozenset[int] = frozenset()
        self._left: Exchange | None = None
        self._subject: object = None
        self._source: object = None
        self._asked = 0
        session.changed.connect(self._update)
        monitor.changed.connect(self._update)

    @property
    def away(self) -> bool:
        """Whether the library is shown although the chat has results."""
        return self._left is not None

    def browse(self, away: bool) -> None:
        """Leaves the results for the library until the chat moves on, or comes back."""
        self._left = self._session.current if away and self._session.shown else None
        self._update()

    def sort(self, dated: bool) -> None:
        self.dated = dated
        self._update()

    def fold(self, folded: bool) -> None:
        self._folded, self._opened, self._source = folded, frozenset(), None
        self._update()

    def toggle(self, stack: set[int]) -> None:
        self._opened = self._opened - stack if self._opened & stack else self._opened | stack
        self._source = None
        self._update()

    def _update(self) -> None:
        session, snapshot = self._session, self._monitor.snapshot
        self.dated = self.dated and bool(session.exchanges)
        if self._left is not session.current:
            self._left = None
        exchange = None if self.away else session.shown
        answer = exchange.answer if exchange else None
        subject, source = ((exchange, self.dated), answer) if answer else (LIBRARY, snapshot)
        if source is self._source and subject == self._subject:
            return
        fresh = subject != self._subject
        if fresh:
            self._opened = frozenset()
        self._subject, self._source = subject, source
        opened = self._opened if self._folded else None
        if exchange and answer:
            jobs = [partial(_of_answer, subject, answer, opened)]
            # Ranking all of a large library takes a moment, and its best photos are known.
            head = answer.results.head
            if fresh and head is not answer.results and not self.dated and not exchange.position:
                jobs.insert(0, partial(listing.of_results, subject, head, opened))
            self._submit(jobs, answer)
        elif snapshot:
            self._submit([partial(listing.of_library, subject, snapshot.catalog, opened)], None)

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


def _of_answer(subject: Subject, answer: Answer, opened: frozenset[int] | None) -> Listing:
    _, dated = subject
    return listing.of_results(subject, (by_date(answer) if dated else answer).results, opened)
