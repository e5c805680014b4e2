"""The words that say which photos an answer is about, such as "of Anna from 2019"."""

from functools import reduce

from core.search.filters import Filter, label
from core.search.filters.base import Not
from core.search.filters.person_filters import HeadCount, NobodyElse
from core.search.filters.place_names import is_country
from core.search.ranking.intent import Intent
from core.speech import later, say, say_as

_WHOLE_PHRASES = ("no ", "since ", "before ", "after ", "until ", "without ", "in ")
_BY_KIND = {
    "place": later("from {place}"),
    "date": later("from {date}"),
    "event": later("from “{label}”"),
    "person": later("of {who}"),
    "camera": later("from the {camera}"),
    "folder": later("in the folder “{label}”"),
    "album": later("in the album “{label}”"),
    "tag": later("tagged “{label}”"),
    "text": later("with the words {label}"),
    "favourite": later("among your favourites"),
    "screenshot": later("that are screenshots"),
}


def described(intent: Intent) -> str:
    """Empty for all photos."""
    parts = [say("of “{subject}”", subject=intent.description)] if intent.description else []
    dated = any(each.kind == "date" for each in intent.filters)
    people = False
    # The noun before these words already says whether they are videos.
    for each in (each for each in intent.filters if each.kind != "video"):
        if isinstance(each, NobodyElse | HeadCount):
            parts.append(say("with {company}", company=label(each)))
        elif isinstance(each, Not) and each.label.startswith("not "):
            parts.append(say("that are not {phrase}", phrase=_phrase(each.inner, dated)))
        elif people and each.kind == "person":
            parts.append(
                say("and you") if each.label == "me" else say("and {who}", who=label(each))
            )
        else:
            parts.append(_phrase(each, dated))
        people = each.kind == "person"
    return reduce(_joined, parts) if parts else ""


def _phrase(each: Filter, dated: bool) -> str:
    name = label(each)
    if each.label.startswith(_WHOLE_PHRASES):
        return name
    if each.kind == "place" and is_country(each.label):  # Some need an article.
        return say(later("in {country}") if dated else later("from {country}"), country=name)
    if each.kind == "place" and dated:
        return say("in {place}", place=name)
    if (each.kind, each.label) == ("person", "me"):
        return say("of you")
    template = _BY_KIND.get(each.kind, later("matching “{label}”"))
    return say(template, **dict.fromkeys(("label", "place", "date", "who", "camera"), name))


def _joined(first: str, second: str) -> str:
    return say_as("qualifiers", "{first} {second}", first=first, second=second)
