from contextlib import closing, contextmanager

import pytest

from core.errors import DamagedLibraryError, LibraryError
from core.library.care import exchange
from core.library.care.repair import damage, repair
from core.library.library import Library

resource = pytest.importorskip("resource", reason="needs a POSIX system")


@contextmanager
def room_for(size):
    """Writes past this size of a file fail, as they do on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_write_that_does_not_fit_is_undone_and_can_be_repeated(stocked):
    with closing(Library(stocked)) as library:
        with pytest.raises(LibraryError, match="is full"), library.database.write() as db:
            db.execute("DELETE FROM conversations")
            db.execute("PRAGMA max_page_count = 1")
            db.execute("INSERT INTO settings VALUES ('large', zeroblob(1000000))")
        assert library.database.rows("SELECT title FROM conversations") == [("Dogs",)]
        library.database.rows("PRAGMA max_page_count = 1000000")
        with pytest.raises(LibraryError, match="disk full"), room_for(100_000):
            library.database.set_setting("large", bytes(1_000_000))
        library.database.set_setting("large", bytes(1_000_000))
    assert damage(stocked) is None


def test_without_room_for_the_backup_nothing_is_migrated(old):
    before = (old / "library.db").read_bytes()
    with pytest.raises(LibraryError, match="disk full") as failure, room_for(len(before) - 4096):
        Library(old)
    assert not isinstance(failure.value, DamagedLibraryError)
    assert [file.name for file in old.glob("library*")] == ["library.db"]
    assert (old / "library.db").read_bytes() == before
    with closing(Library(old)) as library:
        assert library.status().photos == 3


def test_without_room_a_repair_changes_nothing(stocked):
    damaged = bytes(100) + (stocked / "library.db").read_bytes()[100:]
    (stocked / "library.db").write_bytes(damaged)
    with pytest.raises(LibraryError, match="disk full"), room_for(200_000):
        repair(stocked)
    assert (stocked / "library.db").read_bytes() == damaged
    assert repair(stocked).vectors == 300


def test_an_export_that_does_not_fit_leaves_the_earlier_one(stocked, tmp_path):
    file = tmp_path / "out/vectors.npz"
    with closing(Library(stocked)) as library:
        exchange.export_vectors(library, "test", file)
        before = file.read_bytes()
        with pytest.raises((LibraryError, OSError)), room_for(100_000):
            exchange.export_vectors(library, "test", file)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)
