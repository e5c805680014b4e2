"""The catalogues of what the chat says."""

import runpy
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import resources
from core import speech

each_language = pytest.mark.parametrize("code", ["de", "es", "fr", "zh"])


def catalogue(code):
    with resources.path(f"languages/{code}/replies.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else text


def fields(text):
    return {name for form in forms(text) for _, name, *_ in Formatter().parse(form) if name}


@pytest.fixture(scope="module")
def said():
    script = runpy.run_path(str(Path(__file__).parents[2] / "packaging/replies.py"))
    return {(each.context, each.id) for each in script["template"]() if each.id}


@each_language
def test_all_that_the_chat_says_is_translated(code, said):
    translated = {(each.context, each.id) for each in catalogue(code) if all(forms(each.string))}
    assert translated == said, "run `python packaging/replies.py`, and translate what it adds"


@each_language
def test_a_translation_has_the_fields_of_its_english(code):
    wrong = [each.id for each in catalogue(code) if fields(each.id) != fields(each.string)]
    assert not wrong


@each_language
def test_an_offer_is_known_when_it_is_typed_back_carelessly(code):
    offers = [each for each in catalogue(code) if each.context == speech.OFFER]
    for each in (each for each in offers if not fields(each.id)):
        typed = f" {each.string.upper()}！"
        known = speech.english_of(typed, code) or each.string
        assert speech.plain(known) == speech.plain(each.id)


@pytest.mark.parametrize(
    ("code", "counts"),
    [
        ("en", ["0 photos", "1 photo", "12,345 photos"]),
        ("de", ["0 Fotos", "1 Foto", "12.345 Fotos"]),
        ("fr", ["0 photo", "1 photo", "12\N{NARROW NO-BREAK SPACE}345 photos"]),
        ("zh", ["0 张照片", "1 张照片", "12,345 张照片"]),
        ("it", ["0 photos", "1 photo", "12,345 photos"]),
    ],
)
def test_counts_follow_the_rules_of_the_language(code, counts):
    with speech.speaking(code):
        assert [
            speech.plural("{count} photo", "{count} photos", n) for n in (0, 1, 12345)
        ] == counts
    assert speech.language() == "en"


def test_english_does_not_import_babel():
    script = (
        "import sys, datetime; from core import speech\n"
        "speech.say('{a}', a=1000), speech.listed(['a', 'b']), speech.day(datetime.date.max)\n"
        "speech.english_of('undo', 'en'); sys.exit('babel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
