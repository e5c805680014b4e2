"""The window in German, Spanish, French and Chinese."""

import os
import re
import runpy
import subprocess
import sys
from dataclasses import replace
from datetime import date
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator

import resources
from core.values import Event
from desktop_app.ui import translation, wording
from desktop_app.ui.translation import CONTEXT, LANGUAGES, tr

ROOT = Path(__file__).resolve().parents[3]
each_language = pytest.mark.parametrize("code", LANGUAGES)


@pytest.fixture
def speak(monkeypatch):
    """For text that is made on each call. The window's constants stay English."""

    def forget():
        translation.locale.cache_clear()
        translation.language.cache_clear()

    def speak(code):
        monkeypatch.setenv("THATPHOTO_LANGUAGE", code)
        forget()

    yield speak
    forget()


def messages(path):
    """The translated forms by their English and its comment. Unfinished ones have none."""
    found = {}
    for message in ElementTree.parse(path).iter("message"):
        text = message.find("translation")
        forms = [] if text.get("type") else [form.text for form in list(text) or [text]]
        found[message.findtext("source"), message.findtext("comment") or ""] = forms
    return found


def shipped(code):
    return messages(resources.path(f"translations/{code}.ts"))


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize(
    ("desktop", "expected"),
    [
        (["de-AT", "en-US"], "de_AT"),
        (["ca-ES", "es-ES"], "es_ES"),
        (["en-GB", "fr-FR"], "en_US"),
        (["zh-Hans-CN"], "zh_CN"),
        (["zh-Hant-TW", "zh-TW", "zh"], "en_US"),
        (["ja-JP"], "en_US"),
        (["C"], "en_US"),
        ([], "en_US"),
    ],
)
def test_the_first_of_the_desktops_languages_that_we_speak_is_chosen(desktop, expected):
    assert translation.choose(desktop) == QLocale(expected)


@pytest.mark.skipif(sys.platform != "linux", reason="other desktops do not use LANGUAGE")
def test_the_window_follows_the_desktops_language():
    script = "from desktop_app.ui.translation import tr; print(tr('Settings'))"
    env = {**os.environ, "LANGUAGE": "it:de", "THATPHOTO_LANGUAGE": ""}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=env, text=True)
    assert said == "Einstellungen\n"


@each_language
def test_the_window_opens_in(code):
    """A process has one language, so each gets a run of its own."""
    story = Path(__file__).with_name("translated_window.py")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", story]
    env = {**os.environ, "THATPHOTO_TEST_LANGUAGE": code}
    run = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, check=False)
    assert run.returncode == 0, (run.stdout + run.stderr).decode(errors="replace")


def test_every_text_is_translated(tmp_path):
    runpy.run_path(str(ROOT / "packaging/translations.py"))["collect"](tmp_path / "english.ts")
    english = messages(tmp_path / "english.ts").keys()
    for code in LANGUAGES:
        translated = {text for text, forms in shipped(code).items() if forms and all(forms)}
        assert translated == english, f"run packaging/translations.py, and finish {code}.ts"


@each_language
def test_a_translation_has_the_fields_and_the_menu_key_of_its_english(code):
    for (english, _), forms in shipped(code).items():
        for form in forms:
            assert (fields(form), form.count("&")) == (fields(english), english.count("&")), form


@each_language
def test_the_compiled_translations_are_the_written_ones(code):
    compiled = QTranslator()
    assert compiled.load(str(resources.path(f"translations/{code}.qm")))
    for (english, comment), forms in shipped(code).items():
        for count, form in enumerate(forms, 1):
            assert compiled.translate(CONTEXT, english, comment, count) == form


def test_the_texts_listed_for_core_are_still_its_words():
    files = [*ROOT.glob("core/**/*.py"), *ROOT.glob("models/**/*.py")]
    sources = (path.read_text(encoding="utf-8") for path in files)
    text = resources.text("models.toml") + "".join(sources)
    # Core joins these from parts.
    joined = ("Model", "an album needs a name", "{path} is not a folder", "Recovered")
    for line in resources.lines("translations/core.txt"):
        for part in () if line.startswith(joined) else re.split(r"\{\w+\}|\. ", line):
            assert part.strip(" .") in text, line


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["0 photos", "1 photo", "12,345 photos", "1.5 MB", "3 to 9 May 2020"]),
        ("de", ["0 Fotos", "1 Foto", "12.345 Fotos", "1,5 MB", "3. bis 9. Mai 2020"]),
        ("es", ["0 fotos", "1 foto", "12.345 fotos", "1,5 MB", "3 al 9 may 2020"]),
        ("fr", ["0 photo", "1 photo", "12\u202f345 photos", "1,5 Mo", "3 au 9 mai 2020"]),
        ("zh", ["0 张照片", "1 张照片", "12,345 张照片", "1.5 MB", "2020年5月3日至9日"]),
    ],
)
def test_counts_sizes_and_dates_are_written_the_languages_way(speak, code, expected):
    speak(code)
    days = wording.days(date(2020, 5, 3), date(2020, 5, 9))
    assert [*map(wording.photos, (0, 1, 12_345)), wording.file_size(1_500_000), days] == expected


def test_a_users_text_stays_as_it_is(speak):
    speak("de")
    name = "{name} <b>%n %1 &"
    assert tr("Remove {name}", name=name) == f"{name} entfernen"
    refusal = wording.problem(f"there is already an album called “{name}”")
    assert refusal == f"Es gibt schon ein Album namens „{name}“"


def test_cores_words_are_translated_with_their_reason_or_else_left(speak):
    speak("fr")
    said = wording.problem("cannot use the photo a.jpg: the file is empty")
    assert said == "Impossible d’utiliser la photo a.jpg\xa0: le fichier est vide"
    assert wording.problem("an unheard-of {fault}") == "An unheard-of {fault}"


@pytest.mark.parametrize(
    ("name", "place", "expected"),
    [
        ("Munich, 3 to 9 May 2020", "Munich", "München, 3. bis 9. Mai 2020"),
        ("Italy and France, May 2020", "Italy and France", "Italien und Frankreich, Mai 2020"),
        ("3 May 2020", "Leeds", "3. Mai 2020"),
        ("Our trip, May 2020", "Kyoto", "Our trip, May 2020"),
        ("May 2020", "Kyoto", "May 2020"),
    ],
)
def test_an_events_made_name_is_translated_and_a_given_one_is_not(speak, name, place, expected):
    trip = Event("", date(2020, 5, 3), date(2020, 5, 9), None, 20, True, 0)
    event = replace(trip, name=name, place=place)
    assert wording.event_name(event) == name
    speak("de")
    assert wording.event_name(event) == expected
