from datetime import date

import numpy as np

from core.library.index.stacks import Folding
from desktop_app.ui.photos import headings


def titles(sections):
    return [(each.start, each.title, each.note) for each in sections]


def of_matches(*days):
    return titles(headings.of_matches(np.array(days, "M8[us]"), Folding.flat(len(days)), len(days)))


def test_a_day_is_set_apart_within_its_month():
    days = ["2024-07-20", "2024-07-14T18:00", "2024-07-14", "2024-07-01", "NaT", "NaT"]
    sections = headings.by_month(np.array(days, "M8[us]"), Folding.flat(6), date(2024, 7, 14))
    assert titles(sections) == [
        (0, "July 2024", "1 photo"),
        (1, "Sunday 14 July 2024", "2 photos"),
        (3, "July 2024", "1 photo"),
        (4, "No date", "2 photos"),
    ]


def test_scattered_matches_go_by_year_or_have_no_headings():
    assert of_matches(*["2024-07-20"] * 6) == [(0, "July 2024", "6 photos")]
    assert of_matches(*(f"2024-0{n}-01" for n in range(6, 0, -1))) == [(0, "2024", "6 photos")]
    assert of_matches("2024-07-20", "2019-07-20") == of_matches() == []
