"""Videos in a library: indexing them, and all that is done to a library afterwards."""

import hashlib
import io
import shutil
from contextlib import closing

import numpy as np
import pytest
from PIL import Image

from core.ingest.analysers.video import Video
from core.library.care import repair
from core.library.library import Library, Status
from core.media import decoders
from core.workspace import decode
from tests.clips import colour_of, film, sound
from tests.fakes import COLOURS, ColourEncoder, index, names, paint


@pytest.fixture
def folder(tmp_path):
    paint(tmp_path / "roll" / "photo.jpg", "yellow")
    film(tmp_path / "roll" / "clip.mp4", ("black", 1), ("red", 6), ("blue", 3))
    return tmp_path / "roll"


@pytest.fixture
def library(fake_workspace, folder):
    index(fake_workspace, folder)
    return fake_workspace.library


@pytest.fixture
def clip(library, folder):
    return library.catalog().find(str(folder / "clip.mp4"))


@pytest.fixture
def asked(monkeypatch):
    requests, call = [], decoders.Decoder.call

    def noted(decoder, method, *arguments):
        requests.append(method)
        return call(decoder, method, *arguments)

    monkeypatch.setattr(decoders.Decoder, "call", noted)
    return requests


def colours(library, clip, encoder=ColourEncoder.name):
    return [
        list(COLOURS)[each.vector.argmax()] for each in library.moments.of(clip.sha256, encoder)
    ]


def shown(jpeg):
    return colour_of(Image.open(io.BytesIO(jpeg)))


def counts(workspace):
    return {a.name: (a.done, a.pending) for a in workspace.scheduler(print).analysers.status()}


def test_a_video_is_listed_with_its_moments_and_their_mean(fake_workspace, library, clip, folder):
    assert clip.sha256 == hashlib.sha256((folder / "clip.mp4").read_bytes()).hexdigest()
    assert clip.meta.duration == 10
    assert colours(library, clip) == ["red", "blue"]
    red, blue = library.moments.of(clip.sha256, ColourEncoder.name)
    assert 1 <= red.at < 7 <= blue.at < 10
    mean = library.vectors(ColourEncoder.name).table().vector_of(clip.sha256)
    both = red.vector + blue.vector
    assert np.allclose(mean, both / np.linalg.norm(both), atol=0.01)
    assert library.status() == Status(photos=1, pending=0, offline=0, videos=1, skipped=0)
    assert counts(fake_workspace)["scene"] == counts(fake_workspace)["video"] == (1, 0)


def test_only_photos_count_as_embedded_and_nothing_is_read_twice(fake_workspace, folder, asked):
    assert index(fake_workspace, folder) == 1
    asked.clear()
    index(fake_workspace)
    assert asked == []


def test_pictures_of_a_video_come_from_its_moments(library, clip, folder):
    assert shown(library.thumbnails.stored(clip)) == colour_of(decode(clip.path, 20)) == "red"
    assert shown(library.thumbnails.at(clip, 8)) == colour_of(decode(clip.path, 20, at=8)) == "blue"
    shutil.rmtree(library.cache / "thumbnails")
    assert shown(library.thumbnails.get(clip)) == shown(library.thumbnails.stored(clip)) == "red"
    (folder / "clip.mp4").unlink()
    assert shown(library.thumbnails.at(clip, 8)) == "blue"
    assert library.thumbnails.at(clip, 2) is None


def test_with_the_analyser_off_videos_are_still_listed(fake_workspace, folder, asked):
    library = fake_workspace.library
    library.settings.turn_analyser("video", False)
    index(fake_workspace, folder)
    clip = library.catalog().find(str(folder / "clip.mp4"))
    assert library.thumbnails.stored(clip)
    assert (colours(library, clip), counts(fake_workspace)["video"]) == ([], (0, 1))
    assert library.status().pending == 0
    library.settings.turn_analyser("video", True)
    asked.clear()
    index(fake_workspace)
    assert colours(library, clip) == ["red", "blue"]
    assert "read" not in asked


