"""Seconds from launching the command to the window's first paint, on the library given.

python tests/benchmarks/window_start.py LIBRARY
"""

import os
import statistics
import subprocess
import sys
import time

RUNS = 5
PROBE = """
import os, time
from desktop_app.cli.main import main
from desktop_app.ui.main_window import MainWindow

def painted(window, event):
    print(time.time(), time.process_time(), flush=True)
    os._exit(0)

MainWindow.paintEvent = painted
main()
"""


def first_paint(library):
    screen = {} if os.environ.get("DISPLAY") else {"QT_QPA_PLATFORM": "offscreen"}
    # An installed copy has its modules compiled, as this one has after the first run.
    environment = os.environ | screen | {"PYTHONDONTWRITEBYTECODE": ""}
    command, started = [sys.executable, "-c", PROBE, "--library", library], time.time()
    done = subprocess.run(command, env=environment, capture_output=True, check=True)
    painted, processor = map(float, done.stdout.split())
    return painted - started, processor


if __name__ == "__main__":
    runs = [first_paint(sys.argv[1]) for _ in range(RUNS)]
    wall, processor = map(statistics.median, zip(*runs, strict=True))
    print(f"first paint after {wall:.2f} s ({processor:.2f} s of CPU), median of {RUNS}")
