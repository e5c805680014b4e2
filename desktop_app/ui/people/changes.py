"""Every change that can be made to people. Each says what it did, and can be taken back."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.values import Collection, Face, Person
from desktop_app.ui import wording
from desktop_app.ui.collection.albums import Failed
from desktop_app.ui.collection.monitor import CollectionMonitor
from desktop_app.ui.translation import tr

Done = Callable[[], object]


def called(name: str | None, otherwise: str = "") -> str:
    return wording.shortened(name, 40) if name else otherwise or tr("this person")


class Changes(QObject):
    noticed = Signal(str)
    undo_offered = Signal(str, object)
    """What to say, and the call that takes it back."""
    written = Signal()
    """A change has been made, refused or taken back."""
    forgetting = Signal()
    forgotten = Signal()

    def __init__(self, monitor: CollectionMonitor, collection: Collection) -> None:
        super().__init__(monitor)
        self._monitor, self._people = monitor, collection.people
        self._naming = collection.people.naming

    def name(self, person: Person, name: str, done: Done, failed: Failed) -> None:
        """A name that someone else has makes the two one person."""

        def say() -> str:
            now = self._people.current().get(person.id) or person
            if now.id != person.id:
                photos = wording.photos(person.photos)
                return tr(
                    "Merged {who} into {name}",
                    who=called(person.name, photos),
                    name=called(now.name),
                )
            if not now.name:
                return tr("Took the name {name} away", name=wording.quoted(person.name or ""))
            new = wording.quoted(now.name)
            if person.name:
                return tr("Renamed {old} to {new}", old=called(person.name), new=new)
            return tr("Named {name}", name=new)

        if name.strip() == (person.name or ""):
            done()
        else:
            self._write(say, partial(self._naming.name, person, name), done, failed)

    def name_face(self, face: Face, name: str, done: Done, failed: Failed) -> None:
        text = tr("This face is now {name}", name=wording.quoted(name.strip()))
        if name.strip():
            self._write(text, partial(self._naming.name_face, face, name), done, failed)
        else:
            failed(tr("Type a name."))

    def merge(self, persons: Sequence[Person]) -> None:
        """Of those with a name, the one in most photos keeps it."""
        kept, *others = sorted(persons, key=lambda each: (not each.name, -each.photos))
        self.merge_into(kept, others)

    def merge_into(
        self,
        kept: Person,
        others: Sequence[Person],
        done: Done | None = None,
        failed: Failed | None = None,
    ) -> None:
        people = wording.number(len(others) + 1)
        if kept.name:
            text = tr("Merged {count} people into {name}", count=people, name=called(kept.name))
        else:
            text = tr("Merged {count} people into one", count=people)
        self._write(text, partial(self._naming.merge, kept, *others), done, failed)

    def answer(self, person: Person, other: Person, same: bool) -> None:
        """To "Is this also Anna?"."""
        photos, name = other.photos, called(person.name)
        if same:
            text = tr("Added {n} photo to {name}", "Added {n} photos to {name}", photos, name=name)
        else:
            text = tr(
                "Kept {n} photo apart from {name}",
                "Kept {n} photos apart from {name}",
                photos,
                name=name,
            )
        change = self._naming.merge if same else self._naming.keep_apart
        self._write(text, partial(change, person, other))

    def split(self, person: Person, faces: Sequence[Face]) -> None:
        text = tr(
            "Moved {n} face from {name} to a new person",
            "Moved {n} faces from {name} to a new person",
            len(faces),
            name=called(person.name),
        )
        self._write(text, partial(self._naming.split, faces))

    def reject(self, person: Person, faces: Sequence[Face]) -> None:
        photos = list({face.photo.id: face.photo for face in faces}.values())
        text = tr(
            "Took {n} photo away from {name}",
            "Took {n} photos away from {name}",
            len(photos),
            name=called(person.name),
        )
        self._write(text, partial(self._naming.reject, person, photos))

    def hide(self, persons: Sequence[Person], hidden: bool) -> None:
        who = tr("{n} person", "{n} people", len(persons))
        who = called(persons[0].name, who) if len(persons) == 1 else who
        if hidden:
            text = tr("Hid {who}. Their photos stay in the library.", who=who)
        else:
            text = tr("Showing {who} again", who=who)
        self._write(text, partial(self._naming.hide_all, persons, hidden))

    def choose_cover(self, face: Face) -> None:
        text = tr("Changed the cover of {name}", name=called(face.name))
        self._write(text, partial(self._naming.choose_cover, face))

    def forget(self, done: Done, failed: Failed) -> None:
        def forgotten(_result: object) -> None:
            self.forgotten.emit()
            done()
            self.noticed.emit(tr("All faces and names are erased, and finding faces is off."))

        def unfinished(reason: str) -> None:
            self.forgotten.emit()  # A part may be gone.
            failed(reason)

        self.forgetting.emit()
        self._monitor.write(self._people.forget, forgotten, unfinished)

    def _write(
        self,
        text: str | Callable[[], str],
        job: Callable[[], str],
        done: Done | None = None,
        failed: Failed | None = None,
    ) -> None:
        """A ``text`` that is a call is made after the change, and off the GUI thread."""

        def run() -> tuple[str, str]:
            return job(), text if isinstance(text, str) else text()

        def succeeded(outcome: tuple[str, str]) -> None:
            change, said = outcome
            self.written.emit()
            if done:
                done()
            self.undo_offered.emit(said, partial(self._undo, change))

        def refused(reason: str) -> None:
            self.written.emit()
            (failed or self.noticed.emit)(reason)

        self._monitor.write(run, succeeded, refused)

    def _undo(self, change: str) -> None:
        def undone(_result: None) -> None:
            self.written.emit()
            self.noticed.emit(tr("Took that change back"))

        self._monitor.write(partial(self._naming.undo, change), undone, self.noticed.emit)
