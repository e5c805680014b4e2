"""Names outlast all that happens to the photos and the library, until they are forgotten."""

import json
import shutil
from contextlib import closing

import pytest

from core.errors import LibraryError
from core.library.store import faces
from core.search.understanding.request import Request
from core.workspace import Workspace
from tests.core.library.people.conftest import WHO, Family
from tests.fakes import ColourEncoder, ScriptedModel, dated, index, paint

ANNAS = ["anna1.jpg", "anna2.jpg", "both.jpg", "cousin.jpg"]


@pytest.fixture
def named(family):
    family.naming.name(family.person("anna1.jpg"), "Annabelle")
    family.naming.merge(family.person("anna1.jpg"), family.person("cousin.jpg"))
    family.naming.reject(family.person("anna1.jpg"), [family.photo("anna3.jpg")])
    assert family.photos_of("Annabelle") == ANNAS
    return family


@pytest.fixture
def another(tmp_path):
    with closing(
        Workspace(tmp_path / "another", encoder=ColourEncoder(), language=ScriptedModel())
    ) as workspace:
        yield Family(workspace, tmp_path / "photos")


def test_they_outlive_a_change_of_face_model(named):
    with named.workspace.library.database.write() as db:
        faces.erase_all(db)
    assert named.photos_of("Annabelle") == ANNAS
    named.add({name: [each.upper() for each in who] for name, who in reversed(WHO.items())})
    named.add({"later.jpg": ["ANNA"]})
    assert named.photos_of("Annabelle") == [*ANNAS, "later.jpg"]


def test_a_stray_sample_does_not_name_all_photos_of_someone_else(family):
    many = {f"more{n}.jpg": ["anna"] for n in range(8)}
    family.add(many)
    family.naming.name(family.person("anna1.jpg"), "Anna")
    family.add({"more0.jpg": ["eva"]} | {f"eva{n}.jpg": ["eva"] for n in range(9)})
    assert not any(name.startswith("eva") for name in family.photos_of("Anna"))


def test_they_outlive_a_lost_library(named, another):
    another.workspace.collection.data.database.close()
    shutil.copy(named.workspace.library.directory / "user.db", another.workspace.library.directory)
    another.add(dict(reversed(WHO.items())))
    assert another.photos_of("Annabelle") == ANNAS
    assert another.listed() == named.listed()


def test_they_outlive_a_move_and_a_crop(named):
    (named.folder / "anna3.jpg").rename(named.folder / "moved.jpg")
    named.naming.name(named.person("tom1.jpg"), "Tom")
    paint(named.folder / "cousin.jpg", "blue", **dated("2020-01-08"))
    named.add({"cousin.jpg": ["eva", "ben", "anna~1"]})
    with named.workspace.library.database.write() as db:  # As a month later.
        db.execute("DELETE FROM analyses WHERE sha256 NOT IN (SELECT sha256 FROM files)")
    assert named.photos_of("Annabelle") == ANNAS
    assert [face.name for face in named.faces("cousin.jpg")] == [None, None, "Annabelle"]


def test_they_travel_in_a_backup_which_merges_once(named, another, tmp_path):
    assert named.workspace.collection.back_up(tmp_path / "backup.json")["people"] == 1
    another.add(WHO)
    another.naming.name(another.person("tom1.jpg"), "Tom")
    for _ in range(2):
        another.workspace.collection.restore(tmp_path / "backup.json")
    assert another.photos_of("Annabelle") == ANNAS
    assert another.listed() == [("Annabelle", 4), ("Tom", 3), (None, 1)]


@pytest.mark.parametrize(
    "damage", [{"kind": "id", "value": "x"}, {"kind": "?"}, {"photo": 99}, {"box": [0, 0, 9, 1]}]
)
def test_a_backup_with_a_damaged_person_changes_nothing(named, another, tmp_path, damage):
    named.workspace.collection.back_up(path := tmp_path / "backup.json")
    backup = json.loads(path.read_text())
    backup["people"][-1] |= damage
    path.write_text(json.dumps(backup))
    with pytest.raises(LibraryError, match="damaged"):
        another.workspace.collection.restore(path)
    assert another.workspace.collection.data.known_names() == []


