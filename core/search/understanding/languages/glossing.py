"""Puts a message into rough English: names first, then by rules, and the rest word by word."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, pairwise

from core.search import words
from core.search.filters import Vocabulary
from core.search.filters.phrases import fold
from core.search.filters.place_names import towns_called
from core.search.understanding.languages.language import Language, languages
from core.search.understanding.languages.lexicon import lexicon_of
from core.search.understanding.languages.names import Names
from core.search.understanding.languages.rules import Clause, rules_of
from core.search.understanding.languages.tokens import (
    HAN,
    Piece,
    Token,
    finished,
    is_han,
    tokens_of,
    typed,
)

# A longer clause is a description, and patterns with several slots would take long on it.
_MOST_TOKENS, _MOST_CHARACTERS = 40, 240
_Found = tuple[int, str]


@dataclass(frozen=True)
class Gloss:
    """A message in English. It has no ``pieces`` if it was left as it is."""

    language: str
    english: str
    pieces: tuple[Piece, ...] = ()

    @property
    def typed(self) -> str:
        return "".join(piece.typed for piece in self.pieces) or self.english


def gloss(message: str, code: str, library: Vocabulary | None = None) -> Gloss:
    """Words that the language's files lack are kept, since the encoder may know them."""
    language = languages()[code]
    tokens = tokens_of(re.sub(f"(?<=[{HAN}]) (?=[{HAN}])", "，", message))
    glossed: list[Token] = []
    named = _with_names(_with_inner_marks(tokens, language), language, library or Vocabulary([]))
    for is_clause, run in groupby(named, lambda token: bool(token.key)):
        part = list(run)
        glossed += (
            _clause(part, language, opens=not any(t.key for t in glossed)) if is_clause else part
        )
    english = " ".join(filter(None, (token.english for token in glossed)))
    english = re.sub(r" ([,;:.!?*])(?= |$)", r"\1", english)
    # A clause that was dropped leaves its mark behind.
    english = re.sub(r"(?<=[,;:.!?])[,;:](?= |$)", "", english).lstrip(",;:.! ")
    pieces = tuple(piece for token in glossed for piece in token.pieces)
    return Gloss(code, english or message, pieces)


def _with_inner_marks(tokens: list[Token], language: Language) -> list[Token]:
    """A mark that ends no clause becomes a part of the word before it."""
    short, joined = set(map(fold, language.abbreviations)), tokens[:1]
    for at, (last, token) in enumerate(pairwise(tokens)):
        around = f"{last.key}, {' '.join(each.key for each in tokens[at + 2 : at + 4])} "
        runs_on = any(f"{phrase} " in around for phrase in language.inner_commas)
        if last.is_word and {".": last.key in short, ",": runs_on}.get(token.english):
            joined[-1] = replace(last, pieces=(Piece(typed([last, token]), last.english),))
        else:
            joined.append(token)
    return joined


def _with_names(tokens: list[Token], language: Language, library: Vocabulary) -> list[Token]:
    names, lexicon = Names(tokens, language, library), lexicon_of(language)
    found = [dict(reversed(list(names.starting(at)))) for at in range(len(tokens))]
    cuts = _cut(len(tokens), lambda at: [*found[at].items(), *lexicon.phrases(tokens, at)])
    named: list[Token] = []
    for start, end, _ in cuts:
        name = found[start].get(end)
        named += [finished(tokens[start:end], name)] if name else tokens[start:end]
    return named


