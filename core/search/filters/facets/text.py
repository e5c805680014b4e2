"""Finds the words that a message demands to be written in the photo."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.library.index.spelling import Fit
from core.library.store.texts import folded
from core.search.filters import kinship
from core.search.filters.base import Clause, Filter, Mention
from core.search.filters.facet import Facet, Finder, Reset, Setting
from core.search.filters.facets.caption import CaptionFilter
from core.search.filters.facets.file import file_filter
from core.search.filters.facets.tag import TagFilter
from core.search.filters.message import Message
from core.search.filters.phrases import is_first_name, key, ordinary
from core.search.filters.vocabulary import Vocabulary
from core.search.filters.wording import pattern, terms, wording
from core.speech import later, say

_MOST_TERMS = 12
_UNREAD = later("No photo's words have been read yet, so I searched by appearance instead.")


@dataclass(frozen=True)
class TextFilter(Filter):
    words: str
    """As typed."""
    elsewhere: bool = False
    """Whether a caption, a tag, or the name of a file or a folder will also do."""

    def terms(self) -> tuple[str, ...]:
        return terms(folded(self.words).split())[:_MOST_TERMS]

    def fits(self, library: Vocabulary) -> np.ndarray:
        """Of the words in a row. If no photo has that, of the worst of them, in any order."""
        fits = library.text_fits(folded(self.words))
        if not fits.any() and len(self.terms()) > 1:
            return np.asarray(np.min([library.text_fits(term) for term in self.terms()], axis=0))
        return fits

    def _select(self, library: Vocabulary) -> np.ndarray:
        mask = self.fits(library) > 0
        if self.elsewhere:
            name = key(self.words)
            mask |= CaptionFilter("caption", "", name).mask(library)
            mask |= TagFilter("tag", "", name, whole=False).mask(library)
            mask |= library.below(set(library.folders_with(name)))
            mask |= file_filter(self.words).mask(library)
        return mask

    def _version(self, library: Vocabulary) -> object:
        return library.texts and library.texts.version()


def quotations(message: Message) -> Iterator[tuple[int, int]]:
    """With their marks. Neither an apostrophe nor the inches of a 12" pizza open one."""
    end = 0
    for at, (start, _) in enumerate(message.spans):
        opens = at >= end and not re.search(r"[A-Za-z\d]$", message.text[:start][-1:])
        closed = opens and (message.quoted(at) or _closed_loosely(message, at))
        if closed and folded(message.typed(at + 1, closed - 1)):
            elided = re.match(r"['‘](?:n['’]|[^'’]* ['’])", message.text[start:])  # rock 'n' roll
            if not elided:
                yield at, (end := closed)


def _closed_loosely(message: Message, at: int) -> int | None:
    """Keyboards mix straight and curly marks."""
    marks = [n for n in range(at, len(message)) if message.word(n) in ('"', "“", "”")][:2]
    return marks[1] + 1 if len(marks) == 2 and marks[0] == at and marks[1] > at + 1 else None


def _cues(message: Message) -> Iterator[tuple[int, int]]:
    """The words, such as "that says", after which come those that are demanded."""
    carrier = pattern("carrier")
    cue = f"({pattern('quoting').pattern})|(?:that |which )?{pattern('quoting_a_carrier').pattern}"
    quoted = {at for start, end in quotations(message) for at in range(start, end)}
    idle = f"{pattern('reading').pattern}|{pattern('turning').pattern}"
    idle_words = {at for start, end, _ in message.matches(idle) for at in range(start, end)}
    for start, end, found in message.matches(cue):
        before, after = message.word(start - 1), " ".join(message.words[end:])
        plural = message.has(start - 1, "photos") and message.word(start) in ("say", "mention")
        if start in quoted or not (found[1] or plural or carrier.fullmatch(before)):
            continue
        if end - 1 in idle_words and not carrier.fullmatch(before):
            continue
        person = bool(pattern("speaker").fullmatch(before) or kinship.relation(before))
        person = person or (is_first_name(before) and not ordinary(before))
        spoken = person or re.match(rf"{pattern('spoken').pattern}\b", after)
        if end - start > 1 or not spoken or carrier.fullmatch(before) or end in quoted:
            yield start, end


def find_said(message: Message, setting: Setting) -> Iterator[Mention]:
    for start, end, words in said(message, setting.vocabulary):
        yield _mention(start, end, _demand(words), setting.vocabulary)


