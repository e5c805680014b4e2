"""With the models present, no process of ours opens a socket to another host."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import psutil

from tests.texts import drawn

# Python runs this at the start of every process, so it also covers the workers.
WITNESS = """
import _socket, os, sys

def note(*what):
    with open(os.path.join(os.path.dirname(__file__), "seen"), "a") as log:
        print(*what, file=log)

def audit(event, arguments):
    if event == "socket.__new__":
        if arguments[1] in (_socket.AF_INET, _socket.AF_INET6):
            note("socket")
    elif event.startswith(("socket.getaddr", "socket.gethostby", "socket.getname")):
        note("look-up", arguments[0])
    elif event == "import" and arguments[0] in ("PySide6", "torch", "huggingface_hub"):
        note("import", arguments[0])

note("started", *(word for word in sys.orig_argv if word.endswith(".worker")))
sys.addaudithook(audit)
"""


def tracer(log):
    """strace sees even the briefest socket, where it is installed and allowed to trace."""
    line = ["strace", "-f", "--seccomp-bpf", "-qq", "-e", "trace=socket", "-o", str(log)]
    works = shutil.which("strace") and subprocess.run([*line, "true"], check=False).returncode == 0
    log.write_text("")
    return line if works else []


def watched(command, folder, typed=""):
    """The command's output, and the sockets that it or its children were seen to hold.

    Compiled code is beyond the audit hook, so the system is asked as well.
    """
    (folder / "sitecustomize.py").write_text(WITNESS)
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    environment = os.environ | {"PYTHONPATH": path, "THATPHOTO_DEVICE": "cpu"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    sockets, trace = set(), folder / "trace"
    command = [*tracer(trace), *command]
    with psutil.Popen(command, env=environment, **pipes) as process, ThreadPoolExecutor() as pool:
        talk = pool.submit(process.communicate, typed)
        while wait([talk], timeout=0.03).not_done:
            with suppress(psutil.Error):
                for member in (process, *process.children(recursive=True)):
                    sockets.update(member.net_connections("inet"))
            if sockets:
                (folder / "noticed").touch()
    assert process.returncode == 0, command
    sockets.update(line for line in trace.read_text().splitlines() if "AF_INET" in line)
    return talk.result()[0], sockets


def test_both_observers_notice_a_socket_in_a_child(tmp_path):
    listen = f"""
import os, socket, time
with socket.create_server(("127.0.0.1", 0)):
    for _ in range(3000):
        time.sleep(0 if os.path.exists({str(tmp_path / "noticed")!r}) else 0.02)
"""
    parent = "import subprocess, sys; subprocess.run([sys.executable, '-c', sys.argv[1]])"
    _, sockets = watched([sys.executable, "-c", parent, listen], tmp_path)
    assert sockets and "socket" in (tmp_path / "seen").read_text().splitlines()


def test_onnx_runtime_keeps_no_reports_to_send(tmp_path):
    """It would upload them only after some seconds, but its queue and device id appear at once."""
    environment = os.environ | {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    del environment["ORT_DISABLE_TELEMETRY"]
    subprocess.run([sys.executable, "-c", "import core, onnxruntime"], env=environment, check=True)
    assert list(tmp_path.iterdir()) == []


def test_with_the_models_present_nothing_needs_network_qt_or_torch(
    thatphoto, photo_folder, face_models, tmp_path
):
    def run(*arguments, typed=""):
        output, sockets = watched([*thatphoto.line, *arguments, "--json"], tmp_path, typed)
        assert not sockets, arguments
        return [json.loads(line) for line in output.splitlines()]

    run("models", "use", face_models)
    run("models", "download")
    sign = photo_folder / "sign.png"
    drawn("CAT", "Harbour", size=(300, 260), letters=60).save(sign)
    assert run("index", photo_folder)[0]["embedded"] == 9
    assert run("info", sign)[0][0]["text"] == "CAT\nHarbour"
    [found] = run("search", "a cat")
    cat, word = found["results"][:2]
    assert found["matches"] == 2 and cat["path"].endswith("cat.png") and word["text"] == "CAT"
    requests = [
        {"say": "a cat"},
        {"say": "asleep"},
        {"say": "but at dusk", "like": [str(photo_folder / "rocket.jpg")], "new": True},
    ]
    _, rewritten, reasoned = run("chat", typed="".join(f"{json.dumps(r)}\n" for r in requests))
    assert "rewrite" in rewritten["stages"] and "reason" in reasoned["stages"]
    assert run("people")[0]
    [report] = run("doctor")
    assert sum(check["detail"].endswith(" runs") for check in report["checks"]) == 3

    seen = (tmp_path / "seen").read_text().splitlines()
    assert "started models.language.worker" in seen
    assert [line for line in seen if not line.startswith("started")] == []
