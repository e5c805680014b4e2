"""Neural models. They see tensors and text, never the library."""

import os

# Each library reads its switch as it loads, and the processes that we start inherit them.
# ONNX Runtime reports to Microsoft from that moment, even after disable_telemetry_events().
os.environ.update(
    ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1", HF_XET_TELEMETRY_ENABLED="0"
)

# OpenBLAS's idle threads otherwise spin for a tenth of a second, and slow the next model by half.
# It reads this when NumPy is first imported.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
