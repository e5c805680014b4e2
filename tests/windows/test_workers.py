"""Workers as Windows starts them: from a virtual environment, and with pipes that block."""

import json
import subprocess
import sys

from models import programs

WORKER = """
import json, os, sys, threading, queue
from models import programs

requests, answers = programs.pipes()
inbox = queue.SimpleQueue()
threading.Thread(target=lambda: [*map(inbox.put, requests)], daemon=True).start()
inbox.get()
import numpy, scipy.linalg, onnxruntime, cv2
os.write(1, b"what a library prints")
about = {"pid": os.getpid(), "prefix": sys.prefix, "input": os.read(0, 1).decode()}
answers.write(json.dumps(about).encode() + b"\\n")
answers.flush()
os._exit(0)
"""


def test_a_worker_is_the_process_that_we_hold_and_loads_libraries_while_it_listens():
    pipe = subprocess.PIPE
    command = [sys.executable, "-c", WORKER]
    with programs.start(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as worker:
        try:
            worker.stdin.write(b"begin\n")
            worker.stdin.flush()
            about = json.loads(worker.stdout.readline())
        finally:
            worker.kill()
    assert about == {"pid": worker.pid, "prefix": sys.prefix, "input": ""}
