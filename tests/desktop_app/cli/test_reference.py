import runpy
from pathlib import Path


def test_the_command_reference_is_current():
    script = runpy.run_path(str(Path(__file__).parents[3] / "packaging/cli_reference.py"))
    written = script["PAGE"].read_text(encoding="utf-8")
    assert "## thatphoto folders move" in written
    assert written == script["reference"](), "run `python packaging/cli_reference.py`"
