"""Videos are found by their moments, counted, asked about and used as examples."""

from contextlib import closing

import numpy as np
import pytest
from PIL import Image

from core.errors import RequestError
from core.library.store import faces
from core.library.store.analyses import Analysis
from core.search.ranking.intent import Intent
from core.search.ranking.space import Space
from core.values import Part, Request, frame_path, split_frame
from core.workspace import Workspace
from models.cast.transform import Transform
from tests.clips import film, record
from tests.faces import looks
from tests.fakes import DIMENSION, ColourEncoder, index, names, paint


@pytest.fixture
def folder(fake_workspace, tmp_path):
    film(tmp_path / "day.mp4", ("red", 2), ("green", 2), ("yellow", 2))
    film(tmp_path / "sea.mp4", ("blue", 3))
    for colour in ("red", "blue", "white"):
        paint(tmp_path / f"{colour}.jpg", colour)
    index(fake_workspace, tmp_path)
    return tmp_path


@pytest.fixture
def chat(fake_workspace, folder):
    return fake_workspace.conversation(use_llm=False, use_cast=False)


def say(chat, *messages, **options):
    return [chat.ask(Request(message, **options)) for message in messages][-1]


def matches(answer):
    return sorted(names(answer.results[: answer.matches]))


@pytest.mark.parametrize(("colour", "start"), [("red", 0), ("green", 2), ("yellow", 4)])
def test_a_clip_is_found_by_each_of_its_moments(chat, colour, start):
    answer = say(chat, colour)
    [found] = [each for each in answer.results if each.match and each.part]
    assert names([found]) == ["day.mp4"] and start <= found.part.at < start + 2


def test_a_photo_has_no_moment_and_a_filter_picks_none(chat):
    assert say(chat, "white").results[0].part is None
    assert [each.part for each in say(chat, "videos", new=True).results] == [None, None]


def test_a_moment_without_the_thing_ruled_out_is_chosen(fake_workspace, folder):
    ranker = fake_workspace.ranker
    results = ranker.rank(Intent(without=("red", "green")), ranker.snapshot())
    assert results[names(results).index("day.mp4")].part.at >= 4


def test_a_photo_comes_before_a_video_that_shows_the_same_only_in_passing(chat):
    photo, video = say(chat, "red").results[:2]
    assert names([photo, video]) == ["red.jpg", "day.mp4"] and video.match
    assert photo.score - 0.1 < video.score < photo.score
    photo, video = sorted(say(chat, "blue", new=True).results[:2], key=lambda r: r.photo.path)
    assert video.score == pytest.approx(photo.score, abs=0.02)


def test_videos_that_come_and_go_are_followed(fake_workspace, folder, chat):
    assert matches(say(chat, "yellow")) == ["day.mp4"]
    other = folder.with_name(f"{folder.name}-other")
    film(other / "late.mp4", ("white", 2), ("yellow", 2))
    index(fake_workspace, other)
    assert matches(say(chat, "yellow", new=True)) == ["day.mp4", "late.mp4"]
    fake_workspace.library.remove_folder(folder)
    [found] = say(chat, "yellow", new=True).results
    assert names([found]) == ["late.mp4"] and found.part.at >= 2


@pytest.mark.parametrize(("seconds", "found"), [(0.5, "red.jpg"), (2.9, "green.jpg")])
def test_a_frame_is_an_example(fake_workspace, folder, chat, seconds, found):
    paint(folder / "green.jpg", "green")
    index(fake_workspace)
    answer = say(chat, "", like=(frame_path(str(folder / "day.mp4"), seconds),))
    assert names(answer.results)[0] == found and "day.mp4" not in names(answer.results)
    assert answer.intent.title == f"Like day.mp4 at 0:0{int(seconds)}"


def test_more_like_a_found_video_means_its_moment(fake_workspace, chat):
    moment = say(chat, "green").results[0].part.at
    encoded = fake_workspace.encoder.images_encoded
    [example] = say(chat, "more like the first video").intent.like
    assert split_frame(example)[1] == moment
    assert fake_workspace.encoder.images_encoded == encoded


def test_a_whole_video_is_an_example_in_the_library_or_outside(chat, folder, tmp_path_factory):
    assert names(say(chat, "", like=(str(folder / "sea.mp4"),)).results)[0] == "blue.jpg"
    outside = str(film(tmp_path_factory.mktemp("out") / "a.mp4", ("white", 3), ("blue", 1)))
    assert names(say(chat, "", like=(outside,), new=True).results)[0] == "white.jpg"
    answer = say(chat, "", like=(frame_path(outside, 3.5),), new=True)
    assert matches(answer) == ["blue.jpg", "sea.mp4"]
    assert say(chat, "how long is this?", like=(frame_path(outside, 1),)).fact.value == 4


