"""The Start menu's shortcut. The registry's part is tested on every system."""

import sys

from desktop_app.integration import shortcut

if sys.platform == "win32":

    def test_a_shortcut_keeps_names_outside_the_code_page(tmp_path):
        path = tmp_path / "Zoë 李" / "ThatPhoto.lnk"
        shortcut.write(path, sys.executable, "launch --library Жук", str(tmp_path / "李.ico"))
        for text in ("launch --library Жук", "李.ico"):
            assert text.encode("utf-16-le") in path.read_bytes()
