"""How indexing is going, and what it left out."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from desktop_app.ui import wording
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, ElidedLabel, ProgressBar, restyle, row

ROOMY = 560
PHASES = {
    "waiting": tr("Another ThatPhoto process is indexing"),
    "scanning": tr("Looking for photos"),
    "reading": tr("Reading photos"),
    "embedding": tr("Indexing"),
    "linking": tr("Speeding up searches"),
}
ANALYSING = {
    "video": tr("Indexing videos"),
    "faces": tr("Looking for faces"),
    "text": tr("Reading text"),
}


class StatusBar(QFrame):
    def __init__(
        self,
        monitor: LibraryMonitor,
        show_settings: Callable[[], object],
        show_skipped: Callable[[], object],
    ) -> None:
        super().__init__()
        self.setObjectName("status")
        self._monitor = monitor
        self.bar = ProgressBar()
        self.bar.setFixedWidth(110)
        self.text = ElidedLabel(role="small")
        self.pause = Button("", lambda: monitor.set_paused(not monitor.paused), "icon")
        self.rescan = Button("", monitor.rescan, "icon", "rescan", tr("Look for changes now"))
        self.skipped = Button("", show_skipped, "link")
        self.settings = Button(tr("Settings"), show_settings, "flat", "settings")
        self.settings.setAccessibleName(tr("Settings"))
        self.bar.setAccessibleName(tr("Indexing"))
        left = (self.bar, self.text, self.pause, self.rescan)
        right = (self.skipped, self.settings)
        self.setLayout(row(*left, STRETCH, *right, margins=(20, 4, 12, 4)))
        monitor.changed.connect(self._update)
        monitor.progressed.connect(self._update)
        self._update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update()

    def _update(self) -> None:
        monitor, progress = self._monitor, self._monitor.progress
        working = progress is not None and progress.phase != "idle"
        error = wording.problem(progress.error or "") if progress else ""
        if progress and working:
            # An endless animation would say that work goes on.
            self.bar.set_progress(
                progress.done, progress.total or int(monitor.paused or progress.on_battery)
            )
        roomy = self.width() > ROOMY
        self.bar.setVisible(working and roomy)
        self.settings.setText(tr("Settings") if roomy else "")
        self.text.setText(error or (self._activity() if working else self._rest()))
        restyle(self.text, "role", "error" if error else "small")
        self.pause.setVisible(working or monitor.paused)
        self.rescan.setVisible(not monitor.paused and not working)
        if self.pause.property("paused") != monitor.paused:
            self.pause.setProperty("paused", monitor.paused)
            look = (
                ("play", tr("Resume indexing"))
                if monitor.paused
                else ("pause", tr("Pause indexing"))
            )
            self.pause.set_icon(*look)
        status = monitor.overview and monitor.overview.status
        skipped = status.skipped if status else 0
        self.skipped.setText(tr("{n} skipped file", "{n} skipped files", skipped))
        self.skipped.setVisible(skipped > 0)

    def _activity(self) -> str:
        progress, paused = self._monitor.progress, self._monitor.paused
        assert progress is not None
        if progress.on_battery and not paused:
            return tr("Paused until the computer is plugged in")
        doing = PHASES[progress.phase]
        if progress.phase == "embedding" and self._monitor.switch.ahead:
            doing = tr("Indexing with the new model")
        elif progress.phase == "embedding":
            doing = ANALYSING.get(progress.analyser, doing)
        parts = [tr("Paused") if paused else doing]
        if progress.total:
            done, total = wording.number(progress.done), wording.number(progress.total)
            parts.append(tr("{done} of {total}", done=done, total=total))
        elif progress.done:
            parts.append(tr("{n} found", "{n} found", progress.done))
        if progress.seconds_left is not None and not paused:
            parts.append(wording.time_left(progress.seconds_left))
        return " · ".join(parts)

    def _rest(self) -> str:
        if self._monitor.overview is None:
            return tr("Opening the library…")
        status = self._monitor.overview.status
        parts = [tr("Paused")] if self._monitor.paused else []
        parts.append(wording.photos_and_videos(status.photos, status.videos))
        if status.pending:
            parts.append(tr("{n} not indexed yet", "{n} not indexed yet", status.pending))
        if status.offline:
            parts.append(tr("{n} offline", "{n} offline", status.offline))
        return " · ".join(parts if len(parts) > 1 else [*parts, tr("up to date")])