def test_a_frame_of_a_missing_video_is_refused_by_name(chat, folder):
    with pytest.raises(RequestError, match=r"gone\.mp4: No such file"):
        say(chat, "", like=(frame_path(str(folder / "gone.mp4"), 1),))


def test_the_reasoner_sees_the_frame(fake_workspace, folder):
    fake_workspace.language.lines.append("nonsense")
    video = fake_workspace.library.catalog().find(str(folder / "day.mp4"))
    say(fake_workspace.conversation(), "but at night", like=(frame_path(video.path, 4.5),))
    [picture] = fake_workspace.language.prompts[0].photos
    assert picture == fake_workspace.library.thumbnails.at(video, 4.5)


def test_a_saved_frame_follows_its_video(fake_workspace, folder, chat):
    say(chat, "", like=(frame_path(str(folder / "day.mp4"), 0.5),))
    fake_workspace.history.save(chat)
    (folder / "day.mp4").rename(folder / "moved.mp4")
    index(fake_workspace)
    reopened = fake_workspace.history.open(chat.id)
    answer = reopened.refresh(reopened.current)
    assert answer.intent.like == (frame_path(str(folder / "moved.mp4"), 0.5),)
    assert names(answer.results)[0] == "red.jpg"


@pytest.mark.parametrize(
    ("messages", "reply", "value"),
    [
        (["how many videos do I have?"], "You have 2 videos.", 2),
        (["How many clips"], "You have 2 videos.", 2),
        (["how many photos do I have?"], "You have 3 photos and 2 videos.", 5),
        (["how many videos from 1999?"], "You have no videos from 1999.", 0),
        (["how many videos of green do i have"], "About 1 video of “green”", 1),
        (["blue", "how many?"], "1 photo and 1 video.", 2),
        (["blue", "how many of these are videos?"], "About 1 video of “blue”", 1),
        (["green", "how long is it?"], "day.mp4 is 6 seconds long.", 6),
        (["green", "how long was it"], "day.mp4 is 6 seconds long.", 6),
        (["green", "how long does it last?"], "day.mp4 is 6 seconds long.", 6),
        (["green", "what’s the duration?"], "day.mp4 is 6 seconds long.", 6),
        (["green", "is this a video?"], "Yes. day.mp4 is 6 seconds long.", 6),
        (["blue", "how long is the first video?"], "sea.mp4 is 3 seconds long.", 3),
        (["how long is the blue video?"], "sea.mp4 is 3 seconds long.", 3),
        (["how many minutes of video do I have?"], "The 2 videos last 9 seconds in all.", 9),
        (["what's my longest video?"], "The longest video is day.mp4, at 6 seconds.", 6),
        (["show me the shortest clip"], "The shortest video is sea.mp4, at 3 seconds.", 3),
        (["white", "how long is it?"], "white.jpg is a photo, not a video.", None),
    ],
)
def test_questions_count_and_time_videos(chat, messages, reply, value):
    answer = say(chat, *messages)
    assert (answer.act, answer.fact and answer.fact.value) == ("answer", value)
    assert answer.reply.startswith(reply)


@pytest.mark.parametrize(
    ("message", "reply", "found"),
    [
        ("photos of blue", "Found 1 photo and 1 video", ["blue.jpg", "sea.mp4"]),
        ("videos of blue", "Found 1 video", ["sea.mp4"]),
        ("any videos of blue?", "Found 1 video", ["sea.mp4"]),
        ("the oldest video", "Found 2 videos", ["day.mp4", "sea.mp4"]),
        ("the best videos of blue", "Found 1 video", ["sea.mp4"]),
        ("blue, only photos", "Found 1 photo", ["blue.jpg"]),
        ("my last video", "Found 2 videos", ["day.mp4", "sea.mp4"]),
        ("no more videos", "Found 3 photos", ["blue.jpg", "red.jpg", "white.jpg"]),
        ("videos from 1999", "No videos match", []),
    ],
)
def test_replies_name_what_was_found(chat, message, reply, found):
    answer = say(chat, message)
    assert (answer.act, matches(answer)) == ("search", found) and answer.reply.startswith(reply)


