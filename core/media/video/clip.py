"""An open video, whose frames can be read from any time on. FFmpeg sees this one file only."""

import io
import itertools
import math
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from typing import BinaryIO

import av
from av.container import InputContainer
from av.stream import Discard, Disposition
from PIL.Image import Image

from core.errors import UnreadableError
from core.media.opening import CUT_OFF, failures_named
from core.media.video import faults
from core.media.video.picture import Shape, shape_of, to_picture

# Playlists and lists of files are formats to FFmpeg too. With no protocol, nothing that the file
# refers to can be opened, whether on this computer or not.
_OPTIONS = {
    "format_whitelist": "mov,avi,matroska,mpegts,mpeg,asf,flv,ogg",
    "protocol_whitelist": "none",
}
_LARGEST_FRAME = 8192 * 8192
# What one request may decode on the way to the frames that it wants: a minute of 1080p.
_PIXELS_TO_DECODE = 4e9
_MOST_TO_DECODE = 20_000
_MOST_BAD_PACKETS = 100
_REPORT_BYTES = 1 << 20
# The length of an MPEG stream is an estimate.
_OVERRUN_SECONDS = 2
# Times are stored and typed rounded.
_SLACK_SECONDS = 0.006


@contextmanager
def open_clip(file: BinaryIO, moving: Callable[[], None] = lambda: None) -> Iterator["Clip"]:
    """``moving`` is called as the file is read. Any failure becomes an ``UnreadableError``."""
    with failures_named():
        if fault := faults.of_container(file):
            raise UnreadableError(fault)
        try:
            with closing(Clip(file, moving)) as clip:
                yield clip
        except av.FFmpegError as error:
            if isinstance(error, MemoryError):
                raise
            raise UnreadableError(faults.DAMAGED) from error


class _Source:
    """The file without its name, by which FFmpeg would look for others beside it."""

    def __init__(self, file: BinaryIO, moving: Callable[[], None]) -> None:
        self._file, self._moving, self._unreported = file, moving, 0
        self.tell = file.tell

    def read(self, size: int) -> bytes:
        self._unreported += size
        if self._unreported >= _REPORT_BYTES:
            self._unreported = 0
            self._moving()
        return self._file.read(size)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        try:
            return self._file.seek(offset, whence)
        except (OSError, ValueError):  # A damaged index points anywhere.
            return -1


