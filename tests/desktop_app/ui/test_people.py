"""The People page, names on faces, and what the window says about finding them."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLabel

from core.values import LazySequence, Person
from desktop_app.ui import desktop
from desktop_app.ui.people.covers import HIDDEN, SEEN_ONCE
from desktop_app.ui.people.dialogs import ForgetDialog
from desktop_app.ui.people.portraits import Portrait
from tests.faces import add_faces

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
Key, LEFT, Modifier = Qt.Key, Qt.MouseButton.LeftButton, Qt.KeyboardModifier
NEW = "Add a name"
FACES = {
    "red0": ["anna", "tom"],
    "red1": ["anna", "tom"],
    "red2": ["anna", "tom"],
    "red3": ["anna"],
    "green0": ["anna"],
    "green1": ["ben"],
    "green2": ["ben"],
    "blue0": ["stranger"],
}


@pytest.fixture
def show(fake_workspace, colours):
    return lambda who: add_faces(fake_workspace, {colours / f"{n}.jpg": who[n] for n in who})


@pytest.fixture
def family(user, show):
    """On the People page, with people in five, three and two photos, and one in one."""
    show(FACES)
    open_people(user)
    wait_for(user, (NEW, 5), (NEW, 3), (NEW, 2))
    return user


@pytest.fixture
def tagged(open_window, colours):
    """On the People page, with one person whom another program has named."""
    (colours / "red0.xmp").write_text(
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
        '<rdf:Description xmlns:e="http://iptc.org/std/Iptc4xmpExt/2008-02-29/">'
        "<e:PersonInImage><rdf:Bag><rdf:li>Grace</rdf:li></rdf:Bag></e:PersonInImage>"
        "</rdf:Description></rdf:RDF></x:xmpmeta>"
    )
    user = open_window(colours)
    user.wait_until_indexed(12)
    open_people(user)
    wait_for(user, ("Grace", 1))
    return user


def open_people(user):
    user.qtbot.mouseClick(user.window.sidebar.list.viewport(), LEFT, pos=user.row_middle("People"))
    user.settle(covers(user).isVisible)


def covers(user):
    return user.window.results.people.covers


def listed(user):
    grid = covers(user).grid
    return [(grid.tile(row).title, person.photos) for row, person in enumerate(grid.items)]


def wait_for(user, *people):
    user.settle(lambda: listed(user) == list(people))


def middle(grid, row):
    grid.scrollTo(index := grid.model().index(row))
    return grid.picture_in(grid.visualRect(index)).center()


def click(user, grid, row, modifier=Modifier.NoModifier):
    user.qtbot.mouseClick(grid.viewport(), LEFT, modifier, middle(grid, row))


def choose(user, widget, point, entry):
    QApplication.sendEvent(widget, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
    menu = QApplication.activePopupWidget()
    [action] = [action for action in menu.actions() if action.text() == entry]
    user.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    if not QApplication.activeModalWidget():
        user.activate()


def right_click(user, row, entry):
    grid = covers(user).grid
    choose(user, grid.viewport(), middle(grid, row), entry)


def give_name(user, name):
    user.name_album(name)
    user.settle(lambda: not QApplication.activeModalWidget())
    user.activate()


def name(user, row, text):
    right_click(user, row, "Add a name…")
    give_name(user, text)
    user.settle(lambda: text in dict(listed(user)))


def undo(user, said):
    toast = user.window.toast
    user.settle(lambda: toast.label.text() == said)
    user.click(toast.undo)


def view(user, photo, faces):
    user.open_row("All photos")
    user.settle(lambda: len(user.names()) == 12)
    user.select(photo)
    user.press(Key.Key_Return)
    picture = user.window.viewer.view
    user.settle(lambda: len(picture.faces) == faces)
    return picture


def labels(picture):
    return [text for _, text, _ in picture.labels()]


def point_at(picture, point):
    none = Qt.MouseButton.NoButton
    move = QMouseEvent(QMouseEvent.Type.MouseMove, point, point, none, none, Modifier.NoModifier)
    QApplication.sendEvent(picture, move)


def test_people_appear_as_their_faces_are_found_with_strangers_apart(user, show):
    open_people(user)
    page = covers(user)
    user.settle(lambda: page.empty.title.text() == "No people yet")
    show(FACES)
    wait_for(user, (NEW, 5), (NEW, 3), (NEW, 2))
    assert page.subtitle.text() == "3 people"
    portraits, face = page.grid.portraits, page.grid.tile(0).face
    user.settle(lambda: portraits.get(face, 40))
    image = portraits.get(face, 40).toImage()
    assert (image.pixelColor(0, 0).alpha(), image.pixelColor(20, 20).alpha()) == (0, 255)

    user.click(page.tabs.buttons[SEEN_ONCE])
    assert listed(user) == [(NEW, 1)]
    right_click(user, 0, "Add a name…")
    give_name(user, "Zoë")
    wait_for(user)
    user.click(page.tabs.buttons[0])
    assert listed(user)[-1] == ("Zoë", 1)


def test_a_name_is_given_and_giving_it_again_merges_until_undone(family):
    user, grid, text = family, covers(family).grid, "<b>Anna</b> & co"
    title = grid.title_in(grid.visualRect(grid.model().index(0))).center()
    user.qtbot.mouseClick(grid.viewport(), LEFT, pos=title)
    give_name(user, text)
    wait_for(user, (text, 5), (NEW, 3), (NEW, 2))

    right_click(user, 2, "Add a name…")
    completer = QApplication.activeModalWidget().name.completer()
    completer.setCompletionPrefix("ann")
    assert completer.currentCompletion() == text
    give_name(user, f" {text.upper()} ")
    wait_for(user, (text, 7), (NEW, 3))
    undo(user, f"Merged 2 photos into {text}")
    wait_for(user, (text, 5), (NEW, 3), (NEW, 2))


def test_people_are_named_merged_hidden_and_opened_by_keyboard(family):
    user = family
    user.window.pages.focus_photos()
    user.press(Key.Key_End)
    user.press(Key.Key_F2)
    give_name(user, "Ben")
    wait_for(user, (NEW, 5), (NEW, 3), ("Ben", 2))
    for key in (Key.Key_Space, Key.Key_Home, Key.Key_Space):
        user.press(key)
    assert covers(user).subtitle.text().startswith("2 selected")
    covers(user).merge.setFocus()
    user.press(Key.Key_Return)
    wait_for(user, ("Ben", 7), (NEW, 3))

    user.press(Key.Key_End)
    user.press(Key.Key_Delete)
    wait_for(user, ("Ben", 7))
    user.press(Key.Key_Z, Modifier.ControlModifier)
    wait_for(user, ("Ben", 7), (NEW, 3))
    user.press(Key.Key_Home)
    user.press(Key.Key_Return)
    user.settle(lambda: user.window.results.header.title.text() == "Ben" and len(user.names()) == 7)
    assert user.grid.hasFocus()


def test_merging_from_the_menu_needs_someone_elses_name(family):
    user = family
    name(user, 0, "Anna")
    right_click(user, 2, "Merge with…")
    assert user.name_album("Nobody").error.text() == "Nobody else has that name."
    give_name(user, "anna")
    wait_for(user, ("Anna", 7), (NEW, 3))


def test_several_are_hidden_at_once_and_one_is_shown_again(family):
    user, page = family, covers(family)
    click(user, page.grid, 1, Modifier.ControlModifier)
    click(user, page.grid, 2)
    user.click(page.hide_button)
    wait_for(user, (NEW, 5))
    user.click(page.tabs.buttons[HIDDEN])
    assert listed(user) == [(NEW, 3), (NEW, 2)]
    right_click(user, 0, "Show this person again")
    wait_for(user, (NEW, 2))


def test_wrong_faces_are_split_off_or_refused_and_a_cover_is_chosen(family):
    user, review = family, family.window.results.people.review
    name(user, 0, "Anna")
    right_click(user, 0, "Review faces")
    faces = review.grid
    click(user, faces, 0)
    click(user, faces, 1)
    user.click(review.split)
    user.settle(lambda: len(faces.items) == 3)
    assert sorted(listed(user)) == [(NEW, 2), (NEW, 2), (NEW, 3), ("Anna", 3)]
    undo(user, "Moved 2 faces from Anna to a new person")
    user.settle(lambda: len(faces.items) == 5)

    refused = faces.items[0].photo.path
    click(user, faces, 0)
    assert review.reject.text() == "Not Anna"
    user.click(review.reject)
    user.settle(lambda: len(faces.items) == 4)
    assert refused not in [face.photo.path for face in faces.items]

    row = next(row for row in range(4) if faces.items[row] != covers(user).grid.tile(0).face)
    wanted = faces.items[row]
    choose(user, faces.viewport(), middle(faces, row), "Use as cover")
    user.settle(lambda: covers(user).grid.tile(0).face == wanted)
    faces.setFocus()
    user.press(Key.Key_Return)
    assert user.window.viewer.isVisible()
    user.press(Key.Key_Escape)
    user.press(Key.Key_Escape)
    assert covers(user).grid.hasFocus()


def test_a_near_miss_is_asked_about_once(family, show):
    user, question = family, covers(family).question
    show({"blue1": ["anna~1"], "blue2": ["anna~1"]})
    user.settle(lambda: len(listed(user)) == 4)
    name(user, 0, "Anna")
    user.settle(question.isVisible)
    assert (question.title.text(), question.note.text()) == ("Is this also Anna?", "In 2 photos")
    user.click(question.no)
    user.settle(question.isHidden)
    assert listed(user)[0] == ("Anna", 5)
    undo(user, "Kept 2 photos apart from Anna")
    user.settle(question.isVisible)
    user.click(question.yes)
    wait_for(user, ("Anna", 7), (NEW, 3), (NEW, 2))


def test_an_opened_person_is_named_above_their_photos_and_gains_new_ones(family, show):
    user, results = family, family.window.results
    click(user, covers(user).grid, 2)
    user.settle(lambda: sorted(user.names()) == ["green1.jpg", "green2.jpg"])
    assert results.header.title.text() == "Unnamed person"
    user.click(results.person_bar.name)
    give_name(user, "Ben")
    user.settle(lambda: results.header.title.text() == "Ben")
    user.settle(lambda: user.window.session.current.request.add.label == "Ben")
    show({"blue3": ["ben"]})
    user.settle(lambda: len(user.names()) == 3)
    user.say("blue")
    assert user.names()[0] == "blue3.jpg"


def test_a_hundred_thousand_people_are_read_only_as_they_come_into_view(family):
    read = set()

    class Crowd(LazySequence):
        def __len__(self):
            return 100_000

        def _at(self, index):
            read.add(index)
            return Person(10**12 + index, None, 2)

    grid = covers(family).grid
    grid.show_items(Crowd(), lambda person: person)
    grid.setFocus()
    family.press(Key.Key_End)
    grid.viewport().grab()
    assert 99_999 in read
    assert len(read) < 500


def test_the_viewer_names_faces_and_its_labels_follow_the_zoom(family):
    user = family
    name(user, 0, "Anna")
    picture = view(user, "red0.jpg", faces=2)
    anna, tom = picture.faces
    assert labels(picture) == ["Anna"]
    assert [row.accessibleName() for row in user.window.viewer.people.rows] == ["Anna", NEW]
    fitted = picture.box_of(anna)
    picture.zoom(1.3, fitted.center())
    picture.pan_by(15, 0)
    [(_, _, label)], box = picture.labels(), picture.box_of(anna)
    assert box.width() == pytest.approx(1.3 * fitted.width())
    assert (label.center().x(), label.top()) == pytest.approx((box.center().x(), box.bottom() + 5))
    user.press(Key.Key_0)
    user.press(Key.Key_N)
    assert labels(picture) == []
    user.press(Key.Key_N)

    point_at(picture, picture.box_of(tom).center())
    assert labels(picture) == ["Anna", NEW]
    user.qtbot.mouseClick(picture, LEFT, pos=picture.labels()[1][2].center().toPoint())
    give_name(user, "Tom")
    user.settle(lambda: labels(picture) == ["Anna", "Tom"])


def test_a_face_is_corrected_hidden_and_followed_from_its_menu(family):
    user = family
    name(user, 0, "Anna")
    name(user, 1, "Tom")
    picture = view(user, "red0.jpg", faces=2)
    anna, tom = (picture.box_of(face).center().toPoint() for face in picture.faces)
    choose(user, picture, tom, "Hide Tom")
    user.settle(lambda: labels(picture) == ["Anna"])
    choose(user, picture, anna, "Not Anna")
    user.settle(lambda: "Anna" not in labels(picture))
    undo(user, "Took 1 photo away from Anna")
    user.settle(lambda: labels(picture) == ["Anna"])
    choose(user, picture, QPoint(30, 30), "Add to favourites")
    choose(user, picture, anna, "More of Anna")
    user.settle(lambda: user.window.results.header.title.text() == "Anna")
    assert len(user.names()) == 5
    assert user.grid.isVisible()


def test_one_face_is_given_to_someone_else_from_the_details(family):
    user = family
    name(user, 0, "Anna")
    picture = view(user, "red3.jpg", faces=1)
    [row] = user.window.viewer.people.rows
    choose(user, row, QPoint(5, 5), "This is someone else…")
    give_name(user, "Eva")
    user.settle(lambda: labels(picture) == ["Eva"])
    assert ("Anna", 4) in listed(user)


def test_forgetting_asks_first_and_leaves_no_name_behind(family, fake_workspace):
    user, window = family, family.window
    name(user, 0, "Annabel")
    click(user, covers(user).grid, 0)
    user.settle(lambda: len(user.names()) == 5)
    user.say("red")
    user.settle(lambda: window.saved.entries)
    window.show_settings("People")
    user.click(window.settings.people.forget)
    user.click(window.findChild(ForgetDialog).cancel)
    assert fake_workspace.collection.people.current().named("Annabel")

    user.click(window.settings.people.forget)
    user.click(QApplication.activeModalWidget().confirm)
    user.settle(lambda: "erased" in window.toast.label.text() and not window.saved.entries)
    user.settle(lambda: not window.settings.people.switch.isChecked())
    window.settings.accept()
    open_people(user)
    user.settle(covers(user).hindrance.turn_on.isVisible)
    assert listed(user) == []
    assert not window.collection.albums.can_undo
    assert not [each for each in window.findChildren(Portrait) if each.face and each.isVisible()]
    assert not [e for e in window.findChildren(QLabel) if "Annabel" in e.text() and e.isVisible()]
    window.close()
    assert window.wait_until_stopped(20)
    assert fake_workspace.history.summaries() == []
    assert "Annabel" not in (fake_workspace.library.directory / "window.ini").read_text()


def test_without_a_model_tagged_people_are_listed_and_the_remedies_say_why_they_failed(
    tagged, colours, monkeypatch
):
    user = tagged
    notice = covers(user).hindrance
    user.settle(notice.download.isVisible)
    user.click(notice.download)
    user.settle(lambda: notice.detail.text() == "The hub cannot be reached")
    monkeypatch.setattr(desktop, "choose_folder", lambda *_: str(colours))
    user.click(notice.choose)
    user.settle(lambda: "holds no face model" in notice.detail.text())
    click(user, covers(user).grid, 0)
    user.settle(lambda: user.names() == ["red0.jpg"])


def test_tagged_people_leave_the_page_with_the_forgotten_until_faces_are_wanted_again(tagged):
    user, page = tagged, covers(tagged)
    user.click(page.more)
    menu = QApplication.activePopupWidget()
    user.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[0]).center())
    user.click(QApplication.activeModalWidget().confirm)
    user.settle(page.hindrance.turn_on.isVisible)
    assert listed(user) == []
    user.click(page.hindrance.turn_on)
    wait_for(user, ("Grace", 1))


def test_the_first_run_offers_to_turn_faces_off_and_the_page_to_turn_them_on(
    open_window, colours, fake_workspace
):
    user, off = open_window(), fake_workspace.library.settings.analysers_off
    switch = user.window.faces_offer.switch
    user.settle(switch.isVisible)
    user.click(switch)
    user.settle(lambda: "faces" in off())
    user.drop(colours)
    user.wait_until_indexed(12)
    assert not user.window.faces_banner.isVisible()
    open_people(user)
    notice = covers(user).hindrance
    user.settle(notice.turn_on.isVisible)
    user.click(notice.turn_on)
    user.settle(lambda: "faces" not in off() and notice.turn_on.isHidden())


def test_a_library_that_skipped_the_welcome_is_told_once(user, restart, fake_workspace):
    assert user.window.faces_banner.isVisible()
    assert not restart(user).window.faces_banner.isVisible()


def test_the_banner_turns_faces_off(user, fake_workspace, face_downloads):
    user.click(user.window.faces_banner.turn_off)
    user.settle(lambda: "faces" in fake_workspace.library.settings.analysers_off())
    assert not user.window.faces_banner.isVisible()
    assert not face_downloads


def test_a_failed_first_download_shows_only_on_the_people_page(
    open_window, colours, fake_workspace
):
    fake_workspace.encoder.is_ready = False
    user = open_window(colours)
    user.settle(lambda: user.window.collection.people.analysis.error)
    user.wait_until_indexed(12)
    assert not user.window.setup.error
    assert not user.window.toast.isVisible()
    open_people(user)
    user.settle(lambda: covers(user).hindrance.detail.text() == "The hub cannot be reached")
