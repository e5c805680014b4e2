from contextlib import closing

import numpy as np
import pytest

from core.errors import LibraryError
from core.library.care import exchange
from core.workspace import Workspace
from tests.fakes import ColourEncoder, index, paint


@pytest.mark.parametrize("order", [("", "inner"), ("inner", "")])
def test_nested_folders_hold_each_photo_once(fake_workspace, tmp_path, order):
    paint(tmp_path / "red.jpg", "red")
    paint(tmp_path / "inner/blue.jpg", "blue")
    assert sum(index(fake_workspace, tmp_path / name) for name in order) == 2
    library = fake_workspace.library
    assert [folder.photos for folder in library.folders()] == [1, 1]
    library.remove_folder(tmp_path / order[0])
    assert index(fake_workspace) == 0
    assert library.status().photos == (2 if order[0] else 1)


def test_a_damaged_thumbnail_is_made_again(fake_workspace, tmp_path):
    index(fake_workspace, paint(tmp_path / "red.jpg", "red").parent)
    library = fake_workspace.library
    [file] = library.cache.rglob("*.jpg")
    whole = file.read_bytes()
    file.write_bytes(whole[:100])
    assert library.thumbnails.get(library.catalog().photos[0]) == whole


def test_exported_vectors_spare_another_library_the_inference(fake_workspace, tmp_path):
    folder = paint(tmp_path / "photos/red.jpg", "red").parent
    index(fake_workspace, folder)
    name, file = fake_workspace.encoder.name, tmp_path / "out"
    assert exchange.export_vectors(fake_workspace.library, name, file) == 1
    with closing(Workspace(tmp_path / "other", encoder=ColourEncoder())) as other:
        assert exchange.import_vectors(other.library, name, file) == 1
        assert index(other, folder) == 0
        assert other.library.status().pending == 0


def test_an_export_never_replaces_another_kind_of_file(fake_workspace, tmp_path):
    np.savez(tmp_path / "other.npz", data=[1])
    for file in (paint(tmp_path / "a.jpg", "red"), tmp_path / "other.npz"):
        with pytest.raises(LibraryError, match="not a vector file"):
            exchange.export_vectors(fake_workspace.library, "any", file)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"encoder": "other/model"}, "other/model"),
        ({"vectors": np.ones((1, 5))}, "dimension 5"),
        ({"vectors": np.full((1, 64), np.nan)}, "not finite"),
        ({"vectors": np.ones((2, 64))}, "one row"),
        ({"sha256": ["abc"]}, "hexadecimal"),
        ({"sha256": np.array([{}], object)}, "not a vector file"),
    ],
)
def test_a_bad_vector_file_changes_nothing(fake_workspace, tmp_path, change, message):
    index(fake_workspace, paint(tmp_path / "red.jpg", "red").parent)
    library, name = fake_workspace.library, fake_workspace.encoder.name
    good = {"encoder": name, "sha256": ["a" * 64], "vectors": np.ones((1, 64))}
    np.savez(tmp_path / "v.npz", **good | change)
    with pytest.raises(LibraryError, match=message):
        exchange.import_vectors(library, name, tmp_path / "v.npz")
    assert len(library.vectors(name).table().ids) == 1
