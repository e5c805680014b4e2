"""Trips and occasions, found in made-up lives and in the shared photos."""

import json
import random
from collections import defaultdict
from dataclasses import replace
from datetime import date, datetime, timedelta

import numpy as np
import pytest

from core.library.index.catalog import Catalog
from core.library.index.events import Events
from core.library.store.photo import Photo
from core.media.metadata.fields import Metadata
from core.media.metadata.reader import read_metadata

TOWNS = {
    "London": (51.51, -0.01, "United Kingdom"),
    "Reading": (51.45, -0.97, "United Kingdom"),
    "Brighton": (50.82, -0.14, "United Kingdom"),
    "Berlin": (52.52, 13.40, "Germany"),
    "Paris": (48.86, 2.35, "France"),
    "Rome": (41.90, 12.50, "Italy"),
    "Florence": (43.77, 11.26, "Italy"),
    "Venice": (45.44, 12.33, "Italy"),
    "Naples": (40.85, 14.27, "Italy"),
    "Vienna": (48.21, 16.37, "Austria"),
    "Prague": (50.08, 14.44, "Czechia"),
    "Budapest": (47.50, 19.04, "Hungary"),
    "Oslo": (59.91, 10.75, "Norway"),
    "Kyoto": (35.01, 135.77, "Japan"),
    "Waiyevo": (-16.79, 179.98, "Fiji"),
    "Matei": (-16.69, -179.88, "Fiji"),
    "Honolulu": (21.31, -157.86, "United States"),
}


def shots(town, start, count=6, minutes=70, camera="Pixel", **more):
    first = datetime.fromisoformat(start)
    latitude, longitude, country = TOWNS.get(town, (None, None, None))
    meta = Metadata(4, 3, None, "exif", latitude, longitude, town, None, country, camera=camera)
    return [
        replace(meta, taken=first + timedelta(minutes=minutes * n), **more) for n in range(count)
    ]


def stay(town, start, days, every=1, count=4, hour=10, **more):
    each = (date.fromisoformat(start) + timedelta(n) for n in range(0, days, every))
    return [meta for day in each for meta in shots(town, f"{day} {hour}:00", count, **more)]


def living(town, start, days, every=9, **more):
    return stay(town, start, days, every, count=1, **more)


def photos(*parts):
    metas = (meta for part in parts for meta in part)
    return [Photo(n, f"/p/{n}.jpg", "/p", 1, None, meta) for n, meta in enumerate(metas)]


def events(*parts):
    return Events.of(Catalog.of(photos(*parts))).all


def found(*parts):
    return [(event.name, event.photos) for event in reversed(events(*parts))]


# The months around May 2019, which is left free for each test.
HOME = living("London", "2018-10-01", 210) + living("London", "2019-06-10", 200)


def test_a_trip_has_its_place_days_and_a_cover_from_its_middle():
    catalog = Catalog.of(photos(HOME, stay("Kyoto", "2019-05-03", 5)))
    result = Events.of(catalog)
    [trip] = result.all
    assert (trip.name, trip.place, trip.trip) == ("Kyoto, May 2019", "Kyoto", True)
    assert (trip.start, trip.end) == (date(2019, 5, 3), date(2019, 5, 7))
    assert catalog.photo(trip.cover).meta.taken.day == 5
    assert result.at(trip.cover) == trip
    assert result.at(0) is None
    assert [catalog.locations[n][0] for n in result.indices(trip)] == ["Kyoto"] * 20
    assert Events.of(catalog) is result


@pytest.mark.parametrize("metas", [[], [Metadata(4, 3)], shots(None, "2019-05-01", 1), HOME])
def test_a_library_may_have_no_events(metas):
    result = Events.of(Catalog.of(photos(metas)))
    assert (result.all, result.labels.tolist()) == ((), [-1] * len(metas))


