"""Photos with words: drawn, for the real models, or put into a library as if they had been read."""

from PIL import Image, ImageDraw, ImageFont

from core.ingest.analysers.text import Text
from core.library.store.analyses import Analysis
from core.library.store.parts import Part


def drawn(*lines, size=(400, 368), letters=30, background="white"):
    """A line is a text, which goes below the one before, or a text with its x and y."""
    image, font = Image.new("RGB", size, background), ImageFont.load_default(letters)
    for number, line in enumerate(lines):
        text, *corner = (line, 20, 20 + 2 * letters * number) if isinstance(line, str) else line
        ImageDraw.Draw(image).text(corner, text, "black", font)
    return image


def record(library, db, sha256, lines):
    """With None for ``lines``, the photo is put off."""
    analyser = Text(library, None)
    analyser.erase(db, sha256)
    library.analyses.record(db, sha256, Text.name, Analysis(Text.version, "done"))
    parts = lines and [Part((0, n / 100, 1, 0.01), text=line) for n, line in enumerate(lines)]
    analyser.store(db, sha256, parts)


def write(workspace, lines_by_name):
    """Photos that are not named hold no words."""
    library = workspace.library
    photos = list(library.catalog().photos)
    with library.database.write() as db:
        for photo in photos:
            name = photo.path.rpartition("/")[2].removesuffix(".jpg")
            record(library, db, photo.sha256, lines_by_name.get(name, []))
