import json
import os
import struct
import zlib
from datetime import datetime

import pillow_jxl  # noqa: F401
import pytest
from PIL import Image, ImageFile, PngImagePlugin
from PIL.TiffImagePlugin import IFDRational

from core.media.containers import cr3_blocks
from core.media.metadata.iptc import read_iptc
from core.media.metadata.reader import read_metadata
from core.media.metadata.sidecars import find_sidecars
from tests.tags import FILE_TIME, bag, exif, iptc, takeout, xmp

ISTANBUL = {"latitude": 41.0082, "longitude": 28.9784}


@pytest.mark.parametrize("extension", ["jpg", "png", "webp", "avif", "jxl"])
def test_morning_photo_keeps_its_local_time_and_camera(read, extension):
    meta = read(f"photo.{extension}", exif=exif("2023:04:02 08:59:00", Model="Pixel 7 \0\0"))
    assert (meta.taken, meta.taken_source) == (datetime(2023, 4, 2, 8, 59), "exif")
    assert meta.camera == "Pixel 7"
    assert not meta.date_guessed


@pytest.mark.parametrize("extension", ["jpg", "png", "webp", "tif", "gif"])
def test_reading_metadata_decodes_no_pixels(read, extension, monkeypatch):
    loads = []
    monkeypatch.setattr(ImageFile.ImageFile, "load", loads.append)
    assert read(f"photo.{extension}").width == 48
    assert not loads


@pytest.mark.parametrize(
    "taken",
    [
        "0000:00:00 00:00:00",
        "2019:13:04 10:10:00",
        "1601:05:04 05:59:26",
        "1904:01:01 00:00:07",
        "1970:01:01 00:00:00",
        "2999:01:01 00:00:00",
        "    :  :     :  :  ",
        None,
    ],
)
def test_impossible_date_gives_way_to_the_next_source(read, taken):
    meta = read("IMG_20200130_095718.jpg", exif=exif(taken))
    assert (meta.taken, meta.taken_source) == (datetime(2020, 1, 30, 9, 57, 18), "name")
    assert meta.date_guessed


def test_date_sources_are_tried_in_order(read):
    name, embedded = "20150615.jpg", xmp(attributes='xmp:CreateDate="2012-06-15T10:00:00+02:00"')
    found = [
        read("plain.jpg"),
        read("2016/plain.jpg"),
        read(f"2016/{name}"),
        read(name, {f"{name}.json": takeout(1402826400)}),
        read(name, {f"{name}.xmp": xmp("<exif:DateTimeOriginal>2013-06</exif:DateTimeOriginal>")}),
        read(f"a/{name}", xmp=embedded),
        read(f"b/{name}", xmp=embedded, exif=exif("2011:06:15 10:00:00")),
    ]
    sources = ["file", "folder", "name", "takeout", "sidecar", "xmp", "exif"]
    assert [meta.taken_source for meta in found] == sources
    assert [meta.taken.year for meta in found] == [2021, 2016, 2015, 2014, 2013, 2012, 2011]


@pytest.mark.parametrize(
    ("name", "taken"),
    [
        ("IMG-20240928-WA0022.jpg", "2024-09-28"),
        ("PXL_20230402_085900123.MP.jpg", "2023-04-02 08:59"),
        ("Screenshot 2019-05-21 at 9.45.52\u202fPM.png", "2019-05-21 21:45:52"),
        ("signal-2020-01-30-095718.jpg", "2020-01-30 09:57:18"),
        ("20200130095718.jpg", "2020-01-30 09:57:18"),
        ("party 24.12.2018.jpg", "2018-12-24"),
        ("2019/07/14/a.jpg", "2019-07-14"),
        ("2019-07 Lisbon/a.jpg", "2019-07-01"),
        ("2019/August/a.jpg", "2019-08-01"),
        ("Photos from 2017/a.jpg", "2017-01-01"),
        ("2021/a.jpg", str(FILE_TIME)),
        ("IMG_2019.jpg", str(FILE_TIME)),
        ("1920x1080/2001012345_ef7d55f39d.jpg", str(FILE_TIME)),
        ("20120304-1f2e-4b3a-9c8d-0123456789ab.jpg", str(FILE_TIME)),
    ],
)
def test_date_is_guessed_from_names(read, name, taken):
    assert read(name).taken == datetime.fromisoformat(taken)


def test_photo_without_a_fix_has_no_place(read):
    for angle in ((0.0, 0.0, 0.0), (IFDRational(0, 0),) * 3):
        meta = read(exif=exif(gps=("N", angle, "E", angle)))
        assert (meta.latitude, meta.city, meta.country) == (None, None, None)


