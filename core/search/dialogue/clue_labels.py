"""The text of a clue's chip."""

from core.search.filters import label
from core.search.ranking.clues import Clue, Pointing
from core.search.ranking.frame_paths import example_name
from core.speech import OFFER, say, say_as


def clue_label(clue: Clue) -> str:
    """Empty for "not sure", which has no chip."""
    if isinstance(clue, Pointing):
        return say("close to {photo}", photo=example_name(clue.closest))
    if clue.chosen is None:
        return ""
    return label(clue.chosen.filter) if clue.chosen.filter else say_as(OFFER, clue.chosen.text)
