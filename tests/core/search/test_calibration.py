import numpy as np

from core.search.ranking.calibration import leading, match_bar


def matches(standings):
    bar = match_bar(standings.max(), leading(standings, len(standings)), standings)
    return int((standings >= bar).sum())


def library(size, *subject):
    return np.concatenate([subject, np.full(size - len(subject), -1.0)])


def test_one_outstanding_photo_in_a_large_library_does_not_hide_the_other_matches():
    assert matches(library(20_000, 2.0, *[0.7] * 200)) == 201


def test_in_a_small_library_the_best_photo_sets_the_bar():
    assert matches(library(1000, 2.0, *[0.7] * 10)) == 1


def test_the_only_photo_of_a_subject_is_found_in_a_large_library():
    assert matches(library(20_000, 1.0)) == 1
