import pytest

from tests.faces import add_faces
from tests.fakes import dated, index, names, paint

WHO = {
    "anna1.jpg": ["anna"],
    "anna2.jpg": ["anna"],
    "anna3.jpg": ["anna"],
    "both.jpg": ["anna", "tom"],
    "tom1.jpg": ["tom"],
    "tom2.jpg": ["tom"],
    "cousin.jpg": ["anna~1"],
    "hills.jpg": [],
}


class Family:
    """A library with made-up faces, in the words of its file names."""

    def __init__(self, workspace, folder):
        self.workspace, self.folder = workspace, folder
        self.book = workspace.collection.people
        self.naming = self.book.naming

    def add(self, who):
        for number, name in enumerate(who, 1):
            if not (self.folder / name).exists():
                paint(self.folder / name, "red", **dated(f"2020-01-{number % 28 + 1:02}"))
        index(self.workspace, self.folder)
        add_faces(self.workspace, {self.folder / name: faces for name, faces in who.items()})
        index(self.workspace)

    def photo(self, name):
        return self.workspace.library.catalog().find(str(self.folder / name))

    def faces(self, name):
        return self.book.current().faces_in(self.photo(name))

    def person(self, name, position=0):
        return self.book.current().get(self.faces(name)[position].person)

    def photos_of(self, name):
        person = self.book.current().named(name)
        found = sorted(names(self.book.photos(person))) if person else None
        assert not person or person.photos == len(found)
        return found

    def listed(self, hidden=False):
        return [(each.name, each.photos) for each in self.book.current().listed(hidden)]


@pytest.fixture
def family(fake_workspace, tmp_path):
    family = Family(fake_workspace, tmp_path / "photos")
    family.add(WHO)
    return family
