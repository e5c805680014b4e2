"""Finds the people in a message whom the library does not know, so that a reply can own up."""

from collections.abc import Iterator

import resources
from core.search.filters import kinship
from core.search.filters.base import Mention, Stranger
from core.search.filters.date_terms import is_month
from core.search.filters.facet import Setting
from core.search.filters.kinship import relatives
from core.search.filters.message import Message
from core.search.filters.phrases import is_first_name, ordinary, role
from core.search.filters.place_names import abbreviations, known_places
from core.search.filters.vocabulary import Vocabulary
from core.speech import later, say, translated

_UNTAGGED = later("No photo is tagged {name}, so I searched by appearance instead.")


def stands_alone(message: Message, end: int) -> bool:
    """A verb or nothing follows, so the name does not describe a thing, as in "Zara bags"."""
    word = message.word(end)
    if message.closed(end) or message.filler(end) or message.possessive(end):
        return True
    acting = word.endswith("s") and message.filler(end + 1) and not message.mark(end + 1)
    return acting or word.endswith(("ing", "ed")) or word in role("posture") or word.isdigit()


def other_surname(message: Message, vocabulary: Vocabulary, name: str, end: int) -> bool:
    """Anna Jones is not the library's Anna Smith."""
    word = message.word(end)
    if not message.capital(end) or message.closed(end) or ordinary(word) or is_month(word):
        return False
    if word in vocabulary.people.entries or word in vocabulary.places.entries:
        return False
    return all(" " in tag for tag in vocabulary.people.entries.get(name, ("",)))


def in_a_place_name(message: Message, vocabulary: Vocabulary, start: int, end: int) -> bool:
    """As Louise is in "Lake Louise", and Martha in "Martha's Vineyard"."""
    for first in range(max(start - 2, 0), start + 1):
        place = vocabulary.places.longest(message.words, first)
        if place and place[0] >= end and place[0] - first > end - start:
            return True
    lead = message.before(start, "place word")
    led = any(word != "of" for word in message.words[lead:start])
    # "By the lake Anna fell asleep" is about Anna.
    if led and (
        message.capital(lead) or (message.word(lead - 1) != "the" and message.opened(lead))
    ):
        return True
    code = end + (message.word(end) == ",")
    states = abbreviations().get(message.word(code), ())
    if states and message.typed(code, code + 1).isupper() and not message.filler(code):
        return message.key(start, end) not in vocabulary.people.entries  # "Charlotte NC"
    last = end + message.possessive(end)
    last += message.capital(last) and is_first_name(message.word(last)) and last == end
    ending = message.capital(last) and message.word(last) in role("landmark")
    return ending and message.word(last) not in ("day", "eve", "house", "new", "old")


def find_strangers(message: Message, setting: Setting) -> Iterator[Mention]:
    """Names that neither the user nor a tag has given."""
    vocabulary = setting.vocabulary
    people = vocabulary.people.entries
    end = 0
    for start, word in enumerate(message.words):
        if start < end or start in message.claimed or message.filler(start):
            continue
        if word in vocabulary.tag_words and not other_surname(message, vocabulary, word, start + 1):
            continue
        if (
            word in people
            and word not in vocabulary.tag_words
            and not other_surname(message, vocabulary, word, start + 1)
        ):
            continue
        if relatives(word):
            if message.proper(start) and message.has(start - 1, "company") and word.isascii():
                name = message.typed(start, start + 1)
                note = say(_UNTAGGED, name=name)
                if message.closed(start + 1) and not message.has(start - 1, "the"):
                    relative = Stranger(name, kinship.relation(word))
                    yield Mention(start, start + 1, note=note, stranger=relative)
        elif _is_name(message, start):
            if in_a_place_name(message, vocabulary, start, start + 1) or message.only_named(start):
                continue
            if word in vocabulary.place_names and not message.has(start - 1, "with"):
                continue
            end = start + 1
            if message.capital(end) and not message.closed(end) and not message.filler(end):
                end += 1
            name = message.typed(start, end)
            name = name.title() if name.islower() else name
            if message.possessive(end):
                note = say("No photo is tagged {name}, so the name is left out.", name=name)
                stand_in, end = "", end + 1
            elif message.has(start - 1, "not", "no"):
                note = say("No photo is tagged {name}, so nothing is ruled out.", name=name)
                stand_in = ""
            else:
                note = say(
                    "No photo is tagged {name}, so photos of a person are shown instead.", name=name
                )
                stand_in = "a person"
            stranger = _titled(message, start, name) if stand_in else None
            yield Mention(start, end, note=note, stand_in=stand_in, stranger=stranger)


def _titled(message: Message, start: int, name: str) -> Stranger:
    """With the relation of "my brother Tom" or "uncle Joe"."""
    relation = kinship.relation(message.word(start - 1))
    if relation and with_owner(message, start - 1) < start - 1:
        return Stranger(name, relation)
    if relation in role("title") and not message.has(start - 2, "indefinite"):
        return Stranger(f"{message.typed(start - 1, start).title()} {name}", relation)
    return Stranger(name)


