"""Where each model runs, and the note for when one has had to leave the graphics card."""

from collections.abc import Mapping

from PySide6.QtWidgets import QGridLayout, QWidget

from desktop_app.ui import wording
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import Label
from models.placement import Cause, Place

_MODELS = {
    "photos": tr("Indexing photos"),
    "descriptions": tr("Reading descriptions"),
    "language": tr("Language model"),
    "ranking": tr("Ranking photos (CAST)"),
    "faces": tr("Finding faces"),
    "text": tr("Reading text in photos"),
}
_CAUSES: dict[Cause, str] = {
    "full": tr("The graphics card is out of memory."),
    "old": tr("The graphics card or its driver is too old."),
    "lacking": tr("The graphics card cannot do all that is needed."),
    "absent": tr("The chosen graphics card is not available."),
    "failed": tr("The graphics card has failed."),
}
_MAKES = {"cuda": "CUDA", "mps": "Metal", "vulkan": "Vulkan", "rocm": "ROCm", "sycl": "SYCL"}


def fall_back_note(cause: Cause) -> str:
    return wording.sentences(_CAUSES[cause], tr("The processor has taken over. Nothing is lost."))


class Places(QWidget):
    """A line for each model."""

    def __init__(self) -> None:
        super().__init__()
        self.labels = {part: Label(role="small", wrap=True) for part in _MODELS}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(3)
        for row, (part, name) in enumerate(_MODELS.items()):
            grid.addWidget(Label(name, "small"), row, 0)
            grid.addWidget(self.labels[part], row, 1)
        grid.setColumnStretch(1, 1)

    def show_places(self, places: Mapping[str, Place | None]) -> None:
        for part, place in places.items():
            self.labels[part].setText(_described(place))


def _described(place: Place | None) -> str:
    if place is None:
        return tr("Has not run yet")
    if place.device != "cpu":
        return tr("Graphics card ({make})", make=_MAKES.get(place.device, place.device))
    return " · ".join([tr("Processor"), *([_CAUSES[place.cause]] if place.cause else [])])
