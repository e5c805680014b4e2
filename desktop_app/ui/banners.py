"""Notices that stay in view while they hold: a download, its failure, or a damaged library."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from desktop_app.ui import wording
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.model_setup import ModelSetup
from desktop_app.ui.translation import from_core, tr
from desktop_app.ui.widgets.controls import Button, Label, ProgressBar, column, frame, restyle, row


class Banners(QFrame):
    def __init__(
        self, setup: ModelSetup, monitor: LibraryMonitor, repair: Callable[[], object]
    ) -> None:
        super().__init__()
        self.repair = Button(tr("Repair…"), repair)
        words = column(
            Label(tr("The library’s index is damaged"), "strong", wrap=True),
            Label(
                tr("Your photos are not affected. Nothing is saved until it is repaired."),
                "small",
                wrap=True,
            ),
            spacing=5,
        )
        layout = row(words, self.repair, margins=(14, 10, 14, 12))
        layout.setStretchFactor(words, 1)
        damage = frame("banner", layout)
        damage.setProperty("failed", True)
        damage.hide()
        self.setLayout(column(damage, SetupBanner(setup), spacing=0))
        monitor.damaged.connect(damage.show)


class SetupBanner(QFrame):
    def __init__(self, setup: ModelSetup) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._setup = setup
        self.title = Label(role="strong", wrap=True)
        self.detail = Label(role="small", wrap=True)
        self.advice = Label(role="small", wrap=True)
        self.bar = ProgressBar()
        self.retry = Button(tr("Retry"), setup.start)
        self._dismiss = Button(tr("Not now"), setup.dismiss, "flat")
        layout = row(margins=(14, 10, 14, 12))
        layout.addLayout(column(self.title, self.detail, self.bar, self.advice, spacing=5), 1)
        layout.addWidget(self._dismiss)
        layout.addWidget(self.retry)
        self.setLayout(layout)
        self.hide()
        setup.changed.connect(self._update)

    def _update(self) -> None:
        setup, failed = self._setup, bool(self._setup.error)
        texts = _failure(setup) if failed else _progress(setup)
        for label, text in zip((self.title, self.detail, self.advice), texts, strict=True):
            label.setText(text)
            label.setVisible(bool(text))
        self.bar.set_progress(setup.done, setup.total)
        self.bar.setVisible(not failed)
        self.retry.setVisible(failed)
        self._dismiss.setVisible(failed and setup.can_search)
        restyle(self, "failed", failed)
        self.setVisible(failed or bool(setup.task))


def _progress(setup: ModelSetup) -> tuple[str, str, str]:
    step = from_core(setup.label)
    if setup.label.startswith("Downloading") and setup.total:
        done, total = map(wording.file_size, (setup.done, setup.total))
        step = tr("{doing} · {done} of {total}", doing=step, done=done, total=total)
    advice = (
        tr("Searching works without it. It makes follow-ups more exact.")
        if setup.can_search
        else tr(
            "This is needed once. Meanwhile you can browse, and search by date, place or folder."
        )
    )
    return wording.progress(setup.task, setup.done, setup.total), step, advice


def _failure(setup: ModelSetup) -> tuple[str, str, str]:
    advice = []
    if setup.awaits_network:
        advice.append(tr("The download goes on by itself when the connection is back."))
    if setup.can_search:
        title = tr(
            "Search works, but follows the conversation less well without the language model"
        )
    else:
        title = tr("The search model could not be set up")
        advice.append(tr("You can still browse, and search by date, place or folder."))
    return title, setup.error, wording.sentences(*advice)
