"""Everything the front ends share. No Qt."""

import os

# OpenBLAS's idle threads otherwise spin for a tenth of a second, and slow the next model by half.
# It reads this when NumPy is first imported.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")

# ONNX Runtime reports to Microsoft from the moment it loads, even after disable_telemetry_events().
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
