"""Plays one file through Qt Multimedia. Importing this fails where its libraries are missing."""

import ctypes
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QFile, QLibraryInfo, QLoggingCategory, QObject, QTimer, Signal, Slot
from PySide6.QtGui import QImage

from desktop_app.ui.translation import tr

# Qt is handed an open file. With no protocol, FFmpeg can open nothing that the file refers to.
os.environ["QT_MEDIA_BACKEND"] = "ffmpeg"
os.environ["QT_FFMPEG_PROTOCOL_WHITELIST"] = "none"
# It would print each file's tags, and on import warn of every optional library that is absent.
QLoggingCategory.setFilterRules("qt.multimedia.*=false")

from PySide6.QtMultimedia import (  # noqa: E402
    QAudioOutput,
    QMediaDevices,
    QMediaPlayer,
    QVideoFrame,
    QVideoSink,
)

NO_PICTURE = tr("its picture is in a format that the player does not know")
_BLIND_SECONDS = 3
_AV_LOG_QUIET = -8
Status = QMediaPlayer.MediaStatus


@cache
def _silence_ffmpeg() -> None:
    """It would print a line for each frame of an iPhone's clip, and Qt has no switch for that."""
    libraries = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath))
    for path in libraries.glob("libavutil.*"):
        with suppress(OSError, AttributeError):  # Only the copy that Qt has loaded.
            ctypes.CDLL(str(path), os.RTLD_NOLOAD).av_log_set_level(_AV_LOG_QUIET)


class Playback(QObject):
    """Times are in seconds. It may be told what to do before the file has loaded."""

    pictured = Signal(QImage)
    changed = Signal()
    ended = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.playing = False
        self.shown: float | None = None
        """The time of the last picture."""
        self._sought = 0.0
        self._loaded = self._closed = False
        self._frame = QVideoFrame()
        self._player = QMediaPlayer(self)
        _silence_ffmpeg()
        self.sound = QAudioOutput(self._player)
        self._sink = QVideoSink(self._player)
        self._player.setVideoSink(self._sink)
        if QMediaDevices.audioOutputs():
            self._player.setAudioOutput(self.sound)
        # Frames that come faster than they can be shown are passed over.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._show)
        self._sink.videoFrameChanged.connect(self._take)
        self._player.mediaStatusChanged.connect(self._follow)
        self._player.positionChanged.connect(self._advance)
        self._player.errorOccurred.connect(self._fail)

    @property
    def position(self) -> float:
        return self._player.position() / 1000 if self._loaded else self._sought

    @property
    def duration(self) -> float:
        """It is 0 while unknown."""
        return max(0, self._player.duration()) / 1000

    def load(self, file: BinaryIO) -> None:
        if not self._player.isAvailable():
            self._fail(QMediaPlayer.Error.ResourceError, tr("a system library is missing"))
            return
        # The player deletes its children only when its threads have stopped reading.
        source = QFile(self._player)
        source.open(
            os.dup(file.fileno()), QFile.OpenModeFlag.ReadOnly, QFile.FileHandleFlag.AutoCloseHandle
        )
        self._player.setSourceDevice(source)

    def set_playing(self, playing: bool) -> None:
        self.playing = playing
        if self._loaded:
            (self._player.play if playing else self._player.pause)()
        self.changed.emit()

    def seek(self, seconds: float) -> None:
        self._sought = seconds
        if self._loaded:
            self._player.setPosition(round(seconds * 1000))
        # A player that has reached the end shows nothing until it is paused or played.
        self.set_playing(self.playing)

    def close(self) -> None:
        self._closed = True
        self.blockSignals(True)
        self.sound.setMuted(True)
        # Stopping waits for threads that may need Python's lock, which the event loop lets go of.
        self.deleteLater()

    @Slot(QVideoFrame)
    def _take(self, frame: QVideoFrame) -> None:
        if frame.isValid() and not self._closed:
            self._frame = QVideoFrame(frame)
            self._soon.start()

    def _show(self) -> None:
        self._soon.stop()
        frame, self._frame = self._frame, QVideoFrame()
        if frame.isValid() and not (image := frame.toImage()).isNull():
            self.shown = max(0, frame.startTime()) / 1e6
            self.pictured.emit(image)

    def _follow(self, status: Status) -> None:
        if self._closed:
            return
        if status == Status.LoadedMedia and not self._loaded:
            self._loaded = True
            # In a transport stream, even a seek to the start passes over the first keyframe.
            if self._sought:
                self._player.setPosition(round(self._sought * 1000))
            self.set_playing(self.playing)
        elif status == Status.EndOfMedia:
            # After the frames that are still on their way, and outside the player's own call.
            QTimer.singleShot(0, self, self._end)

    def _end(self) -> None:
        if self._closed or self._player.mediaStatus() != Status.EndOfMedia:
            return
        self._show()
        self.playing = False
        self.ended.emit()
        if self.shown is None:  # Not heard if the end has led to closing.
            self.failed.emit(NO_PICTURE)

    def _advance(self) -> None:
        self.changed.emit()
        if self.shown is None and self.position > self._sought + _BLIND_SECONDS:
            self.failed.emit(NO_PICTURE)

    def _fail(self, _error: QMediaPlayer.Error, reason: str) -> None:
        self.playing = False
        self.failed.emit(reason[:1].lower() + reason[1:].rstrip("."))
