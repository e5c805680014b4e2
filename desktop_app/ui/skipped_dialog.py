"""The files that could not be read, and why."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QDialog, QHeaderView, QTreeView, QWidget

from core.values import Skipped
from desktop_app.ui import wording
from desktop_app.ui.library_monitor import LibraryMonitor
from desktop_app.ui.translation import tr
from desktop_app.ui.widgets.controls import STRETCH, Button, Label, column, row

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class _Files(QAbstractTableModel):
    files: Sequence[Skipped] = ()

    def replace(self, files: Sequence[Skipped]) -> None:
        if files != self.files:
            self.beginResetModel()
            self.files = files
            self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.files)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 2

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        return (tr("File"), tr("Reason"))[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        file = self.files[index.row()]
        text = wording.from_core(file.reason) if index.column() else file.path
        if role == Role.ToolTipRole:
            return wording.tooltip(text)
        return wording.plain(text) if role == Role.DisplayRole else None


class SkippedDialog(QDialog):
    def __init__(self, parent: QWidget, monitor: LibraryMonitor) -> None:
        super().__init__(parent)
        self._monitor = monitor
        self.files = _Files(self)
        table = QTreeView(rootIsDecorated=False, uniformRowHeights=True)
        table.setObjectName("skipped")
        table.setModel(self.files)
        table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.setAccessibleName(tr("Skipped files"))
        self._note = note = Label(role="muted", wrap=True)
        done = row(STRETCH, Button(tr("Done"), self.accept, "primary"))
        title = Label(tr("Skipped files"), "title")
        self.setLayout(column(title, note, table, done, spacing=10, margins=(22, 18, 22, 18)))
        self.setWindowTitle(tr("Skipped files"))
        self.resize(780, 420)
        self._show(())
        monitor.skipped_listed.connect(self._show)
        monitor.changed.connect(self._reload)

    def open(self) -> None:
        super().open()
        self._reload()

    def _show(self, files: Sequence[Skipped]) -> None:
        self.files.replace(files)
        self._note.setText(
            tr("These are left out of searches, and tried again when they change.")
            if files
            else tr(
                "Nothing was skipped. Files that cannot be read are listed here, with the reason."
            )
        )

    def _reload(self) -> None:
        if self.isVisible():
            self._monitor.list_skipped()
