"""The window's language, which is the desktop's, and its text in that language.

Qt's lupdate collects the literal arguments of each call of ``tr``, except inside an f-string.
"""

import os
import re
from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

import resources
from core.values import speaking, spoken_place

ENGLISH = "en"
LANGUAGES = ("de", "es", "fr", "zh")
CONTEXT = "window"
"""Of every text in the translations, so that the same words are translated once."""


def tr(text: str, other: str = "", n: int | None = None, /, **fields: object) -> str:
    """``text`` in the window's language, with its ``{fields}`` filled in.

    With a count, ``other`` is the English plural and the count is the field ``{n}``. Without one,
    ``other`` tells apart two meanings of the same English text.
    """
    found = _catalogue(language()).translate(CONTEXT, text, other, -1 if n is None else int(n))
    if n is not None:
        return (found or (text if n == 1 else other)).format(n=locale().toString(int(n)), **fields)
    return (found or text).format(**fields) if fields else found or text


def from_core(text: str) -> str:
    """What core has put into English words, if ``translations/core.txt`` lists its pattern."""
    if language() != ENGLISH:
        for english, pattern in _core_patterns():
            if match := pattern.fullmatch(text):
                fields = match.groupdict()
                if "reason" in fields:
                    fields["reason"] = from_core(fields["reason"])
                return tr(english, **fields)
    return text


def place_name(name: str | None) -> str:
    """What the window's language calls a country or a well-known city."""
    with speaking(language()):
        return spoken_place(name) if name else ""


@cache
def language() -> str:
    """``ENGLISH`` or one of ``LANGUAGES``."""
    return QLocale.languageToCode(locale().language())


@cache
def locale() -> QLocale:
    """Writes numbers and dates to suit the text around them."""
    wanted = os.environ.get("THATPHOTO_LANGUAGE")
    return choose([wanted] if wanted else QLocale.system().uiLanguages())


def choose(wanted: Sequence[str]) -> QLocale:
    """The first of the desktop's languages that the window speaks, or else English."""
    traditional = False
    for name in wanted:
        each = QLocale(name)
        code = QLocale.languageToCode(each.language())
        if each.script() == QLocale.Script.TraditionalHanScript:
            traditional = True
        elif code == ENGLISH:
            break
        # Qt follows traditional Chinese with a bare "zh", which the user did not ask for.
        elif code in LANGUAGES and not (traditional and name == "zh"):
            return each
    return QLocale("en_US")


def install(app: QCoreApplication) -> None:
    """Translates Qt's own buttons, menus and dialogs."""
    if language() != ENGLISH and not app.findChild(QTranslator):
        standard = QTranslator(app)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if standard.load(f"qtbase_{'zh_CN' if language() == 'zh' else language()}", folder):
            app.installTranslator(standard)


@cache
def _catalogue(code: str) -> QTranslator:
    """Not installed in the application, because some text is made before there is one."""
    catalogue = QTranslator()
    if code != ENGLISH:
        catalogue.load(str(resources.path(f"translations/{code}.qm")))
    return catalogue


@cache
def _core_patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (line, re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(line)), re.DOTALL))
        for line in resources.lines("translations/core.txt")
    ]
