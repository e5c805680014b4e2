import os

import pytest

from core.library.exporting import export
from core.library.store.photo import Photo
from core.media.metadata.fields import Metadata


def photo(path, content=None, offline=False):
    if content is not None:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
    return Photo(1, str(path), str(path.parent), 1, None, Metadata(4, 3), offline)


def run(photos, folder, cancelled=lambda: False):
    return export(photos, str(folder), cancelled, lambda done: None)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.posix
def test_no_file_is_replaced_and_times_are_kept(tmp_path):
    photos = [photo(tmp_path / "a/x.jpg", b"a"), photo(tmp_path / "b/x.jpg", b"b")]
    os.utime(photos[1].path, (1e9, 1e9))
    (tmp_path / "x.jpg").write_bytes(b"mine")
    (tmp_path / "x (2).jpg").symlink_to(tmp_path / "a/nothing")
    outcome = run(photos, tmp_path)
    assert contents(tmp_path) == {"x.jpg": b"mine", "x (3).jpg": b"a", "x (4).jpg": b"b"}
    assert (outcome.copied, outcome.renamed) == (2, 2)
    assert (tmp_path / "x (4).jpg").stat().st_mtime == 1e9


def test_a_photo_can_go_to_its_own_folder_whatever_its_name(tmp_path):
    name = "é" * 125 + ".jpg"
    run([photo(tmp_path / name, b"a")], tmp_path)
    assert contents(tmp_path) == {name: b"a", "é" * 123 + " (2).jpg": b"a"}


def test_photos_that_cannot_be_read_do_not_stop_the_others(tmp_path):
    gone, away = photo(tmp_path / "a/gone.jpg"), photo(tmp_path / "a/away.jpg", b"", offline=True)
    outcome = run([gone, away, photo(tmp_path / "a/x.jpg", b"x")], tmp_path)
    assert contents(tmp_path) == {"x.jpg": b"x"}
    assert [path for path, _ in outcome.unread] == [gone.path, away.path]


def test_a_folder_that_takes_nothing_says_why(tmp_path):
    outcome = run([photo(tmp_path / "x.jpg", b"x")], tmp_path / "nowhere")
    assert (outcome.copied, outcome.failure) == (0, "no such file or directory")


def test_stopping_leaves_no_half_copy(tmp_path):
    photos = [photo(tmp_path / "a/x.jpg", bytes(3 * 2**20))] * 2
    answers = iter([False, False, True])

    def cancelled():
        assert not (tmp_path / "x.jpg").exists()
        return next(answers)

    assert run(photos, tmp_path, cancelled).copied == 0
    assert contents(tmp_path) == {}


def test_a_still_is_exported_though_its_clip_has_gone(tmp_path):
    still, clip = photo(tmp_path / "a/x.jpg", b"a"), str(tmp_path / "a/x.mov")
    outcome = export([still], str(tmp_path), lambda: False, lambda done: None, lambda photo: clip)
    assert contents(tmp_path) == {"x.jpg": b"a"}
    [(path, reason)] = outcome.unread
    assert path == clip and (reason == "no such file or directory" or os.name == "nt")
