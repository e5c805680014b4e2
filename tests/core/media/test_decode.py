import io
import os
import struct
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pillow_heif
import pillow_jxl
import pytest
import skimage.data
import tifffile
from PIL import ExifTags, Image, ImageOps

from core.errors import UnreadableError
from core.media.colour import display_p3_profile
from core.media.decode import decode
from core.media.formats import PHOTO_EXTENSIONS, looks_like_photo
from core.media.metadata.reader import read_metadata

pillow_heif.register_heif_opener()

CAT = Image.fromarray(skimage.data.chelsea()).resize((192, 128))
# How a camera held in each EXIF orientation stores an upright scene.
STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def encoded(image, kind="JPEG", **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def oriented(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return exif


def assert_shows_the_cat(path):
    image, meta = decode(path), read_metadata(path)
    assert (image.mode, image.size, (meta.width, meta.height)) == ("RGB", CAT.size, CAT.size)
    assert np.abs(np.asarray(image, float) - np.asarray(CAT)).mean() < 8


@pytest.fixture
def write(tmp_path):
    def write(content, name="photo.jpg"):
        (tmp_path / name).write_bytes(content)
        return str(tmp_path / name)

    return write


@pytest.mark.parametrize(
    "kind", ["JPEG", "PNG", "WEBP", "GIF", "TIFF", "BMP", "HEIF", "AVIF", "JXL", "JPEG2000"]
)
def test_every_format_opens_whatever_its_name(write, kind):
    content = encoded(CAT, kind)
    assert looks_like_photo(content[:32])
    assert_shows_the_cat(write(content, "WRONG.PNG"))
    assert decode("/already/read.jpg", 64, content).size == (96, 64)
    with pytest.raises(UnreadableError):
        decode(write(content[: len(content) // 2]))


def test_stereo_photo_shows_its_first_view(write):
    assert_shows_the_cat(write(encoded(CAT, "MPO", save_all=True, append_images=[CAT.rotate(90)])))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "HEIF", "AVIF"])
@pytest.mark.parametrize("orientation", STORED)
def test_photo_is_turned_upright_exactly_once(write, kind, orientation):
    exif = oriented(orientation).tobytes()
    assert_shows_the_cat(write(encoded(CAT.transpose(STORED[orientation]), kind, exif=exif)))


def test_portrait_jpeg_repacked_as_jpeg_xl_is_upright_and_keeps_its_camera(write):
    exif = oriented(6)
    exif[ExifTags.Base.Model] = "Pixel 7"
    jpeg = encoded(CAT.transpose(STORED[6]), exif=exif)
    encoder = pillow_jxl.Encoder(mode="RGB", lossless=True, quality=0, use_container=True)
    path = write(bytes(encoder(jpeg, 128, 192, jpeg_encode=True)), "photo.jxl")
    assert_shows_the_cat(path)
    assert read_metadata(path).camera == "Pixel 7"


def test_malformed_tag_does_not_lose_the_orientation(write):
    entries = struct.pack("<HHII", 274, 3, 1, 6) + struct.pack("<HHII", 282, 2, 4, 0x616161)
    entries += struct.pack("<HHII", 34665, 4, 1, 0xFFFFFF)
    exif = b"Exif\0\0II*\0\x08\0\0\0\x03\0" + entries + bytes(4)
    assert_shows_the_cat(write(encoded(CAT.transpose(STORED[6]), exif=exif)))


def test_garbage_exif_does_not_lose_the_photo(write):
    assert_shows_the_cat(write(encoded(CAT, exif=b"Exif\0\0garbage, not a TIFF header")))


def write_raw(path, preview):
    """A DNG from a camera held upright: the sensor saw light on the left, and the preview a cat."""
    sensor = np.full((128, 192), 2000, np.uint16)
    sensor[:, :96] = 40000
    first = [(50706, "B", 4, (1, 4, 0, 0)), (274, "H", 1, 6), (271, "s", 0, "Acme")]
    first += [(272, "s", 0, "Acme One")]
    mosaic = [(33421, "H", 2, (2, 2)), (33422, "B", 4, (0, 1, 1, 2))]
    with tifffile.TiffWriter(path) as tiff:
        if preview:
            tiff.write(np.asarray(CAT), subfiletype=1, subifds=1, extratags=first)
        tiff.write(sensor, photometric="cfa", extratags=mosaic + ([] if preview else first))
    return str(path)


@pytest.mark.parametrize("name", ["photo.DNG", "renamed.tif"])
def test_raw_shows_its_preview_upright(tmp_path, name):
    path = write_raw(tmp_path / name, preview=True)
    assert decode(path, 128).tobytes() == CAT.transpose(Image.Transpose.ROTATE_270).tobytes()
    meta = read_metadata(path)
    assert (meta.width, meta.height, meta.camera) == (128, 192, "Acme One")


def test_raw_without_a_preview_is_developed(tmp_path):
    image = decode(write_raw(tmp_path / "photo.dng", preview=False)).convert("L")
    assert image.size == (128, 192)
    assert image.getpixel((64, 20)) > image.getpixel((64, 170)) + 50


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_sixteen_bit_scan_is_not_clipped_to_white(write, kind):
    ramp = np.arange(256).reshape(16, 16)
    image = decode(write(encoded(Image.fromarray((ramp * 257).astype(np.uint16)), kind)))
    assert (np.asarray(image)[..., 0] == ramp).all()


def test_wide_gamut_photo_is_converted_through_its_profile(write):
    red = Image.new("RGB", (16, 16), (234, 51, 35))  # sRGB's pure red, in Display P3
    image = decode(write(encoded(red, "PNG", icc_profile=display_p3_profile())))
    assert image.getpixel((0, 0)) == pytest.approx((255, 0, 0), abs=4)


def test_print_ready_photo_is_converted_through_its_profile(write):
    # A press on which every mix of inks comes out the same, which no formula would guess.
    ramp = bytes(range(256))
    identity = struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
    table = (
        b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + identity + ramp * 4 + b"\x80" * 48 + ramp * 3
    )
    header = struct.pack(">I4xI12s12x4s88x", 144 + len(table), 2 << 24, b"prtrCMYKLab ", b"acsp")
    profile = header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table
    image = decode(write(encoded(CAT.convert("CMYK"), icc_profile=profile)))
    assert len(image.getcolors()) == 1


@pytest.mark.parametrize("profile", [None, b"broken", display_p3_profile()], ids=range(3))
def test_cmyk_photo_opens_without_a_usable_profile(write, profile):
    assert_shows_the_cat(write(encoded(CAT.convert("CMYK"), icc_profile=profile)))


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_transparent_drawing_lies_on_white(write, mode):
    drawing = Image.new("RGBA", (16, 16), (0, 0, 0, 0))
    drawing.putpixel((1, 1), (0, 0, 0, 255))
    image = decode(write(encoded(drawing.convert(mode), "PNG")))
    assert (image.getpixel((0, 0)), image.getpixel((1, 1))) == ((255, 255, 255), (0, 0, 0))


@pytest.mark.parametrize("min_side", [None, 16])
@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_jpeg_may_lack_its_end_marker_but_not_its_pixels(write, options, min_side):
    whole = encoded(CAT, **options)
    expected = decode(write(whole), min_side).tobytes()
    assert decode(write(whole[:-2]), min_side).tobytes() == expected
    assert decode(write(whole[:-20]), min_side).size == decode(write(whole), min_side).size
    for share in (0.3, 0.5, 0.7):
        with pytest.raises(UnreadableError, match="cut off"):
            decode(write(whole[: int(len(whole) * share)]), min_side)


def test_tiny_file_that_declares_a_vast_picture_is_refused_from_its_header(write):
    content = bytearray(encoded(CAT, "PNG"))
    content[16:24] = (30_000).to_bytes(4) * 2
    content[29:33] = zlib.crc32(content[12:29]).to_bytes(4)
    for read in (decode, read_metadata):
        with pytest.raises(UnreadableError, match="declares 30,000 × 30,000 pixels"):
            read(write(bytes(content)))


def test_small_photo_is_untouched_and_large_one_reduced(write):
    path = write(encoded(CAT))
    with Image.open(path) as plain:
        assert decode(path, 100).tobytes() == plain.tobytes()
    assert 224 <= min(decode(write(encoded(CAT.resize((3000, 2000)))), 224).size) < 448


def test_two_hundred_megapixel_panorama_is_decoded_reduced(write):
    content = bytearray(encoded(Image.new("L", (50_000, 8)), restart_marker_rows=1))
    # One row of blocks, repeated, spares the test the memory of the whole panorama.
    start = content.index(b"\xff\xda") + 10
    struct.pack_into(">H", content, content.index(b"\xff\xc0") + 5, 4000)
    rows = (content[start:-2] + bytes([0xFF, 0xD0 + row % 8]) for row in range(499))
    path = write(content[:start] + b"".join(rows) + content[start:])
    assert read_metadata(path).width == 50_000
    assert decode(path, 448).size == (6250, 500)


def enormous_png():
    content = bytearray(encoded(CAT, "PNG"))
    struct.pack_into(">II", content, 16, 40_000, 40_000)
    struct.pack_into(">I", content, 29, zlib.crc32(content[12:29]))
    return content


@pytest.mark.parametrize("read", [decode, read_metadata])
@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b"<html>Not found</html>", "not an image"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "not an image"),
        (b"\0\0\0\x18ftypM4A \0\0\0\0M4A isom", "not an image"),
        (b"\xff\xd8\xff\xe0 nothing more", "damaged|cut off"),
        (enormous_png(), "too large: more than 1,000 megapixels"),
    ],
    ids=range(6),
)
def test_unreadable_file_says_why(write, read, content, reason):
    with pytest.raises(UnreadableError, match=reason):
        read(write(content))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize("read", [decode, read_metadata])
