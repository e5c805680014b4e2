"""Compares ways of making one score of a video's frames.

python -m tests.benchmarks.pooling SHARED

Besides the labelled clips, it ranks made-up long videos, each of 60 unrelated photos.
"""

import json
import os
import sys
from contextlib import closing
from pathlib import Path

import numpy as np

from core.experiments.gallery import Gallery
from core.search.ranking.stages.levelling import LEVEL
from core.search.ranking.stages.moments import DOUBT
from core.workspace import Workspace
from models.encoders.base import unit

FRAMES, LONG_VIDEOS, CAPTIONS = 60, 100, 300


def ways(spread):
    """Each takes the scores of one video's frames, a row for each query, and those of its mean."""

    def soft(scores, t):
        best = scores.max(1)
        return best + t * np.log(np.exp((scores - best[:, None]) / t).mean(1))

    return {
        "mean": lambda s, mean: mean,
        "best": lambda s, mean: s.max(1),
        "soft 0.1": lambda s, mean: soft(s, 0.1 * spread),
        "soft 0.25": lambda s, mean: soft(s, 0.25 * spread),
        "halfway": lambda s, mean: (s.max(1) + mean) / 2,
        "capped": lambda s, mean: np.maximum((s.max(1) + mean) / 2, s.max(1) - DOUBT * spread),
    }


def within(k, scores, own):
    return 100 * np.mean((scores > own[:, None]).sum(1) < k)


def compare(shared, gallery):
    library, embedder = gallery.workspace.library, gallery.workspace.ranker.embedder

    def labelled(name, count=None):
        rows = list(map(json.loads, (shared / "labels" / name).read_text().splitlines()))[:count]
        return rows, np.array([embedder.text(row["captions"][0]) for row in rows])

    def scores(queries, vectors):
        return queries @ vectors.T - LEVEL * np.sort(vectors @ embedder.bank.T)[:, -32:].mean(1)

    def scored(queries, frames):
        return scores(queries, frames), scores(queries, unit(frames.mean(0, keepdims=True)))[:, 0]

    def frames_of(row):
        video = library.catalog().find(gallery.find(row["video"]))
        moments = library.moments.of(video.sha256, embedder.encoder.name)
        return np.array([moment.vector for moment in moments], np.float32)

    rows, queries = labelled("clips-dev.jsonl")
    clips = [scored(queries, frames_of(row)) for row in rows]

    stored = np.load(shared / "vectors" / "photos.npz")
    paths, vectors = list(map(os.fsdecode, stored["path"])), stored["vectors"].astype(np.float32)
    shown, others = ([n for n, p in enumerate(paths) if f in p] for f in ("gallery/", "train/"))
    np.random.default_rng(0).shuffle(others)
    rows, queries = labelled("captions-dev.jsonl", CAPTIONS)
    names = {Path(paths[n]).name: at for at, n in enumerate(shown)}
    targets = [names[Path(row["photo"]).name] for row in rows]
    photos = scores(queries, vectors[shown])
    runs = np.reshape(others[: FRAMES * LONG_VIDEOS], (-1, FRAMES))
    long = [scored(queries, vectors[run]) for run in runs]
    hidden = [
        scored(query[None], vectors[[shown[target], *others[1 - FRAMES :]]])
        for query, target in zip(queries, targets, strict=True)
    ]
    own, rivals = photos[range(CAPTIONS), targets], photos.copy()
    rivals[range(CAPTIONS), targets] = -np.inf

    print(f"{'':10} clips R@1, R@5, R@10; a moment's R@10; the photos' R@1 beside long videos")
    for name, pool in ways((vectors[shown] @ embedder.bank.T).std(1).mean()).items():
        short, crowd = (np.transpose([pool(*video) for video in each]) for each in (clips, long))
        figures = [within(k, short, np.diag(short)) for k in (1, 5, 10)]
        figures.append(within(10, rivals, np.concatenate([pool(*video) for video in hidden])))
        figures.append(within(1, np.c_[photos, crowd], own))
        print(f"{name:10}", *(f"{figure:5.0f}" for figure in figures))


if __name__ == "__main__":
    shared = Path(sys.argv[1])
    with closing(Workspace()) as source, closing(Gallery(source, shared / "photos/clips")) as clips:
        clips.index(None, lambda progress: None)
        compare(shared, clips)
