import os

import pytest
from PIL import Image

from core.media.metadata.reader import read_metadata
from core.media.metadata.sidecars import find_sidecars
from tests.tags import FILE_TIME


@pytest.fixture
def read(tmp_path):
    """Saves a photo with the given tags and sidecars, and reads it as the scanner would."""

    def read(name="photo.jpg", beside=None, **options):
        path = tmp_path / "home/me/Pictures" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (48, 32)).save(path, **options)
        os.utime(path, (FILE_TIME.timestamp(),) * 2)
        for sidecar, content in (beside or {}).items():
            path.with_name(sidecar).write_bytes(content)
        return read_metadata(str(path), find_sidecars(path.name, set(os.listdir(path.parent))))

    return read
