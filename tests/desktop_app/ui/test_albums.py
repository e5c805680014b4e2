"""Albums and the sidebar."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.fakes import paint

# The offscreen platform warns about what only a window manager can do.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def pets(user, elsewhere, colours):
    photos = elsewhere.photos_at([str(colours / "red1.jpg"), str(colours / "blue2.jpg")])
    album = elsewhere.albums.create("Pets", photos)
    user.until(lambda: user.rows().get("Pets") == 2)
    return album


def rename(user, name):
    [editor] = [e for e in user.window.sidebar.findChildren(QLineEdit) if e.isVisible()]
    editor.setText(name)
    user.qtbot.keyClick(editor, Key.Key_Return)


def test_an_album_is_made_filled_by_dragging_and_outlasts_a_move(user, restart, colours):
    rows = user.window.sidebar.list.viewport()
    user.qtbot.mouseClick(rows, LEFT, pos=user.row_middle("New album…"))
    user.album_made("iPhone")
    user.open_row("iPhone")
    assert user.window.results.empty.title.text() == "This album is empty"
    user.open_row("All photos")
    user.select("red3.jpg", "green3.jpg")
    for name in ("iPhone", "Favourites"):
        user.drag_selection(rows, user.row_middle(name))
    user.until(lambda: user.rows()["iPhone"] == user.rows()["Favourites"] == 2)
    assert not user.window.chat.composer.photos
    user.window.close()
    (colours / "red3.jpg").rename(colours / "moved.jpg")
    user = restart(user)
    user.open_row("iPhone")
    assert sorted(user.names()) == ["green3.jpg", "moved.jpg"]
    assert user.window.results.header.subtitle.text() == "2 photos"
    assert not user.window.saved.entries


def test_a_name_that_is_taken_is_refused_in_the_dialog(user, pets):
    user.window.sidebar.new_album()
    dialog = user.name_album("pets")
    user.until(lambda: dialog.error.text() == "There is already an album called “Pets”")
    user.album_made("Cats")


def test_the_chat_goes_on_inside_an_album(user, pets):
    user.open_row("Pets")
    user.say("red")
    assert user.names() == ["red1.jpg", "blue2.jpg"]
    assert user.window.results.header.subtitle.text().startswith("in Pets")


def test_delete_takes_a_photo_out_only_in_an_album_and_is_undone(user, pets, colours):
    user.select("blue2.jpg")
    user.press(Key.Key_Delete)
    user.open_row("Pets")
    user.select("red1.jpg")
    user.press(Key.Key_Delete)
    user.until(lambda: user.names() == ["blue2.jpg"])
    assert (colours / "red1.jpg").exists()
    user.press(Key.Key_Z, CTRL)
    user.until(lambda: user.names() == ["blue2.jpg", "red1.jpg"])


def test_the_sidebar_opens_renames_and_deletes_by_keyboard(user, pets):
    user.press(Key.Key_B, CTRL | Qt.KeyboardModifier.ShiftModifier)
    for key in (*[Key.Key_Down] * 4, Key.Key_Return):
        user.press(key)
    title = user.window.results.header.title
    user.until(lambda: title.text() == "Pets")
    user.press(Key.Key_F2)
    rename(user, "Animals")
    user.until(lambda: title.text() == "Animals")
    assert [chip.label.text() for chip in user.chips(user.answered())] == ["Animals"]
    user.press(Key.Key_Delete)
    user.until(lambda: title.text() == "All photos" and "Animals" not in user.rows())
    user.click(user.window.toast.undo)
    user.until(lambda: user.rows().get("Animals") == 2)


def test_a_rename_stays_with_its_album_while_another_is_made(user, pets, elsewhere):
    user.window.sidebar.list.rename(pets)
    elsewhere.albums.create("Alps")
    user.until(lambda: len(user.window.collection.albums.all) == 2)
    rename(user, "Zoo")
    user.until(lambda: (user.rows().get("Alps"), user.rows().get("Zoo")) == (0, 2))


def test_a_saved_search_keeps_itself_current(user, colours):
    assert not user.window.results.header.save.isVisible()
    matches = user.say("red").turn.answer.matches
    user.click(user.window.results.header.save)
    user.album_made("Reds")
    user.open_row("Reds")
    assert len(user.names()) == matches
    assert "keeps itself current" in user.window.results.header.subtitle.text()
    paint(colours / "new.jpg", "red")
    user.window.monitor.rescan()
    user.until(lambda: "new.jpg" in user.names() and user.rows()["Reds"] == matches + 1)


def test_a_name_stays_text_in_the_menu_the_viewer_and_an_export(
    user, elsewhere, tmp_path, monkeypatch
):
    name = "<b>R&D</b>"
    elsewhere.albums.create(name)
    user.until(lambda: name in user.rows())
    assert "&lt;b&gt;R&amp;D" in user.window.sidebar.list.item(4).toolTip()
    user.select("red3.jpg")
    user.press(Key.Key_Return)
    menu = user.window.results.collecting.album_menu
    menu.aboutToShow.emit()
    assert menu.actions()[-1].text() == "<b>R&&D</b>"
    menu.actions()[-1].trigger()
    user.until(lambda: user.window.viewer.details.albums.text() == name)
    user.press(Key.Key_Escape)
    user.open_row(name)
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "out"))
    user.press(Key.Key_E, CTRL | Qt.KeyboardModifier.ShiftModifier)
    user.until(lambda: user.window.toast.label.text().startswith("Exported 1 photo"))
    [copy] = (tmp_path / "out").glob("*/*")
    assert (copy.name, "R&D" in copy.parent.name) == ("red3.jpg", True)


def test_in_a_narrow_window_the_sidebar_takes_no_room_from_the_photos(user, elsewhere):
    window, name = user.window, "W" * 200
    elsewhere.albums.create(name)
    window.resize(680, 460)
    user.until(window.sidebar.isHidden)
    width = window.results.width()
    user.click(window.chat.show_sidebar)
    assert window.sidebar.isVisible()
    user.open_row(name)
    user.settle()
    assert (window.width(), window.results.width()) == (680, width)
    assert window.sidebar.isHidden()
    window.resize(1280, 800)
    user.until(window.sidebar.isVisible)


def test_a_hidden_sidebar_stays_hidden_after_a_restart(user, restart):
    user.press(Key.Key_B, CTRL)
    user = restart(user)
    window = user.window
    window.resize(1280, 800)
    user.settle()
    assert window.sidebar.isHidden()
    user.click(window.chat.show_sidebar)
    assert window.sidebar.isVisible()
    assert window.chat.mapTo(window, window.chat.rect().topLeft()).x() == window.sidebar.width()
