"""Resident memory, mapped files included, of a benchmark's process and its workers."""

import threading
from contextlib import contextmanager, suppress

import psutil

SAMPLE_SECONDS = 0.1
# Listing the workers takes far longer than reading their sizes.
SAMPLES_PER_LISTING = 10


def family():
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def resident(processes):
    sizes = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            sizes.append(process.memory_info().rss)
    return sizes


def show_memory(name, sizes=None):
    sizes = sizes or resident(family())
    each = " + ".join(f"{size / 1e9:.2f}" for size in sizes)
    print(f"{name:<44} {sum(sizes) / 1e9:.2f} GB   by process: {each}", flush=True)


@contextmanager
def showing_peak(name):
    samples, over = [resident(family())], threading.Event()

    def sample():
        while not over.is_set():
            processes = family()
            for _ in range(SAMPLES_PER_LISTING):
                samples.append(resident(processes))
                over.wait(SAMPLE_SECONDS)

    sampler = threading.Thread(target=sample, daemon=True)
    sampler.start()
    try:
        yield
    finally:
        over.set()
        sampler.join()
    show_memory(name, max(samples, key=sum))