class Clip:
    """Times are seconds from the start, as a player shows them. It has one reader at a time."""

    def __init__(self, file: BinaryIO, moving: Callable[[], None]) -> None:
        self.file, self._source = file, _Source(file, moving)
        self._at_start = True
        self._open()
        self._origin = (self._container.start_time or 0) / av.time_base
        self.tags: dict[str, str] = {
            name.lower(): value
            for name, value in (self._stream.metadata | self._container.metadata).items()
        }
        try:
            self.shape = self._shape()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._container.close()

    @cached_property
    def duration(self) -> float:
        stream = self._stream
        # The sound may run on, and in a transport stream the container's length is an estimate.
        if stream.duration and stream.duration > 0 and stream.time_base:
            return float(stream.duration * stream.time_base)
        if self._container.duration and self._container.duration > 0:
            return self._container.duration / av.time_base
        # A browser's recording does not state its length.
        ends = (self._time(each) + self._seconds(each.duration or 0) for each in self.packets(0))
        return max(ends, default=0.0)

    @cached_property
    def allowance(self) -> int:
        """How many frames one request may decode."""
        return min(math.ceil(_PIXELS_TO_DECODE / math.prod(self.shape.stored)), _MOST_TO_DECODE)

    def picture(self, frame: av.VideoFrame, min_side: int | None) -> Image:
        return to_picture(frame, self.shape, min_side)

    def packets(self, near: float) -> Iterator[av.Packet]:
        """From a keyframe on: the one before that time, or in a transport stream the one after."""
        if not (near > 0 and self._seek(near)) and not self._at_start:
            self.close()
            self._open()
        self._at_start = False
        packets = (packet for packet in self._container.demux(self._stream) if packet.size)
        # Some cameras mark no keyframe at all, so the start is taken as it comes.
        return itertools.dropwhile(lambda packet: near > 0 and not packet.is_keyframe, packets)

    def keyframe(self, near: float) -> float | None:
        """The time at which ``frames(near)`` starts, found without decoding."""
        return next(map(self._time, self.packets(near)), None)

    def frames(self, near: float) -> Iterator[tuple[float, av.VideoFrame]]:
        """The frames of ``packets(near)`` with their times. A damaged one is left out."""
        bad, at = 0, 0.0
        for packet in itertools.chain(self.packets(near), [None]):
            try:
                frames = self._stream.codec_context.decode(packet)
            except MemoryError:
                raise
            except av.FFmpegError:
                if (bad := bad + 1) > _MOST_BAD_PACKETS:
                    return
                continue
            for frame in frames:
                at = at if frame.pts is None and frame.dts is None else self._time(frame)
                yield at, frame

    def frame_at(self, seconds: float) -> av.VideoFrame:
        """The one that is on screen at that time. Past the end, it is the last."""
        wanted = min(seconds, self.duration + _OVERRUN_SECONDS) + _SLACK_SECONDS
        near, step = wanted, 0.5
        while near > 0 and ((key := self.keyframe(near)) is None or key > wanted):
            near, step = near - step, 2 * step
        shown = None
        for at, frame in itertools.islice(self.frames(near), self.allowance):
            if shown is not None and at > wanted:
                break
            shown = frame
        if shown is None:
            raise UnreadableError(faults.DAMAGED)
        return shown

    def _open(self) -> None:
        self.file.seek(0)
        limit = {"max_pixels": str(_LARGEST_FRAME)}
        try:
            self._container: InputContainer = av.open(
                self._source,
                "r",
                options=limit,
                container_options=_OPTIONS,
                metadata_errors="replace",
            )
        except av.EOFError:
            raise UnreadableError(CUT_OFF) from None
        try:
            self._stream = _main_stream(self._container)
        except UnreadableError:
            self.close()
            raise
        self._stream.codec_context.options = limit

    def _shape(self) -> Shape:
        """Only a decoded frame says how the picture is turned."""
        for _, frame in self.frames(0):
            return shape_of(frame, self._stream)
        raise UnreadableError(faults.of_frameless(self.file))

    def _seek(self, seconds: float) -> bool:
        self._at_start = False
        with suppress(av.FFmpegError, OverflowError):
            ticks = round((seconds + self._origin) / self._seconds(1))
            self._container.seek(ticks, stream=self._stream)
            return True
        return False

    def _time(self, item: av.Packet | av.VideoFrame) -> float:
        ticks = item.dts if item.pts is None else item.pts
        return max(0.0, self._seconds(ticks or 0) - self._origin)

    def _seconds(self, ticks: int) -> float:
        return float(ticks * (self._stream.time_base or 1))


def _main_stream(container: InputContainer) -> av.VideoStream:
    """The largest that can be decoded. Cover art counts as a video stream too."""
    streams = [s for s in container.streams.video if not s.disposition & Disposition.attached_pic]
    if not streams:
        raise UnreadableError(faults.AUDIO_ONLY if container.streams.audio else faults.DAMAGED)
    if not (known := [stream for stream in streams if stream.codec_context is not None]):
        raise UnreadableError(faults.UNKNOWN_CODEC)
    main = max(known, key=lambda stream: stream.codec_context.width * stream.codec_context.height)
    if main.codec_context.width * main.codec_context.height > _LARGEST_FRAME:
        raise UnreadableError(
            f"too large: frames of more than {_LARGEST_FRAME // 10**6} megapixels"
        )
    for stream in container.streams:
        if stream is not main:
            stream.discard = Discard.all
    return main
