"""Writes the library and photos of tests/releases/b5a5dc9. It runs only in that commit's checkout:

    PYTHONPATH=CHECKOUT python tests/releases/make_library.py tests/releases/b5a5dc9

It needs to write to /photos, so that the stored paths say nothing about the machine.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from core.search.history import History
from core.search.intent import Request
from core.search.stored import SavedTurn

from core.workspace import Workspace
from tests.fakes import ColourEncoder, ScriptedModel, dated, index, paint

out, photos, directory = Path(sys.argv[1]), Path("/photos"), Path(tempfile.mkdtemp())
photos.mkdir()
for year in (2019, 2021):
    for colour in ("red", "blue"):
        paint(photos / f"{colour}{year}.jpg", colour, **dated(f"{year}-07-01"))
takeout = {"photoTakenTime": {"timestamp": "1625140800"}, "favorited": True}
(photos / "blue2021.jpg.json").write_text(json.dumps(takeout))

workspace = Workspace(directory, encoder=ColourEncoder(), language=ScriptedModel())
index(workspace, photos)
for requests in (
    [Request("red"), Request("in 2019")],
    [Request(like=(str(photos / "blue2019.jpg"),))],
):
    conversation = workspace.conversation()
    for request in requests:
        conversation.ask(request)
    History(workspace.library).save(None, [SavedTurn(turn) for turn in conversation.turns])
workspace.close()

shutil.copy(directory / "library.db", out)
shutil.move(photos, out / "photos")