def test_pipe_and_dangling_link_are_refused_at_once(tmp_path, read):
    os.mkfifo(tmp_path / "pipe.jpg")
    (tmp_path / "link.jpg").symlink_to("gone.jpg")
    with pytest.raises(UnreadableError, match="not a regular file"):
        read(str(tmp_path / "pipe.jpg"))
    with pytest.raises(UnreadableError, match="no longer exists"):
        read(str(tmp_path / "link.jpg"))


@pytest.mark.posix
def test_forbidden_file_says_so(write, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    path = write(encoded(CAT))
    with monkeypatch.context() as patch, pytest.raises(UnreadableError, match="permission denied"):
        patch.setattr(os, "open", refuse)  # File modes do not stop root.
        decode(path)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_name_that_is_not_utf8_opens(write, tmp_path):
    for kind in ("JPEG", "HEIF"):
        assert_shows_the_cat(write(encoded(CAT, kind), os.fsdecode(b"caf\xe9 <b>.jpg")))
    assert read_metadata(write_raw(tmp_path / os.fsdecode(b"caf\xe9.dng"), True)).width == 128


def test_threads_get_the_same_pixels(write):
    path = write(encoded(ImageOps.autocontrast(CAT), icc_profile=display_p3_profile()))
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: decode(path).tobytes(), range(16)))) == 1


def test_importing_loads_no_heavy_library():
    code = (
        "import sys, core.media.decode, core.media.metadata.reader;"
        "assert not {'rawpy', 'pillow_heif', 'pillow_jxl', 'scipy'} & set(sys.modules)"
    )
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", code], check=True, env=environment)


def test_files_from_real_cameras_decode_in_their_stated_shape(shared):
    photos = [p for p in (shared / "formats").rglob("*") if p.suffix.lower() in PHOTO_EXTENSIONS]
    assert len(photos) > 60
    for path in photos:
        image, meta = decode(str(path), 224), read_metadata(str(path))
        shape = pytest.approx(meta.width / meta.height, rel=0.02)
        assert image.width / image.height == shape, path


def test_heic_that_relies_on_exif_for_its_rotation_is_upright(shared):
    meta = read_metadata(str(shared / "formats/photoprism/iphone_7.heic"))
    assert (meta.width, meta.height) == (3024, 4032)
