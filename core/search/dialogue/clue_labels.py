"""The words of a question that narrows a search, of its options, and of a clue's chip."""

from core.search.filters import label
from core.search.ranking import belief
from core.search.ranking.clues import Alternative, Clue, Inquiry, Pointing
from core.search.ranking.frame_paths import example_name
from core.speech import later, offer, say, say_as
from models.traits.questions import questions

_ABOUT_FACTS = {
    "date": later("When was it?"),
    "place": later("Where was it taken?"),
    "person": later("Who was there?"),
    "event": later("Which trip or occasion was it?"),
}


def clue_label(clue: Clue) -> str:
    """Empty for "not sure", which has no chip."""
    if isinstance(clue, Pointing):
        return say("close to {photo}", photo=example_name(clue.closest))
    return option_text(clue.chosen) if clue.chosen else ""


def option_text(alternative: Alternative) -> str:
    """A fact is put as a guess, so that sent by itself it also removes no photo."""
    fact = alternative.filter
    if fact is None:
        return offer(alternative.text)
    if fact.kind == "place":
        return offer("probably in {place}", place=label(fact))
    if fact.kind == "person":
        return offer("probably with {name}", name=label(fact))
    return offer("probably {when}", when=label(fact))


def question_text(inquiry: Inquiry) -> str:
    """Empty for a saved question that the bank no longer has."""
    texts = _ABOUT_FACTS
    if not inquiry.alternatives[0].filter:
        whole = len(belief.columns_of(inquiry)) == len(inquiry.alternatives)
        texts = {each.name: each.text for each in questions() if whole}
    if inquiry.topic not in texts:
        return ""
    names = [label(e.filter) if e.filter else offer(e.text) for e in inquiry.alternatives]
    between = "; " if any(", " in name for name in names) else say_as("between options", ", ")
    question = say(texts[inquiry.topic]).rstrip("?？ \u00a0\u202f")
    return say("{question}: {options}?", question=question, options=between.join(names))
