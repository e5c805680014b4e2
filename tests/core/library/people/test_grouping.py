from dataclasses import replace

import numpy as np
import pytest

from core.library.index.face_grouping import regrouped
from core.library.index.faces import FaceTable
from models import manifest
from tests.faces import looks


def table_of(who, photos=None):
    count = len(who)
    return FaceTable(
        manifest.face_models()[0],
        np.arange(1, count + 1),
        np.zeros(count, int),
        np.array(photos or range(count), np.uint64),
        np.zeros((count, 4)),
        np.array([looks(each, n) for n, each in enumerate(who)], np.float16),
    )


def arriving(table, at_once):
    labels = table.labels[:0]
    for end in range(at_once, len(table) + at_once, at_once):
        part = (getattr(table, name)[:end] for name in ("ids", "labels", "contents", "boxes"))
        part = FaceTable(table.model, *part, table.vectors[:end])
        labels = regrouped(replace(part, labels=np.r_[labels, part.labels[len(labels) :]]))
    return labels


@pytest.mark.parametrize("at_once", [1, 7, 1000])
def test_faces_are_grouped_alike_however_they_arrive(at_once):
    who = ["anna"] * 150 + ["tom"] * 30 + ["eva"] * 3 + [f"stranger{n}" for n in range(20)]
    who = np.random.default_rng(at_once).permutation(who).tolist()
    labels = arriving(table_of(who), at_once).tolist()
    assert len(set(zip(labels, who, strict=True))) == len(set(labels)) == len(set(who))


def test_twins_who_are_seen_together_are_never_one_person():
    labels = arriving(table_of(["twin"] * 80, [n // 2 for n in range(80)]), 2)
    assert (labels[::2] != labels[1::2]).all()
    assert len(set(labels)) < 10


def test_a_new_face_leaves_other_groups_alone():
    table = table_of(["anna", "tom", "eva", "eva"])
    labels = regrouped(replace(table, labels=np.array([1, 1, 3, 0])))
    assert labels.tolist() == [1, 1, 3, 3]
