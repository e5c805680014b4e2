"""One library, used by several threads and processes at once."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from core.library.library import Library
from core.search.understanding.request import Request
from tests.fakes import index, names, paint

COUNTING = """
import sys, pathlib
from core.library.library import Library
print(flush=True), sys.stdin.read()
library = Library(pathlib.Path(sys.argv[1]))
for _ in range(50):
    with library.database.write() as db:
        (count,) = db.execute("SELECT count(*) FROM conversations").fetchone()
        db.execute("INSERT INTO conversations VALUES (?, '', 0, '[]')", [count + 1])
"""


def test_processes_that_start_together_migrate_once_and_lose_no_write(old):
    options = {
        "stdin": subprocess.PIPE,
        "stdout": subprocess.PIPE,
        "cwd": Path(__file__).parents[3],
    }
    command = [sys.executable, "-c", COUNTING, old]
    with subprocess.Popen(command, **options) as one, subprocess.Popen(command, **options) as two:
        one.stdout.readline(), two.stdout.readline()
        one.stdin.close(), two.stdin.close()
    assert (one.returncode, two.returncode, len(list(old.glob("*.bak")))) == (0, 0, 1)
    with closing(Library(old)) as library:
        assert library.database.rows("SELECT count(*) FROM conversations") == [(100,)]


def test_a_connection_serves_one_thread_at_a_time(stocked):
    with closing(Library(stocked)) as library, ThreadPoolExecutor(1) as other:
        with library.database.write() as db:
            db.execute("DELETE FROM files")
            assert other.submit(library.status).result().photos == 300
        assert other.submit(library.status).result().photos == 0


def test_an_open_conversation_follows_what_a_command_does(fake_workspace, tmp_path):
    paint(tmp_path / "a/red.jpg", "red"), paint(tmp_path / "b/also red.jpg", "red")
    index(fake_workspace, tmp_path / "a", tmp_path / "b")
    chat = fake_workspace.conversation()
    assert chat.ask(Request("red")).matches == 2
    (tmp_path / "a").rename(tmp_path / "c")
    with closing(Library(fake_workspace.library.directory)) as command:
        command.remove_folder(tmp_path / "b")
        command.move_folder(tmp_path / "a", tmp_path / "c")
    [result] = chat.ask(Request("red")).results
    assert result.photo.path == str(tmp_path / "c/red.jpg")


def test_query_syntax_in_a_name_or_a_message_is_plain_text(fake_workspace, tmp_path):
    name = "x'); DROP TABLE files; -- \"NEAR(a* OR %_.jpg"
    index(fake_workspace, paint(tmp_path / name[:-4] / name, "red").parent)
    answer = fake_workspace.conversation().ask(Request(f"red {name[:-4]}"))
    assert names(answer.results) == [name]
