"""The library's people as the window knows them, apart from any widget."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from core.values import Face, LazySequence, People, Person
from core.workspace import Workspace
from desktop_app.ui.collection.monitor import CollectionMonitor
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.people.analysis import ANALYSER, FaceAnalysis
from desktop_app.ui.people.changes import Changes
from desktop_app.ui.people.on_screen import OnScreen
from desktop_app.ui.people.portraits import Portraits
from desktop_app.ui.worker import Worker

T = TypeVar("T")


@dataclass(frozen=True)
class Groups:
    """Each has the person in most photos first."""

    named: Sequence[Person] = ()
    familiar: Sequence[Person] = ()
    """Those with a name, or in several photos."""
    seen_once: Sequence[Person] = ()
    hidden: Sequence[Person] = ()
    withheld: bool = False
    """Whether finding faces is off with none found, as it is after forgetting.

    Faces that other programs marked are then not shown either, or they would be cut out anew.
    """


_WITHHELD = Groups(withheld=True)


class PeopleModel(QObject):
    """``people`` is None until a widget that ``reader`` serves has been on screen."""

    changed = Signal()
    noticed = Signal(str)

    def __init__(
        self, monitor: CollectionMonitor, workspace: Workspace, library: LibraryMonitor
    ) -> None:
        super().__init__(monitor)
        self.people: People | None = None
        self.groups = Groups()
        self._collection, self._worker = workspace.collection, Worker(self, "people")
        self._settings = workspace.library.settings
        self.portraits = Portraits(self, workspace.collection)
        self.changes = Changes(monitor, workspace.collection)
        self.analysis = FaceAnalysis(self, workspace, library)
        self.reader = OnScreen(self._worker, self._read, self._show, self.noticed.emit)
        monitor.changed.connect(self.reader.outdate)
        self.analysis.changed.connect(self.reader.outdate)
        self.changes.written.connect(lambda: self.reader.outdate(at_once=True))
        self.changes.forgotten.connect(self._forget)
        self.changes.noticed.connect(self.noticed)
        self.analysis.failed.connect(self.noticed)

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.groups.named if person.name]

    def get(self, person_id: int) -> Person | None:
        return self.people.get(person_id) if self.people else None

    def cover(self, person: Person) -> Face | None:
        return self.people.cover(person) if self.people else None

    def query(self, ask: Callable[[People], T], found: Callable[[T], object]) -> None:
        """Asks off the GUI thread. An answer about people who have since changed is dropped."""
        if people := self.people:
            self._worker.submit(
                lambda: ask(people), lambda answer: found(answer) if people is self.people else None
            )

    def _read(self) -> tuple[People, Groups]:
        people = self._collection.people.current()
        if not len(people.table) and ANALYSER in self._settings.analysers_off():
            return people, _WITHHELD
        known = people is self.people and not self.groups.withheld
        return people, self.groups if known else _grouped(people)

    def _show(self, read: tuple[People | None, Groups]) -> None:
        if read[0] is not self.people or read[1] is not self.groups:
            self.people, self.groups = read
            self.changed.emit()

    def _forget(self) -> None:
        self._show((None, Groups()))
        self.reader.discard()
        self.analysis.reader.outdate(at_once=True)


class _Part(LazySequence[Person]):
    def __init__(self, whole: Sequence[Person], rows: range) -> None:
        self._whole, self._rows = whole, rows

    def __len__(self) -> int:
        return len(self._rows)

    def _at(self, index: int) -> Person:
        return self._whole[self._rows[index]]


def _grouped(people: People) -> Groups:
    listed = people.listed()
    familiar = bisect_left(listed, True, key=lambda each: each.photos < 2 and not each.name)
    if len(listed):
        people.cover(listed[0])  # The first is slow, and the others are asked for while painting.
    return Groups(
        people.with_names(),
        _Part(listed, range(familiar)),
        _Part(listed, range(familiar, len(listed))),
        people.listed(hidden=True),
    )
