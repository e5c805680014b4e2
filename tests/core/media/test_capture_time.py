from datetime import datetime

import pytest
from PIL import PngImagePlugin

from tests.tags import FILE_TIME, exif, iptc, takeout, xmp

CAMERA = "2019:05:04 10:00:00"
CAMERA_IN_UTC = 1556931600  # It was nine hours ahead.


def dated(meta):
    return str(meta.taken), meta.taken_source


def original(text):
    return xmp(attributes=f'exif:DateTimeOriginal="{text}"')


@pytest.mark.parametrize("corrected", ["1962-03-09T08:30:00", "2019-05-04T16:00:00"])
def test_date_corrected_in_a_sidecar_beats_the_cameras(read, corrected):
    meta = read(beside={"photo.xmp": original(corrected)}, exif=exif(CAMERA))
    assert dated(meta) == (corrected.replace("T", " "), "sidecar")


def test_date_corrected_in_google_photos_beats_the_cameras(read):
    meta = read(beside={"photo.jpg.json": takeout(-300024000)}, exif=exif(CAMERA))
    assert (meta.taken.year, meta.taken.month, meta.taken_source) == (1960, 6, "takeout")


@pytest.mark.parametrize(
    "beside",
    [
        {"photo.xmp": original("2019-05-04")},
        {"photo.xmp": original("2019-05-04T10:00:00+09:00")},
        {"photo.xmp": original("2019-05-04T01:00:00Z")},
        {"photo.xmp": xmp(attributes='xmp:CreateDate="2023-01-02T03:04:05"')},
        {"photo.json": takeout(CAMERA_IN_UTC)},
        {"photo.json": takeout(1700000000, creationTime={"timestamp": "1700000002"})},
    ],
)
def test_sidecar_that_corrects_nothing_leaves_the_cameras_time(read, beside):
    assert dated(read(beside=beside, exif=exif(CAMERA))) == ("2019-05-04 10:00:00", "exif")


def test_day_of_scanning_counts_only_if_nothing_else_is_known(read):
    scanned = exif(more={"DateTimeDigitized": "2020:10:11 12:00:00"})
    assert dated(read("a.jpg", exif=scanned)) == ("2020-10-11 12:00:00", "exif")
    assert read("b.jpg", exif=scanned, extra=iptc((55, b"19680700"))).taken == datetime(1968, 7, 1)
    assert read("1955-09-03 wedding.jpg", exif=scanned).taken == datetime(1955, 9, 3)
    assert read("c.jpg", {"c.json": takeout(550000000)}, exif=scanned).taken.year == 1987


@pytest.mark.parametrize(
    ("written", "taken"),
    [
        ("1984:00:00 00:00:00", "1984-01-01"),
        ("1984:11:   :  :  ", "1984-11-01"),
        ("1970", "1970-01-01"),
        ("1980:01:00 00:00:00", "1980-01-01"),
        ("1887:02:03 00:00:00", "1887-02-03"),
        ("2013:12:31 24:59:01", "2013-12-31 00:59:01"),
        ("2013:12:30 10:71:01", "2013-12-30"),
        ("2004:3:7 9:05:00", "2004-03-07 09:05"),
        ("2004/03/07 09:05:00 PM", "2004-03-07 21:05"),
        ("Sun Mar  7 09:05:00 2004", "2004-03-07 09:05"),
    ],
)
def test_odd_date_is_kept_as_far_as_it_goes(read, written, taken):
    meta = read(exif=exif(written))
    assert (meta.taken, meta.taken_source) == (datetime.fromisoformat(taken), "exif")


def test_fraction_of_a_second_is_kept(read):
    meta = read(exif=exif(CAMERA, more={"SubsecTimeOriginal": "045"}))
    assert meta.taken == datetime(2019, 5, 4, 10, 0, 0, 45_000)


@pytest.mark.parametrize(
    "written", ["Tue, 09 Jun 2015 18:07:00 +0200", "Tue 09 Jun 2015 06:07:00 PM CEST"]
)
def test_png_says_when_it_was_made(read, written):
    info = PngImagePlugin.PngInfo()
    info.add_text("Creation Time", written)
    assert dated(read("a.png", pnginfo=info)) == ("2015-06-09 18:07:00", "png")


@pytest.mark.parametrize(
    ("name", "taken"),
    [
        ("0123456789abcdef0123456789abcdef_20170809.jpg", "2017-08-09"),
        ("Photo Aug 9, 2017, 6 05 33 PM.jpg", "2017-08-09 18:05:33"),
        ("9th August 2017.jpg", "2017-08-09"),
        ("Foto 09.08.2017, 16 05 33.jpg", "2017-08-09 16:05:33"),
        ("party 8-29-2017.jpg", "2017-08-29"),
        ("2017-8-9 lake.jpg", "2017-08-09"),
        ("2017年8月9日.jpg", "2017-08-09"),
        ("1912-04-10 harbour.jpg", "1912-04-10"),
        ("Christmas 1987.jpg", "1987-01-01"),
        ("1970/a.jpg", "1970-01-01"),
        ("Family 1912/a.jpg", "1912-01-01"),
        ("trip-2014/a.jpg", "2014-01-01"),
        ("Urlaub2014/a.jpg", "2014-01-01"),
        ("rome_2014_05/a.jpg", "2014-05-01"),
        ("19120410.jpg", str(FILE_TIME)),
        ("1987.jpg", str(FILE_TIME)),
        ("scan 1987.jpg", str(FILE_TIME)),
        ("stock_set2014_000123.jpg", str(FILE_TIME)),
        ("100_1987.jpg", str(FILE_TIME)),
        ("IMG_1987/DSCF2003.jpg", str(FILE_TIME)),
        ("1080x1920/a.jpg", str(FILE_TIME)),
        ("1970-01-01/IMG_19800101_000012.jpg", str(FILE_TIME)),
    ],
)
def test_names_give_a_date_and_running_numbers_do_not(read, name, taken):
    assert read(name).taken == datetime.fromisoformat(taken)


def test_pixels_name_is_in_utc(read):
    tokyo = exif(gps=("N", (35.0, 41.0, 0.0), "E", (139.0, 41.0, 0.0)))
    assert read("PXL_20230402_205900123.jpg", exif=tokyo).taken == datetime(2023, 4, 3, 5, 59)
