"""Opens a photo's file, and puts whatever goes wrong into words a person understands."""

import errno
import io
import os
import stat
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from PIL import ExifTags, Image, ImageFile

from core.errors import TransientError, UnreadableError
from core.media.containers import jxl_codestream, jxl_size
from core.media.formats import HEAD_BYTES, RAW_EXTENSIONS, identify, is_video
from core.media.shared_files import open_shared
from models.paths import long_path

MAX_PIXELS = 1_000_000_000
MAX_FILE_BYTES = 4 * 1024**3
CUT_OFF = "the file is cut off"
DAMAGED = "the image is damaged or of an unsupported kind"
NO_ANSWER = "the drive does not answer"
NOT_AN_IMAGE = "not an image, or an unsupported format"
# Most headers fit, so a share is asked once.
_BUFFER = 64 * 1024
# A blank grey PNG has 1,030 pixels a byte. Decoders set aside memory for all that is declared.
_MOST_PIXELS_A_BYTE = 2000
_FEW_PIXELS = 64_000_000
_PENDING = "pending_orientation"
_TOO_MANY_PIXELS = f"too large: more than {MAX_PIXELS // 10**6:,} megapixels"

# Pillow's own limit refuses the photos of 200 MP phones.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS
# Pillow warns of every malformed tag. Catching warnings per call would not be thread-safe.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.\w+ImagePlugin")
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


@contextmanager
def failures_named() -> Iterator[None]:
    """Any failure in the block becomes an ``UnreadableError``."""
    try:
        yield
    except UnreadableError:
        raise
    except Exception as error:  # Decoders raise nearly every type on a damaged file.
        # Python files most of Windows' network errors under EINVAL, as it does a bad seek.
        of_the_system = isinstance(error, OSError) and (
            error.errno not in (None, errno.EINVAL) or getattr(error, "winerror", None)
        )
        transient = of_the_system or isinstance(error, MemoryError | ImportError)
        raise (TransientError if transient else UnreadableError)(_reason(error)) from error


@contextmanager
def open_photo(path: str, data: bytes | None = None) -> Iterator[tuple[BinaryIO, str]]:
    """The open file and its format. Any failure in the block becomes an ``UnreadableError``."""
    with failures_named(), open_regular(path) if data is None else io.BytesIO(data) as file:
        if data is None:
            check_length(file)
        yield file, format_of(file, path)


def open_regular(path: str) -> BinaryIO:
    """Opens a file for reading, without waiting for a writer if it is a named pipe."""
    if not stat.S_ISREG(os.stat(long_path(path)).st_mode):
        raise UnreadableError("not a regular file")
    return open_shared(path, _BUFFER)


def holds_video(path: str, file: BinaryIO) -> bool:
    """Leaves the file at its start."""
    head = file.read(HEAD_BYTES)
    file.seek(0)
    return is_video(path, head)


def check_length(file: BinaryIO) -> None:
    """For a photo, which is held in memory."""
    if os.fstat(file.fileno()).st_size > MAX_FILE_BYTES:
        raise UnreadableError(f"too large: more than {MAX_FILE_BYTES // 1024**3} GB")


def open_image(file: BinaryIO, kind: str) -> ImageFile.ImageFile:
    """Parses the headers, with the plug-in of this one format only."""
    length = file.seek(0, io.SEEK_END)
    file.seek(0)
    opener = {"HEIF": _open_heif, "JXL": _open_jxl}.get(kind)
    image = opener(file) if opener else Image.open(file, formats=[kind])
    check_size(image.size)
    pixels = image.width * image.height
    if not opener and pixels > max(_FEW_PIXELS, length * _MOST_PIXELS_A_BYTE):
        raise UnreadableError(
            f"it declares {image.width:,} × {image.height:,} pixels, far more than it can hold"
        )
    return image


def check_size(size: tuple[int, int]) -> None:
    if size[0] * size[1] > MAX_PIXELS:
        raise UnreadableError(_TOO_MANY_PIXELS)


def pending_orientation(image: Image.Image) -> int:
    """The EXIF orientation that the decoder leaves for us to apply."""
    if image.format in ("TIFF", "JXL"):
        return 1
    if image.format == "HEIF":
        return image.info[_PENDING]
    with suppress(Exception):
        # PNG's own getexif would decode the pixels to look for EXIF behind them.
        value = Image.Image.getexif(image).get(ExifTags.Base.Orientation)
        if isinstance(value, int) and 1 <= value <= 8:
            return value
    return 1


def format_of(file: BinaryIO, path: str) -> str:
    head = file.read(HEAD_BYTES)
    if not head:
        raise UnreadableError("the file is empty")
    kind = identify(head)
    named_raw = os.path.splitext(path)[1].lower() in RAW_EXTENSIONS
    if (named_raw and kind in (None, "TIFF")) or (kind == "TIFF" and _holds_sensor_data(file)):
        return "RAW"
    if kind is None:
        raise UnreadableError(NOT_AN_IMAGE)
    return kind


def _holds_sensor_data(file: BinaryIO) -> bool:
    """Whether a TIFF is a RAW file under another name, whose first page is only a thumbnail."""
    with suppress(Exception):
        tags = Image.Exif()
        file.seek(0)
        tags.load_from_fp(file)
        tag = ExifTags.Base
        is_preview = tags.get(tag.NewSubfileType) == 1 and tag.SubIFDs in tags and tag.Make in tags
        return is_preview or tag.DNGVersion in tags
    return False


def _open_heif(file: BinaryIO) -> ImageFile.ImageFile:
    import pillow_heif

    # Given the file's name, the plug-in reads the pixels only when they are needed.
    image = pillow_heif.HeifImageFile(file, getattr(file, "name", ""))
    image.info[_PENDING] = 1
    # The container's own rotation is already applied. Some camera apps write none and rely on
    # EXIF; converters leave a stale EXIF orientation, but then the sides are swapped.
    with suppress(Exception):
        exif = image.getexif().get_ifd(ExifTags.IFD.Exif)
        recorded = exif[ExifTags.Base.ExifImageWidth], exif[ExifTags.Base.ExifImageHeight]
        steps = image._heif_file[image.tell()]._c_image.transformations  # type: ignore[index]
        orientation = image.info["original_orientation"] or 1
        if orientation > 4 and recorded == image.size and all(s[0] == "clap" for s in steps):
            image.info[_PENDING] = orientation
    return image


def _open_jxl(file: BinaryIO) -> ImageFile.ImageFile:
    from pillow_jxl.JpegXLImagePlugin import JXLImageFile

    # Opening decodes it all, so the size is checked first.
    check_size(jxl_size(file))
    # Given the whole container, the plug-in would rebuild a repacked JPEG and leave it unturned.
    return JXLImageFile(io.BytesIO(jxl_codestream(file)))


def _reason(error: Exception) -> str:
    if isinstance(error, Image.DecompressionBombError):
        return _TOO_MANY_PIXELS
    if isinstance(error, MemoryError):
        return "too large for this computer's memory"
    if isinstance(error, ImportError):
        return f"the decoder for this format is not installed ({error.name})"
    if isinstance(error, FileNotFoundError):
        return "the file no longer exists"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror[0].lower() + error.strerror[1:].rstrip(".")
    words = str(error).lower()
    signs = ("truncated", "end of file", "not enough")
    return CUT_OFF if isinstance(error, EOFError) or any(s in words for s in signs) else DAMAGED
