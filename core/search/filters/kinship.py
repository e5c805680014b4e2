"""The words for relatives. A relation is kept as the first word of its line in the list."""

from functools import cache

from core.search.filters.phrases import Phrases, key, role, table

ME = "me"
SELF = (ME, "myself", "i")


def relatives(word: str) -> list[str]:
    """All the words for the relative that ``word`` names; none if it names no relative."""
    return kin().entries.get(word, [])


def relation(words: str) -> str:
    """ "mum" for "Mother", and nothing for words that name no relative."""
    return next(iter(relatives(key(words))), "")


def pronoun(relation: str) -> str:
    return next((word for word in ("she", "he") if relation in role(word)), "")


def called(words: str) -> str:
    """What stands for a relative who has no name: "my brother", or "me"."""
    return ME if words == ME else f"my {relation(words) or words}"


def spoken(relation: str) -> str:
    """As a reply says it."""
    return "you" if relation == ME else f"your {relation.replace(' in law', '-in-law')}"


@cache
def kin() -> Phrases[list[str]]:
    groups = [[heading, *map(key, others)] for heading, others in table("kinship").items()]
    return Phrases({word: group for group in groups for word in group})
