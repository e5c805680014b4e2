"""Everything the front ends share. No Qt."""

import os

import models  # noqa: F401  It turns the libraries' telemetry off.

# OpenBLAS's idle threads otherwise spin for a tenth of a second, and slow the next model by half.
# It reads this when NumPy is first imported.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
