"""Trips in the timeline, and the page of their covers."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from desktop_app.ui.photos import feed
from tests.desktop_app.cli.test_events import OSLO, ROME, visit

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def traveller(open_window, colours, monkeypatch):
    monkeypatch.chdir(colours)
    visit("Rome", "2019-05-03", "2019-05-04")
    visit("Oslo", "2020-08-01", "2020-08-02", "2020-08-03")
    user = open_window(colours)
    user.window.results.folded.setChecked(False)
    user.wait_until_indexed(27)
    return user


def headings(user):
    return {section.title: section.note for section in user.grid.arrangement.sections}


def covers(user):
    view = user.window.results.covers
    return [view.item(index).text() for index in range(view.count())]


def title(user):
    return user.window.results.header.title.text()


def test_trips_have_headings_among_the_months_and_one_opens_its_trip(traveller):
    user, grid = traveller, traveller.grid
    assert list(headings(user)) == ["July 2021", OSLO, "July 2020", "July 2019", ROME, "July 2018"]
    assert headings(user)[OSLO] == "1 to 3 August 2020 · 9 photos"
    user.window.results.scrubber.setValue(1)
    assert user.window.results.header.subtitle.text().endswith(f"showing {OSLO}")
    name = grid.cells.heading(1).topLeft() + QPoint(30, 28 - grid.verticalScrollBar().value())
    user.qtbot.mouseClick(grid.viewport(), LEFT, pos=name)
    user.until(lambda: title(user) == OSLO)
    assert len(user.names()) == 9
    user.say("red")
    assert len(user.names()) == 9


def test_a_cover_is_opened_by_keyboard_and_the_viewer_names_the_event(traveller):
    user = traveller
    user.open_row("Events")
    assert covers(user) == [OSLO, ROME]
    user.window.pages.focus_photos()
    user.press(Qt.Key.Key_Right)
    user.press(Qt.Key.Key_Return)
    user.until(lambda: title(user) == ROME)
    assert len(user.names()) == 6
    user.press(Qt.Key.Key_Home)
    user.press(Qt.Key.Key_Return)
    user.until(lambda: user.window.viewer.details.event_name.text() == ROME)


def test_an_event_is_renamed_from_its_cover_and_the_name_is_taken_back(traveller):
    user, view = traveller, traveller.window.results.covers
    user.open_row("Events")
    point = view.visualItemRect(view.item(1)).center()
    click = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point)
    QApplication.sendEvent(view.viewport(), click)
    menu = QApplication.activePopupWidget()
    [rename] = [action for action in menu.actions() if action.text() == "Rename…"]
    user.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(rename).center())
    dialog = user.name_album(OSLO)
    user.until(lambda: "already an event" in dialog.error.text())
    user.name_album(name := "<b>Us</b> & co")
    user.until(lambda: covers(user) == [OSLO, name] and name in headings(user))
    assert "<b>" not in view.item(1).toolTip()
    user.until(user.window.toast.undo.isVisible)
    user.click(user.window.toast.undo)
    user.until(lambda: covers(user) == [OSLO, ROME] and ROME in headings(user))


def test_an_open_event_takes_the_name_given_in_the_chat(traveller):
    user, view = traveller, traveller.window.results.covers
    user.open_row("Events")
    user.qtbot.mouseClick(view.viewport(), LEFT, pos=view.visualItemRect(view.item(0)).center())
    user.until(lambda: title(user) == OSLO)
    user.say("call this trip Honeymoon")
    user.until(lambda: title(user) == "Honeymoon")


def test_oldest_first_goes_by_month(traveller):
    user = traveller
    user.say("in Rome or Oslo")
    user.say("oldest first")
    user.until(lambda: list(headings(user)) == ["May 2019", "August 2020"])


def test_a_large_library_gets_its_headings_once_its_events_are_found(
    traveller, restart, monkeypatch
):
    monkeypatch.setattr(feed, "_LARGE", 10)
    user = restart(traveller)
    user.until(lambda: ROME in headings(user))


def test_without_events_the_page_says_what_they_are_until_it_is_left(user):
    empty = user.window.results.empty
    user.open_row("Events")
    user.until(lambda: empty.title.text() == "No events yet")
    user.say("hi")
    assert empty.isVisible()
    assert "Trips" in empty.text.text()
    user.say("red")
    assert user.grid.isVisible()
    user.open_row("Events")
    user.open_row("All photos")
    assert user.grid.isVisible()
