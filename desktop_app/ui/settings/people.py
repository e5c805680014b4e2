"""Finding faces: its switch, its model, and forgetting everyone."""

from functools import partial

from desktop_app.ui import wording
from desktop_app.ui.people.dialogs import ask_to_forget
from desktop_app.ui.people.model import PeopleModel
from desktop_app.ui.people.notices import PROMISE, FacesSwitch, choose_model_folder
from desktop_app.ui.settings.page import Page, section
from desktop_app.ui.widgets.controls import STRETCH, Button, Label, row


class PeopleSettings(Page):
    def __init__(self, model: PeopleModel) -> None:
        super().__init__()
        self._analysis = analysis = model.analysis
        self.switch, self.progress = FacesSwitch(analysis), Label(role="small")
        self.model = Label(wrap=True)
        self.problem = Label(role="error", wrap=True)
        self.download = Button("Download", analysis.download)
        self.choose = Button("Choose a folder…", partial(choose_model_folder, self, analysis))
        self.forget = Button("Forget all people…", partial(ask_to_forget, self, model.changes))
        buttons = row(self.download, self.choose, STRETCH)
        self.fill(
            section(
                "Faces",
                PROMISE,
                row(self.switch, STRETCH, self.progress),
            ),
            section(
                "Face model",
                "With another model, all faces are found again. Names are kept.",
                self.model,
                self.problem,
                buttons,
            ),
            section(
                "Forget",
                "Erases every face and name from the library, and turns finding faces off.",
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
        done = f"{status.done:,} of {status.done + status.pending:,} done"
        self.progress.setText(done if status.ready else "")
        if analysis.label:
            self.model.setText(wording.progress(analysis.label, analysis.done, analysis.total))
        elif state.missing:
            self.model.setText(wording.sentence(state.missing))
        elif state.folder:
            self.model.setText(f"The model in {state.folder} is in use.")
        else:
            self.model.setText("The default model is in use.")
        self.download.setText("Use the default" if state.folder else "Download")
        self.download.setVisible(bool(state.missing or state.folder))