def test_photo_on_the_prime_meridian_is_in_london(read):
    meta = read(exif=exif(gps=("N", (51.0, 28.0, 40.0), "W", (0.0, 0.0, 0.0))))
    assert (meta.city, meta.country, meta.country_code) == ("London", "United Kingdom", "GB")


def test_position_comes_from_a_sidecar(read):
    sidecar = xmp(attributes='exif:GPSLatitude="22,58.26S" exif:GPSLongitude="43,10,55W"')
    assert read(beside={"photo.xmp": sidecar}).city == "Rio de Janeiro"


def test_takeout_time_becomes_the_local_time_of_the_place(read):
    record = takeout(
        1486938600,  # 22:30 UTC on 12 February
        geoData={"latitude": 0.0, "longitude": 0.0},
        geoDataExif=ISTANBUL,
        description="Ferry\ud800 home\0",
        people=[{"name": "Ayşe"}, 7],
    )
    meta = read(beside={"photo.jpg.supplemental-metadata.json": record})
    assert (meta.taken, meta.city) == (datetime(2017, 2, 13, 1, 30), "Istanbul")
    assert (meta.caption, meta.people) == ("Ferry home", ("Ayşe",))


@pytest.mark.parametrize(
    "body",
    [
        bag("Iptc4xmpExt:PersonInImage", "Marie"),
        bag("lr:hierarchicalSubject", "People|Family|Marie", "People|Family", "Places|Paris"),
        bag("digiKam:TagsList", "People/Marie"),
        '<MP:RegionInfo><rdf:li MP:PersonDisplayName="Marie"/></MP:RegionInfo>',
        '<mwg:Regions><rdf:li mwg:Name="Marie" mwg:Type="Face"/>'
        "<rdf:li><mwg:Name>Centre</mwg:Name><mwg:Type>Focus</mwg:Type></rdf:li></mwg:Regions>",
    ],
)
def test_people_tagged_in_any_program_are_found(read, body):
    assert read(xmp=xmp(body)).people == ("Marie",)


def test_keywords_of_all_sources_are_merged(read):
    fields = [
        (25, "Café".encode("cp1252")),
        (25, b"beach"),
        (120, "Été".encode()),
        (55, b"20100213"),
    ]
    meta = read(
        exif=exif(XPKeywords="Grandma;Beach\0".encode("utf-16-le")),
        xmp=xmp(bag("dc:subject", "旅行")),
        extra=iptc(*fields),
    )
    assert meta.keywords == ("Grandma", "Beach", "旅行", "Café")
    assert (meta.caption, meta.taken, meta.taken_source) == ("Été", datetime(2010, 2, 13), "iptc")


@pytest.mark.parametrize(
    ("written", "caption"),
    [
        *((text.encode(), text) for text in ("Håland", "Łódź", "Ախվազ", "猫 🙂")),
        *((text.encode("cp1252"), text) for text in ("Håland", "“Été” – 5 €", "ÿþa")),
        ("Müller\rStraße".encode("cp1252"), "Müller Straße"),
    ],
)
def test_text_in_utf_8_or_windows_latin_reads_right(read, written, caption):
    placeholder = "x" * len(written)
    block = exif(ImageDescription=placeholder).replace(placeholder.encode(), written)
    assert read(exif=block).caption == caption
    assert read_iptc(struct.pack(">BBBH", 0x1C, 2, 120, len(written)) + written).caption == caption


@pytest.mark.parametrize("options", [{}, {"lossless": True}, {"xmp": b"<x/>"}])
def test_each_kind_of_webp_gives_its_size(read, options):
    meta = read("photo.webp", **options)
    assert (meta.width, meta.height) == (48, 32)


def test_png_keeps_exif_that_follows_its_pixels(tmp_path):
    path = tmp_path / "large.png"
    Image.effect_noise((700, 700), 60).save(path)
    content, block = path.read_bytes(), b"eXIf" + exif(Model="Pixel 7")[6:]
    chunk = (len(block) - 4).to_bytes(4) + block + zlib.crc32(block).to_bytes(4)
    path.write_bytes(content[:-12] + chunk + content[-12:])
    assert read_metadata(str(path)).camera == "Pixel 7"


def test_png_keeps_its_keywords(read):
    info = PngImagePlugin.PngInfo()
    info.add_itxt("XML:com.adobe.xmp", xmp(bag("dc:subject", "chart")).decode(), zip=True)
    assert read("photo.png", pnginfo=info).keywords == ("chart",)


