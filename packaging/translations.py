"""Brings resources/translations up to date with the window: python packaging/translations.py

Adds new texts to each .ts file, drops those that are gone, and compiles the .qm files.
"""

import subprocess
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import resources
from desktop_app.ui.help_dialogs import KEYS
from desktop_app.ui.translation import CONTEXT, LANGUAGES

ROOT = Path(__file__).resolve().parents[1]


def collect(template: Path) -> None:
    """Writes a .ts file of every English text. lupdate would give each class a context."""
    _run("lupdate", *sorted(ROOT.glob("desktop_app/ui/**/*.py")), "-ts", template)
    messages = [*ElementTree.parse(template).iter("message"), *_listed()]
    unique = {(each.findtext("source"), each.findtext("comment")): each for each in messages}
    root = ElementTree.Element("TS", version="2.1")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    context.extend(unique.values())
    ElementTree.ElementTree(root).write(template, encoding="utf-8")


def update(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        collect(template := Path(scratch, "english.ts"))
        for code in LANGUAGES:
            source = folder / f"{code}.ts"
            options = ("-no-obsolete", "-locations", "none", "-target-language", code)
            _run("lupdate", template, *options, "-ts", source)
            _run("lrelease", "-nounfinished", source, "-qm", source.with_suffix(".qm"))


def _listed() -> Iterator[ElementTree.Element]:
    """The texts that are in resource files."""
    texts = [(line, "") for line in resources.lines("translations/core.txt")]
    for line in resources.lines("words/keys.txt"):
        texts += zip(line.split(" | "), ("", "", KEYS), strict=True)
    for text, comment in texts:
        message = ElementTree.Element("message")
        ElementTree.SubElement(message, "source").text = text
        if comment:
            ElementTree.SubElement(message, "comment").text = comment
        ElementTree.SubElement(message, "translation", type="unfinished")
        yield message


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True)


if __name__ == "__main__":
    update(ROOT / "resources/translations")