def test_after_moving_house_the_old_home_is_a_trip_and_the_new_one_is_not():
    assert found(
        stay("London", "2018-01-01", 520, every=2, count=2),
        stay("Berlin", "2018-03-10", 3),
        stay("Berlin", "2019-06-05", 400, every=3, count=3),
        stay("London", "2019-12-23", 2, hour=15),
    ) == [("Berlin, March 2018", 12), ("London, December 2019", 8)]


@pytest.mark.parametrize(
    ("towns", "place"),
    [
        ("Paris Rome", "Paris and Rome"),
        ("Venice Florence Rome Naples", "Italy"),
        ("Rome Florence Venice Vienna", "Italy and Austria"),
        ("Prague Vienna Budapest", "Czechia, Austria and Hungary"),
        ("Berlin Prague Vienna Budapest Venice", "Germany, Czechia and 3 more countries"),
    ],
)
def test_a_tour_is_one_trip(towns, place):
    legs = [stay(town, f"2019-05-{1 + 4 * n:02}", 4) for n, town in enumerate(towns.split())]
    assert found(HOME, *legs) == [(f"{place}, May 2019", 16 * len(legs))]


def test_days_without_photos_do_not_end_a_trip():
    legs = stay("Rome", "2019-05-01", 7, every=3), stay("Naples", "2019-05-10", 3)
    assert found(HOME, *legs) == [("Rome and Naples, May 2019", 24)]


def test_a_day_at_home_parts_two_trips():
    legs = stay("Rome", "2019-05-01", 4), stay("Naples", "2019-05-06", 3)
    assert found(HOME, *legs, shots("London", "2019-05-05 12:00", 1)) == [
        ("Rome, May 2019", 16),
        ("Naples, May 2019", 12),
    ]


def test_trips_on_either_side_of_home_are_two_without_a_photo_between():
    legs = stay("Rome", "2019-05-01", 4), stay("Oslo", "2019-05-06", 3)
    assert found(HOME, *legs) == [("Rome, May 2019", 16), ("Oslo, May 2019", 12)]


def test_day_trips_to_one_town_are_told_apart_by_their_days():
    outings = shots("Brighton", "2019-05-04 10:00"), shots("Brighton", "2019-05-18 10:00")
    assert found(HOME, *outings) == [("Brighton, 4 May 2019", 6), ("Brighton, 18 May 2019", 6)]


def test_a_few_photos_or_one_burst_make_no_trip():
    burst = shots("Paris", "2019-05-20 10:00", 40, minutes=0.005)
    assert found(HOME, shots("Brighton", "2019-05-04 10:00", 3), burst) == []


def test_commuting_makes_no_trips():
    work = stay("London", "2019-01-01", 365, count=6)
    assert found(work, living("Reading", "2019-01-01", 365, every=4, hour=20)) == []


def test_a_month_abroad_is_a_trip_however_many_photos_it_has():
    assert found(HOME, stay("Kyoto", "2019-05-01", 35, count=10)) == [("Kyoto, May 2019", 350)]


def test_a_yearly_holiday_is_not_home_even_when_no_home_is_known():
    years = [stay("Rome", f"{year}-08-01", 14) for year in range(2015, 2021)]
    assert found(*years) == [(f"Rome, August {year}", 56) for year in range(2015, 2021)]


def test_new_year_cuts_neither_a_trip_nor_a_party():
    party = shots("London", "2018-12-31 21:00", 20, minutes=15)
    assert found(HOME, party, stay("Oslo", "2019-12-29", 6)) == [
        ("31 December 2018", 20),
        ("Oslo, December 2019", 24),
    ]


def test_home_may_lie_on_the_date_line_and_a_flight_may_land_before_it_leaves():
    home = living("Waiyevo", "2019-01-01", 115), stay("Matei", "2019-03-02", 3)
    trip = stay("Honolulu", "2019-04-30", 5), shots("Waiyevo", "2019-04-30 20:00", 2)
    assert found(*home, *trip) == [("Honolulu, April 2019", 20)]


