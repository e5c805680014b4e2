"""The line above the photos: what they are, and the controls for how they are shown."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QSlider, QWidget

from core.values import Answer, Pointing, filter_label, speaking
from desktop_app.ui import wording
from desktop_app.ui.collection.navigator import Scope
from desktop_app.ui.photos.grid_view import DEFAULT_TILE
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import Button, ElidedLabel, Glyph, column, frame, row
from desktop_app.ui.widgets.segments import Segments

# In a narrower pane the title needs the room of the size slider, and then of the sorting.
_ROOMY, _TIGHT = 700, 440


class ResultsHeader(QFrame):
    def __init__(
        self,
        back: Callable[[], object],
        show_map: QAction,
        show_similarity: QAction,
        save: QAction,
        cover: QWidget,
    ) -> None:
        super().__init__()
        self._sortable, self._sizable = False, True
        self.title, self.subtitle = ElidedLabel(role="title"), ElidedLabel(role="muted")
        self.back = Button(
            tr("Results"), back, "flat", "previous", tr("Back to the search's results")
        )
        self.sorting = Segments(
            (tr("Relevance"), tr("Best first")), (tr("Date"), tr("Newest first"))
        )
        self.map = _switch(show_map, "map", tr("Map of where the photos were taken"))
        self.similarity = _switch(show_similarity, "similarity", tr("Results by similarity"))
        self.save = Button(
            "", save.trigger, "icon", "album-add", tr("Save this search as an album")
        )
        save.enabledChanged.connect(self.save.setVisible)
        self.tile_size = QSlider(Qt.Orientation.Horizontal)
        self.tile_size.setRange(100, 480)
        self.tile_size.setSingleStep(30)
        self.tile_size.setValue(DEFAULT_TILE)
        self.tile_size.setFixedWidth(96)
        self.tile_size.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tile_size.setAccessibleName(tr("Thumbnail size"))
        sizes = row(Glyph("photo", 12), self.tile_size, Glyph("photo", 17), spacing=6)
        self._sizes = frame("", sizes)
        titles = column(self.title, self.subtitle, spacing=0)
        buttons = row(self.save, self.similarity, self.map, spacing=2)
        controls = (self.back, self.sorting, buttons, self._sizes)
        layout = row(cover, titles, *controls, spacing=14, margins=(20, 10, 20, 8))
        layout.setStretchFactor(titles, 1)
        self.setLayout(layout)
        # Controls give way as the pane narrows, so they must not hold it open.
        self.setMinimumWidth(300)
        self.offer(sorting=False, back=False)

    def offer(self, sorting: bool, back: bool, sizes: bool = True) -> None:
        self._sortable, self._sizable = sorting, sizes
        self.back.setVisible(back)
        self._fit()

    def describe_answer(self, answer: Answer, scope: Scope, period: str, selected: int) -> None:
        within = tr("in {name}", name=wording.shortened(scope.name, 30)) if scope.name else ""
        found = _narrowed(answer) if answer.intent.clues else _found(answer)
        parts = [within if answer.intent.visual else "", found, _showing(period)]
        if answer.pending and answer.intent.visual:
            done, total = map(wording.number, (answer.searched, answer.searched + answer.pending))
            parts.append(tr("searched {done} of {total}", done=done, total=total))
        if answer.awaits_encoder:
            parts = [tr("Waiting for the search model")]
        self._write(title_of(answer), parts, selected)

    def describe_scope(self, scope: Scope, photos: int, period: str, selected: int) -> None:
        """For the whole of an album or an event, or all the favourites."""
        current = tr("keeps itself current") if scope.album and scope.album.search else ""
        parts = [tr("{n} photo", "{n} photos", photos), current, _showing(period)]
        if scope.event:
            parts[0] = wording.event_note(scope.event)
        self._write(scope.name, parts, selected)

    def describe_events(self, events: int) -> None:
        self._write(tr("Events"), [tr("{n} event", "{n} events", events) if events else ""], 0)

    def describe_library(self, photos: int, videos: int, period: str, selected: int) -> None:
        held = wording.photos_and_videos(photos, videos) if photos or videos else ""
        self._write("", [held, _showing(period)], selected)

    def _write(self, title: str, parts: list[str], selected: int) -> None:
        self.title.setText(title or tr("All photos"))
        chosen = tr("{n} selected", "{n} selected", selected) if selected > 1 else ""
        self.subtitle.setText(" · ".join(filter(None, (chosen, *parts))))

    def _fit(self) -> None:
        roomy = self.width() > (_ROOMY if self._sortable else _TIGHT)
        self._sizes.setVisible(self._sizable and roomy)
        self.sorting.setVisible(self._sortable and self.width() > _TIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()


def _switch(action: QAction, icon: str, tip: str) -> Button:
    """It is there while its action is enabled."""
    button = Button("", action.trigger, "icon", icon, tip)
    button.setCheckable(True)
    action.toggled.connect(button.setChecked)
    action.enabledChanged.connect(button.setVisible)
    return button


def title_of(answer: Answer) -> str:
    intent = answer.intent
    with speaking(answer.language):
        labels = " · ".join(map(filter_label, intent.filters))
    similar = intent.like or any(isinstance(clue, Pointing) for clue in intent.clues)
    return wording.sentence(intent.description or (tr("Similar photos") if similar else labels))


def _found(answer: Answer) -> str:
    found = tr("{n} match", "{n} matches", answer.matches) if answer.matches else tr("No match")
    if (among := len(answer.results)) <= answer.matches:
        return found
    if answer.results.catalog.videos.any():
        return tr("{matches} among {total}", matches=found, total=wording.number(among))
    return tr("{matches} among {n} photo", "{matches} among {n} photos", among, matches=found)


def _narrowed(answer: Answer) -> str:
    pointings = [clue for clue in answer.intent.clues if isinstance(clue, Pointing)]
    passed = len({path for clue in pointings for path in clue.shown})
    if not passed:
        return _found(answer)
    return tr(
        "Narrowed down, {n} photo passed over", "Narrowed down, {n} photos passed over", passed
    )


def _showing(period: str) -> str:
    return period and tr("showing {period}", period=period)
