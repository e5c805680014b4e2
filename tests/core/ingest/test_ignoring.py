import pytest

from core.ingest.discovery.ignoring import Ignoring


@pytest.mark.parametrize(
    ("pattern", "ignored", "indexed"),
    [
        ("*.gif", "a/B.GIF", "a.gif.jpg"),
        ("scans", "2019/Scans", "old scans"),
        ("caf\u00e9", "CAFE\u0301", "cafe"),
        ("cafe\u0301", "caf\u00e9", "cafe"),
        ("2019/scans/", "a/2019/scans", "a/12019/scans"),
        ("2019/*.png", "2019/scans/a.png", "2020/a.png"),
        ("a*b", "a and b", "a/b"),
        ("~/Pictures/work", "work", "a/work"),
        ("/home/me/*/work", "a/work", "work/a"),
        ("#drafts", "#drafts", "drafts"),
        ("!private", "!private", "private"),
        ("a\\b", "a\\b", "ab"),
        ("[old", "[old", "old"),
        ("[!a].jpg", "b.jpg", "a.jpg"),
        ("[^a].jpg", "a.jpg", "b.jpg"),
    ],
)
def test_a_pattern_passes_over_what_it_names(monkeypatch, pattern, ignored, indexed):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, "/home/me")
    ignoring = Ignoring("/home/me/Pictures", [pattern])
    assert ignoring.matches(f"/home/me/Pictures/{ignored}")
    assert not ignoring.matches(f"/home/me/Pictures/{indexed}")


def test_a_folder_added_inside_an_ignored_one_is_indexed():
    ignoring = Ignoring("/photos/work/party", ["/photos/work", "work", "work/party"])
    assert not ignoring.matches("/photos/work/party/a.jpg")
