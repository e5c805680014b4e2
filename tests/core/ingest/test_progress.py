from types import SimpleNamespace

from core.ingest import progress


def test_the_time_left_ignores_a_wait_for_a_search(monkeypatch):
    clock = iter([0, 1, 2, 62, 63])
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    reports = []
    meter = progress.Meter("embedding", 30, reports.append)
    for _ in range(5):
        meter.advance(2)
    assert reports[-1].seconds_left == 10
