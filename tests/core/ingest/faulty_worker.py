"""The decoding worker, with faults that a file's name brings on. An argument caps its memory."""

import ctypes
import os
import sys
import time
from functools import partial

from core.media import worker


def faulty(function, stage):
    def run(path, *arguments):
        name = os.path.basename(path)
        if name.startswith(f"{stage}-crash"):
            crash()
        if name.startswith(f"{stage}-freeze"):
            open(f"{path}.frozen", "w").close()
            freeze()  # Keeps the interpreter's lock, as some decoders do.
        while name.startswith(f"{stage}-spin"):
            time.monotonic()
        return function(path, *arguments)

    return run


if sys.platform == "win32":
    # There, ctypes turns a bad address into an exception.
    crash, freeze = partial(os._exit, 139), partial(ctypes.PyDLL("kernel32").Sleep, 3600_000)
else:
    import resource

    crash, freeze = partial(ctypes.string_at, 0), partial(ctypes.PyDLL(None).sleep, 3600)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    for cap in map(int, sys.argv[1:]):
        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
worker.read_evidence = faulty(worker.read_evidence, "header")
worker.open_regular = faulty(worker.open_regular, "read")
worker.decode = faulty(worker.decode, "decode")
worker.main()
