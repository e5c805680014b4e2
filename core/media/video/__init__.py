"""Opens videos with PyAV, which is slow to import: only a worker that meets one loads this."""
