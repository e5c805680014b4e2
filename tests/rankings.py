"""Shows a test which rankings are made."""

from core.search.ranking.ranker import Ranker


def note_rankings(monkeypatch):
    """A list that gains the description of each ranking from now on."""
    made, rank = [], Ranker.rank

    def noted(ranker, intent, *rest):
        made.append(intent.description)
        return rank(ranker, intent, *rest)

    monkeypatch.setattr(Ranker, "rank", noted)
    return made
