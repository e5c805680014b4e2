"""Which files are photos or videos, by name and by their first bytes. Imports no decoder."""

import os

HEAD_BYTES = 32


def _extensions(names: str) -> frozenset[str]:
    return frozenset(f".{name}" for name in names.split())


RAW_EXTENSIONS = _extensions(
    "3fr arw cr2 cr3 crw dcr dng erf fff iiq k25 kdc mef mos mrw nef nrw orf ori pef raf raw rw2"
    " rwl sr2 srf srw x3f"
)
PHOTO_EXTENSIONS = RAW_EXTENSIONS | _extensions(
    "jpg jpeg jpe jfif jif mpo insp png apng webp gif tif tiff bmp heic heif hif avif jxl"
    " jp2 j2k j2c jpf jpx"
)
VIDEO_EXTENSIONS = _extensions(
    "3g2 3gp asf avi flv insv m2t m2ts m4v mkv mov mp4 mpe mpeg mpg mts ogv vob webm wmv"
)
SIDECAR_EXTENSIONS = _extensions("xmp json")
QUICKTIME_BOXES = (b"ftyp", b"moov", b"mdat", b"free", b"skip", b"wide", b"pnot")

_SIGNATURES = (
    (b"\xff\xd8\xff", "JPEG"),
    (b"\x89PNG\r\n\x1a\n", "PNG"),
    ((b"GIF87a", b"GIF89a"), "GIF"),
    ((b"\xff\x0a", b"\0\0\0\x0cJXL \r\n\x87\n"), "JXL"),
    ((b"\xff\x4f\xff\x51", b"\0\0\0\x0cjP  \r\n\x87\n"), "JPEG2000"),
    ((b"IIRO", b"IIRS", b"MMOR", b"IIU\0", b"FUJIFILMCCD-RAW", b"\0MRM", b"FOVb"), "RAW"),
    ((b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"), "TIFF"),
)
_HEVC_BRANDS = frozenset({b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"hevm", b"hevs"})
_VIDEO_BRANDS = (b"iso", b"mp4", b"qt ", b"M4V", b"3gp")
_BMP_HEADER_SIZES = frozenset({12, 40, 52, 56, 64, 108, 124})


def identify(head: bytes) -> str | None:
    """Pillow's name for the format that starts with these bytes, or ``RAW``.

    Most RAW formats are built on TIFF and cannot be distinguished from it this early.
    """
    if head[4:8] == b"ftyp":
        return _identify_by_brand(head)
    if head[:4] == b"RIFF" and head[8:12] == b"WEBP":
        return "WEBP"
    if head[:2] == b"BM" and int.from_bytes(head[14:18], "little") in _BMP_HEADER_SIZES:
        return "BMP"
    if head[6:14] == b"HEAPCCDR" or (head[:4] == b"II*\0" and head[8:11] == b"CR\x02"):
        return "RAW"
    return next((name for start, name in _SIGNATURES if head.startswith(start)), None)


def looks_like_photo(head: bytes) -> bool:
    """Whether a file whose first 32 bytes are ``head`` is worth decoding."""
    return identify(head) is not None


def is_video(path: str, head: bytes) -> bool:
    """The content decides if it can. Some containers have no signature, and go by their name."""
    if looks_like_photo(head):
        return False
    known = head[4:8] == b"ftyp" and head[8:11] in _VIDEO_BRANDS
    return known or os.path.splitext(path)[1].lower() in VIDEO_EXTENSIONS


def _identify_by_brand(head: bytes) -> str | None:
    brands = {head[start : start + 4] for start in range(8, len(head), 4)}
    if b"crx " in brands:
        return "RAW"
    if brands & {b"avif", b"avis"}:
        return "AVIF"
    if brands & _HEVC_BRANDS or head[8:12] in (b"mif1", b"msf1"):
        return "HEIF"
    return None
