"""The photo side of the window: the current turn's results, or else the whole library."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QSlider, QStackedLayout, QWidget

from core.search.answer import Answer, by_date
from core.search.intent import Request
from desktop_app.ui import wording
from desktop_app.ui.chat_session import ChatSession
from desktop_app.ui.controls import (
    STRETCH,
    Button,
    ElidedLabel,
    Glyph,
    Label,
    centred,
    column,
    frame,
    row,
)
from desktop_app.ui.grid import DEFAULT_TILE, PhotoGrid
from desktop_app.ui.library_monitor import LIBRARY, LibraryMonitor
from desktop_app.ui.listing import Listing
from desktop_app.ui.thumbnails import Thumbnails
from desktop_app.ui.worker import Worker

# In a narrower pane the title needs the size slider's room.
ROOMY = 640


class ResultsPane(QFrame):
    failed = Signal(str)

    def __init__(
        self,
        session: ChatSession,
        monitor: LibraryMonitor,
        thumbnails: Thumbnails,
        banner: QWidget,
        status: QWidget,
    ) -> None:
        super().__init__()
        self.setObjectName("results")
        self._session, self._monitor = session, monitor
        self._worker = Worker(self, "sorting")
        self._subject: object = None
        self._source: object = None
        self._answer: Answer | None = None
        self.grid = PhotoGrid(thumbnails)
        self.title, self.subtitle = ElidedLabel(role="title"), ElidedLabel(role="muted")
        self.empty_title, self.empty_text = Label(role="heading"), Label(role="muted", wrap=True)
        self.by_relevance = Button("Relevance", self._update, "segment")
        self.by_date = Button("Date", self._update, "segment")
        group = QButtonGroup(self)
        for button in (self.by_relevance, self.by_date):
            button.setCheckable(True)
            group.addButton(button)
        self.by_relevance.setChecked(True)
        segments = row(self.by_relevance, self.by_date, spacing=0, margins=(2, 2, 2, 2))
        self._sorting = frame("segments", segments)
        self._sorting.hide()
        self.tile_size = QSlider(Qt.Orientation.Horizontal)
        self.tile_size.setRange(100, 400)
        self.tile_size.setSingleStep(30)
        self.tile_size.setValue(DEFAULT_TILE)
        self.tile_size.setFixedWidth(96)
        self.tile_size.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tile_size.setAccessibleName("Thumbnail size")
        self.tile_size.valueChanged.connect(self.grid.set_tile_size)

        sizes = row(Glyph("photo", 12), self.tile_size, Glyph("photo", 17), spacing=6)
        self._sizes = frame("", sizes)
        titles = column(self.title, self.subtitle, spacing=0)
        top = row(titles, self._sorting, self._sizes, spacing=18, margins=(20, 10, 22, 8))
        top.setStretchFactor(titles, 1)
        top.setAlignment(self._sorting, Qt.AlignmentFlag.AlignVCenter)
        self._pages = QStackedLayout()
        self._pages.addWidget(self._empty_page())
        self._pages.addWidget(self.grid)
        layout = column(top, self._pages, banner, status, spacing=0)
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(layout)

        self.grid.zoomed.connect(self.zoom)
        self.grid.verticalScrollBar().valueChanged.connect(self._describe)
        session.changed.connect(self._update)
        monitor.changed.connect(self._update)
        monitor.progressed.connect(self._describe)

    def pointing(self, request: Request) -> Request:
        """Adds what "#3" and "this one" mean at this moment."""
        photo = self.grid.selected_photo()
        selected = photo.path if photo else None
        return replace(request, shown=self.grid.arrangement.shown(), selected=selected)

    def zoom(self, by: int) -> None:
        self.tile_size.setValue(self.tile_size.value() + by)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sizes.setVisible(self.width() > ROOMY)

    def _empty_page(self) -> QWidget:
        for label in (self.empty_title, self.empty_text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty_text.setFixedWidth(380)
        parts = (Glyph("photo", 56, "faint"), self.empty_title, self.empty_text)
        return frame("", column(STRETCH, *map(centred, parts), STRETCH, margins=(0, 0, 0, 60)))

    def _update(self) -> None:
        if not self._session.exchanges:
            self.by_relevance.setChecked(True)
        exchange, snapshot = self._session.shown, self._monitor.snapshot
        answer, dated = exchange and exchange.answer, self.by_date.isChecked()
        subject = (exchange, dated) if answer else LIBRARY
        source = answer or snapshot
        if source is self._source and subject == self._subject:
            return
        updating = subject == self._subject
        self._subject, self._source = subject, source
        # Listings arrive in the order asked for, so an update always finds its subject on screen.
        if answer:
            job = partial(_list, subject, answer, dated, updating)
            self._worker.submit(job, partial(self._show, answer), self.failed.emit)
        elif snapshot:
            self._worker.submit(lambda: snapshot.listing, partial(self._show, None))

    def _show(self, answer: Answer | None, listing: Listing) -> None:
        self._answer = answer
        self._pages.setCurrentIndex(int(listing.length > 0))
        if listing.subject == self.grid.arrangement.listing.subject:
            self.grid.update_listing(listing, follow=answer is None)
        else:
            self.grid.show_listing(listing)
        self._sorting.setVisible(answer is not None and listing.length > 0)
        self._describe()

    def _describe(self) -> None:
        if self._answer:
            self._describe_answer(self._answer)
        else:
            self._describe_library()

    def _describe_answer(self, answer: Answer) -> None:
        intent, weaker = answer.intent, len(answer.results) - answer.matches
        labels = [each.label for each in intent.filters]
        title = intent.description or ("Similar photos" if intent.like else " · ".join(labels))
        self.title.setText(wording.sentence(title) or "All photos")
        parts = [
            wording.count(answer.matches, "match", "matches") if answer.matches else "No match"
        ]
        if weaker and answer.matches:
            parts.append(f"{weaker:,} weaker")
        if answer.pending and intent.visual:
            parts.append(f"searched {answer.searched:,} of {answer.searched + answer.pending:,}")
        self.subtitle.setText(" · ".join(parts))
        self.empty_title.setText("No photos found")
        self.empty_text.setText(answer.reply)

    def _describe_library(self) -> None:
        cell, progress = self.grid.first_visible(), self._monitor.progress
        photo = None if cell is None else self.grid.arrangement.photo(cell)
        taken = photo and photo.meta.taken
        total = wording.count(self.grid.arrangement.listing.length, "photo")
        self.title.setText("All photos")
        self.subtitle.setText(f"{taken:%B} {taken.year} · {total}" if taken else total)
        if self._monitor.paused or (progress and progress.phase == "idle"):
            self.empty_title.setText("No photos yet")
            self.empty_text.setText("Drop a folder of photos here, or add one under Folders.")
        else:
            self.empty_title.setText("Looking for photos…")
            self.empty_text.setText("They appear here as they are found.")


def _list(subject: object, answer: Answer, dated: bool, updating: bool) -> Listing:
    listing = Listing.of_answer(subject, by_date(answer) if dated else answer)
    return listing.located() if updating else listing
