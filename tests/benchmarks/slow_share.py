"""The decoding worker behind a simulated share. Its argument is a file that logs each read.

Every call takes 10 ms, and all workers share one wire of 20 MB/s.
"""

import fcntl
import io
import os
import sys
import time

from core.media import opening, worker

CALL_SECONDS, BYTES_PER_SECOND = 0.01, 20e6


def delayed(function):
    return lambda *arguments: time.sleep(CALL_SECONDS) or function(*arguments)


class SharedFile(io.FileIO):
    def readinto(self, buffer):
        count = delayed(super().readinto)(buffer)
        with open(sys.argv[1], "a") as wire:
            fcntl.flock(wire, fcntl.LOCK_EX)
            time.sleep(count / BYTES_PER_SECOND)
            print(count, file=wire)
        return count

    readall = io.RawIOBase.readall
    read = io.RawIOBase.read


if __name__ == "__main__":
    os.stat, os.fstat, os.open = map(delayed, (os.stat, os.fstat, os.open))
    opening.open = lambda path, _, size, opener: io.BufferedReader(
        SharedFile(path, opener=opener), size
    )
    worker.main()
