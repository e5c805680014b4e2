"""Videos and Live Photos, played by the real player."""

import builtins
import os
import shutil
import sys

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from core.values import Progress, frame_path, split_frame
from desktop_app.ui import desktop
from desktop_app.ui.chat.previews import Preview
from desktop_app.ui.photos.details import facts
from tests.clips import colour_of, film
from tests.core.media.test_decode import write_raw
from tests.faces import add_faces
from tests.fakes import paint

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", "PulseAudioService")


@pytest.fixture(autouse=True)
def no_sound_device(monkeypatch, tmp_path):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    monkeypatch.setenv("PIPEWIRE_REMOTE", f"{tmp_path}/none")


@pytest.fixture
def roll(tmp_path):
    """The video is long enough not to end while a slow machine is still looking at it."""
    folder = tmp_path / "roll"
    paint(folder / "green.jpg", "green")
    scenes = ("red", 200), ("blue", 200), ("yellow", 200)
    film(folder / "trip.mp4", *scenes, rate=2, rotation=-90, gop_size=10)
    return folder


@pytest.fixture
def user(open_window, roll):
    user = open_window(roll)
    user.wait_until_indexed(2)
    return user


def colour(picture):
    """Of a Qt image or pixmap, or None while there is none."""
    if not picture:
        return None
    image = picture.toImage() if hasattr(picture, "toImage") else picture
    return colour_of(Image.new("RGB", (1, 1), image.pixelColor(image.rect().center()).name()))


def view(user, name):
    user.grid.activated.emit(user.cell(name))
    return user.window.viewer


def play(user, name="trip.mp4"):
    viewer = view(user, name)
    user.until(lambda: viewer.view.frame is not None)
    return viewer


def scrub(user, share):
    bar = user.window.viewer.player.scrubber
    user.qtbot.mouseClick(bar, LEFT, pos=QPoint(round(share * bar.width()), 10))


def test_a_portrait_clip_shows_and_plays_from_its_matching_moment(user):
    user.say("blue")
    assert user.names()[0] == "trip.mp4"
    video, at = user.photos()[0], user.grid.arrangement.listing.part(0).at
    assert 200 <= at < 400
    user.until(lambda: colour(user.grid.thumbnails.get(video, at)) == "blue")
    assert "Video, 10:00" in user.grid.summary(0)
    seen, viewer = [], user.window.viewer
    viewer.player.pictured.connect(lambda image: seen.append((viewer.player.moment, image)))
    play(user)
    moment, first = seen[0]
    assert at - 1 <= moment < 400
    assert (colour(first), first.width(), first.height()) == ("blue", 48, 64)
    user.until(lambda: viewer.player.moment > moment)
    assert viewer.player.length.text() == facts(video)["Duration"] == "10:00"


def test_keys_and_the_scrubber_work_the_player(user):
    viewer = play(user)
    player = viewer.player
    user.press(Key.Key_Space)
    assert viewer.isVisible() and not player.playing
    scrub(user, 0.85)
    user.until(lambda: colour(viewer.view.frame) == "yellow")
    assert player.elapsed.text().startswith("8:") and not player.playing
    before = player.moment
    user.press(Key.Key_J)
    user.until(lambda: player.moment == pytest.approx(before - 5, abs=0.6))
    user.press(Key.Key_M)
    assert player.playback.sound.isMuted()
    player.seek(598.5)
    user.press(Key.Key_K)
    user.until(lambda: not player.playing and player.elapsed.text() == "10:00")
    assert colour(viewer.view.frame) == "yellow"
    user.click(player.play)
    user.until(lambda: colour(viewer.view.frame) == "red")


@pytest.mark.parametrize("leave", ["step", "back", "quit"])
def test_playing_stops_when_the_user_leaves(user, leave):
    viewer, gone = play(user), []
    viewer.player.playback.destroyed.connect(lambda: gone.append(True))
    if leave == "quit":
        user.window.close()
    else:
        towards = Key.Key_Right if viewer.next.isEnabled() else Key.Key_Left
        user.press(towards if leave == "step" else Key.Key_Escape)
        assert viewer.view.frame is None
    user.until(lambda: gone)
    assert not viewer.player.isVisible()


def test_find_similar_takes_the_frame_in_view(user, roll):
    viewer = play(user)
    user.press(Key.Key_Space)
    scrub(user, 0.85)
    user.until(lambda: colour(viewer.view.frame) == "yellow")
    user.press(Key.Key_L, Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier)
    composer = user.window.chat.composer
    file, at = split_frame(composer.photos[0])
    assert file == str(roll / "trip.mp4") and 480 < at < 540
    assert user.chips(composer)[0].label.text().startswith("trip.mp4 at 8:")
    user.until(lambda: colour(composer.findChild(Preview).grab()) == "yellow")


def test_a_tile_stands_for_its_matching_moment_but_leaves_as_a_file(user, roll):
    user.say("blue")
    path = str(roll / "trip.mp4")
    frame = frame_path(path, user.grid.arrangement.listing.part(0).at)
    user.select("trip.mp4")
    user.window.menu.copy.trigger()
    data = QApplication.clipboard().mimeData()
    assert desktop.local_paths(data) == [path] and not data.hasImage()
    user.drag_selection(user.window, user.window.chat.mapTo(user.window, QPoint(50, 200)))
    assert user.window.chat.composer.photos == (frame,)
    user.right_click(0, "Find similar")
    assert not user.answered().turn.error
    assert user.window.session.current.request.like == (frame,)


