import os
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(scope="session")
def shared():
    """The evaluation data beside the checkout. CI has it, so there its absence is a failure."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "labels").is_dir():
        if os.environ.get("THATPHOTO_REQUIRE_SHARED"):
            pytest.fail(f"the evaluation data is missing from {folder}")
        pytest.skip("needs the evaluation data in ../shared")
    return folder
