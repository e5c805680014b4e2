"""Scores how often a word finds the photo that it is written in, and what the gate lets through."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from core.errors import ThatPhotoError
from core.experiments.datasets import TextRow
from core.experiments.gallery import Gallery
from core.ingest.progress import Progress
from core.library.store import texts
from core.search.understanding.request import Request
from models.storage import Report

_TOP, _FEWEST_LETTERS = 3, 5


def evaluate(
    gallery: Gallery, rows: Sequence[TextRow], indexing: Callable[[Progress], None], report: Report
) -> dict[str, Any]:
    """Each word is the whole first message of a chat. Photos that were put off stay unread.

    A word is rare if so few photos are labelled with it that all of them fit into the top 3.
    """
    library, scheduler = gallery.workspace.library, gallery.workspace.scheduler(indexing)
    paths = {row: gallery.find(row.photo) for row in rows}
    scheduler.analysers.limit_to([texts.ANALYSER])
    scheduler.catch_up()
    if notes := scheduler.notes():
        raise ThatPhotoError(notes[0])
    passed = {p.path: not library.texts.is_put_off(p) for p in library.catalog().photos}
    uses = Counter(word for row in rows for word in _long_words(row))
    top = {}
    for done, word in enumerate(uses):
        report("Searching", done, len(uses))
        top[word] = _top(gallery, word)

    def summary(some: Sequence[TextRow]) -> dict[str, Any]:
        found = [{word: paths[row] in top[word] for word in _long_words(row)} for row in some]
        pairs = [pair for each in found for pair in each.items()]
        return {
            "photos": len(some),
            "words": len(pairs),
            "top3": _percent(hit for _, hit in pairs),
            "top3_rare": _percent(hit for word, hit in pairs if uses[word] <= _TOP),
            "top3_photo": _percent(any(each.values()) for each in found if each),
            "gate": _percent(passed[paths[row]] for row in some),
        }

    labelled = set(paths.values())
    others = [passes for path, passes in passed.items() if path not in labelled]
    sources = dict.fromkeys(row.source for row in rows)
    return {
        "gallery": gallery.size,
        "sources": {s or "all": summary([row for row in rows if row.source == s]) for s in sources},
        "others": {"photos": len(others), "gate": _percent(others)},
    }


def _long_words(row: TextRow) -> list[str]:
    words = (word.strip("*.,:;!?()\"'").lower() for word in row.words)
    return list(dict.fromkeys(w for w in words if w.isalpha() and len(w) >= _FEWEST_LETTERS))


def _top(gallery: Gallery, word: str) -> list[str]:
    """Empty if the word is taken for a command or small talk."""
    conversation = gallery.workspace.conversation(use_llm=False)
    answer = conversation.ask(Request(word))
    return [result.photo.path for result in answer.results[:_TOP] if answer.act == "search"]


def _percent(hits: Iterable[bool]) -> float | None:
    listed = list(hits)
    return round(100 * sum(listed) / len(listed), 1) if listed else None