def test_videos_are_counted_and_exported_as_videos(user, tmp_path):
    window = user.window
    assert window.status.text.text() == "1 photo and 1 video · up to date"
    assert window.results.header.subtitle.text().startswith("1 photo and 1 video")
    assert user.rows()["All photos"] == 2
    assert "1 video" in " ".join(section.note for section in user.grid.arrangement.sections)
    (out := tmp_path / "out").mkdir()
    window.sharing.export(user.photos(), str(out))
    user.until(window.toast.isVisible)
    assert sorted(os.listdir(out)) == ["green.jpg", "trip.mp4"]


def test_without_qt_multimedia_the_desktop_plays_it(user, roll, monkeypatch):
    opened, real_import = [], builtins.__import__

    def lacking(name, *rest, **options):
        if name == "PySide6.QtMultimedia":
            raise ImportError("libpulse.so.0: cannot open shared object file")
        return real_import(name, *rest, **options)

    monkeypatch.delitem(sys.modules, "desktop_app.ui.photos.playback", raising=False)
    monkeypatch.setattr(builtins, "__import__", lacking)
    monkeypatch.setattr(desktop, "open_path", lambda path: opened.append(path) or True)
    viewer = view(user, "trip.mp4")
    user.until(lambda: viewer.loaded and viewer.elsewhere.isVisible())
    assert "libpulse" in viewer.notice.text()
    assert colour(viewer.view.levels[0]) == "red"
    user.click(viewer.elsewhere)
    user.until(lambda: opened == [str(roll / "trip.mp4")])


def test_a_list_of_other_files_in_a_videos_place_is_not_followed(user, roll, monkeypatch):
    user.window.monitor.set_paused(True)
    cell = user.cell("trip.mp4")
    shutil.move(roll / "trip.mp4", roll / "other.bin")
    (roll / "trip.mp4").write_text("ffconcat version 1.0\nfile other.bin\n")
    monkeypatch.chdir(roll)
    user.grid.activated.emit(cell)
    viewer = user.window.viewer
    user.until(lambda: "cannot be played" in viewer.notice.text())
    assert viewer.view.frame is None


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_video_with_an_odd_name_plays(open_window, tmp_path):
    name = os.fsdecode(b"<b>100%41 #?\xff.mp4")
    film(tmp_path / "odd" / "a.mp4", ("blue", 1)).rename(tmp_path / "odd" / name)
    user = open_window(tmp_path / "odd")
    user.wait_until_indexed(1)
    assert colour(play(user, name).view.frame) == "blue"


def test_a_camcorders_clip_plays_from_a_moment_after_its_last_keyframe(open_window, tmp_path):
    film(tmp_path / "card" / "00001.mts", ("blue", 2), container="mpegts", muxer={})
    user = open_window(tmp_path / "card")
    user.wait_until_indexed(1)
    user.window.results.view(user.photos()[0], 1.5)
    user.until(lambda: colour(user.window.viewer.view.frame) == "blue")


def test_a_videos_people_are_listed_and_not_drawn_on_it(user, fake_workspace, roll):
    add_faces(fake_workspace, {roll / "trip.mp4": ["anna", "tom"]})
    viewer = play(user)
    user.until(lambda: len(viewer.people.rows) == 2)
    for face in viewer.people.rows.values():
        assert viewer.view.face_at(viewer.view.box_of(face).center()) is None


@pytest.mark.parametrize(
    ("analyser", "label"), [("video", "Indexing videos"), ("text", "Reading text")]
)
def test_the_status_bar_names_the_step(user, analyser, label):
    user.window.monitor.progress = Progress("embedding", 1, 4, analyser=analyser)
    user.window.monitor.progressed.emit()
    assert user.window.status.text.text() == f"{label} · 1 of 4"


def test_raw_and_jpeg_stay_one_tile_when_stacks_are_not_folded(open_window, tmp_path):
    folder = tmp_path / "shots"
    jpeg = paint(folder / "IMG_20200501_120000.jpg", "red")
    write_raw(jpeg.with_suffix(".dng"), preview=True)
    shutil.copy(paint(folder / "blue.jpg", "blue"), folder / "copy.jpg")
    user = open_window(folder)
    user.settle(lambda: len(user.grid.arrangement.listing.ids) == 4 and len(user.names()) == 2)
    user.window.results.folded.trigger()
    user.settle(lambda: sorted(user.names()) == [jpeg.name, "blue.jpg", "copy.jpg"])


@pytest.mark.parametrize(
    "names", [("IMG_7943.HEIC", "IMG_7943_HEVC.MOV"), ("photo-sg22-ultra.heic",)]
)
def test_a_live_photo_is_one_tile_that_plays_once_when_asked(
    open_window, shared, tmp_path, capfd, names
):
    (folder := tmp_path / "live").mkdir()
    for name in names:
        shutil.copy(shared / "videos" / name, folder)
    user = open_window(folder)
    user.wait_until_indexed(1)
    assert "Live Photo" in user.grid.summary(0)
    viewer, frames = view(user, names[0]), []
    viewer.player.pictured.connect(lambda image: frames.append(image.size()))
    user.until(lambda: viewer.loaded)
    assert viewer.player.playback is None
    user.click(viewer.player.live)
    user.until(lambda: frames and not viewer.player.playing)
    assert frames[0].height() > frames[0].width()
    assert viewer.view.frame is None and viewer.view.levels
    assert "swscaler" not in capfd.readouterr().err
