"""What is shown in place of the window when the library cannot be opened."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QLayout

from core.doctor import Repair, repair
from desktop_app.ui import wording
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, Label, Logo, ProgressBar, column, row
from desktop_app.ui.worker import Worker


class _Problem(QDialog):
    def __init__(self, title: str, advice: str, reason: str) -> None:
        super().__init__()
        self.title, self.advice = Label(title, "title"), Label(advice, wrap=True)
        self.reason = Label(wording.sentence(reason), "small", wrap=True)
        self.advice.setFixedWidth(420)
        self.quit = Button(tr("Quit"), self.reject)
        self._buttons = row(STRETCH, self.quit)
        words = column(self.title, self.advice, self.reason, self._buttons, spacing=12)
        layout = row(column(Logo(64), STRETCH), words, spacing=18, margins=(22, 22, 24, 20))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.setWindowTitle("ThatPhoto")


class FailureDialog(_Problem):
    def __init__(self, reason: str) -> None:
        hint = tr("“thatphoto doctor” in a terminal checks the library and the installation.")
        super().__init__(tr("ThatPhoto could not start"), wording.problem(reason), hint)


class RepairDialog(_Problem):
    """Accepted once the library can be opened."""

    def __init__(self, directory: Path, reason: str) -> None:
        super().__init__(
            tr("The library needs repair"),
            tr(
                "ThatPhoto’s index is damaged. Your photos are not affected. Repairing sets the "
                "damaged file aside, keeps what can be read from it, and indexes the rest again."
            ),
            tr("The cause: {reason}.", reason=wording.from_core(reason)),
        )
        self._directory = directory
        self._worker = Worker(self, "repair")
        self._bar = ProgressBar()
        self._bar.set_progress(0, 0)
        self.repair = Button(tr("Repair"), self._start, "primary")
        self.proceed = Button(tr("Open the library"), self.accept, "primary")
        self._buttons.insertWidget(0, self._bar, 2)
        self._buttons.addWidget(self.repair)
        self._buttons.addWidget(self.proceed)
        self.proceed.hide()
        self._working(False)
        self.finished.connect(self._worker.stop)

    def _start(self) -> None:
        self._working(True)
        self.reason.setText(tr("Repairing. A large library takes about a minute."))
        self._worker.submit(partial(repair, self._directory), self._repaired, self._failed)

    def _working(self, working: bool) -> None:
        self._bar.setVisible(working)
        self.repair.setEnabled(not working)
        self.repair.setFocus()

    def _repaired(self, result: Repair | None) -> None:
        self.title.setText(tr("The library is ready"))
        summary = wording.from_core(result.summary()) if result else ""
        self.advice.setText(summary or tr("Nothing is wrong with it now."))
        for widget in (self._bar, self.reason, self.repair):
            widget.hide()
        self.proceed.show()
        self.proceed.setFocus()

    def _failed(self, reason: str) -> None:
        self._working(False)
        self.reason.setText(tr("The repair did not finish. {reason}", reason=reason))
