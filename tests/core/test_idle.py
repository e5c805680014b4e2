import threading
from contextlib import closing

from core.search.understanding.request import Request
from core.workspace import Workspace
from models.idle import IMAGE_TOWER_SECONDS, IdleTimer
from tests.fakes import ColourEncoder, ScriptedModel, index, paint


def test_idle_models_are_unloaded(tmp_path, fake_workspace, monkeypatch):
    monkeypatch.setattr("models.idle.IMAGE_TOWER_SECONDS", 0.01)
    monkeypatch.setattr("models.idle.LANGUAGE_MODEL_SECONDS", 0.01)
    encoder, language = ColourEncoder(), ScriptedModel("add: red in snow")
    images_gone, language_gone = threading.Event(), threading.Event()
    encoder.unload_images, language.unload = images_gone.set, language_gone.set
    with closing(Workspace(tmp_path / "library", encoder=encoder, language=language)) as workspace:
        index(workspace, paint(tmp_path / "photos/red.jpg", "red").parent)
        assert images_gone.wait(60) and not language_gone.is_set()
        chat = workspace.conversation()
        chat.ask(Request("red"))
        chat.ask(Request("in snow"))
        assert language_gone.wait(60)


def test_a_model_is_not_unloaded_while_a_call_runs():
    timer, unloaded = IdleTimer(0, "complete", "unload"), threading.Event()

    def slow_line(cancel):
        watched.complete("a second caller, whose timer runs out at once")
        return str(unloaded.wait(0.2))

    model = ScriptedModel(slow_line, "quick")
    model.unload, watched = unloaded.set, timer.watching(model)
    with closing(timer):
        assert watched.complete("the first") == "False"
        assert unloaded.wait(60)


def test_an_example_photo_does_not_keep_the_image_tower_for_long(fake_workspace, tmp_path):
    unloaded = threading.Event()
    fake_workspace.encoder.unload_images = unloaded.set
    fake_workspace.conversation().look_at(str(paint(tmp_path / "outside.jpg", "red")))
    assert fake_workspace.encoder.images_encoded == 1
    assert unloaded.wait(IMAGE_TOWER_SECONDS / 2)