def _is_name(message: Message, at: int) -> bool:
    word = message.word(at)
    if not is_first_name(word) or message.has(at, "lookalike", "not a name"):
        return False
    if message.has(at - 1, "indefinite", "the", "cue", "numbered") or is_month(word):
        return False
    if relatives(message.word(at - 1)) and not ordinary(word) and stands_alone(message, at + 1):
        return True
    if message.proper(at - 1) and not message.filler(at - 1) and at - 1 not in message.claimed:
        return False  # "Lake Louise", "St Paul"
    linked = at > 1 and message.word(at - 1) in resources.words("inside_names")
    if linked and message.capital(at - 2) and at - 2 not in message.claimed:
        return False  # "Playa del Carmen"
    second = message.capital(at + 1) and not message.closed(at + 1) and not message.filler(at + 1)
    if second and ordinary(message.word(at + 1)) and not message.has(at - 1, "company"):
        return False  # "Victoria Falls"
    introduced = message.has(at - 1, "company", "not", "and", "or")
    ends = stands_alone(message, at + 1)
    if not stands_alone(message, at + 1 + second) or message.word(at - 1) == "as":
        return False
    if ordinary(word) or word in known_places().entries:
        # German nouns have capitals too, so only English introduces these.
        english = message.word(at - 1) in ("with", "of", "and", "without")
        return message.proper(at) and english and (ends or second)
    if message.proper(at):
        return True
    if message.capital(at):
        return second or message.closed(at + 1) or not message.has(at, "weak name")
    asked = message.has(at - 1, "company") and message.has(at - 2, "photos")
    paired = introduced and message.claimed.get(at - 2) == "person"
    plain = (introduced or at == 0) and not message.has(at, "weak name")
    return ends and (asked or paired or plain)


def with_owner(message: Message, start: int) -> int:
    """Where "my little" begins before "brother"; ``start`` if the relative is not the user's."""
    first = message.before(start, "endearment") - 1
    return first if message.word(first) in ("my", "our") else start


def means_me(message: Message, at: int) -> bool:
    """It does in "photos of me" and "Anna and I", but not in "show me" or "in front of me"."""
    before, after = message.word(at - 1), message.word(at + 1)
    if message.word(at) == "i":
        if (before, after) == ("am", "in"):
            return True
        if after in ("m", "am") and message.word(at + 2) == "in":  # "Photos I'm in"
            return message.has(at - 1, "photos") and message.mark(at + 3)
        ends = message.closed(at + 1) or after.endswith("ing")
        return before in ("and", "&") and ends and not message.has(at + 1, "auxiliary", "hedge")
    if before == "of":
        leads = ("", "more", "any", "some", "one", "photo", "selfie", "selfies", "portrait")
        return message.has(at - 2, "photos") or message.word(at - 2) in leads
    if before in ("with", "without", "and", "or", "not", "just", "only", "but", "except", "&"):
        return True
    return message.mark(at - 1) and stands_alone(message, at + 1) and after != "too"


def find_unknown_relative(message: Message, setting: Setting) -> Iterator[Mention]:
    """Only one who is all that is sought: "my son with a kite" can be found by what it shows."""
    found = [(start, end, words[0]) for start, end, words in kinship.kin().scan(message.words)]
    found += [
        (at, at + 1, kinship.ME)
        for at, word in enumerate(message.words)
        if word in kinship.SELF and means_me(message, at)
    ]
    found = [each for each in found if message.free(*each[:2])]
    if len(found) != 1 or (found[0][2] in setting.vocabulary.people.entries):
        return
    start, end, relation = found[0]
    first, name = with_owner(message, start), ""
    if first == start and relation != kinship.ME:
        name = message.typed(start, end).title()
        formal = message.word(start) in role("formal")
        if relation not in role("title") or formal or message.has(start - 1, "the", "indefinite"):
            return
    lead = message.lead_in(first)
    if any(at < first and at not in message.claimed for at in message.content):
        return
    if message.any_has(lead, first, "not", "no", "but", "forget"):
        return
    if message.possessive(end) or message.claimed.get(end) == "unknown":
        return
    asked = message.has(first - 2, "photos") and message.has(first - 1, "company")
    if message.alone(first, end) or message.word(end) == "at" or (asked and message.closed(end)):
        stranger = Stranger(name, relation)
        yield Mention(first, end, note=_unknown(stranger), stranger=stranger)


def _unknown(stranger: Stranger) -> str:
    if stranger.name:
        return say(_UNTAGGED, name=stranger.name)
    if stranger.relation == kinship.ME:
        return say("I don't know you yet, so I searched by appearance instead.")
    who = translated(stranger.spoken, "person")
    return say("I don't know {who} yet, so I searched by appearance instead.", who=who)
