import numpy as np
import pytest

from core.search.ranking.space import Space
from desktop_app.ui.photos import similarity_layout
from models.cast.transform import Transform
from models.encoders.base import unit

DIMENSION = 48


def clustered(count=100, kinds=4):
    """Photos of a few kinds in one narrow cone, and a query in another."""
    random = np.random.default_rng(1)
    kind = np.arange(count) % kinds
    cones, centres = 6 * unit(random.normal(size=(2, DIMENSION))), random.normal(size=(9, 48)) / 3
    photos = unit(cones[0] + centres[kind] + random.normal(size=(count, DIMENSION)) / 8)
    query = unit(cones[1] + centres[0])
    photos, query = (unit(v - v.mean(axis=-1, keepdims=True)) for v in (photos, query))
    best = np.argsort(-photos @ query)
    return photos[best], kind[best], query


def laid_out(photos, space, width=640, height=720):
    angles = similarity_layout.directions(photos, range(len(photos)), {})
    aspects = np.resize([4 / 3, 3 / 4, 1, 6], len(photos))
    views = similarity_layout.both(space, photos, space.scores(photos), angles)
    return similarity_layout.boxes(*views, aspects, width, height)


def centres(boxes):
    return boxes[:, :2] + boxes[:, 2:] / 2


@pytest.mark.parametrize(
    ("count", "width", "height"), [(100, 640, 720), (1, 300, 200), (2, 204, 144)]
)
@pytest.mark.parametrize("copies", [False, True])
def test_no_thumbnail_buries_another_or_leaves_the_view(count, width, height, copies):
    photos, _, query = clustered(count)
    boxes, _ = laid_out(photos[[0] * count] if copies else photos, Space(query), width, height)
    assert (np.abs(centres(boxes)) + boxes[:, 2:] / 2 <= np.array([width, height]) / 2 + 1e-6).all()
    assert np.median(boxes[:, 2:]) > 25
    side = similarity_layout.QUERY_SIDE
    boxes = np.vstack([boxes, [-side / 2, -side / 2, side, side]])
    apart = np.abs(centres(boxes)[:, None] - centres(boxes))
    overlapping = (apart < (boxes[:, None, 2:] + boxes[:, 2:]) / 2).all(axis=2)
    assert overlapping.sum() == len(boxes)


def test_distance_follows_the_score_and_direction_follows_likeness():
    photos, kind, query = clustered()
    spots = centres(laid_out(photos, Space(query))[0])
    assert np.corrcoef(np.hypot(*spots.T), np.arange(100))[0, 1] > 0.8
    distances = np.linalg.norm(spots[:, None] - spots, axis=2) + 1e9 * np.eye(100)
    assert (kind[distances.argmin(axis=1)] == kind).mean() > 0.8


@pytest.mark.parametrize("kinds", [2, 3, 5, 9])
def test_a_few_photos_are_not_so_large_that_they_crowd_each_other_out_of_order(kinds):
    photos, _, query = clustered(14, kinds)
    spots = centres(laid_out(photos, Space(query), 500, 510)[0])
    assert np.corrcoef(np.hypot(*spots.T), np.arange(14))[0, 1] > 0.8


def test_photos_move_as_far_as_the_transform_moves_them():
    photos, kind, query = clustered()
    lifted = unit(photos[kind == 2].mean(axis=0) - photos.mean(axis=0))
    lifted = unit(lifted - (lifted @ query) * query)

    def spots(gate):
        space = Space(query, Transform(query[:, None], lifted[:, None], gate))
        return [centres(boxes) for boxes in laid_out(photos, space)]

    plain, still = spots(0.0)
    assert np.median(np.linalg.norm(still - plain, axis=1)) < 8
    plain, shaped = spots(0.9)
    drawn_in = np.hypot(*plain.T) - np.hypot(*shaped.T)
    assert drawn_in[kind == 2].mean() > 40


def test_the_next_turn_keeps_the_directions_of_the_last():
    photos, *_ = clustered()
    first = similarity_layout.directions(photos, range(100), {})
    turned = similarity_layout.directions(photos, range(100), dict(enumerate(2 - first)))
    assert np.allclose(np.cos(turned - (2 - first)), 1)
