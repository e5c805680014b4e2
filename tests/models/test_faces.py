"""OpenCV's own code on tiny networks of the published shapes, and dlib's real models."""

from importlib.metadata import distributions

import numpy as np
import onnx
import pytest
import skimage.data
from onnx import helper, numpy_helper
from PIL import Image

from models import manifest
from models.errors import ModelError
from models.faces.model import FaceModel
from models.storage import silent
from tests.hub import in_place_of_the_hub

LANDMARKS = [-0.5, -0.5, 1.5, -0.5, 0.5, 0.5, -0.3, 1.5, 1.3, 1.5]


def save(path, side, nodes, constants, outputs):
    def tensor(name, shape):
        return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)

    values = [numpy_helper.from_array(value, name) for name, value in constants.items()]
    ends = [tensor("input", [1, 3, side, side])], [tensor(name, None) for name in outputs]
    graph = helper.make_graph(nodes, "tiny", *ends, values)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 11)])
    onnx.save(onnx.shape_inference.infer_shapes(model), path)


@pytest.fixture
def opencv(tmp_path):
    """Any red cell of 32 pixels is a face, and a face's vector is its colour."""
    detector, recogniser = manifest.face_models()[0].files
    nodes, constants, outputs = [], {}, []
    for stride in (8, 16, 32):
        window = {"kernel_shape": [stride] * 2, "strides": [stride] * 2}
        nodes.append(helper.make_node("AveragePool", ["input"], [f"cells{stride}"], **window))
        heads = {"cls": [0], "obj": [1], "bbox": [0.5, 0.5, 1.4, 1.4], "kps": LANDMARKS}
        for head, bias in heads.items():
            name, weights = f"{head}_{stride}", np.zeros((len(bias), 3, 1, 1), np.float32)
            weights[0, :, 0, 0] = [-1 / 255, 0, 1 / 255] if name == "cls_32" else 0
            constants |= {f"w{name}": weights, f"b{name}": np.array(bias, np.float32)}
            nodes += [
                helper.make_node(
                    "Conv",
                    [f"cells{stride}", f"w{name}", f"b{name}"],
                    [f"c{name}"],
                    kernel_shape=[1, 1],
                ),
                helper.make_node("Transpose", [f"c{name}"], [name], perm=[0, 2, 3, 1]),
            ]
            outputs.append(name)
    save(tmp_path / detector, 640, nodes, constants, outputs)
    nodes = [
        helper.make_node("GlobalAveragePool", ["input"], ["colour"]),
        helper.make_node("Conv", ["colour", "w"], ["wide"], kernel_shape=[1, 1]),
        helper.make_node("Flatten", ["wide"], ["fc1"]),
    ]
    weights = {"w": np.eye(128, 3, dtype=np.float32).reshape(128, 3, 1, 1)}
    save(tmp_path / recogniser, 112, nodes, weights, ["fc1"])
    return FaceModel.named(str(tmp_path))


def test_opencv_gets_each_pictures_size_colours_and_landmarks_right(opencv):
    for size, cell in (((2240, 1680), (1920, 640, 1984, 704)), ((300, 320), (64, 192, 96, 224))):
        image = Image.new("RGB", size)
        assert opencv.find(image) == []
        image.paste("red", cell)
        [face] = opencv.find(image)
        centre = np.add(face.box[:2], np.divide(face.box[2:], 2)) * size
        assert centre == pytest.approx(np.add(cell[:2], cell[2:]) / 2, abs=2)
        assert face.vector[:3] == pytest.approx([1, 0, 0], abs=0.01)


def test_only_the_headless_opencv_is_installed():
    installed = {each.name for each in distributions() if each.name.startswith("opencv")}
    assert installed == {"opencv-python-headless"}


def test_dlib_finds_a_face_from_a_close_up_to_a_crowd_of_twelve_megapixels(face_models):
    model, portrait = FaceModel.named(str(face_models)), Image.fromarray(skimage.data.astronaut())
    [face] = model.find(portrait)
    [close] = model.find(portrait.crop((155, 40, 295, 200)).resize((1400, 1600)))
    assert face.vector @ close.vector > model.entry.same
    crowd = Image.new("RGB", (4000, 3000), "grey")
    for left in (0, 1400, 2800):
        crowd.paste(portrait.resize((900, 900)), (left, 1000))
    assert len(model.find(crowd.reduce(2))) == 3
    assert model.find(Image.fromarray(skimage.data.rocket())) == []
    assert model.find(Image.new("RGB", (1, 900))) == []


def test_a_folder_says_which_file_it_lacks_or_cannot_load(tmp_path):
    first, second = manifest.face_models()[1].files
    assert FaceModel.named(str(tmp_path)) is None
    (tmp_path / first).write_text("not a model")
    with pytest.raises(ModelError, match=f"{second} is not in"):
        FaceModel.named(str(tmp_path)).prepare(silent)
    (tmp_path / second).write_text("not a model")
    with pytest.raises(ModelError, match="cannot load the face model"):
        FaceModel.named(str(tmp_path)).prepare(silent)


def test_the_default_model_comes_from_its_two_repositories(opencv, tmp_path, monkeypatch):
    model = FaceModel(manifest.face_models()[0])
    files = {name: (opencv.folder / name).read_bytes() for name in model.entry.files}
    with in_place_of_the_hub(files, tmp_path, monkeypatch) as hub:
        assert "models download" in model.missing()
        model.prepare(silent)
        assert model.missing() is None
    asked = {path.partition("/resolve/")[0][1:] for path, _ in hub.requests if "/resolve/" in path}
    assert asked == set(model.entry.repositories)
