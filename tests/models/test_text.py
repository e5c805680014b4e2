from importlib import metadata

import pytest
import skimage.data
from PIL import Image

from models.text import reader
from tests.texts import drawn

RECEIPT = ["Harbour Hardware", "Two brass hinges", ("Total", 20, 140), ("12.50", 300, 140)]


def said(image):
    return [line.text for line in reader.read(image)]


@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_a_receipt_is_read_in_order_whichever_way_it_lies(angle):
    image = drawn(*RECEIPT, size=(400, 200)).rotate(angle, expand=True)
    assert said(image) == ["Harbour Hardware", "Two brass hinges", "Total 12.50"]


def test_a_long_screenshot_keeps_its_small_text_and_each_line_comes_once():
    # The second line lies where two tiles meet.
    lines = [("first", 9, 30), ("middle", 9, 490), ("last", 9, 950)]
    image = drawn(*lines, size=(80, 1000), letters=16)
    found = reader.read(image)
    assert reader.has_text(image)
    assert [line.text for line in found] == [text for text, *_ in lines]
    for (_, _, y), (_, (_, top, _, height)) in zip(lines, found, strict=True):
        assert top < (y + 10) / 1000 < top + height < top + 0.04


def test_thin_strips_are_read_or_found_empty():
    strip = drawn(("Platform nine", 200, 0), size=(500, 22), letters=18)
    assert reader.has_text(strip) and said(strip) == ["Platform nine"]
    for size in (1, 1), (2, 300), (300, 1):
        empty = Image.new("RGB", size, "white")
        assert not reader.has_text(empty) and said(empty) == []


def test_the_gate_turns_down_a_cat():
    assert not reader.has_text(Image.fromarray(skimage.data.chelsea()))


def test_only_the_headless_opencv_is_installed():
    names = {each.name.lower().replace("_", "-") for each in metadata.distributions()}
    assert {name for name in names if name.startswith("opencv")} == {"opencv-python-headless"}
