import hashlib
from datetime import datetime, timedelta

import numpy as np

from core.library.index.catalog import Catalog
from core.library.index.stacks import Stacks
from core.library.store.photo import Photo
from core.media.metadata.fields import Metadata


def shot(path, second=0, camera="Pixel", content=None, source="exif", offline=False):
    taken = None if second is None else datetime(2020, 5, 1) + timedelta(seconds=second)
    sha256 = hashlib.sha256((content or path).encode()).hexdigest()
    meta = Metadata(4, 3, taken, source, camera=camera)
    return Photo(hash(path) % 2**40, f"/{path}", "/", 1, sha256, meta, offline)


def tiles(*photos, ranked=None, opened=()):
    """Each tile's path with its count."""
    catalog = Catalog.of(photos)
    paths = [photo.path[1:] for photo in catalog.photos]
    places = np.array([paths.index(path) for path in ranked or paths], int)
    folding = Stacks.of(catalog).fold(places, np.isin([paths[at] for at in places], opened))
    assert np.array_equal(folding.tile_of[folding.tiles], range(len(folding.tiles)))
    return [(paths[places[t]], n) for t, n in zip(folding.tiles, folding.counts, strict=True)]


def test_copies_fold_behind_one_that_is_within_reach():
    away, here = shot("a/1.jpg", content="x", offline=True), shot("b/2.jpg", content="x")
    assert tiles(away, here, shot("c/3.jpg", 50)) == [("c/3.jpg", 1), ("b/2.jpg", 2)]


def test_a_raw_file_folds_behind_its_jpeg_but_not_behind_a_namesake():
    pair = shot("RAW/IMG_1.CR2", camera=None), shot("trip/img_1.jpg")
    assert tiles(*pair, shot("later/IMG_1.jpg", 9999)) == [
        ("later/IMG_1.jpg", 1),
        (pair[1].path[1:], 2),
    ]


def test_a_burst_is_one_camera_in_one_folder_within_a_second():
    burst = [shot(f"a/{n}.jpg", second) for n, second in enumerate((0, 0.5, 1, 2))]
    others = [shot("a/later.jpg", 5), shot("a/other.jpg", 1, "Canon"), shot("b/there.jpg", 1)]
    assert sorted(count for _, count in tiles(*burst, *others)) == [1, 1, 1, 4]


def test_times_that_say_nothing_make_no_burst():
    guessed = [shot(f"a/{n}.jpg", source="file") for n in range(3)]
    scanned = [shot(f"b/{n}.jpg", camera=None) for n in range(3)]
    undated = [shot(f"c/{n}.jpg", None) for n in range(3)]
    stopped_clock = [shot(f"d/{n}.jpg") for n in range(130)]
    assert len(tiles(*guessed, *scanned, *undated, *stopped_clock)) == 139


def test_a_search_shows_the_best_frame_and_opens_out_in_place():
    photos = [shot("a/1.jpg", 0), shot("a/2.jpg", 1), shot("b/1.jpg", 0, content="a/1.jpg")]
    photos += [shot("a/3.jpg", 2), shot("c/x.jpg", 60)]
    ranked = ["b/1.jpg", "c/x.jpg", "a/2.jpg"]
    assert tiles(*photos, ranked=ranked) == [("b/1.jpg", 2), ("c/x.jpg", 1)]
    opened = tiles(*photos, ranked=ranked, opened=["a/2.jpg"])
    assert opened == [("b/1.jpg", 2), ("a/2.jpg", 2), ("c/x.jpg", 1)]


def test_an_empty_library_has_no_tiles():
    assert tiles() == []
