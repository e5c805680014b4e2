"""The controls under a video or a Live Photo, and the playing of it."""

import os
import stat
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, BinaryIO

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QImage
from PySide6.QtWidgets import QFrame

from core.errors import CancelledError, UnreadableError
from core.values import Library, Photo, clock, open_shared
from desktop_app.ui import wording
from desktop_app.ui.drives import Drives
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import Button, Label, frame, row
from desktop_app.ui.widgets.seek_bar import SeekBar
from models.paths import long_path

if TYPE_CHECKING:
    from desktop_app.ui.photos.playback import Playback

SKIP_SECONDS = 5


class Player(QFrame):
    """A video plays at once. A Live Photo plays when asked, and then is a photo again."""

    pictured = Signal(QImage)
    rested = Signal()
    """A Live Photo has stopped moving."""
    failed = Signal(str)

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.setObjectName("player")
        self.playback: Playback | None = None
        self.file: str | None = None
        """The one that is played, once it is known."""
        self._library, self._drives = library, Drives(self, "player")
        self._photo: Photo | None = None
        self._start = 0.0
        self._finished = self._resume = self._retried = False
        self.muted = QAction(tr("Mute videos"), self, checkable=True)
        self.play = Button("", self.toggle, "icon")
        self.live = Button(
            tr("Live"), self.toggle, "flat", "live", tr("Play the Live Photo (Space)")
        )
        self.live.setCheckable(True)
        self.mute = Button("", self.muted.trigger, "icon")
        self.elapsed, self.length = Label(role="small"), Label(role="small")
        self.elapsed.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.scrubber = SeekBar(tr("Position in the video"))
        self._track = frame("", row(self.play, self.elapsed, self.scrubber, self.length))
        layout = row(self._track, self.live, self.mute, margins=(12, 6, 12, 6))
        layout.insertStretch(0)
        layout.addStretch()
        layout.setStretchFactor(self._track, 1)
        self.setLayout(layout)
        self.scrubber.sought.connect(self.seek)
        self.scrubber.sliderPressed.connect(self._hold)
        self.scrubber.sliderReleased.connect(self._let_go)
        self.muted.toggled.connect(self._show_sound)
        self._show_sound()
        self.show_photo(None)

    @property
    def playing(self) -> bool:
        return self.playback is not None and self.playback.playing

    @property
    def moment(self) -> float:
        """The time of the frame in view."""
        shown = self.playback.shown if self.playback else None
        return self._start if shown is None else shown

    def show_photo(self, photo: Photo | None, at: float | None = None) -> None:
        self._stop()
        moves = photo and not photo.offline and (photo.meta.motion or _is_video(photo))
        self._photo, self._start, self.file = photo if moves else None, at or 0.0, None
        video, self._retried = _is_video(self._photo), False
        self.setVisible(self._photo is not None)
        self._track.setVisible(video)
        self.live.setVisible(not video)
        self.scrubber.mark(at)
        if video:
            self._begin()
        self._show_state()

    def toggle(self) -> None:
        if self.playback is None:
            self._begin()
        elif not _is_video(self._photo):
            self._rest()
        elif self._finished:
            self._begin_again(0)
        else:
            self.playback.set_playing(not self.playing)
        self._show_state()

    def seek(self, seconds: float) -> None:
        if self.playback and _is_video(self._photo):
            self._finished = False
            self.playback.seek(max(0, min(seconds, self._duration())))

    def skip(self, direction: int) -> None:
        if self.playback:
            self.seek(self.playback.position + direction * SKIP_SECONDS)

    def hideEvent(self, event: QHideEvent) -> None:
        """A minimised window plays on, and a closed one does not."""
        if not event.spontaneous():
            self._stop()

    def _begin(self) -> None:
        if (photo := self._photo) is None:
            return
        if _is_video(photo):
            self.file = photo.path
        try:
            from desktop_app.ui.photos.playback import Playback
        except ImportError as error:
            missing = partial(
                self._fail, tr("Qt's player could not be loaded ({error})", error=error)
            )
            self._open(photo, lambda file: missing())
            return
        self.playback = playback = Playback(self)
        playback.pictured.connect(self.pictured)
        playback.changed.connect(self._show_state)
        playback.ended.connect(self._end)
        playback.failed.connect(self._fail)
        playback.seek(self._start)
        playback.set_playing(True)
        self._show_sound()
        self._open(photo, playback.load)

    def _begin_again(self, at: float) -> None:
        self._stop()
        self._start = at
        self._begin()

    def _open(self, photo: Photo, use: Callable[[BinaryIO], object]) -> None:
        playback = self.playback

        def wanted() -> bool:
            return photo is self._photo and playback is self.playback

        def find() -> BinaryIO:
            if not wanted():
                raise CancelledError
            return _opened(self._library, photo)

        def found(file: BinaryIO) -> None:
            with file:
                if wanted():
                    self.file = file.name
                    use(file)

        def lost(reason: str) -> None:
            if wanted():
                self.file = None
                self._stop()
                self._fail(reason[:1].lower() + reason[1:])

        self._drives.worker(photo.folder).submit(find, found, lost)

    def _end(self) -> None:
        self._finished = True
        blind = self.playback is not None and self.playback.shown is None
        if blind and self._start > 0 and not self._retried:
            # A transport stream starts at the next keyframe, and near its end there is none.
            self._retried = True
            self._begin_again(max(0, self._start - SKIP_SECONDS))
        elif not blind and not _is_video(self._photo):
            self._rest()
        self._show_state()

    def _fail(self, reason: str) -> None:
        # Sound without a picture plays on, since the picture may only be late.
        if not self.playing and _is_video(self._photo):
            self._start = self.moment
            self._stop()
        elif not self.playing:
            self._rest()
        self._show_state()
        self.failed.emit(reason)

    def _rest(self) -> None:
        self._stop()
        self.rested.emit()

    def _stop(self) -> None:
        if self.playback:
            self.playback.close()
        self.playback, self._finished, self._resume = None, False, False

    def _hold(self) -> None:
        self._resume = self.playing
        if self.playback:
            self.playback.set_playing(False)

    def _let_go(self) -> None:
        if self.playback and self._resume:
            self.playback.set_playing(True)

    def _duration(self) -> float:
        known = self._photo.meta.duration if self._photo else 0
        return known or (self.playback.duration if self.playback else 0)

    def _show_state(self) -> None:
        duration = self._duration()
        position = min(duration, self.playback.position if self.playback else self._start)
        total = wording.duration(duration)
        self.elapsed.setText(total if self._finished else clock(position))
        self.elapsed.setMinimumWidth(self.elapsed.fontMetrics().horizontalAdvance(total) + 2)
        self.length.setText(total)
        self.scrubber.show_position(duration if self._finished else position, duration)
        self.scrubber.setEnabled(self.playback is not None)
        self.live.setChecked(self.playing)
        if self.play.property("playing") != self.playing:
            self.play.setProperty("playing", self.playing)
            if self.playing:
                self.play.set_icon("pause-filled", tr("Pause (Space)"))
            else:
                self.play.set_icon("play-filled", tr("Play (Space)"))

    def _show_sound(self) -> None:
        muted = self.muted.isChecked()
        self.mute.set_icon(*(("muted", tr("Unmute (M)")) if muted else ("sound", tr("Mute (M)"))))
        if self.playback:
            self.playback.sound.setMuted(muted)


def _is_video(photo: Photo | None) -> bool:
    return photo is not None and photo.meta.duration is not None


def _opened(library: Library, photo: Photo) -> BinaryIO:
    path = photo.path if _is_video(photo) else library.motion_clip(photo)
    if path is None:
        raise UnreadableError(tr("its clip is missing"))
    try:
        # Opening a pipe that has taken the file's name would never return.
        if not stat.S_ISREG(os.stat(long_path(path)).st_mode):
            raise UnreadableError(tr("it is no longer a file"))
        return open_shared(os.fspath(path))
    except OSError as error:
        raise UnreadableError(error.strerror or str(error)) from error
