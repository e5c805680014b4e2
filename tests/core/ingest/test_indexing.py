import errno
import io
import os
import shutil
import threading
from contextlib import ExitStack

import psutil
import pytest
from filelock import FileLock
from PIL import ExifTags, Image

from core import priority
from core.errors import CancelledError, LibraryError
from core.ingest.discovery import scanner, stalls
from core.library.library import Status
from core.media import decoders
from core.search.understanding.request import Request
from tests.clips import film
from tests.fakes import dated, eventually, index, names, paint


@pytest.fixture
def folder(tmp_path):
    for day, colour in (("2019-01-01", "red"), ("2021-01-01", "green"), ("2020-01-01", "blue")):
        paint(tmp_path / "photos" / f"{colour}.jpg", colour, **dated(day))
    return tmp_path / "photos"


def best(workspace, words):
    return names(workspace.conversation().ask(Request(words)).results[:1])[0]


def test_a_second_run_has_nothing_to_do(fake_workspace, folder):
    assert index(fake_workspace, folder) == 3
    generation = fake_workspace.library.generation()
    assert index(fake_workspace) == 0
    assert fake_workspace.library.generation() == generation


def test_moves_and_copies_cost_no_inference(fake_workspace, folder):
    index(fake_workspace, folder)
    (folder / "sub").mkdir()
    (folder / "red.jpg").rename(folder / "sub/moved.jpg")
    shutil.copy(folder / "blue.jpg", folder / "copy.jpg")
    assert index(fake_workspace) == 0
    assert fake_workspace.library.status() == Status(4, 0, 0, 0, 0)
    assert best(fake_workspace, "red") == "moved.jpg"


@pytest.mark.posix
def test_an_edit_is_noticed_even_if_it_keeps_size_and_time(fake_workspace, folder):
    path = paint(folder / "edited.bmp", "white")
    index(fake_workspace, folder)
    before = path.stat()
    paint(path, "yellow")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert index(fake_workspace) == 1
    assert best(fake_workspace, "yellow") == "edited.bmp"


def test_a_deleted_photo_loses_its_thumbnail_but_comes_back_for_free(fake_workspace, folder):
    index(fake_workspace, folder)
    (folder / "red.jpg").rename(folder.parent / "red.jpg")
    index(fake_workspace)
    assert names(fake_workspace.library.catalog().photos) == ["green.jpg", "blue.jpg"]
    assert len(list(fake_workspace.library.cache.rglob("*.jpg"))) == 2
    (folder.parent / "red.jpg").rename(folder / "red.jpg")
    assert index(fake_workspace) == 0


def test_a_new_sidecar_changes_the_date_without_inference(fake_workspace, tmp_path):
    paint(tmp_path / "a.jpg", "red")
    index(fake_workspace, tmp_path)
    (tmp_path / "a.jpg.json").write_text('{"photoTakenTime": {"timestamp": "1436000000"}}')
    assert index(fake_workspace) == 0
    assert fake_workspace.library.catalog().photos[0].meta.taken.year == 2015


@pytest.mark.parametrize("mount_point_stays", [False, True])
def test_unplugged_drive_keeps_its_photos(fake_workspace, folder, mount_point_stays):
    index(fake_workspace, folder)
    away = folder.rename(folder.with_name("away"))
    if mount_point_stays:
        folder.mkdir()
    index(fake_workspace)
    library = fake_workspace.library
    assert library.status() == Status(3, 0, 3, 0, 0)
    assert all(p.offline and library.thumbnails.get(p) for p in library.catalog().photos)
    like = Request(like=(str(folder / "red.jpg"),))
    assert len(fake_workspace.conversation().ask(like).results) == 2
    if mount_point_stays:
        folder.rmdir()
    away.rename(folder)
    assert index(fake_workspace) == 0
    assert library.status().offline == 0


