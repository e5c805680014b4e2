"""The time to index a long video. Run it on an idle machine:

python -m tests.benchmarks.video PHOTO_FOLDER [FACE_MODELS]

It makes ten minutes of 1080p H.264 at 30 frames a second, with a keyframe every second as a phone
writes them. Each of 20 photos is panned across for a second, and shown for ten at a time.
"""

import itertools
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import av
import numpy as np
from PIL import ImageOps

from core.media.decode import decode
from core.workspace import Workspace
from models.storage import silent
from tests.clips import record

SECONDS, RATE, PHOTOS, SCENE_SECONDS = 600, 30, 20, 10
WIDTH, HEIGHT, PAN = 1920, 1080, 4


def pan(photo, path):
    pixels = np.asarray(ImageOps.fit(decode(str(photo)), (WIDTH + PAN * RATE, HEIGHT)), np.int16)
    grainy = (pixels + np.random.default_rng(0).integers(-6, 7, pixels.shape)).clip(0, 255)
    frames = [grainy[:, PAN * n : PAN * n + WIDTH].astype(np.uint8) for n in range(RATE)]
    return record(path, frames, RATE, options={"preset": "superfast"})


def make(photos, scratch, path):
    """Repeats the encoded seconds, since encoding ten minutes would take many."""
    found = sorted(Path(photos).rglob("*.jpg"))[:PHOTOS]
    pans = [pan(photo, scratch / f"{n}.mp4") for n, photo in enumerate(found)]
    with av.open(path, "w") as out, av.open(pans[0]) as first:
        stream = out.add_stream_from_template(first.streams.video[0])
        scenes = (each for each in itertools.cycle(pans) for _ in range(SCENE_SECONDS))
        for second, source in zip(range(SECONDS), scenes, strict=False):
            with av.open(source) as container:
                for packet in (each for each in container.demux() if each.size):
                    shift = int(second / packet.time_base)
                    packet.pts, packet.dts = packet.pts + shift, packet.dts + shift
                    packet.stream = stream
                    out.mux(packet)


def main(photos, face_models=None):
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (folder := scratch / "videos").mkdir()
        make(photos, scratch, folder / "long.mp4")
        with closing(Workspace(scratch / "library", "cpu")) as workspace:
            workspace.prepare_encoder(silent)
            if face_models:
                workspace.choose_model(face_models, None, silent)
            library, scheduler = workspace.library, workspace.scheduler(lambda progress: None)
            library.add_folder(folder)
            started = time.monotonic()
            scheduler.catch_up()
            seconds = time.monotonic() - started
            [video] = library.catalog().photos
            moments = library.moments.of(video.sha256, workspace.encoder.name)
            scenes = {moment.at // SCENE_SECONDS for moment in moments}
            ran = ", ".join(each.name for each in scheduler.analysers.status() if each.done)
    print(f"{video.meta.duration:.0f} s of 1080p, {video.size / 1e6:.0f} MB; analysers: {ran}")
    print(f"indexed in {seconds:.1f} s, loading the models included")
    print(f"{len(moments)} moments, in {len(scenes)} of {SECONDS // SCENE_SECONDS} scenes")


if __name__ == "__main__":
    main(*sys.argv[1:])
