import math

import pytest

from core.media.places import Place, locate, time_zone


@pytest.mark.parametrize(
    ("city", "lat", "lon"),
    [
        ("Paris", 48.886, 2.343),
        ("Paris", 48.8584, 2.2945),
        ("Paris", 48.835, 2.40),
        ("Versailles", 48.805, 2.12),
        ("London", 51.477, 0),
        ("London", 51.556, -0.28),
        ("London", 51.5, -0.124),
        ("Windsor", 51.483, -0.604),
        ("Sydney", -33.89, 151.275),
        ("Sydney", -33.797, 151.288),
        ("Tokyo", 35.66, 139.7),
        ("Tokyo", 35.71, 139.81),
        ("Yokohama", 35.45, 139.64),
        ("New York", 40.69, -73.97),
        ("New York", 40.78, -73.965),
        ("New York", 40.758, -73.985),
        ("New York", 40.575, -73.98),
        ("Jersey City", 40.72, -74.06),
        ("Istanbul", 40.99, 29.03),
        ("Istanbul", 41.11, 29.05),
        ("Oakland", 37.8, -122.27),
        ("Cambridge", 42.374, -71.117),
        ("Lisbon", 38.697, -9.206),
        ("Lisbon", 38.768, -9.094),
        ("Sintra", 38.797, -9.39),
        ("Rome", 41.89, 12.49),
        ("Rome", 41.889, 12.47),
        ("Vatican City", 41.902, 12.454),
        ("Los Angeles", 34.1, -118.33),
        ("Santa Monica", 34.01, -118.49),
        ("Kyoto", 35.017, 135.67),
        ("Kyoto", 34.967, 135.773),
        ("Monaco", 43.738, 7.427),
        ("Hong Kong", 22.3, 114.17),
        ("Berlin", 52.52, 13.295),
        ("Potsdam", 52.4, 13.05),
        ("Mexico City", 19.35, -99.162),
        ("Cologne", 50.941, 6.958),
        ("Zermatt", 46.02, 7.749),
        ("Graz", 47.114, 15.423),
        ("Eindhoven", 51.479, 5.503),
    ],
)
def test_district_takes_its_citys_name_and_a_town_keeps_its_own(city, lat, lon):
    assert locate(lat, lon).city == city


def test_place_has_a_region_and_an_english_country():
    assert locate(37.77, -122.42) == Place("San Francisco", "California", "United States", "US")
    assert locate(41.01, 28.98).country == "Turkey"
    assert locate(52.36, 4.88).country == "Netherlands"


@pytest.mark.parametrize(
    ("code", "lat", "lon"),
    [
        ("FR", 48.573, 7.797),
        ("DE", 48.573, 7.808),
        ("US", 31.752, -106.487),
        ("MX", 31.744, -106.487),
        ("CA", 49.05, -113.9),
        ("US", 48.95, -113.9),
        ("VN", 21.03, 105.85),
        ("XK", 42.66, 21.16),
    ],
)
def test_place_is_on_its_own_side_of_a_border(code, lat, lon):
    assert locate(lat, lon).country_code == code


def test_wilderness_has_a_country_but_no_city():
    place = locate(-30.0, 139.5)
    assert (place.city, place.country) == (None, "Australia")


@pytest.mark.parametrize("position", [(30, -40), (-90, 0), (math.nan, 0), (95, 10)])
def test_open_sea_and_impossible_positions_have_no_place(position):
    assert locate(*position) is None


def test_island_on_the_date_line_is_found_from_both_sides():
    assert locate(-16.8, 179.99).country == locate(-16.8, -179.99).country == "Fiji"


def test_clocks_follow_the_place():
    assert time_zone(33.45, -112.07) == "America/Phoenix"
    assert time_zone(30, -45) == "Etc/GMT+3"
