"""Removable chips: the filters, guesses, exclusions, order and example photos of a search."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from core.values import (
    Clue,
    Filter,
    Intent,
    Pointing,
    Request,
    clue_label,
    filter_icon,
    filter_label,
)
from desktop_app.ui import wording
from desktop_app.ui.chat.previews import Preview, Previews
from desktop_app.ui.photos.tiles import CLOSEST
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import Button, ElidedLabel, Glyph, row

_ORDERS = {"newest": tr("Newest first"), "oldest": tr("Oldest first"), "best": tr("Best first")}
_ANSWER = tr("Your answer: these photos rank higher, and none is left out")


class Chip(QFrame):
    def __init__(self, kind: str, mark: QWidget, text: str, remove: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("chip")
        self.setProperty("kind", kind)
        self.label = ElidedLabel(text)
        self.remove = Button("", remove, "tiny", "close", tr("Remove “{text}”", text=text))
        margins = (5, 5, 4, 5) if isinstance(mark, Preview) else (8, 3, 3, 3)
        self.setLayout(row(mark, self.label, self.remove, spacing=5, margins=margins))


def photo_chip(
    previews: Previews, path: str, text: str, remove: Callable[[], object], kind: str = "photo"
) -> Chip:
    return Chip(kind, Preview(previews, path, 32), text, remove)


def chips_of(
    intent: Intent, previews: Previews, send: Callable[[Request], object]
) -> Iterator[Chip]:
    def remove(part: Filter | Clue | str) -> None:
        send(Request(remove=part))

    for path in intent.like:
        yield photo_chip(previews, path, tr("Like this"), partial(remove, path))
    for path in intent.unlike:
        yield photo_chip(previews, path, tr("Not like this"), partial(remove, path), "without")
    for each in intent.filters:
        yield Chip("filter", _mark(each), filter_label(each), partial(remove, each))
    for each in intent.boosts:
        chip = Chip(
            "boost",
            _mark(each),
            tr("Prefer {label}", label=filter_label(each)),
            partial(remove, each),
        )
        chip.setToolTip(wording.tooltip(tr("These photos rank higher, and the others are kept")))
        yield chip
    for each in intent.guesses:
        chip = Chip(
            "guess",
            _mark(each),
            tr("Maybe {label}", label=filter_label(each)),
            partial(remove, each),
        )
        chip.setToolTip(
            wording.tooltip(tr("A guess: these photos rank higher, and none is left out"))
        )
        yield chip
    for thing in intent.without:
        yield Chip("without", Glyph("without", 13, "danger"), thing, partial(remove, thing))
    several = sum(isinstance(clue, Pointing) for clue in intent.clues) > 1
    for clue in intent.clues:
        if isinstance(clue, Pointing):
            chip = photo_chip(previews, clue.closest, CLOSEST, partial(remove, clue))
            chip.remove.set_icon("close", tr("Remove “{text}”", text=clue_label(clue)))
            chip.label.setHidden(several)
            yield chip
        elif label := clue_label(clue):
            chip = Chip("guess", Glyph("closest", 13, "link"), label, partial(remove, clue))
            chip.setToolTip(wording.tooltip(_ANSWER))
            yield chip
    if intent.sort != "relevance":
        unsort = partial(send, Request(sort="relevance"))
        yield Chip("order", Glyph("down", 13, "link"), _ORDERS[intent.sort], unsort)


def _mark(search_filter: Filter) -> Glyph:
    return Glyph(filter_icon(search_filter), 13, "link")