def test_forgetting_leaves_no_name_vector_or_crop_in_any_file(named):
    workspace, directory = named.workspace, named.workspace.library.directory
    data = workspace.collection.data
    data.conversations.add("hills", '{"turns": [{"request": {"say": "more of annabelle"}}]}')
    data.conversations.add("lakes", '{"turns": [{"request": {"like": ["/annabelle/a.jpg"]}}]}')
    data.favourites.set([named.photo("hills.jpg")], True)
    data.database.close()
    [copy] = (directory / "user-copies").iterdir()
    shutil.copy(copy, copy.with_name("user-2020-01-01-abcdef12.db"))
    shutil.copytree(copy.parent, directory / "user.db.damaged-2020-01-01-x")
    workspace.library.database.scrub()
    shutil.copy(directory / "library.db", directory / "library.003_analyses_and_parts.bak")
    traces = [b"Annabelle", b"of annabelle", named.book.crop(named.faces("anna1.jpg")[0])]
    traces += [vector.tobytes() for vector in workspace.library.faces.current().vectors]

    def left():
        held = b"".join(path.read_bytes() for path in directory.rglob("*") if path.is_file())
        return [trace for trace in traces if trace in held]

    assert left() == traces
    named.book.forget()
    index(workspace)
    assert left() == []
    assert named.listed() == []
    assert "faces" in workspace.library.settings.analysers_off()
    assert [each.title for each in data.conversations.summaries()] == ["lakes"]
    assert len(workspace.collection.favourite_ids()) == 1
    assert len(list(copy.parent.iterdir())) >= 2


def test_a_damaged_user_database_leaves_the_groups(named):
    database = named.workspace.collection.data.database
    database.close()
    database.path.write_bytes(b"garbage" * 1000)
    assert named.listed() == [(None, 4), (None, 3), (None, 1)]


def test_a_mirrored_photo_keeps_its_names_right_without_the_old_vectors(named):
    with named.workspace.library.database.write() as db:
        faces.erase_all(db)
    paint(named.folder / "both.jpg", "blue", **dated("2020-01-05"))
    named.add(WHO | {"both.jpg": ["tom", "anna"]})
    assert [face.name for face in named.faces("both.jpg")] == [None, "Annabelle"]
    assert named.photos_of("Annabelle") == ANNAS


def test_someone_who_is_cropped_out_is_no_longer_in_the_photo(named):
    paint(named.folder / "cousin.jpg", "blue", **dated("2020-01-08"))
    named.add({"cousin.jpg": []})
    assert named.photos_of("Annabelle") == ANNAS[:-1]


def test_a_restored_name_goes_to_someone_known_here_and_takes_no_id(named, another, tmp_path):
    named.workspace.collection.back_up(tmp_path / "backup.json")
    another.add(dict(reversed(WHO.items())))
    another.naming.relate(anna := another.person("anna1.jpg"), "sister")
    others = another.person("tom1.jpg")
    another.workspace.collection.restore(tmp_path / "backup.json")
    now = another.book.current().named("Annabelle")
    assert (now.id, now.relations, another.person("tom1.jpg")) == (anna.id, ("sister",), others)


def test_forgetting_takes_the_conversations_about_people_who_have_no_name(family):
    for message, photo in (("that's my brother", "tom1.jpg"), ("this is Zoe", "both.jpg")):
        conversation = family.workspace.conversation(use_llm=False)
        conversation.ask(Request(message, (str(family.folder / photo),)))
        family.workspace.history.save(conversation)
    saved = family.workspace.collection.data.conversations
    assert len(saved.summaries()) == 2
    family.book.forget()
    assert saved.summaries() == []
