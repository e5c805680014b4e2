from pathlib import Path

import pytest
from PIL import Image

from core.library.index import event_runs
from core.search.filters import Vocabulary, event_filter, read
from tests.fakes import index, paint

POSITIONS = {"Rome": (41.9, 12.5), "Oslo": (59.91, 10.75)}


@pytest.fixture
def visit(fake_workspace, tmp_path):
    def visit(town, *days):
        for day in days:
            for hour in (10, 13, 16):
                exif, (north, east) = Image.Exif(), POSITIONS[town]
                exif.get_ifd(0x8769)[0x9003] = f"{day.replace('-', ':')} {hour}:00:00"
                exif.get_ifd(0x8825).update({1: "N", 2: (north, 0, 0), 3: "E", 4: (east, 0, 0)})
                paint(tmp_path / "photos" / f"{day} {hour}.jpg", "red", exif=exif)
        index(fake_workspace, tmp_path / "photos")
        return Vocabulary(fake_workspace.snapshot().photos, fake_workspace.collection.data)

    return visit


@pytest.fixture
def library(visit):
    visit("Rome", "2017-05-03", "2017-05-04")
    visit("Rome", "2019-05-03", "2019-05-04")
    return visit("Oslo", "2020-08-01", "2020-08-02")


def days(filter, library):
    passing = zip(library.photos, filter.mask(library), strict=True)
    return sorted({Path(photo.path).name[:10] for photo, passes in passing if passes})


def rename(library, position, name):
    library.user_data.event_names.rename(library.catalog, library.events().all[position], name)


def test_trips_are_found_by_their_order(library):
    for message, text, chip in [
        ("our last trip", "", "Oslo, August 2020"),
        ("the first trip to Rome", "", "Rome, May 2017"),
        ("pizza on our second Rome trip", "pizza", "Rome, May 2019"),
        ("my most recent holiday in Italy", "", "Rome, May 2019"),
        ("our last trip in 2019", "", "Rome, May 2019"),
        ("the Rome trip", "", "Rome"),
    ]:
        reading = read(message, library)
        assert (reading.text, [f.label for f in reading.filters]) == (text, [chip]), message
    for message in ("a baby's first holiday", "our first trip to the zoo"):
        assert (read(message, library).text, read(message, library).filters) == (message, ())


def test_the_reply_says_when_there_is_no_such_trip(library):
    reading = read("our second trip to Oslo", library)
    assert (reading.text, [filter.label for filter in reading.filters]) == ("", ["Oslo"])
    assert reading.notes == ("I found no second trip to Oslo among your photos.",)


def test_a_photo_leads_to_its_trip(library):
    reading = read("the rest of that trip", library, anchor=library.photos[-1])
    assert reading.anchored
    assert days(*reading.filters, library) == ["2017-05-03", "2017-05-04"]
    assert read("forget the trip", library, reading.filters).filters == ()


def test_an_event_is_found_by_the_users_name_for_it(library):
    rename(library, 1, "Anna's wedding")
    for message in ("cake at Anna's wedding", "cake from annas wedding"):
        reading = read(message, library)
        assert (reading.text, reading.notes) == ("cake", ())
        assert days(*reading.filters, library) == ["2019-05-03", "2019-05-04"]
    assert read("Anna's wedding dress", library).filters == ()


def test_an_event_named_after_a_place_does_not_hide_the_place(library):
    rename(library, 1, "Rome")
    assert [filter.kind for filter in read("in Rome", library).filters] == ["place"]


def test_the_filter_outlasts_new_photos_and_a_new_name(library, visit):
    oslo = event_filter(library.events().all[0])
    library = visit("Oslo", "2020-08-03")
    rename(library, 0, "Fjords")
    assert days(oslo, library) == ["2020-08-01", "2020-08-02", "2020-08-03"]


def test_events_are_not_worked_out_for_other_messages(library, visit, monkeypatch):
    rename(library, 1, "Anna's wedding")
    library = visit("Oslo", "2020-08-03")
    monkeypatch.setattr(event_runs, "find", lambda catalog: pytest.fail("events were worked out"))
    for message in ("a dog in Rome in 2019", "the Rome trip", "same day", "a road trip"):
        read(message, library, anchor=library.photos[0])