def said(message: Message, vocabulary: Vocabulary) -> Iterator[tuple[int, int, str]]:
    """Where each phrase such as "that says harbour" starts and ends, and the words it demands."""
    quoted, last = dict(quotations(message)), 0
    for cue, start in _cues(message):
        if cue < last:  # It is one of the words demanded, as in "that says Simon says".
            continue
        start = _past(message, start, "vague")
        start += message.word(start) in (":", ",")
        if end := quoted.get(start):
            words = message.typed(start + 1, end - 1)
        elif end := _end_of_demand(message, start, vocabulary):
            words = message.typed(start, end)
        else:
            continue
        yield cue, (last := _past(message, end, "written")), words
        # "That says gate or exit" offers other words, if some photo holds them.
        while message.word(last) == "or" and (end := _end_of_demand(message, last + 1, vocabulary)):
            if not vocabulary.text_fits(folded(words := message.typed(last + 1, end))).any():
                break
            yield last + 1, end, words
            last = end


def _past(message: Message, at: int, name: str) -> int:
    """The end of the phrase of that name which begins here, if one does."""
    return next(
        (end for start, end, _ in message.matches(pattern(name).pattern) if start == at), at
    )


def _end_of_demand(message: Message, start: int, vocabulary: Vocabulary) -> int | None:
    """Without quotes it may end before "from 2019" or "on a wall", unless a photo says that too."""
    start += message.mark(start)  # A quotation that was never closed.
    end = start
    while end < len(message) and not _ends_a_clause(message, end):
        end += 1
    end = next(
        (a for a, _, _ in message.matches(pattern("written").pattern) if start < a < end), end
    )
    if not folded(" ".join(message.words[start:end])):
        return None
    turns = [
        at
        for at in range(start + 1, end)
        if message.has(at, "cue", "taken", "preposition", "stop", "hedge", "and", "or", "but")
        and not pattern("binding").fullmatch(message.word(at))
    ][:_MOST_TERMS]
    ends = [end, *reversed(turns)]
    held = (at for at in ends if vocabulary.text_fits(folded(message.typed(start, at))).any())
    return next(held, ends[-1])


def _ends_a_clause(message: Message, at: int) -> bool:
    """The full stop of "12.50" does not."""
    following = message.text[message.spans[at][1] :][:1]
    return message.word(at) in ",;.!?()" and not following.isalnum()


def find_quoted(message: Message, setting: Setting) -> Iterator[Mention]:
    vocabulary = setting.vocabulary
    for start, end in quotations(message):
        words = message.typed(start + 1, end - 1)
        # A person or a place of the library is meant as such, in quotes too, unless on a sign.
        known = key(words) in vocabulary.people.entries or key(words) in vocabulary.place_names
        if known and not any(map(pattern("carrier").fullmatch, message.words)):
            continue
        end = _past(message, end, "written")
        yield _mention(start, end, _demand(words, elsewhere=True), vocabulary)


def _demand(words: str, elsewhere: bool = False) -> TextFilter:
    words = " ".join(words.split()).strip("\"“”'‘’ ")
    return TextFilter("text", f"“{words}”", words, elsewhere)


def _mention(start: int, end: int, demand: TextFilter, vocabulary: Vocabulary) -> Mention:
    if (vocabulary.texts and vocabulary.texts.begun()) or demand.mask(vocabulary).any():
        return Mention(start, end, demand)
    return Mention(start, end, note=say(_UNREAD) if vocabulary.texts else "", soft=True)


def is_written(message: Message, mention: Mention, vocabulary: Vocabulary) -> bool:
    """Whether a name that would find no photo as a person, a place or a date is on a sign."""
    if not (mention.stranger or mention.stand_in is not None or mention.filter):
        return False
    if mention.filter and mention.filter.kind not in ("place", "date", "camera"):
        return False
    if not (vocabulary.texts and vocabulary.texts.version()):
        return False
    whole = wording(message.text)
    named = wording(message.typed(mention.start, mention.end)).terms
    # "Photos of Anna" and "in Paris" do not ask for words.
    bare = not any(message.filler(at) and not message.mark(at) for at in range(mention.end))
    if not (named and (bare or whole.carried)) or len(whole.terms) > _MOST_TERMS:
        return False
    if mention.filter and mention.filter.mask(vocabulary).any():
        return False
    sought = named if whole.carried else whole.terms
    return bool(np.min([vocabulary.text_fits(term) for term in sought], axis=0).max() >= Fit.PART)


class TextFacet(Facet):
    kind = "text"
    types = (("text", TextFilter),)
    # Quotes after "captioned", "tagged" or "album" go to those first.
    finders = (Finder(4, find_said), Finder(35, find_quoted))
    resets = (Reset(after_forget="words, word, text, quote, wording"),)
    icon = "search"
    negation = "without"
    several = True

    def combine(
        self, current: list[Filter], clause: Clause, vocabulary: Vocabulary, *, again: bool
    ) -> list[Filter]:
        """Other words take the place of those in force, unless the message adds them."""
        adds = again or clause.also or clause.together or clause.otherwise
        kept = current if adds else self.split(current)[1]
        return super().combine(kept, clause, vocabulary, again=again)
