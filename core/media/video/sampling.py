"""Chooses the few frames that stand for a video, at a cost that its length hardly changes."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

import av
import numpy as np
from PIL import Image

from core.errors import UnreadableError
from core.media.video import faults
from core.media.video.clip import Clip

_LOOKS_PER_MOMENT = 3
# A decoder takes in a few more frames before it gives the first one out.
_DECODED_PER_KEYFRAME = 3
_GLANCE = 16
# In levels of 255: the spread of a frame with nothing on it, and the most that a frame may differ
# anywhere from the one before and add nothing.
_FLAT, _ALIKE = 4.0, 6.0
# Being one moment's share of the video apart counts as much as this difference between frames.
_TIME_WEIGHT = 15.0
# Keyframes are enough unless they are this many shares apart.
_LONG_GAP = 1.5
_POSTER_TIMES = (0.25, 0.5, 0.1, 0.75)


@dataclass
class _Scene:
    """A run of frames, and the one that is most like their mean."""

    at: float
    picture: Image.Image
    point: np.ndarray
    """The frame at a glance, followed by its time."""
    mean: np.ndarray
    frames: int = 1

    def cost_of_joining(self, other: "_Scene") -> float:
        """Higher for long runs, so that one cannot swallow all that keeps changing beside it."""
        return self.frames * other.frames * float(np.square(self.mean - other.mean).sum())

    def joined(self, other: "_Scene") -> "_Scene":
        frames = self.frames + other.frames
        mean = (self.mean * self.frames + other.mean * other.frames) / frames
        kept = min(self, other, key=lambda scene: float(np.square(scene.point - mean).sum()))
        return _Scene(kept.at, kept.picture, kept.point, mean, frames)


def moment_count(duration: float) -> int:
    """8 for ten seconds, 13 for thirty, and from five minutes on one for every ten seconds."""
    return max(1, round(3.6 * duration**0.37), round(duration / 10))


def sample(clip: Clip, side: int, most: int) -> list[tuple[float, Image.Image]]:
    """Times and pictures, in order. Flat frames count only in a video that has no others.

    Neighbours are joined as they come, the most alike first. So each scene keeps a frame, a long
    one keeps several, and no more pictures are held than are wanted.
    """
    count = min(moment_count(clip.duration), most)
    share = max(clip.duration, 0.001) / count
    lively: list[_Scene] = []
    flat: list[_Scene] = []
    for at, frame in _looks(clip, count, share):
        picture = clip.picture(frame, side)
        glance = _glance(picture)
        if not (is_flat := _is_flat(glance)):
            flat.clear()
        elif lively:
            continue
        point = np.append(glance, _TIME_WEIGHT * math.sqrt(glance.size) * at / share)
        scenes = flat if is_flat else lively
        scenes.append(_Scene(round(at, 3), picture, point, point))
        if len(scenes) > count:
            n = min(range(count), key=lambda n: scenes[n].cost_of_joining(scenes[n + 1]))
            scenes[n : n + 2] = [scenes[n].joined(scenes[n + 1])]
    if not (scenes := lively or flat):
        raise UnreadableError(faults.DAMAGED)
    kept = scenes[:1]
    for scene in scenes[1:]:
        if np.abs(scene.point - kept[-1].point)[:-1].max() > _ALIKE:
            kept.append(scene)
    return [(scene.at, scene.picture) for scene in kept]


def poster(clip: Clip, min_side: int | None) -> Image.Image:
    """The picture that stands for the video. Its first and last frames are often blank."""
    for at in (share * clip.duration for share in _POSTER_TIMES):
        # A keyframe near that time needs no other frame to be decoded.
        time, frame = next(clip.frames(at), (0.0, None))
        if frame is None or time < at / 2:
            frame = clip.frame_at(at)
        if not _is_flat(_glance(picture := clip.picture(frame, min_side))):
            return picture
    return clip.picture(clip.frame_at(0), min_side)


def _looks(clip: Clip, count: int, share: float) -> Iterator[tuple[float, av.VideoFrame]]:
    """Frames at about even steps: keyframes, and in long gaps between those, the frames after."""
    allowance = clip.allowance
    looks = max(1, min(count * _LOOKS_PER_MOMENT, allowance // _DECODED_PER_KEYFRAME))
    step = share * count / looks
    starts = {0.0: 0.0}
    for near in (step * (n + 1) for n in range(looks)):
        if (key := clip.keyframe(near)) is not None:
            starts.setdefault(key, near)
    spans = list(itertools.pairwise([*sorted(starts), clip.duration]))
    gaps = {start: end - start for start, end in spans if end - start > _LONG_GAP * share}
    latest = -step
    for start, end in spans:
        frames = math.ceil(allowance * gaps[start] / sum(gaps.values())) if start in gaps else 1
        for number, (at, frame) in enumerate(itertools.islice(clip.frames(starts[start]), frames)):
            if number and at >= end:
                break
            # Encoders put a keyframe where the scene changes, so each is looked at.
            if at // step > latest // step or (not number and at > latest):
                latest = at
                yield at, frame


def _glance(picture: Image.Image) -> np.ndarray:
    return np.asarray(picture.resize((_GLANCE, _GLANCE), Image.Resampling.BOX), np.float32)


def _is_flat(glance: np.ndarray) -> bool:
    return bool(glance.std(axis=(0, 1)).max() < _FLAT)