def _clause(
    tokens: list[Token], language: Language, first_rule: int = 0, opens: bool = False
) -> list[Token]:
    clause = Clause(tokens, language.space)
    short = len(tokens) <= _MOST_TOKENS and len(clause.text) <= _MOST_CHARACTERS
    rules = rules_of(language) if short else []
    dropped_before: list[Token] = []
    dropped_after: list[Token] = []
    for number, rule in enumerate(rules[first_rule:], first_rule):
        if (opens or not rule.only_first) and rule.pattern.search(clause.text):
            slot = partial(_slot, language=language, around=clause.text, next_rule=number + 1)
            tokens = rule.applied(clause, slot)
            # What was dropped at an edge does not keep later rules from that edge.
            while tokens and not tokens[0].english:
                dropped_before.append(tokens.pop(0))
            while tokens and not tokens[-1].english:
                dropped_after.insert(0, tokens.pop())
            clause = Clause(tokens, language.space)
    glossed = list(_word_by_word(tokens, language))
    if language.adjectives_follow:
        glossed = _adjectives_first(glossed)
    return [*dropped_before, *glossed, *dropped_after]


def _slot(tokens: list[Token], language: Language, around: str, next_rule: int) -> list[Token]:
    """A slot that holds its whole clause is left to the later rules, or there would be no end."""
    whole = Clause(tokens, language.space).text == around
    return _clause(tokens, language, next_rule if whole else 0)


def _word_by_word(tokens: list[Token], language: Language) -> Iterator[Token]:
    cuts = _cut(len(tokens), partial(lexicon_of(language).phrases, tokens))
    for unlisted, run in groupby(cuts, lambda cut: cut[2] is None and is_han(tokens[cut[0]].key)):
        if unlisted:
            characters = [tokens[start] for start, _, _ in run]
            yield finished(characters, "".join(token.english for token in characters))
            continue
        for start, end, english in run:
            if english is None and tokens[start].is_word:
                english = _unlisted(tokens[start].key, language)
            yield tokens[start] if english is None else finished(tokens[start:end], english)


def _unlisted(key: str, language: Language) -> str | None:
    lexicon = lexicon_of(language)
    if english := lexicon.inflected(key):
        return english
    english = lexicon.compound(key)
    # Salzburg is no salt castle.
    return english if english and not towns_called(key.title()) else None


def _cut(
    length: int, starting: Callable[[int], Iterable[_Found]]
) -> Iterator[tuple[int, int, str | None]]:
    """The fewest known phrases that cover the tokens. An unknown token counts as two."""
    costs = [0] * (length + 1)
    best: dict[int, tuple[int, str | None]] = {}
    for start in reversed(range(length)):
        ways: list[tuple[int, int, str | None]] = [(costs[start + 1] + 2, start + 1, None)]
        ways += [(costs[end] + 1, end, english) for end, english in starting(start)]
        costs[start], end, english = min(ways, key=lambda way: (way[0], -way[1]))
        best[start] = end, english
    start = 0
    while start < length:
        yield start, *best[start]
        start = best[start][0]


def _adjectives_first(tokens: Sequence[Token]) -> list[Token]:
    """ "Dog black and white" becomes "black and white dog". The pieces keep their order."""
    ordered: list[Token] = []
    noun = None
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        joins = token.english == "and" and following and _is_adjective(following)
        if noun and (_is_adjective(token) or (joins and noun[1])):
            noun = noun[0], f"{noun[1]} {token.english}".strip()
            *before, last = noun[0].split()
            english = " ".join([*before, noun[1], last])
            ordered[-1] = replace(
                ordered[-1], english=english, pieces=ordered[-1].pieces + token.pieces
            )
        else:
            noun = (token.english, "") if _is_noun(token) else None
            ordered.append(token)
    return ordered


def _is_adjective(token: Token) -> bool:
    said = set(token.english.split())
    return bool(said) and said <= words.of_class("quality") | set(words.kinds()["colour"])


def _is_noun(token: Token) -> bool:
    last = token.english.rpartition(" ")[2]
    verb = last.endswith(("ing", "ed")) and len(last) > 4
    others = ("preposition", "conjunction", "adjective", "quality", "linking")
    if verb and last not in words.of_class("noun_in_ing"):
        return False
    return bool(words.content(last)) and not any(last in words.of_class(c) for c in others)
