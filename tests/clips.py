"""Small videos for tests, made with PyAV."""

import zlib
from fractions import Fraction

import av
import numpy as np

from tests.fakes import COLOURS


def picture(colour, size=(64, 48), seed=0):
    """Of one colour with a grey top left corner, which keeps it from being flat, unless black."""
    pixels = np.full((size[1], size[0], 3), COLOURS[colour], np.uint8)
    if colour != "black":
        pixels[: size[1] // 4, : size[0] // 4] = 100 + seed % 40
    return pixels


def film(path, *scenes, size=(64, 48), **options):
    """Saves a video of scenes such as `("red", 2)`, in seconds. Its bytes depend on its name."""
    seed, rate = zlib.crc32(path.name.encode()), options.get("rate", 5)
    frames = [picture(c, size, seed) for c, seconds in scenes for _ in range(round(seconds * rate))]
    tags = {"comment": path.name} | options.pop("tags", {})
    return record(path, frames, tags=tags, **options)


def record(
    path,
    frames,
    rate=5,
    codec="libx264",
    container=None,
    tags=None,
    rotation=0,
    mirrored=False,
    muxer=None,
    **settings,
):
    """Saves RGB arrays, or PyAV's frames. `settings` are the encoder's, such as `gop_size`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    muxer = {"movflags": "use_metadata_tags"} if muxer is None else muxer
    frames = [
        each if isinstance(each, av.VideoFrame) else av.VideoFrame.from_ndarray(each)
        for each in frames
    ]
    with path.open("wb") as file, av.open(file, "w", container, container_options=muxer) as out:
        out.metadata.update(tags or {})
        stream = out.add_stream(codec, rate)
        stream.width, stream.height, stream.pix_fmt = frames[0].width, frames[0].height, "yuv420p"
        if codec == "libx265":
            # With fewer frames than it reorders, x265 leaves their decoding times unset.
            reordering = ":bframes=0" if len(frames) < 5 else ""
            stream.options = {
                "x265-params": f"log-level=none:pools=none:frame-threads=1{reordering}"
            }
        for name, value in settings.items():
            setattr(stream.codec_context, name, value)
        if rotation or mirrored:
            stream.set_display_rotation(rotation, hflip=mirrored)
        for number, frame in enumerate(frames):
            frame.pts, frame.time_base = number, Fraction(1, rate)
            out.mux(stream.encode(frame))
        out.mux(stream.encode())
    return path


def sound(path, container="mp4"):
    """Saves a second of silence, with no picture."""
    with path.open("wb") as file, av.open(file, "w", container) as out:
        stream = out.add_stream("aac", 8000, layout="mono")
        frame = av.AudioFrame.from_ndarray(np.zeros((1, 8000), np.float32), "fltp", "mono")
        frame.sample_rate = 8000
        out.mux([*stream.encode(frame), *stream.encode()])
    return path


def colour_of(image):
    """The name of the colour in the middle of a picture."""
    pixel = np.array(image.getpixel((image.width // 2, image.height // 2)))
    return min(COLOURS, key=lambda name: np.abs(pixel - COLOURS[name]).sum())
