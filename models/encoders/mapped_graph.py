"""Lets ONNX Runtime map a graph's 8-bit weights, which it would otherwise copy twice over."""

from contextlib import suppress
from pathlib import Path

from models.storage import replacing


def mapped(graph: Path) -> Path:
    """The same graph with references into its own file, or itself if that cannot be written."""
    status = graph.stat()
    lean = graph.with_suffix(f".{status.st_size}-{status.st_mtime_ns}.mapped")
    if not lean.exists():
        with (
            suppress(OSError),
            replacing(lean, durable=True) as partial,
            partial.open("wb") as file,
        ):
            for outdated in graph.parent.glob(f"{graph.stem}.*.mapped"):
                outdated.unlink()
            file.write(_with_references(graph))
    return lean if lean.exists() else graph


def _with_references(graph: Path) -> bytes:
    import onnx

    stored, offset = graph.read_bytes(), 0
    model = onnx.load_from_string(stored)
    for tensor in model.graph.initializer:
        # Wider numbers would have to be aligned in the file.
        if tensor.data_type == onnx.TensorProto.INT8 and (weights := tensor.raw_data):
            offset = stored.index(weights, offset)
            onnx.external_data_helper.set_external_data(tensor, graph.name, offset, len(weights))
            tensor.ClearField("raw_data")
    return bytes(model.SerializeToString())