def test_bad_videos_are_listed_once_and_tried_again_when_they_change(fake_workspace, folder, asked):
    whole = (folder / "clip.mp4").read_bytes()
    (folder / "clip.mp4").write_bytes(whole[: len(whole) // 2])
    sound(folder / "voice.mp4")
    index(fake_workspace, folder)
    library = fake_workspace.library
    reasons = [each.reason for each in library.skipped()]
    assert reasons == ["the file is cut off", "audio only: it has no picture"]
    asked.clear()
    index(fake_workspace)
    assert (asked, library.status().videos) == ([], 0)
    (folder / "clip.mp4").write_bytes(whole)
    index(fake_workspace)
    assert (names(library.skipped()), library.status().videos) == (["voice.mp4"], 1)


def test_content_decides_between_photo_and_video(fake_workspace, folder):
    (folder / "photo.jpg").rename(folder / "photo.mov")
    (folder / "clip.mp4").rename(folder / "clip.jpg")
    index(fake_workspace, folder)
    catalog = fake_workspace.library.catalog()
    assert names(catalog.only(np.flatnonzero(catalog.videos)).photos) == ["clip.jpg"]
    assert len(catalog) == 2


def test_a_video_that_an_earlier_release_only_counted_is_read(fake_workspace, library, clip):
    with library.database.write() as db:
        db.execute(
            """UPDATE files SET metadata = NULL, taken = NULL, sha256 = NULL, header_version = 3,
            generation = generation + 100 WHERE kind = 'video'"""
        )
        db.execute("UPDATE settings SET value = value + 100 WHERE key = 'generation'")
    assert (names(library.catalog().photos), library.status().videos) == (["photo.jpg"], 1)
    assert repair.damage(library.directory) is None
    index(fake_workspace)
    assert library.catalog().find(clip.path) == clip


def test_another_encoder_gets_its_own_moments(fake_workspace, library, clip, monkeypatch):
    other = ColourEncoder()
    other.name = "tests/other"
    monkeypatch.setattr(fake_workspace, "encoder_named", lambda name: other)
    switch = fake_workspace.encoder_switch(lambda progress: None, lambda: None)
    switch.begin(other.name, lambda *_: None)
    assert switch.update(lambda: False)
    assert colours(library, clip, other.name) == colours(library, clip) == ["red", "blue"]
    library.vectors(ColourEncoder.name).forget()
    assert (colours(library, clip), colours(library, clip, other.name)) == ([], ["red", "blue"])


def test_a_new_version_replaces_the_moments(fake_workspace, library, clip, monkeypatch):
    monkeypatch.setattr(Video, "version", 2)
    monkeypatch.setattr(Video, "most_frames", 1)
    index(fake_workspace)
    [moment] = library.moments.of(clip.sha256, ColourEncoder.name)
    mean = library.vectors(ColourEncoder.name).table().vector_of(clip.sha256)
    assert np.allclose(mean, moment.vector, atol=0.01)


def test_a_video_with_an_imported_vector_still_gets_moments(
    fake_workspace, library, clip, folder, tmp_path
):
    assert fake_workspace.export_vectors(tmp_path / "photos.npz") == 1
    known = library.vectors(ColourEncoder.name).by_hash()
    rows = {"sha256": list(known), "vectors": list(known.values())}
    np.savez(tmp_path / "vectors.npz", encoder=ColourEncoder.name, **rows)
    library.thumbnails.at(clip, 8)
    library.remove_folder(folder)
    assert library.database.rows("SELECT count(*) FROM moments") == [(0,)]
    assert not list(library.cache.rglob("*.jpg"))
    assert fake_workspace.import_vectors(tmp_path / "vectors.npz") == 2
    assert index(fake_workspace, folder) == 0
    assert colours(library, clip) == ["red", "blue"]


def test_a_repair_keeps_videos(fake_workspace, library, clip):
    with library.database.write() as db:
        db.execute("UPDATE moments SET vector = x'00'")
    fake_workspace.close()
    assert repair.damage(library.directory) == "a moment of a video is garbled"
    repair.repair(library.directory)
    with closing(Library(library.directory)) as repaired:
        assert repaired.catalog().find(clip.path).meta == clip.meta
        assert repaired.vectors(ColourEncoder.name).has(clip.sha256)
        assert repaired.files.meets(clip.sha256, Video(repaired, ColourEncoder()).pending())


def test_favourites_and_albums_follow_a_video(fake_workspace, library, clip, folder):
    data = fake_workspace.collection.data
    data.favourites.set([clip], True)
    album = data.albums.create("Films", [clip])
    (folder / "clip.mp4").rename(folder / "renamed.mp4")
    index(fake_workspace)
    catalog = library.catalog()
    for mask in (data.favourites.mask(catalog), data.albums.mask(album, catalog)):
        assert names(catalog.only(np.flatnonzero(mask)).photos) == ["renamed.mp4"]
