"""The window before its models have arrived."""

import threading

import pytest

from desktop_app.ui.banners import SetupBanner
from desktop_app.ui.photos.thumbnails import Thumbnails
from models.errors import NetworkError
from tests.desktop_app.ui.background import PATIENCE_SECONDS

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")

RED = [f"red{number}.jpg" for number in range(4)]


@pytest.fixture
def arrival(fake_workspace, monkeypatch):
    """The encoder is on its way until this is set."""
    arrived, encoder = threading.Event(), fake_workspace.encoder
    encoder.is_ready = False

    def download(report):
        while not arrived.wait(0.01):
            report("Downloading some/model", 1, 4)
        encoder.is_ready = True

    monkeypatch.setattr(encoder, "prepare", download)
    return arrived


@pytest.fixture
def newcomer(arrival, open_window, colours):
    user = open_window(colours)
    user.until(lambda: len(user.names()) == 12)
    return user


def test_photos_are_shown_and_filtered_while_the_encoder_is_on_its_way(newcomer):
    thumbnails = newcomer.window.results.findChild(Thumbnails)
    newcomer.until(lambda: all(map(thumbnails.get, newcomer.photos()[:4])))
    newcomer.say("in 2019")
    assert sorted(newcomer.names()) == ["blue1.jpg", "green1.jpg", "red1.jpg"]
    assert not newcomer.window.session.current.answer.awaits_encoder


def test_a_description_waits_for_the_encoder_and_then_completes_by_itself(newcomer, arrival):
    window = newcomer.window
    newcomer.type("red")
    newcomer.until(lambda: window.results.header.subtitle.text() == "Waiting for the search model")
    turn = window.session.current
    assert "has not arrived yet" in turn.reply and "Dates, places and folders" in turn.reply
    arrival.set()
    newcomer.settle(lambda: turn.answer.searched == 12 and sorted(newcomer.names()[:4]) == RED)
    assert turn.answer.matches == 4 and "arrived" not in turn.reply


def test_meanwhile_its_filters_already_work_and_a_follow_up_is_kept(newcomer, arrival):
    newcomer.say("red in 2019")
    assert len(newcomer.names()) == 3 and "Meanwhile" in newcomer.window.session.current.reply
    newcomer.say("in 2020 instead")
    turn = newcomer.window.session.current
    arrival.set()
    newcomer.settle(lambda: turn.answer.searched == 12)
    assert newcomer.names()[0] == "red2.jpg"


def test_nothing_is_counted_that_could_not_be_compared(newcomer):
    newcomer.say("how many photos of red things do I have?")
    assert "has not arrived yet" in newcomer.window.session.current.error


def test_a_follow_up_is_rewritten_once_the_language_model_is_there(
    open_window, colours, fake_workspace, monkeypatch
):
    arrived, model = threading.Event(), fake_workspace.language

    def download(report):
        assert arrived.wait(PATIENCE_SECONDS)
        model.lines = ["add red car"] * 20

    monkeypatch.setattr(model, "prepare", download)
    user = open_window(colours)
    user.until(lambda: len(user.names()) == 12)
    session = user.window.session
    user.type("red")
    user.type("a car")
    user.until(lambda: "not downloaded yet" in session.current.reply)
    arrived.set()
    user.settle(lambda: "rewrite" in session.current.answer.stages)
    assert [turn.request.say for turn in session.conversation.turns] == ["red", "a car"]


def test_the_download_goes_on_by_itself_when_the_network_is_back(
    open_window, fake_workspace, monkeypatch
):
    online, encoder = threading.Event(), fake_workspace.encoder
    encoder.is_ready = False

    def download(report):
        report("Looking up some/model", 0, 0)
        if not online.is_set():
            raise NetworkError("there is no connection")
        encoder.is_ready = True

    monkeypatch.setattr(encoder, "prepare", download)
    monkeypatch.setattr("desktop_app.ui.model_setup.RETRY_MS", 10)
    user = open_window()
    banner = user.window.welcome.findChild(SetupBanner)
    user.until(banner.retry.isVisible)
    assert banner.detail.text() == "There is no connection" and "by itself" in banner.advice.text()
    online.set()
    user.until(lambda: user.window.setup.can_search and banner.isHidden())