@pytest.mark.parametrize("mounted", ["above", "at", "below"])
def test_stray_files_in_a_mount_point_do_not_make_its_photos_deleted(
    fake_workspace, tmp_path, monkeypatch, mounted
):
    library, drive = fake_workspace.library, tmp_path / "media/drive"
    folder = {"above": drive / "album", "at": drive, "below": drive.parent}[mounted]
    for colour in ("red", "green"):
        paint(drive / f"album/{colour}.jpg", colour)
    mounts = {str(drive)}
    monkeypatch.setattr("os.path.ismount", mounts.__contains__)
    index(fake_workspace, folder)

    away = drive.rename(tmp_path / "away")
    mounts.clear()
    (drive / "album").mkdir(parents=True)
    (drive / "album/backup.log").write_text("the drive was not there")
    for _ in range(2):
        index(fake_workspace)
        assert library.status() == Status(2, 0, 2, 0, 0)

    drive.rename(tmp_path / "hidden")
    away.rename(drive)
    mounts.add(str(drive))
    assert index(fake_workspace) == 0
    assert library.status() == Status(2, 0, 0, 0, 0)


@pytest.mark.parametrize("stray", ["backup.log", "stray.jpg"])
def test_one_stray_file_does_not_make_an_unknown_drive_emptied(fake_workspace, folder, stray):
    index(fake_workspace, folder)
    folder.rename(folder.with_name("away"))
    paint(folder / stray, "white", format="JPEG")
    index(fake_workspace)
    assert fake_workspace.library.status() == Status(3, 0, 3, 0, 0)


def test_a_folder_that_keeps_one_photo_elsewhere_has_lost_the_others(fake_workspace, folder):
    index(fake_workspace, folder)
    away = folder.rename(folder.with_name("away"))
    (folder / "best").mkdir(parents=True)
    (away / "red.jpg").rename(folder / "best/red.jpg")
    index(fake_workspace)
    assert fake_workspace.library.status() == Status(1, 0, 0, 0, 0)


def test_a_drive_that_is_gone_for_good_makes_room_for_new_photos(
    fake_workspace, folder, monkeypatch
):
    with monkeypatch.context() as mounted:
        mounted.setattr("os.path.ismount", str(folder).__eq__)
        index(fake_workspace, folder)
    folder.rename(folder.with_name("away"))
    paint(folder / "new.jpg", "white")
    index(fake_workspace)
    assert fake_workspace.library.prune_folder(folder) == 3
    index(fake_workspace)
    assert names(fake_workspace.library.catalog().photos) == ["new.jpg"]


