"""Indexing beside a plain transformers script, on generated 12 MP JPEGs. On an idle machine:

python tests/benchmarks/indexing.py ../shared/photos/home [--only speed --only share ...]
"""

import argparse
import hashlib
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from unittest import mock

import numpy as np
import psutil
from PIL import Image
from PIL.ExifTags import IFD, Base

from core.ingest.analysers import header
from core.ingest.analysers.registry import ANALYSERS
from core.ingest.analysers.scene import Scene
from core.ingest.discovery import scanner
from core.library.store.files import FileRecord
from core.media import decoders
from core.media.metadata.reader import read_metadata
from core.media.stamps import stamp_of
from core.media.thumbnail import thumbnail
from core.workspace import Workspace
from models import devices, download, manifest
from models.encoders.base import Scaling, unit
from models.storage import silent

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
from tests.benchmarks import slow_share
from tests.fakes import ColourEncoder, eventually, index, paint

PARTS = ("speed", "browsable", "share", "feed", "rescan", "flood")
SIZE = (4000, 3000)
BASELINE_BATCH = 8
WARM_UP = 4
SCREENFUL = 40


def jpegs(source):
    return sorted(p for p in source.rglob("*") if p.suffix.lower() in (".jpg", ".jpeg"))


def generate(source, folder, count):
    """Enlarged photos with a sensor's noise, a date and a place."""
    originals = jpegs(source)
    if len(originals) < count:
        sys.exit(f"{source} holds fewer than {count} JPEGs")
    noise = Image.effect_noise(SIZE, 100).convert("RGB")
    folder.mkdir()

    def make(number):
        with Image.open(originals[number * len(originals) // count]) as original:
            image = original.convert("RGB").resize(SIZE, Image.Resampling.BICUBIC)
        exif = Image.Exif()
        exif[IFD.Exif] = {Base.DateTimeOriginal: f"{2000 + number % 25}:07:14 12:00:00"}
        exif[IFD.GPSInfo] = {1: "N", 2: (45, number % 60, 0), 3: "E", 4: (number % 25, 0, 0)}
        Image.blend(image, noise, 0.05).save(folder / f"{number}.jpg", quality=92, exif=exif)
        return folder / f"{number}.jpg"

    with ThreadPoolExecutor(devices.cpu_threads()) as pool:
        paths = list(pool.map(make, range(count)))
    print(f"{count} photos of 12 MP, {sum(p.stat().st_size for p in paths) / count / 1e6:.1f} MB")
    return paths


@contextmanager
def new_workspace(home, *folders, **options):
    """With no analyser but the scene's."""
    with closing(Workspace(Path(tempfile.mkdtemp(dir=home)), **options)) as workspace:
        workspace.prepare_encoder(silent)
        for analyser in ANALYSERS:
            workspace.library.settings.turn_analyser(analyser.name, analyser is Scene)
        for folder in folders:
            workspace.library.add_folder(folder)
        yield workspace


def index_all(workspace, paths, clock=time.perf_counter):
    """Photos a second, from the scan to the last commit, once the model and the workers are up."""
    folder = workspace.library.directory.with_name(f"{workspace.library.directory.name}-photos")
    folder.mkdir()
    workspace.library.add_folder(folder)
    scheduler = workspace.scheduler(lambda progress: None)
    for some in (paths[:WARM_UP], paths[WARM_UP:]):
        for path in some:
            os.link(path, folder / path.name)
        started = clock()
        scheduler.catch_up()
    assert scheduler.embedded == len(paths)
    return len(some) / (clock() - started)


def baseline(paths, device):
    import torch
    from transformers import AutoImageProcessor, AutoModel

    folder = download.local_folder(manifest.encoders()[0])
    model = AutoModel.from_pretrained(folder).eval().to(device)
    processor = AutoImageProcessor.from_pretrained(folder)
    vectors, marks = [], []
    for start in range(0, len(paths), BASELINE_BATCH):
        images = [Image.open(p).convert("RGB") for p in paths[start : start + BASELINE_BATCH]]
        with torch.inference_mode():
            inputs = processor(images=images, return_tensors="pt").to(device)
            vectors.extend(model.get_image_features(**inputs).pooler_output.cpu().numpy())
        marks.append(time.perf_counter())
    return (len(paths) - BASELINE_BATCH) / (marks[-1] - marks[0]), unit(np.array(vectors))


def speed(home, paths):
    with new_workspace(home) as workspace:
        ours, device = index_all(workspace, paths), workspace.device
        rows = workspace.library.database.rows(
            "SELECT path, vector FROM files JOIN vectors USING (sha256)"
        )
    stored = {Path(os.fsdecode(path)).name: np.frombuffer(vector, "<f2") for path, vector in rows}
    plain, reference = baseline(paths, device)
    cosines = (unit(np.array([stored[path.name] for path in paths])) * reference).sum(axis=1)
    print(f"baseline on {device}: {plain:.2f} photos/s")
    print(f"ThatPhoto on {device}: {ours:.2f} photos/s, {ours / plain:.2f} times the baseline")
    print(f"cosine to the baseline: mean {cosines.mean():.4f}, least {cosines.min():.4f}")
    return ours


def browsable(home, paths, count):
    """From a cold start: it runs before anything else has loaded the gazetteer."""
    folder = home / "many"
    for number in range(count):
        (folder / str(number // 100)).mkdir(parents=True, exist_ok=True)
        os.link(paths[number % len(paths)], folder / f"{number // 100}/{number}.jpg")
    with new_workspace(home, folder, encoder=ColourEncoder()) as workspace:
        library, started = workspace.library, time.perf_counter()
        header.HeaderPass(library, workspace.pacer, lambda progress: None).run()
        photos = library.catalog().photos
        listed = time.perf_counter() - started
        with ThreadPoolExecutor(2) as pool:
            assert all(pool.map(library.thumbnails.get, list(photos[:SCREENFUL])))
        seconds = time.perf_counter() - started
    assert len(photos) == count
    print(
        f"browsable, {count:,} photos: {listed:.1f} s; with {SCREENFUL} thumbnails {seconds:.1f} s"
    )
    return seconds


def share(home, paths):
    log = home / "wire"
    pool = decoders.Decoders([sys.executable, slow_share.__file__, str(log)])
    with (
        closing(pool),
        mock.patch.object(decoders, "pool", pool),
        mock.patch.object(scanner, "_examine", slow_share.delayed(scanner._examine)),
        new_workspace(home) as workspace,
    ):
        rate = index_all(workspace, paths)
    reads, size = list(map(int, log.read_text().split())), sum(p.stat().st_size for p in paths)
    print(
        f"slow share: {rate:.2f} photos/s, where the wire allows "
        f"{slow_share.BYTES_PER_SECOND * len(paths) / size:.2f}; "
        f"{sum(reads) / size:.3f} times each file's bytes, in {len(reads) / len(paths):.1f} reads"
    )


class InstantEncoder(ColourEncoder):
    """Wants its pixels as the default encoder does, and spends no time on them."""

    def on_gpu(self):
        return True

    def scaling(self):
        return Scaling((224, 224), Image.Resampling.BILINEAR)

    def encode_images(self, images):
        pixels = np.stack([np.asarray(image) for image in images])
        return unit(pixels.reshape(len(images), -1)[:, :768] + 1.0)


def feed(home, source, count):
    """How fast a GPU could be fed with the folder's own JPEGs, if it took no time itself."""
    originals, folder = jpegs(source), home / "feed"
    folder.mkdir()
    paths = [folder / f"{number}.jpg" for number in range(count)]
    for number, path in enumerate(paths):
        path.write_bytes(originals[number % len(originals)].read_bytes() + b"%d" % number)
        os.utime(path, (0, 0))  # A file that was written just now is left to settle.

    def clocks():
        workers = sum(sum(worker.cpu_times()[:2]) for worker in psutil.Process().children())
        return np.array([time.perf_counter(), time.process_time(), workers])

    with new_workspace(home, encoder=InstantEncoder()) as workspace:
        rate, main, workers = index_all(workspace, paths, clocks)
    print(
        f"feeding an instant encoder: {rate:.0f} photos/s; CPU time a photo: "
        f"{1000 / main:.1f} ms in the main process, {1000 / workers:.1f} ms in the workers"
    )


def small_files(folder, count, content):
    for number in range(count):
        path = folder / f"{number // 200}/IMG_{number}.jpg"
        if number % 200 == 0:
            path.parent.mkdir(parents=True)
        path.write_bytes(content + b"%d" % number)
        yield path


def rescan(home, count):
    """The rows, vectors and thumbnails are written directly, to spare the first indexing."""
    sample = paint(home / "unchanged/sample.jpg", "red")
    meta, small = read_metadata(str(sample)), thumbnail(Image.new("RGB", (8, 8)))
    with new_workspace(home, sample.parent, encoder=ColourEncoder()) as workspace:
        library, records = workspace.library, []
        [folder] = library.folders()
        for path in small_files(sample.parent, count - 1, sample.read_bytes()):
            status, sha256 = path.stat(), hashlib.sha256(bytes(path)).hexdigest()
            identity = folder.id, str(path), status.st_size, stamp_of(status), ""
            records.append(FileRecord(*identity, "photo", meta=meta, sha256=sha256))
            library.thumbnails.put(sha256, small)
        library.files.save(records)
        vectors = unit(np.random.default_rng(0).normal(size=(len(records), 64)))
        with library.database.write() as db:
            by_content = {r.sha256: vector for r, vector in zip(records, vectors, strict=True)}
            library.vectors(workspace.encoder.name).add(db, by_content)
        assert index(workspace) == 1
    with closing(Workspace(library.directory, encoder=ColourEncoder())) as workspace:
        started, used = time.perf_counter(), time.process_time()
        assert index(workspace) == 0
        seconds, used = time.perf_counter() - started, time.process_time() - used
    print(f"rescan of {count:,} unchanged files: {seconds:.1f} s ({used:.1f} s of CPU), warm cache")


def flood(home, count):
    """Small files and an instant encoder, so that all of the time is the pipeline's own."""
    sample = paint(home / "watched/sample.jpg", "red")
    with new_workspace(home, sample.parent, encoder=ColourEncoder()) as workspace:
        service = workspace.indexing(lambda progress: None)
        service.start()
        eventually(lambda: workspace.encoder.images_encoded)
        started = time.perf_counter()
        files = len(list(small_files(sample.parent, count, sample.read_bytes())))
        eventually(lambda: workspace.encoder.images_encoded > files, 1800)
        eventually(lambda: not workspace.library.status().pending)
        seconds = time.perf_counter() - started
        service.stop()
        assert workspace.library.status().photos == files + 1
    print(f"{count:,} files dropped into a watched folder: all indexed in {seconds:.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a folder of JPEGs to enlarge")
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--photos", type=int, default=40, help="for speed and share; 9 or more")
    parser.add_argument("--browse", type=int, default=2000)
    parser.add_argument("--fed", type=int, default=2000)
    parser.add_argument("--unchanged", type=int, default=100_000)
    parser.add_argument("--dropped", type=int, default=10_000)
    options = parser.parse_args()
    parts = set(options.only or PARTS)
    with tempfile.TemporaryDirectory() as directory:
        home = Path(directory).resolve()
        if parts & {"speed", "browsable", "share"}:
            paths = generate(options.source, home / "photos", options.photos)
        seconds = "browsable" in parts and browsable(home, paths, options.browse)
        if "share" in parts:
            share(home, paths)
        if "speed" in parts:
            rate = speed(home, paths)
            if seconds:
                sooner = options.browse / rate / seconds
                print(f"browsable {sooner:.0f} times sooner than indexed at that rate")
        if "feed" in parts:
            feed(home, options.source, options.fed)
        if "rescan" in parts:
            rescan(home, options.unchanged)
        if "flood" in parts:
            flood(home, options.dropped)


if __name__ == "__main__":
    main()
