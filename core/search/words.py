"""The content words of a text, what is known about them, and whether the text is English."""

import re
from functools import cache, lru_cache

import resources
from core import speech

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_NOT_LATIN = re.compile(r"[^\W\d_A-Za-z\u00c0-\u024f]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_OTHER_LANGUAGES = ("de", "es", "fr", "it", "pt", "nl")
# On the Zipf scale: how much likelier elsewhere a word must be to count as foreign.
_FOREIGN_MARGIN = 1.3


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


def stem(word: str) -> str:
    """The same for dog and dog's, run and running, snow and snowy."""
    root = snowball(word)
    return _families(root[:2]).get(root, root)


@lru_cache(maxsize=1 << 14)
def snowball(word: str, language: str = "english") -> str:
    # Imported on first use, as the package loads all of its languages.
    import snowballstemmer

    # A stemmer holds the word that it works on, so threads cannot share one.
    return str(snowballstemmer.stemmer(language).stemWord(word))


@cache
def _families(start: str) -> dict[str, str]:
    """Only for the words that begin so, since stemming them all would slow a first search."""
    families = map(str.split, resources.lines("words/word_families.txt"))
    return {
        snowball(word): snowball(family[0])
        for family in families
        for word in family
        if word.startswith(start)
    }


def content(text: str) -> set[str]:
    return {stem(word) for word in words(text) if word not in resources.words("stop_words")}


@cache
def of_class(name: str) -> frozenset[str]:
    """The words of a class in ``word_classes.txt``, such as the prepositions."""
    lines = map(str.split, resources.lines("words/word_classes.txt"))
    return frozenset(word for first, *rest in lines if first == name for word in rest)


@cache
def kinds() -> dict[str, list[str]]:
    """The words of each kind in ``kinds.txt``, such as the colours."""
    return {name: rest for name, *rest in map(str.split, resources.lines("words/kinds.txt"))}


def opposite(state: str) -> str | None:
    """The state that holds when this one does not: "outdoors" for "indoors"."""
    return _opposites().get(re.sub(r"^(?:(?:in|on|at|an?|the) )+", "", " ".join(words(state))))


@cache
def _opposites() -> dict[str, str]:
    pairs = (line.split(" = ") for line in resources.lines("words/opposites.txt"))
    return {" ".join(words(one)): other for some, other in pairs for one in some.split(",")}


def printable(text: str) -> str:
    """On one line, and without control characters."""
    return " ".join(_CONTROL.sub(" ", text).split())


def is_english(text: str) -> bool:
    """A turn in another language reads a gloss, which counts as English whatever it has kept."""
    return speech.language() != speech.ENGLISH or _looks_english(text)


@lru_cache(maxsize=256)
def _looks_english(text: str) -> bool:
    """A borrowed word or two, as in "a dachshund with a piñata", leave it English."""
    if _NOT_LATIN.search(text):
        return False
    from wordfreq import zipf_frequency

    english = foreign = 0
    for word in words(text):
        own = zipf_frequency(word, "en", "small", minimum=2.5)
        other = max(zipf_frequency(word, language, "small") for language in _OTHER_LANGUAGES)
        english += own > max(other, 2.5)
        foreign += other - own > _FOREIGN_MARGIN
    return foreign < max(english, 1)