@pytest.mark.parametrize("camera", ["iPhone", "Pixel"])
def test_a_partner_at_home_neither_joins_nor_splits_a_trip(camera):
    legs = stay("Rome", "2019-05-01", 4), stay("Naples", "2019-05-05", 4)
    partner = stay("London", "2019-05-01", 8, count=1, hour=19, camera=camera)
    assert found(HOME, *legs, partner) == [("Rome and Naples, May 2019", 32)]


def test_only_the_travelling_cameras_photos_without_a_position_join():
    trip = stay("Rome", "2019-05-01", 5, every=2)
    joining = shots(None, "2019-05-02 12:00", 2) + shots(None, "2019-05-05 16:00", 1)
    others = (
        shots(None, "2019-05-07 12:00", 1),
        shots(None, "2019-05-02 12:30", 2, camera="iPhone"),
        shots(None, "2019-05-03 12:30", 2, camera=None),
        shots("Rome", "2019-05-03 12:40", 2, screenshot=True),
        shots("Rome", "2019-05-03 12:50", 2, taken_source="file"),
    )
    assert found(HOME, trip, joining, *others) == [("Rome, May 2019", 15)]


def test_busy_days_at_home_are_an_occasion_with_or_without_positions():
    birthday = shots("London", "2019-05-04 14:00", 30, minutes=5)
    christmas = stay(None, "2020-12-24", 3, count=15, minutes=20)
    assert [(e.name, e.place, e.trip) for e in events(HOME, birthday, christmas)] == [
        ("24 to 26 December 2020", None, False),
        ("4 May 2019", "London", False),
    ]


def test_for_someone_who_takes_many_photos_an_ordinary_day_is_no_occasion():
    ordinary = stay("London", "2019-01-01", 300, count=20, minutes=10)
    party = shots("London", "2019-05-04 18:00", 150, minutes=1)
    assert found(ordinary, party) == [("4 May 2019", 150)]


def test_a_day_of_copying_files_is_no_occasion():
    assert found(shots(None, "2019-05-04 14:00", 50, minutes=1, taken_source="file")) == []


def test_names_that_clash_are_numbered_after_the_users_own():
    trips = stay("Rome", "2019-05-01", 3), stay("Oslo", "2019-05-20", 3)
    renamed = Events.of(Catalog.of(photos(*trips))).renamed({0: "rome, may 2019"})
    assert [event.name for event in renamed.all] == ["rome, may 2019", "Rome, May 2019 (2)"]


def test_photos_may_arrive_in_any_order():
    party = shots("London", "2019-05-25 14:00", 30, minutes=5)
    everything = photos(HOME, stay("Rome", "2019-05-01", 9), shots(None, "2019-05-03 18:00"), party)
    whole, catalog = Events.of(Catalog.of(everything)), Catalog.of()
    random.Random(0).shuffle(everything)
    for start in range(0, len(everything), 7):
        catalog = catalog.changed(np.ones(len(catalog), bool), everything[start : start + 7])
        so_far = Events.of(catalog)
        assert [e.photos for e in so_far.all] == [len(so_far.indices(e)) for e in so_far.all]
    assert so_far.all == whole.all
    assert [event.photos for event in whole.all] == [30, 42]


def test_the_trips_in_the_shared_photos_come_out_as_their_folders(shared):
    home, expected, library = shared / "photos" / "home", defaultdict(set), []
    for line in (shared / "labels" / "home.jsonl").read_text().splitlines():
        row = json.loads(line)
        path = home / row["path"]
        sidecars = [each.name for each in path.parent.glob("*.json")]
        meta = read_metadata(str(path), [s for s in sidecars if s.startswith(path.stem)])
        library.append(Photo(len(library), str(path), str(home), 1, None, meta))
        if row["city"] not in (None, "London"):
            expected[row["city"]].add(str(path))
    catalog = Catalog.of(library)
    result = Events.of(catalog)
    assert len(result.all) == len(expected) == 9
    assert {e.place: set(map(catalog.path, result.indices(e))) for e in result.all} == expected
