"""Tone-maps HLG and PQ to sRGB. Shown as they are stored, they look grey and washed out."""

from functools import cache

import numpy as np

_PQ, _HLG = 16, 18
CURVES = (_PQ, _HLG)
# In nits: a white sheet of paper, and the display that HLG is graded for (ITU-R BT.2408).
_WHITE, _HLG_PEAK = 203, 1000
# Light up to this share of white is kept as it is, and all that is brighter fits in the rest.
_KNEE = 0.6
_LUMINANCE = np.array([0.2627, 0.6780, 0.0593], np.float32)
_BT2020_TO_SRGB = np.array(
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]], np.float32
)
_LEVELS = 4096
_ROWS_AT_ONCE = 128


def tone_map(pixels: np.ndarray, curve: int, wide_gamut: bool) -> np.ndarray:
    """From 16-bit RGB under the curve to 8-bit sRGB."""
    bands = np.array_split(pixels, len(pixels) // _ROWS_AT_ONCE + 1)
    return np.concatenate([_mapped(band, curve, wide_gamut) for band in bands])


def _mapped(pixels: np.ndarray, curve: int, wide_gamut: bool) -> np.ndarray:
    light = _to_light(curve)[pixels >> 4]
    if curve == _HLG:  # It stores the light of the scene, which a display raises to a power.
        light *= (_HLG_PEAK / _WHITE * (light @ _LUMINANCE) ** 0.2)[..., None]
    if wide_gamut:
        light = (light @ _BT2020_TO_SRGB.T).clip(0)
    # All three channels are scaled alike, so that a highlight keeps its hue.
    peak = light.max(axis=-1, keepdims=True).clip(_KNEE)
    excess, room = peak - _KNEE, 1 - _KNEE
    light *= (_KNEE + room * excess / (excess + room)) / peak
    return np.asarray(_to_srgb()[(light * (_LEVELS - 1)).round().astype(np.uint16)])


@cache
def _to_light(curve: int) -> np.ndarray:
    """The formulas of ITU-R BT.2100."""
    signal = np.linspace(0, 1, _LEVELS)
    if curve == _HLG:
        bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        return np.where(signal <= 0.5, signal**2 / 3, bright).astype(np.float32)
    root = signal ** (1 / 78.84375)
    nits = 10_000 * ((root - 0.8359375).clip(0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593018)
    return np.asarray(nits / _WHITE, np.float32)


@cache
def _to_srgb() -> np.ndarray:
    light = np.linspace(0, 1, _LEVELS)
    signal = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return (255 * signal).round().astype(np.uint8)
