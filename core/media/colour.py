"""Brings pixels of any depth, colour space and transparency to 8-bit sRGB."""

import io
import struct
from functools import lru_cache

from PIL import Image, ImageCms

_BITS_PER_SAMPLE = 258
_DISPLAY_P3_PRIMARIES = 12
# Display P3's primaries in XYZ, adapted to D50 as ICC profiles store them.
_DISPLAY_P3 = {
    b"rXYZ": (0.51512, 0.24120, -0.00105),
    b"gXYZ": (0.29198, 0.69225, 0.04189),
    b"bXYZ": (0.15710, 0.06657, 0.78407),
}


def to_eight_bits(image: Image.Image) -> Image.Image:
    """The image in a mode that can be resampled: L, LA, RGB, RGBA, CMYK or LAB."""
    if image.mode.startswith(("I", "F")):
        return _scale_deep_grey(image)
    if image.has_transparency_data:
        return image if image.mode in ("LA", "RGBA") else image.convert("RGBA")
    if image.mode in ("L", "RGB", "CMYK", "LAB"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")


def profile_of(image: Image.Image) -> bytes | None:
    """The ICC profile that the image holds, or that stands for the colour space it names."""
    profile = image.info.get("icc_profile")
    if isinstance(profile, bytes) and profile:
        return profile
    if image.info.get("nclx_profile", {}).get("color_primaries") == _DISPLAY_P3_PRIMARIES:
        return display_p3_profile()
    return None


def to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Converts through the profile, and lays what is transparent on white."""
    alpha = None
    if image.mode in ("LA", "RGBA"):
        alpha, image = image.getchannel("A"), image.convert(image.mode[:-1])
    transform = _transform(profile, image.mode) if profile else None
    if transform is not None:
        image = transform.apply(image)
    elif image.mode != "RGB":
        image = image.convert("RGB")
    if alpha is None:
        return image
    ground = Image.new("RGB", image.size, "white")
    ground.paste(image, mask=alpha)
    return ground


@lru_cache(maxsize=1)
def display_p3_profile() -> bytes:
    """Display P3 is sRGB with other primaries, so it is sRGB's profile with three tags changed."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    (count,) = struct.unpack_from(">I", profile, 128)
    for tag, offset, _ in struct.iter_unpack(">4sII", profile[132 : 132 + 12 * count]):
        if tag in _DISPLAY_P3:
            fixed_point = (round(value * 65536) for value in _DISPLAY_P3[tag])
            struct.pack_into(">3i", profile, offset + 8, *fixed_point)
    return bytes(profile).replace("sRGB".encode("utf-16-be"), "P3  ".encode("utf-16-be"))


@lru_cache(maxsize=16)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None if there is nothing to convert, or the profile is broken or for another mode."""
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if (source.profile.profile_description or "").startswith("sRGB"):
            return None
        srgb = ImageCms.createProfile("sRGB")
        # Without its one-pixel cache a transform can be shared between threads.
        return ImageCms.buildTransform(source, srgb, mode, "RGB", flags=ImageCms.Flags.NOCACHE)
    except (OSError, ValueError, ImageCms.PyCMSError):
        return None


def _scale_deep_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips everything above 255 to white."""
    import numpy as np

    values = np.nan_to_num(np.array(image, dtype=np.float32), copy=False, posinf=0, neginf=0)
    peak = float(values.max())
    if image.mode == "F":
        white = max(peak, 1.0)
    else:
        bits = getattr(image, "tag_v2", {}).get(_BITS_PER_SAMPLE, (16,))[0]
        white = max(peak, 2 ** min(bits, 16) - 1)
        # Scanners and instruments put 10 or 12 bits in a 16-bit file, which would look black.
        if 0 < peak <= white / 16:
            white = peak
    values *= 255 / white
    return Image.fromarray(values.clip(0, 255, out=values).round(out=values).astype(np.uint8))
