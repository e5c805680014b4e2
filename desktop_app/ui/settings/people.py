"""Finding faces: its switch, its model, and forgetting everyone."""

from functools import partial

from desktop_app.ui import wording
from desktop_app.ui.people.dialogs import ask_to_forget
from desktop_app.ui.people.model import PeopleModel
from desktop_app.ui.people.notices import PROMISE, FacesSwitch, choose_model_folder
from desktop_app.ui.settings.page import Page, section
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, Label, row


class PeopleSettings(Page):
    def __init__(self, model: PeopleModel) -> None:
        super().__init__()
        self._analysis = analysis = model.analysis
        self.switch, self.progress = FacesSwitch(analysis), Label(role="small")
        self.model = Label(wrap=True)
        self.problem = Label(role="error", wrap=True)
        self.download = Button(tr("Download"), analysis.download)
        self.choose = Button(tr("Choose a folder…"), partial(choose_model_folder, self, analysis))
        self.forget = Button(tr("Forget all people…"), partial(ask_to_forget, self, model.changes))
        buttons = row(self.download, self.choose, STRETCH)
        self.fill(
            section(
                tr("Faces"),
                PROMISE,
                row(self.switch, STRETCH, self.progress),
            ),
            section(
                tr("Face model"),
                tr("With another model, all faces are found again. Names are kept."),
                self.model,
                self.problem,
                buttons,
            ),
            section(
                tr("Forget"),
                tr("Erases every face and name from the library, and turns finding faces off."),
                row(self.forget, STRETCH),
            ),
        )
        analysis.changed.connect(self._update)
        analysis.failed.connect(self.failed)
        self._update()

    def _update(self) -> None:
        analysis, state = self._analysis, self._analysis.state
        self.problem.setText(analysis.error)
        self.problem.setVisible(bool(analysis.error))
        for button in (self.download, self.choose):
            button.setEnabled(not analysis.label)
        if state is None:
            return
        status = state.status
        done = wording.analysed(status)
        self.progress.setText(done if status.ready else "")
        if analysis.label:
            self.model.setText(wording.progress(analysis.label, analysis.done, analysis.total))
        elif state.missing:
            self.model.setText(wording.problem(state.missing))
        elif state.folder:
            self.model.setText(tr("The model in {folder} is in use.", folder=state.folder))
        else:
            self.model.setText(tr("The default model is in use."))
        self.download.setText(tr("Use the default") if state.folder else tr("Download"))
        self.download.setVisible(bool(state.missing or state.folder))
