"""A graph whose 8-bit weights are left where they lie in its file."""

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from models.encoders import int8, mapped_graph
from models.encoders.siglip_onnx import open_session

INPUTS = np.random.default_rng(0).standard_normal((3, 256), "f4")


def write(path, seed):
    weights = np.random.default_rng(seed).standard_normal((256, 256), "f4")
    ends = [[helper.make_tensor_value_info(name, TensorProto.FLOAT, None)] for name in "xy"]
    node, stored = helper.make_node("MatMul", "xw", "y"), numpy_helper.from_array(weights, "w")
    graph = helper.make_graph([node], "layer", *ends, [stored])
    model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", 20)])
    int8.quantise(model)
    path.write_bytes(model.SerializeToString())
    return path


def run(path):
    return open_session(path).run(None, {"x": INPUTS})[0]


def test_it_is_small_gives_the_same_and_follows_a_new_export(tmp_path):
    for seed in (1, 2):
        graph = write(tmp_path / "text.onnx", seed)
        lean = mapped_graph.mapped(graph)
        assert lean.stat().st_size < graph.stat().st_size / 4
        assert np.array_equal(run(lean), run(graph))
        assert set(tmp_path.iterdir()) == {graph, lean}


def test_the_graph_itself_serves_where_nothing_can_be_written(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    monkeypatch.setattr(mapped_graph, "replacing", refuse)
    assert mapped_graph.mapped(graph := write(tmp_path / "text.onnx", 1)) == graph