@pytest.mark.posix
def test_bad_files_are_listed_and_cost_nothing_else(fake_workspace, folder):
    whole = paint(folder / "cut.png", "white", size=(900, 900)).read_bytes()
    (folder / "cut.png").write_bytes(whole[: len(whole) // 2])
    (folder / "empty.jpg").touch()
    (folder / "dangling.jpg").symlink_to("nowhere")
    (folder / "loop").symlink_to(folder)
    (folder / "knot.jpg").symlink_to("knot.jpg")
    os.mkfifo(folder / "pipe.jpg")
    film(folder / "clip.MP4", ("red", 1))
    (folder / "notes.txt").write_text("not a photo")
    index(fake_workspace, folder)
    skipped = fake_workspace.library.skipped()
    assert names(skipped) == ["cut.png", "dangling.jpg", "empty.jpg", "knot.jpg", "pipe.jpg"]
    assert all(file.reason for file in skipped)
    assert fake_workspace.library.status() == Status(3, 0, 0, 1, 5)
    for colour in ("red", "green", "blue"):
        assert best(fake_workspace, colour) == f"{colour}.jpg"


def test_system_litter_is_passed_over_quietly(fake_workspace, folder):
    for name in (
        "._a.jpg",
        "@eaDir/a.jpg",
        ".thumbnails/a.jpg",
        "$RECYCLE.BIN/a.jpg",
        "#recycle/a.jpg",
    ):
        paint(folder / name, "red")
    index(fake_workspace, folder)
    assert fake_workspace.library.status() == Status(3, 0, 0, 0, 0)


def test_our_own_thumbnails_are_not_indexed(fake_workspace):
    paint(fake_workspace.library.directory / "red.jpg", "red")
    index(fake_workspace, fake_workspace.library.directory)
    index(fake_workspace)
    assert fake_workspace.library.status().photos == 1


def test_odd_names_are_stored_exactly(fake_workspace, tmp_path):
    odd = ["cafe\u0301.JPG", "it's 100% 李.jpg", "no extension"]
    odd += ["caf\udce9.jpg", "<b>.jpg"] * (os.name == "posix")
    for name in odd:
        paint(tmp_path / name, "red", format="JPEG")
    index(fake_workspace, tmp_path)
    assert sorted(names(fake_workspace.library.catalog().photos)) == sorted(odd)


def test_a_folder_that_cannot_be_listed_keeps_its_photos(fake_workspace, folder, monkeypatch):
    paint(folder / "locked/white.jpg", "white")
    index(fake_workspace, folder)
    scandir = os.scandir

    def refusing(path):
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    index(fake_workspace)
    assert fake_workspace.library.status().photos == 4
    assert "Permission denied" in fake_workspace.library.skipped()[0].reason


def test_a_cloud_placeholder_is_not_opened(folder):
    class Dataless:
        st_mode, st_flags = (folder / "red.jpg").stat().st_mode, 0x40000000

    assert "cloud" in scanner._why_not_to_open(Dataless())


def test_a_file_being_copied_is_indexed_once_it_is_whole(fake_workspace, tmp_path, monkeypatch):
    path = paint(tmp_path / "red.jpg", "red", size=(800, 800))
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    monkeypatch.setattr("core.ingest.analysers.header.SETTLE_SECONDS", 3600)
    rest = [whole]
    monkeypatch.setattr("time.sleep", lambda seconds: rest and path.write_bytes(rest.pop()))
    assert index(fake_workspace, tmp_path) == 1
    assert fake_workspace.library.status() == Status(1, 0, 0, 0, 0)


def test_newest_photos_come_first_and_a_pause_loses_nothing(fake_workspace, folder, monkeypatch):
    monkeypatch.setattr("core.ingest.jobs.PATIENCE_SECONDS", 3600)

    def pause_after_a_batch(progress):
        if progress.phase == "embedding" and progress.done:
            fake_workspace.pacer.set(paused=True)

    fake_workspace.library.add_folder(folder)
    with pytest.raises(CancelledError):
        fake_workspace.scheduler(pause_after_a_batch).catch_up()
    answer = fake_workspace.conversation().ask(Request("green"))
    assert names(answer.results) == ["green.jpg", "blue.jpg"]
    assert (answer.searched, answer.pending) == (2, 1)
    assert "2 of 3" in answer.reply
    fake_workspace.pacer.set(paused=False)
    assert index(fake_workspace) == 1


def test_photos_can_be_browsed_before_the_encoder_arrives(fake_workspace, folder):
    fake_workspace.encoder.is_ready = False
    assert index(fake_workspace, folder) == 0
    answer = fake_workspace.conversation().ask(Request("in 2019"))
    assert names(answer.results) == ["red.jpg"]
    assert fake_workspace.library.thumbnails.get(answer.results[0].photo)


def test_a_second_indexer_waits_its_turn(fake_workspace, folder):
    fake_workspace.library.add_folder(folder)
    phases = []
    second = threading.Thread(
        target=fake_workspace.scheduler(lambda p: phases.append(p.phase)).update
    )
    with FileLock(fake_workspace.library.directory / "index.lock"):
        second.start()
        eventually(lambda: phases)
        assert set(phases) == {"waiting"}
    second.join()
    assert fake_workspace.library.status().photos == 3


@pytest.mark.posix
def test_a_drive_linked_below_a_folder_keeps_its_photos(fake_workspace, folder, tmp_path):
    drive = paint(tmp_path / "drive/white.jpg", "white").parent
    (folder / "external").symlink_to(drive)
    index(fake_workspace, folder)
    drive.rename(tmp_path / "away")
    for _ in range(2):
        index(fake_workspace)
        assert fake_workspace.library.status() == Status(4, 0, 1, 0, 0)
    (folder / "external").unlink()
    index(fake_workspace)
    assert fake_workspace.library.status() == Status(3, 0, 0, 0, 0)


def test_a_photo_moved_to_the_cloud_stays_searchable(fake_workspace, folder, monkeypatch):
    index(fake_workspace, folder)
    with monkeypatch.context() as patch:
        patch.setattr(scanner, "_why_not_to_open", lambda status: scanner._IN_CLOUD)
        paint(folder / "new.jpg", "white")
        assert index(fake_workspace) == 0
        assert fake_workspace.library.status() == Status(3, 0, 3, 0, 1)
    assert index(fake_workspace) == 1
    assert fake_workspace.library.status() == Status(4, 0, 0, 0, 0)


def test_only_the_originals_of_an_apple_library_count(fake_workspace, tmp_path):
    paint(tmp_path / "Photos.photoslibrary/originals/0/a.jpg", "red")
    paint(tmp_path / "Photos.photoslibrary/resources/derivatives/b.jpg", "red")
    assert index(fake_workspace, tmp_path) == 1


def test_removing_a_folder_stops_its_indexing_and_leaves_nothing(fake_workspace, tmp_path):
    for number in range(20):
        paint(tmp_path / f"{number}.png", "red")
    library = fake_workspace.library
    library.add_folder(tmp_path)

    def remove(progress):
        if progress.phase == "embedding" and progress.done and library.folders():
            library.remove_folder(tmp_path)

    fake_workspace.scheduler(remove).catch_up()
    assert fake_workspace.encoder.images_encoded < 10
    assert (
        library.database.rows("SELECT * FROM vectors") == list(library.cache.rglob("*.jpg")) == []
    )


@pytest.fixture
def whole_reads(monkeypatch):
    paths, call = [], decoders.Decoder.call

    def counted(decoder, method, *arguments):
        paths.extend(arguments[:1] if method == "read" else ())
        return call(decoder, method, *arguments)

    monkeypatch.setattr(decoders.Decoder, "call", counted)
    return paths


def test_a_drive_remounted_elsewhere_is_not_even_read(fake_workspace, folder, whole_reads):
    index(fake_workspace, folder)
    assert len(whole_reads) == 3
    whole_reads.clear()
    assert index(fake_workspace, folder.rename(folder.with_name("elsewhere"))) == 0
    fake_workspace.library.remove_folder(folder)
    assert index(fake_workspace) == 0
    assert not whole_reads
    assert fake_workspace.library.status() == Status(3, 0, 0, 0, 0)
    assert best(fake_workspace, "blue") == "blue.jpg"


def test_a_folder_copied_to_a_new_disk_costs_no_inference(fake_workspace, folder):
    index(fake_workspace, folder)
    copy = shutil.copytree(folder, folder.with_name("copy"))
    shutil.rmtree(folder)
    assert index(fake_workspace, copy) == 0
    assert fake_workspace.library.status() == Status(6, 0, 3, 0, 0)


@pytest.mark.parametrize(
    ("patterns", "left"),
    [
        (["*.PNG"], "a.jpg b.jpg"),
        (["Scans"], "a.jpg"),
        (["scans/"], "a.jpg"),
        (["2019/scans"], "a.jpg b.jpg"),
        (["**/2019/*"], "a.jpg b.jpg"),
        (["{root}/scans"], "a.jpg c.png"),
        (["photos", "photos/*", "[", "("], "a.jpg b.jpg c.png"),
    ],
)
def test_ignored_photos_leave_and_come_back_for_free(fake_workspace, tmp_path, patterns, left):
    root, library = tmp_path / "photos", fake_workspace.library
    for name in ("a.jpg", "scans/b.jpg", "2019/scans/c.png"):
        paint(root / name, "red")
    index(fake_workspace, root)
    library.settings.set_ignore_patterns([pattern.format(root=root) for pattern in patterns])
    index(fake_workspace)
    assert sorted(names(library.catalog().photos)) == left.split()
    library.settings.set_ignore_patterns([])
    assert index(fake_workspace) == 0
    assert library.status().photos == 3


def test_malformed_ignore_patterns_are_named(fake_workspace, folder):
    fake_workspace.library.database.set_setting("ignore_patterns", '"*.gif"')
    with pytest.raises(LibraryError, match="ignore_patterns"):
        index(fake_workspace, folder)


@pytest.mark.parametrize("harm", ["deleted", "emptied", "garbled", "a folder", "cache is a file"])
def test_lost_thumbnails_are_rebuilt_without_inference(fake_workspace, folder, harm):
    index(fake_workspace, folder)
    library = fake_workspace.library
    before = {path: path.read_bytes() for path in library.cache.rglob("*.jpg")}
    path, whole = next(iter(before.items()))
    path.unlink()
    if harm in ("emptied", "garbled"):
        path.write_bytes(b"" if harm == "emptied" else whole[:300] + bytes(20) + whole[320:])
    elif harm == "a folder":
        path.mkdir()
    elif harm == "cache is a file":
        shutil.rmtree(path.parents[1])
        path.parents[1].touch()
    assert sum(library.thumbnails.stored(p) is None for p in library.catalog().photos)
    assert index(fake_workspace) == 0
    assert {path: path.read_bytes() for path in library.cache.rglob("*.jpg")} == before


def test_an_offline_photo_without_a_thumbnail_is_not_looked_for(
    fake_workspace, folder, whole_reads
):
    index(fake_workspace, folder)
    library = fake_workspace.library
    shutil.rmtree(folder)
    shutil.rmtree(library.cache / "thumbnails")
    whole_reads.clear()
    index(fake_workspace)
    assert library.thumbnails.get(library.catalog().photos[0]) is None
    assert not whole_reads
    assert best(fake_workspace, "red") == "red.jpg"


@pytest.mark.parametrize("name", ["mount", pytest.param("link", marks=pytest.mark.posix)])
def test_a_hung_mount_below_a_folder_costs_only_its_own_photos(
    fake_workspace, folder, hang, name, monkeypatch
):
    if name == "link":
        (folder / name).symlink_to(paint(folder.parent / "share/a.jpg", "white").parent)
    paint(folder / name / "a.jpg", "white")
    index(fake_workspace, folder)
    paint(folder / "new/yellow.jpg", "yellow")
    monkeypatch.setattr("core.ingest.scheduler.WAKE_SECONDS", 0)
    with hang(folder / name):
        assert index(fake_workspace) == 1
        status = fake_workspace.library.status()
        assert (status.photos, status.pending, status.offline) == (5, 0, 1)


def test_a_share_that_dies_during_a_scan_is_not_waited_for_folder_by_folder(
    fake_workspace, folder, hang, monkeypatch
):
    for number in range(6):
        paint(folder / f"{number}/a.jpg", "white")
    index(fake_workspace, folder)
    locate = scanner._locate
    with ExitStack() as outage:

        def dies_below_the_top(path):
            if path == str(folder / "0"):
                outage.enter_context(hang(folder))
            return locate(path)

        monkeypatch.setattr(scanner, "_locate", dies_below_the_top)
        fake_workspace.scheduler(lambda progress: None).update()
        assert len(stalls.unanswered()) == 2
        assert fake_workspace.library.status() == Status(9, 0, 9, 0, 0)


@pytest.mark.posix
def test_a_photo_linked_from_a_hung_mount_stays_searchable(fake_workspace, folder, monkeypatch):
    (folder / "linked.jpg").symlink_to(paint(folder.parent / "share/a.jpg", "yellow"))
    index(fake_workspace, folder)
    call = stalls.Caller.call

    def stalls_on_the_link(caller, path, *arguments):
        if path.endswith("linked.jpg"):
            raise OSError(errno.ETIMEDOUT, stalls.NO_ANSWER)
        return call(caller, path, *arguments)

    monkeypatch.setattr(stalls.Caller, "call", stalls_on_the_link)
    index(fake_workspace)
    assert fake_workspace.library.status() == Status(4, 0, 1, 0, 0)
    assert best(fake_workspace, "yellow") == "linked.jpg"


def test_a_folder_that_is_slow_to_list_whole_is_not_taken_for_unplugged(
    fake_workspace, folder, monkeypatch
):
    index(fake_workspace, folder)
    listdir, listed = os.listdir, threading.Event()
    monkeypatch.setattr(os, "listdir", lambda p: (p != str(folder) or listed.wait()) and listdir(p))
    try:
        fake_workspace.scheduler(lambda progress: None).update()
    finally:
        listed.set()
    assert fake_workspace.library.status() == Status(3, 0, 0, 0, 0)


def test_index_waits_for_a_drive_that_is_only_waking(fake_workspace, folder, hang):
    indexing = threading.Thread(target=index, args=(fake_workspace,))
    fake_workspace.library.add_folder(folder)
    with hang(folder):
        indexing.start()
        eventually(stalls.unanswered)
    indexing.join()
    assert fake_workspace.library.status() == Status(3, 0, 0, 0, 0)


@pytest.mark.posix
def test_indexing_has_low_priority_and_its_caller_keeps_its_own(fake_workspace, folder):
    def niceness():
        return os.getpriority(os.PRIO_PROCESS, threading.get_native_id())

    before, seen, encode = niceness(), [], fake_workspace.encoder.encode_images
    fake_workspace.encoder.encode_images = lambda images: seen.append(niceness()) or encode(images)
    index(fake_workspace, folder)
    seen.append(decoders.pool.run(lambda decoder: psutil.Process(decoder._process.pid).nice()))
    assert min(seen) >= priority.NICENESS
    assert niceness() == before


@pytest.mark.posix
def test_a_decoder_shares_our_session_but_not_our_ctrl_c():
    pid = decoders.pool.run(lambda decoder: decoder._process.pid)
    assert os.getsid(pid) == os.getsid(0)
    assert os.getpgid(pid) != os.getpgid(0)


def test_a_portrait_photo_is_upright_for_thumbnail_viewer_and_encoder(fake_workspace, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    path = paint(tmp_path / "red.jpg", "red", (64, 48), exif=exif)
    seen, encode = [], fake_workspace.encoder.encode_images
    fake_workspace.encoder.encode_images = lambda images: seen.extend(images) or encode(images)
    index(fake_workspace, tmp_path)
    library = fake_workspace.library
    seen.append(Image.open(io.BytesIO(library.thumbnails.stored(library.catalog().photos[0]))))
    seen.append(decoders.decode(str(path)))
    assert [image.size for image in seen] == [(48, 64)] * 3


def test_a_morning_photo_is_found_on_its_local_day(fake_workspace, tmp_path):
    exif, tag = Image.Exif(), ExifTags.Base
    exif[ExifTags.IFD.Exif] = {
        tag.DateTimeOriginal: "2023:04:02 08:59:00",
        tag.OffsetTimeOriginal: "+09:00",
    }
    paint(tmp_path / "tokyo.jpg", "red", exif=exif)
    paint(tmp_path / "eve.jpg", "red", **dated("2023-04-01"))
    index(fake_workspace, tmp_path)
    answer = fake_workspace.conversation().ask(Request("on 2 April 2023"))
    assert names(answer.results) == ["tokyo.jpg"]
