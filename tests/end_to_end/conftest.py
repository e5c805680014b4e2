import json
import subprocess
import sys
from pathlib import Path

import pytest


class Command:
    """The installed command, on a library of its own."""

    def __init__(self, library):
        self.line = [str(Path(sys.executable).with_name("thatphoto")), "--library", str(library)]

    def run(self, *arguments, **options):
        command = [*self.line, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, check=False, **options)

    def json(self, *arguments):
        finished = self.run(*arguments, "--json")
        assert finished.returncode == 0, finished.stderr
        return json.loads(finished.stdout)

    def chat(self, requests, *arguments):
        lines = "".join(f"{r if isinstance(r, str) else json.dumps(r)}\n" for r in requests)
        finished = self.run("chat", "--json", *arguments, input=lines)
        assert finished.returncode == 0, finished.stderr
        return [json.loads(line) for line in finished.stdout.splitlines()]


@pytest.fixture
def thatphoto(real_models, tmp_path_factory):
    return Command(tmp_path_factory.mktemp("library"))
