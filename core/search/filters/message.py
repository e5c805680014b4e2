"""A message as tokens, each with the roles it can play around a filter."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

from core.search.filters.phrases import Phrases, fold, key, table, tokens

_CONNECTING = ("cue", "preposition", "travel", "taken", "link", "the")
_JOINING = ("not", "no", "forget", "also", "or", "and", "but", "correction", "with")
_ASIDES = ("hedge", "late hedge", "sure", "solely", "blank")
_FILLER = frozenset({*_CONNECTING, *_JOINING, "photos", "filler", "unsure", *_ASIDES})
_ENDING = (*_JOINING, "cue", "preposition", "taken", "stop", *_ASIDES)
_QUOTES = {'"': '"', "“": "”", "„": "“", "'": "'", "‘": "’", "«": "»", "「": "」"}


@cache
def _grammar() -> Phrases[set[str]]:
    roles: dict[str, set[str]] = {}
    for name, phrases in table("grammar").items():
        for phrase in phrases:
            roles.setdefault(key(phrase), set()).add(name)
    return Phrases(roles)


@cache
def _listed(phrases: str) -> Phrases[None]:
    return Phrases({key(phrase): None for phrase in phrases.split(", ") if phrase})


class Message:
    """Positions are token numbers. Those outside the message are valid and have no role."""

    def __init__(self, text: str) -> None:
        self.text = text
        found = tokens(text)
        self.spans = [match.span() for match in found]
        self.words = [fold(match[0]) for match in found]
        self._roles: list[set[str]] = [set() for _ in found]
        for start in range(len(found)):
            for end, roles in _grammar().every(self.words, start):
                if "," not in self.words[start:end]:
                    for at in range(start, end):
                        self._roles[at] |= roles
        for roles in self._roles:
            if "wide hedge" in roles:
                roles.add("hedge")
            if "unsure" in roles or "blank" in roles:
                roles.discard("not")
            if "solely" in roles:
                roles -= {"not", "no", "but"}
            if roles >= {"unsure", "hedge"}:
                roles.discard("but")
        for at in list(self._asking_nots()):
            self._roles[at] = self._roles[at] - {"not"} | {"filler"}
        self.content = [at for at in range(len(found)) if not self.filler(at)]
        self._shouted = text.isupper() and len(found) > 2
        self.claimed: dict[int, str] = {}
        """The kind of filter that each token already belongs to."""

    def _asking_nots(self) -> Iterator[int]:
        """Where a "not" only makes a question, as in "wasn't there one in Paris?"."""
        for start, end in self.runs("asking"):
            lead = self.before(start, "filler", "but", "and", "correction")
            opens = self.mark(lead - 1) and not self.any_has(lead, start, "subject")
            mark = next(at for at in range(end, len(self) + 1) if self.mark(at))
            subject, asked = self.has(end, "subject"), self.word(mark) == "?"
            # "Don't include Paris?" and "wasn't in Paris?" have no subject.
            named = self.word(start) not in ("don", "dont") and not self.has(end, "cue", "filler")
            if (opens and subject) or (asked and ((opens and named) or subject)):
                yield from range(start, end)
        for at in range(2, len(self)):
            inverted = self.has(at - 2, "auxiliary") and self.has(at - 1, "subject")
            # "When was I not in Munich?" does rule it out.
            open_question = self.word(at - 3) in ("when", "where", "year", "years", "days")
            inverted = inverted and not open_question
            if self.word(at) == "not" and inverted and not self.has(at - 3, "subject"):
                yield at

    def __len__(self) -> int:
        return len(self.words)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def key(self, start: int, end: int) -> str:
        return " ".join(word for word in self.words[start:end] if word[:1].isalnum())

    def typed(self, start: int, end: int) -> str:
        return self.text[self.spans[start][0] : self.spans[end - 1][1]]

    def has(self, at: int, *roles: str) -> bool:
        return 0 <= at < len(self.words) and not self._roles[at].isdisjoint(roles)

    def any_has(self, start: int, end: int, *roles: str) -> bool:
        return any(self.has(at, *roles) for at in range(start, end))

    def runs(self, *roles: str) -> Iterator[tuple[int, int]]:
        """Where each run of words with these roles starts and ends."""
        for at in range(len(self)):
            if self.has(at, *roles) and not self.has(at - 1, *roles):
                yield at, self.after(at, *roles)

    def matches(self, pattern: str) -> Iterator[tuple[int, int, re.Match[str]]]:
        """The whole tokens that fit a pattern over the folded words, with a space between each."""
        starts = list(accumulate((len(word) + 1 for word in self.words), initial=0))
        for found in re.finditer(rf"(?<!\S)(?:{pattern})(?!\S)", " ".join(self.words)):
            yield bisect_left(starts, found.start()), bisect_left(starts, found.end()), found

    def hedged(self, start: int, end: int) -> bool:
        """A hedge leads up to these words or follows them, and they end their phrase."""
        lead = start
        while not self.mark(lead - 1) and self.filler(lead - 1) and not self.has(lead, "hedge"):
            lead -= 1
        if self.any_has(lead, start, "indefinite") or not self.closed(end):
            return False
        trailing = end + (self.word(end) == ",")
        follows = self.has(trailing, "hedge") and self.mark(self.after(trailing, "hedge"))
        return self.has(lead, "hedge") or (follows and self.opened(start))

    def covered_by(self, phrases: str) -> set[int]:
        """The positions inside any of these phrases, which have commas between them."""
        known = _listed(phrases)
        return {
            at
            for start in range(len(self))
            for end, _ in known.every(self.words, start)
            if "," not in self.words[start:end]
            for at in range(start, end)
        }

    def claim(self, start: int, end: int, kind: str) -> None:
        self.claimed.update(dict.fromkeys(range(start, end), kind))

    def give_role(self, start: int, end: int, role: str) -> None:
        for roles in self._roles[start:end]:
            roles.add(role)

    def mark(self, at: int) -> bool:
        """Punctuation, or the edge of the message."""
        return not self.word(at)[:1].isalnum()

    def filler(self, at: int) -> bool:
        return self.mark(at) or not self._roles[at].isdisjoint(_FILLER)

    def free(self, start: int, end: int) -> bool:
        return not any(at in self.claimed for at in range(start, end))

    def after(self, at: int, *roles: str) -> int:
        """The first position from ``at`` on that has none of the roles."""
        while self.has(at, *roles):
            at += 1
        return at

    def before(self, at: int, *roles: str) -> int:
        """Where the run of words with these roles that ends before ``at`` begins."""
        while self.has(at - 1, *roles):
            at -= 1
        return at

    def capital(self, at: int) -> bool:
        return not self.mark(at) and not self._shouted and self.typed(at, at + 1)[0].isupper()

    def proper(self, at: int) -> bool:
        """Has a capital that the start of a sentence does not explain."""
        return self.capital(at) and self.word(at - 1) not in ("", ".", "!", "?")

    def closed(self, end: int) -> bool:
        """The phrase ends here: "in nice" does and "in nice weather" does not."""
        return self.mark(end) or end in self.claimed or self.has(end, *_ENDING)

    def opened(self, start: int) -> bool:
        """No word before this one describes it, as "roast" does in "roast turkey"."""
        if self.has(start - 1, "indefinite"):
            return False
        return self.filler(start - 1) or start - 1 in self.claimed

    def alone(self, start: int, end: int) -> bool:
        """Nothing else in the message describes a picture."""
        return all(
            start <= at < end or at in self.claimed or self.has(at, "journey", "outing")
            for at in self.content
        )

    def only_named(self, start: int) -> bool:
        """The name is that of something in the picture, as in "a dog named Paris"."""
        while (
            self.capital(start - 1)
            and not self.filler(start - 1)
            and not self.has(start - 1, "naming", "pet")
        ):
            start -= 1
        start -= self.word(start - 1) in _QUOTES
        lead = self.before(start, "naming")
        if lead == start:
            return (
                self.has(start - 1, "pet")
                and self.word(start - 2) in ("my", "our")
                and self.capital(start)
            )
        return not self.mark(lead - 1) and not self.has(lead - 1, "settlement", "photos")

    def possessive(self, end: int) -> bool:
        return self.word(end) == "s" and self.text[self.spans[end][0] - 1] in "'’ʼ`´"

    def quoted(self, at: int) -> int | None:
        """The end of the quotation that opens at ``at``, if one does."""
        if closing := _QUOTES.get(self.word(at)):
            for end in range(at + 2, min(at + 40, len(self))):
                if self.words[end] == closing:
                    return end + 1
        return None

    def lead_in(self, start: int) -> int:
        """Where the words that only introduce a mention begin."""
        run = start
        while not self.mark(run - 1) and self.filler(run - 1) and run - 1 not in self.claimed:
            run -= 1
        if self.mark(run - 1) or run - 1 in self.claimed:
            return run
        # After a description, take less: "a man taking pictures in Paris" keeps its pictures.
        turns = [
            at
            for at in range(run, start)
            if self.has(at, "not", "but") or self.negating_no(at, start)
        ]
        first = turns[0] if turns else start
        if first > run and self.typed(first - 1, first) == "à":
            return first - 1
        while first > run and self.has(first - 1, *_CONNECTING, "and", "or", "also"):
            first -= 1
            stranded = self.has(first - 1, "preposition") and not self.has(first - 1, "link")
            if stranded and not turns and self.has(first, "cue"):
                break  # "Gloves on in Paris"
        return first

    def negating_no(self, at: int, start: int) -> bool:
        """It negates in "no screenshots", but not in "no it was 2022" or "no one in Paris"."""
        return self.has(at, "no") and (at + 1 == start or self.has(at + 1, "photos"))
