from datetime import date

import numpy as np

from core.library.index.events import Event, Events
from core.library.index.stacks import Folding
from desktop_app.ui.photos import headings


def titles(sections):
    return [(each.start, each.title, each.note) for each in sections]


def of_matches(*days):
    return titles(headings.of_matches(np.array(days, "M8[us]"), Folding.flat(len(days)), len(days)))


def timeline(days, labels, day=None):
    rome = Event("Rome", date(2024, 6, 29), date(2024, 7, 2), "Rome", 3, True, 0)
    taken, events = np.array(days, "M8[us]"), Events(np.array(labels), (rome,))
    indices = headings.gathered(taken, events, day)
    return titles(headings.of_timeline(taken, Folding.flat(len(days)), day, events, indices))


def test_a_trip_is_cut_neither_by_a_screenshot_nor_by_the_end_of_a_month():
    days = ["2024-07-20", "2024-07-02", "2024-07-01T12:00", "2024-07-01", "2024-06-29", "NaT"]
    labels, rome = [-1, 0, -1, 0, 0, -1], ("Rome", "29 June to 2 July 2024 · 3 photos")
    assert timeline(days, labels) == [
        (0, "July 2024", "1 photo"),
        (1, *rome),
        (4, "July 2024", "1 photo"),
        (5, "No date", "1 photo"),
    ]
    assert timeline(days, labels, date(2024, 7, 1))[1:4] == [
        (1, *rome),
        (2, "Monday 1 July 2024", "2 photos"),
        (4, *rome),
    ]


def test_a_day_is_set_apart_within_its_month():
    days = ["2024-07-20", "2024-07-14T18:00", "2024-07-14", "2024-07-01", "NaT", "NaT"]
    sections = timeline(days, [-1] * 6, date(2024, 7, 14))
    assert sections == [
        (0, "July 2024", "1 photo"),
        (1, "Sunday 14 July 2024", "2 photos"),
        (3, "July 2024", "1 photo"),
        (4, "No date", "2 photos"),
    ]


def test_scattered_matches_go_by_year_or_have_no_headings():
    assert of_matches(*["2024-07-20"] * 6) == [(0, "July 2024", "6 photos")]
    assert of_matches(*(f"2024-0{n}-01" for n in range(6, 0, -1))) == [(0, "2024", "6 photos")]
    assert of_matches("2024-07-20", "2019-07-20") == of_matches() == []


def test_every_photo_of_a_large_library_is_listed_once_and_each_event_has_one_heading():
    count, day = 100_000, date(2024, 1, 1)
    taken = np.datetime64("2025-01-01", "us") - np.arange(count) * np.timedelta64(1, "h")
    hundreds, within = np.divmod(np.arange(count), 100)
    labels = np.where((within < 60) & (within % 7 > 0), hundreds, -1)
    events = Events(
        labels, tuple(Event(f"Trip {n}", day, day, None, 51, True, 0) for n in range(1000))
    )
    indices = headings.gathered(taken, events, None)
    sections = headings.of_timeline(taken, Folding.flat(count), None, events, indices)
    assert np.array_equal(np.sort(indices), np.arange(count))
    assert tuple(section.event for section in sections if section.event) == events.all
