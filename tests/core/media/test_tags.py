"""Places, keywords, people and titles, as other programs write them."""

from unicodedata import normalize

import pytest

from core.errors import UnreadableError
from tests.tags import bag, exif, iptc, segment, takeout, xmp

LONDON = exif(gps=("N", (51.0, 30.0, 0.0), "W", (0.0, 7.0, 0.0)))


@pytest.mark.parametrize(
    "attributes",
    [
        'exif:GPSLatitude="34,36.2" exif:GPSLatitudeRef="S"'
        ' exif:GPSLongitude="58,22.9" exif:GPSLongitudeRef="West"',
        'exif:GPSLatitude="-34.6037" exif:GPSLongitude="-58.3816"',
        'exif:GPSLatitude="34 deg 36\' 13 S" exif:GPSLongitude="W 58/1 22/1 5400/100"',
        'exif:GpsLatitude="-34.6037" exif:GpsLongtitude="-58.3816"',
    ],
)
def test_position_in_any_spelling_is_in_the_right_hemisphere(read, attributes):
    assert read(xmp=xmp(attributes=attributes)).city == "Buenos Aires"


def test_place_corrected_beside_the_photo_beats_the_cameras(read):
    moved = takeout(1436000000, geoData={"latitude": 48.86, "longitude": 2.35})
    assert read("a.jpg", {"a.json": moved}, exif=LONDON).city == "Paris"
    typed = xmp(attributes='ps:City="Oslo"')
    assert read("b.jpg", {"b.xmp": typed}, exif=LONDON).city == "Oslo"
    assert read("c.jpg", xmp=typed, exif=LONDON).city == "London"


@pytest.mark.parametrize(
    ("attributes", "place"),
    [
        ('ps:City="München" ps:Country="Deutschland"', ("Munich", "Germany")),
        ('ps:City="Paris" ps:State="Texas" ps:CountryCode="USA"', ("Paris", "United States")),
        ('ps:City="PORTO"', ("Porto", "Portugal")),
        ('ps:City="Springfield"', ("Springfield", "United States")),
        ('ps:City="Home"', ("Home", None)),
        ('ps:City="Am See" ps:Country="Österreich"', ("Am See", "Austria")),
        ('ps:Country="日本"', (None, "Japan")),
    ],
)
def test_typed_place_gets_the_names_that_a_position_would(read, attributes, place):
    meta = read(xmp=xmp(attributes=attributes))
    assert (meta.city, meta.country, meta.latitude) == (*place, None)


def test_place_may_be_nested(read):
    place = '<rdf:Bag><rdf:li ps:City="Bergen" ps:CountryName="Norway"/></rdf:Bag>'
    meta = read(xmp=xmp(f"<Iptc4xmpExt:LocationShown>{place}</Iptc4xmpExt:LocationShown>"))
    assert (meta.city, meta.country_code) == ("Bergen", "NO")


@pytest.mark.parametrize(
    ("body", "keywords"),
    [
        (bag("digiKam:TagsList", "Places/Italy/Pisa"), ("Places", "Italy", "Pisa")),
        (bag("dc:subject", "tent; lake;canoe"), ("tent", "lake", "canoe")),
        (bag("dc:subject", "Smith, John", "AC/DC"), ("Smith, John", "AC/DC")),
        (bag("dc:subject", "darktable|exported", "pier"), ("pier",)),
        (
            bag("dc:subject", "Pick Label None", "pier")
            + bag("digiKam:TagsList", "_Digikam_Internal_Tags_/Color Label None"),
            ("pier",),
        ),
        (bag("lr:hierarchicalSubject", "People|Unknown", "People|Ada"), ("Ada",)),
    ],
)
def test_keywords_are_what_the_person_wrote(read, body, keywords):
    assert read(xmp=xmp(body)).keywords == keywords


def test_keywords_in_a_second_packet_are_found(read):
    packet, start = xmp(bag("dc:subject", "fjord")), b"http://ns.adobe.com/xmp/extension/\0"
    head = start + b"0" * 32 + len(packet).to_bytes(4)
    pieces = (segment(0xE1, head + at.to_bytes(4) + packet[at : at + 300]) for at in (300, 0))
    assert read(extra=b"".join(pieces)).keywords == ("fjord",)


@pytest.mark.parametrize(
    "body",
    [
        bag("digiKam:TagsList", "Personen/Unbestätigt", "Personen/Ada", "Personen/Freunde"),
        bag("Iptc4xmpExt:PersonInImage", "_UNKNOWN_", "Ada", "Face 2"),
        bag("lr:CatalogSets", "People|Ada"),
        bag("lr:People", "Ada"),
        '<mwg:Regions><rdf:li mwg:Name="Ada"/><rdf:li mwg:Name="Bo" mwg:Type="Pet"/></mwg:Regions>',
    ],
)
def test_only_people_with_a_name_are_people(read, body):
    assert read(xmp=xmp(body)).people == ("Ada",)


@pytest.mark.parametrize(
    "text", ["Exif_JPEG_PICTURE", "JPEG Image", "Acme Z9", "Maker:S,Date:2017-6-1,Ver:6,Lens:A"]
)
def test_firmwares_words_are_no_caption(read, text):
    assert read(exif=exif(ImageDescription=text, Make="Acme", Model="Z9")).caption is None


def test_title_is_kept_beside_the_caption(read):
    both = read("a.jpg", extra=iptc((5, b"Harvest"), (105, b"Last day"), (120, b"In the field")))
    assert (both.title, both.caption) == ("Harvest · Last day", "In the field")
    assert read("b.jpg", extra=iptc((5, b"Harvest"))).caption == "Harvest"


@pytest.mark.parametrize(
    ("name", "sidecar"),
    [
        (normalize("NFD", "Été-modifié.jpg"), "Été.jpg.json"),
        ("Été-modifié.jpg", normalize("NFD", "Été.jpg.supplemental-metadata.json")),
        ("IMG_1-EFFECTS.jpg", "IMG_1.JPG.json"),
    ],
)
def test_edited_copy_finds_its_takeout_sidecar_in_any_spelling(read, name, sidecar):
    assert read(name, {sidecar: takeout(1436000000)}).taken_source == "takeout"


def test_photo_in_googles_trash_is_passed_over(read):
    with pytest.raises(UnreadableError, match="trash of Google Photos"):
        read("Papierkorb/a.jpg", {"a.jpg.json": takeout(1436000000, trashed=True)})


@pytest.mark.parametrize(
    ("own", "sidecar", "width"),
    [
        (1, 'tiff:Orientation="8"', 32),
        (6, 'tiff:Orientation="6"', 32),
        (6, 'tiff:Orientation="1"', 48),
        (1, 'tiff:Orientation="6" ps:SidecarForExtension="NEF"', 48),
    ],
)
def test_sidecar_says_which_way_is_up(read, own, sidecar, width):
    beside = {"photo.xmp": xmp(attributes=sidecar)}
    assert read(beside=beside, exif=exif(Orientation=own)).width == width
