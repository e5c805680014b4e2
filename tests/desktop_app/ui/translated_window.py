"""What test_translation.py runs in each language."""

import re

import pytest
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QMenu

from desktop_app.ui import help_dialogs, translation

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
WORDS = {
    "de": ("Alle Fotos", "12 Fotos · aktuell", "Einstellungen", "Neue Suche", "Abbrechen"),
    "es": ("Todas las fotos", "12 fotos · al día", "Ajustes", "Nueva búsqueda", "Cancelar"),
    "fr": ("Toutes les photos", "12 photos · à jour", "Paramètres", "Quitter", "Annuler"),
    "zh": ("所有照片", "12 张照片 · 已是最新", "设置", "新搜索", "取消"),
}


def test_the_window_speaks_the_language(qapp, open_window, colours):
    translation.install(qapp)
    user = open_window(colours)
    user.wait_until_indexed(12)
    all_photos, status, settings, command, cancel = WORDS[translation.language()]
    window = user.window
    assert user.rows()[all_photos] == 12
    user.settle(lambda: window.status.text.text() == status)
    user.say("red")
    assert user.names()[0].startswith("red")
    keys = help_dialogs.Keys(window)
    assert command in [label.text() for label in keys.findChildren(QLabel)]

    for menu in (window.menuBar(), *window.menuBar().findChildren(QMenu)):
        texts = " ".join(action.text() for action in menu.actions())
        letters = re.findall(r"&(\w)", texts.lower())
        assert len(letters) == len(set(letters)), texts

    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert cancel in buttons.buttons()[0].text().replace("&", "")

    [folders] = [
        action
        for menu in window.menuBar().findChildren(QMenu)
        for action in menu.actions()
        if action.shortcut().toString() == "Ctrl+Shift+O"
    ]
    folders.trigger()
    user.settle(window.settings.folders.isVisible)
    assert window.settings.windowTitle() == settings