def test_commands_point_at_videos(fake_workspace, chat):
    for which, name in (("longest", "day.mp4"), ("shortest", "sea.mp4")):
        assert names(say(chat, f"my {which} video", "play it").action.photos) == [name]
    say(chat, "no filters")
    assert names(say(chat, "blue", "play the first video").action.photos) == ["sea.mp4"]
    assert say(chat, "favourite all of these").reply.startswith("Added 1 photo and 1 video")
    say(chat, "put the green video in an album called Days")
    collection = fake_workspace.collection
    assert names(collection.photos(collection.albums.get("Days"))) == ["day.mp4"]


def test_without_videos_nothing_holds_or_counts_them(fake_workspace, chat):
    answer = say(chat, "blue", videos=False)
    assert (len(answer.results), answer.matches, answer.searched, answer.pending) == (3, 1, 3, 0)
    for message in ("thanks", "red", "undo", "favourite all of these"):
        assert len(say(chat, message, videos=False).results) == 3
    assert names(fake_workspace.collection.photos(None)) == ["blue.jpg"]
    assert say(chat, "how many photos do I have?", videos=False).fact.value == 3
    assert say(chat, "how many videos do I have?", videos=False).fact.value == 2


@pytest.mark.parametrize(
    "message", ["videos of blue", "blue photos and videos", "blue, maybe a video", "sea.mp4"]
)
def test_a_message_can_ask_for_the_videos(chat, message):
    answer = say(chat, message, videos=False)
    assert "sea.mp4" in matches(answer) and answer.searched == 5


def test_a_video_of_someone_opens_where_they_are_seen(fake_workspace, folder, chat):
    library = fake_workspace.library
    video = library.catalog().find(str(folder / "day.mp4"))
    seen = [Part((0.2, 0.2, 0.3, 0.3), at, vector=looks(who)) for who, at in (("a", 1), ("b", 5))]
    with library.database.write() as db:
        library.analyses.record(db, video.sha256, faces.ANALYSER, Analysis(1, "done"))
        library.parts.add(db, video.sha256, faces.ANALYSER, seen)
        faces.await_grouping(db, video.sha256)
    library.faces.group_new()
    people = fake_workspace.collection.people
    people.naming.name_face(max(people.current().faces_in(video), key=lambda f: f.at), "Anna")
    assert [each.part.at for each in say(chat, "videos of Anna").results] == [5]


def test_cast_reshapes_each_frame(fake_workspace, folder):
    ranker, intent = fake_workspace.ranker, Intent("red green")
    snapshot, moments = ranker.snapshot(), []
    for axis in np.eye(DIMENSION, dtype=np.float32)[:2, :, None]:
        space = Space(ranker.space(intent, snapshot).query, Transform(axis, axis, 3.0))
        results = ranker.rank(intent, snapshot, space)
        moments.append(results[names(results).index("day.mp4")])
    assert moments[0].part.at < 2 <= moments[1].part.at < 4
    assert all(each.score > 0.7 for each in moments)


def test_moments_are_read_from_the_cache_and_leave_it_with_their_video(
    fake_workspace, folder, chat, monkeypatch
):
    monkeypatch.setattr("core.library.index.cache.FEWEST_ROWS", 1)
    library, before = fake_workspace.library, say(chat, "green").results[0]
    fake_workspace.ranker.index.update_cache()
    assert len(list(library.cache.rglob("moment*/entry"))) == 2
    with closing(Workspace(library.directory, encoder=ColourEncoder())) as fresh:
        after = say(fresh.conversation(use_llm=False), "green").results[0]
    assert (after.part.at, after.score) == (before.part.at, pytest.approx(before.score))
    library.remove_folder(folder)
    assert not list(library.cache.rglob("moment*/*.rows"))


def test_the_real_encoder_finds_each_scene_of_a_video(workspace, photo_folder, monkeypatch):
    monkeypatch.setattr("core.ingest.analysers.header.SETTLE_SECONDS", 0.0)
    scenes = {"a cat": "cat.png", "a rocket": "rocket.jpg", "a cup of coffee": "coffee.png"}
    frames = []
    for name in scenes.values():
        with Image.open(photo_folder / name) as image:
            frames += [np.asarray(image.convert("RGB").resize((320, 240)))] * 10
        (photo_folder / name).unlink()
    record(photo_folder / "scenes.mp4", frames)
    workspace.library.add_folder(photo_folder)
    scheduler = workspace.scheduler(lambda progress: None)
    scheduler.analysers.limit_to(["scene", "video"])
    scheduler.catch_up()
    for number, message in enumerate(scenes):
        best = say(workspace.conversation(use_llm=False), message).results[0]
        assert (names([best]), best.match, best.part.at // 2) == (["scenes.mp4"], True, number)