@pytest.mark.parametrize("text", ["OLYMPUS DIGITAL CAMERA  ", "SONY DSC", "default", "Acme", "  "])
def test_camera_boilerplate_is_not_a_caption(read, text):
    assert read(exif=exif(ImageDescription=text, Make="Acme")).caption is None


def test_edited_caption_replaces_the_original(read):
    original = exif(ImageDescription="Dog")
    assert read(exif=original).caption == "Dog"
    edit = {"photo.xmp": xmp(bag("dc:description", "Rex at the lake"))}
    assert read(beside=edit, exif=original).caption == "Rex at the lake"


@pytest.mark.parametrize(
    "content",
    [b"", b"[1]", b"\xff\xfe\0", b'{"photoTakenTime": 5, "geoData": [], "people": 3}', xmp("<a>")],
)
def test_broken_sidecars_cost_nothing_else(read, content):
    meta = read(beside={"photo.xmp": content, "photo.json": content}, exif=exif(Model="X100"))
    assert (meta.camera, meta.taken) == ("X100", FILE_TIME)


def rated(stars):
    return xmp(attributes=f'xmlns:xap="http://ns.adobe.com/xap/1.0/" xap:Rating="{stars}"')


@pytest.mark.parametrize(
    ("stars", "starred"),
    [("5", True), ("4", True), ("4.0", True), ("3", False), ("-1", False), ("nan", False)],
)
def test_four_stars_or_more_make_a_photo_starred(read, stars, starred):
    assert read("embedded.jpg", xmp=rated(stars)).starred is starred
    assert read("beside.jpg", {"beside.xmp": rated(stars)}).starred is starred
    element = xmp(f'<Rating xmlns="http://ns.adobe.com/xap/1.0/"> {stars} </Rating>')
    assert read("element.jpg", xmp=element).starred is starred


def test_a_sidecars_rating_overrules_the_embedded_one(read):
    assert read("a.jpg", {"a.xmp": rated(5)}, xmp=rated(1)).starred
    assert not read("b.jpg", {"b.xmp": rated(-1)}, xmp=rated(5)).starred
    assert not read("c.jpg", {"c.xmp": rated(0)}, xmp=rated(5)).starred
    assert read("d.jpg", {"d.xmp": xmp(bag("dc:subject", "unrated"))}, xmp=rated(5)).starred


def test_windows_stars_count_but_its_percentage_does_not(read):
    assert read("a.jpg", exif=exif(Rating=4)).starred
    assert not read("b.jpg", exif=exif(Rating=3)).starred
    assert not read("c.jpg", xmp=xmp(attributes='MP:Rating="5"')).starred


def test_a_google_photos_favourite_is_starred(read):
    assert read("a.jpg", {"a.jpg.json": takeout(1436000000, favorited=True)}).starred
    assert not read("b.jpg", {"b.jpg.json": takeout(1436000000, favorited=False)}).starred


def test_screenshots_are_distinguished_from_photos(read):
    assert read("Bildschirmfoto 2020-01-30 um 09.57.18.png").screenshot
    assert read("Screenshots/a.png").screenshot
    assert read(xmp=xmp(bag("exif:UserComment", "Screenshot"))).screenshot
    assert not read("holiday.png").screenshot
    assert not read("screenshot.jpg", exif=exif(Model="Pixel 7")).screenshot


def test_canon_cr3_boxes_yield_their_exif(tmp_path):
    def box(kind, body):
        return struct.pack(">I4s", len(body) + 8, kind) + body

    canon = box(b"uuid", bytes(16) + box(b"CMT1", b"first") + box(b"CMT4", b"gps"))
    (tmp_path / "a.cr3").write_bytes(box(b"ftyp", b"crx ") + box(b"moov", canon))
    with (tmp_path / "a.cr3").open("rb") as file:
        assert list(cr3_blocks(file)) == [b"first", b"gps"]


def test_family_library_agrees_with_its_labels(shared):
    for line in (shared / "labels/home.jsonl").read_text(encoding="utf-8").splitlines():
        label = json.loads(line)
        path = shared / "photos/home" / label["path"]
        meta = read_metadata(str(path), find_sidecars(path.name, set(os.listdir(path.parent))))
        found = {name: getattr(meta, name) for name in ("city", "country", "camera")}
        found |= {"width": meta.width, "height": meta.height, "keywords": list(meta.keywords)}
        found |= {"day": str(meta.taken.date()), "date_from": meta.taken_source}
        assert found == {name: label[name] for name in found}, path
