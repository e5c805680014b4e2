"""Commands with their keys, for menus."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

Keys = str | QKeySequence.StandardKey


def action(owner: QWidget, text: str, run: Callable[[], object], *keys: Keys) -> QAction:
    made = QAction(text, owner)
    sequences = (
        [QKeySequence(each)] if isinstance(each, str) else QKeySequence.keyBindings(each)
        for each in keys
    )
    # The same keys twice would be ambiguous, and then work for neither.
    unique = {sequence.toString(): sequence for each in sequences for sequence in each}
    made.setShortcuts(list(unique.values()))
    made.triggered.connect(lambda: run())
    return made
