import sqlite3
from contextlib import closing

from core.library.care import repair
from core.library.library import Library
from core.workspace import Workspace
from tests.fakes import ColourEncoder, eventually, index, paint
from tests.texts import drawn, write


def test_signs_are_read_after_the_scenes_and_the_rest_when_idle(reading, fake_workspace, tmp_path):
    library, order = fake_workspace.library, []
    drawn("Harbour", size=(200, 80)).save(tmp_path / "sign.png")
    paint(tmp_path / "red.jpg", "red")
    library.add_folder(tmp_path)

    def note(progress):
        if library.texts.begun():
            order.append(library.status().pending)

    fake_workspace.scheduler(note).catch_up()
    red, sign = fake_workspace.collection.photos_at([f"{tmp_path}/red.jpg", f"{tmp_path}/sign.png"])
    assert set(order) == {0}
    assert [line.text for line in fake_workspace.collection.lines(sign)] == ["Harbour"]
    assert library.texts.is_put_off(red) and library.texts.unread(library.catalog()) == 1

    service = fake_workspace.indexing(lambda progress: None)
    service.start()
    try:
        eventually(lambda: library.texts.is_read(red), 120)
    finally:
        service.stop()
    assert not fake_workspace.scheduler(note).use_idle_time(lambda: False)


def test_removing_a_folder_leaves_no_trace_of_its_words(fake_workspace, tmp_path):
    library = fake_workspace.library
    gone, kept = (paint(tmp_path / f"{n}/{n}.jpg", "red").parent for n in ("gone", "kept"))
    index(fake_workspace, gone, kept)
    # The index stores a trigram by what it does not share with the one before.
    write(fake_workspace, {"gone": ["Zqxj жук"], "kept": ["Harbour"]})

    def traces():
        stored = b"".join(path.read_bytes() for path in library.directory.glob("library.db*"))
        return [piece for piece in ("Zqxj", "zqx", "ук") if piece.encode() in stored]

    assert len(traces()) == 3
    library.remove_folder(gone)
    assert traces() == []
    assert library.texts.fits("harbour", library.catalog()).all()
    assert repair.damage(library.directory) is None


def test_a_garbled_index_of_words_is_found_and_repaired(tmp_path):
    directory = tmp_path / "library"
    with closing(Workspace(directory, encoder=ColourEncoder())) as workspace:
        index(workspace, paint(tmp_path / "photos/sign.jpg", "red").parent)
        write(workspace, {"sign": ["Harbour Hardware"]})
    assert repair.damage(directory) is None
    with closing(sqlite3.connect(directory / "library.db")) as db, db:
        db.execute("UPDATE text_index_data SET block = zeroblob(length(block)) WHERE id > 10")
    assert repair.repair(directory).vectors == 1
    with closing(Library(directory)) as library:
        assert repair.damage(directory) is None and library.texts.unread(library.catalog()) == 1
