"""Neural models. They see tensors and text, never the library."""

import os

# Each library reads its switch as it loads, and the processes that we start inherit them.
# ONNX Runtime reports to Microsoft from that moment, even after disable_telemetry_events().
os.environ.update(
    ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1", HF_XET_TELEMETRY_ENABLED="0"
)
