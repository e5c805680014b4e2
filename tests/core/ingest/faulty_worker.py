"""The decoding worker, with faults that a file's name brings on. An argument caps its memory."""

import ctypes
import os
import resource
import sys
import time

from core.media import worker


def faulty(function, stage):
    def run(path, *arguments):
        name = os.path.basename(path)
        if name.startswith(f"{stage}-crash"):
            ctypes.string_at(0)
        if name.startswith(f"{stage}-freeze"):
            open(f"{path}.frozen", "w").close()
            ctypes.PyDLL(None).sleep(3600)  # Keeps the interpreter's lock, as some decoders do.
        while name.startswith(f"{stage}-spin"):
            time.monotonic()
        return function(path, *arguments)

    return run


resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
for cap in map(int, sys.argv[1:]):
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
worker.read_evidence = faulty(worker.read_evidence, "header")
worker.open_regular = faulty(worker.open_regular, "read")
worker.decode = faulty(worker.decode, "decode")
worker.main()
