"""Puts back what a rewrite dropped from the description though the user never took it back."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import pairwise

import resources
from core.search import words
from core.search.understanding import editing
from core.search.understanding.transcript import Step


def restored(previous: Step, rewrite: Step) -> Step:
    """With "a dog on a beach" and "with a stick", "a dog with a stick" gets its beach back."""
    if rewrite.kind == "restart":
        return rewrite
    old, new = editing.tokens(previous.description), editing.tokens(rewrite.description)
    said = words.content(rewrite.say)
    accounted = said | words.content(" ".join([rewrite.description, *rewrite.without]))
    accounted |= set(map(words.stem, resources.words("glue_words") - words.of_class("living")))
    lost, taken_back = [], False
    for start, end, new_start, new_end in _changed_phrases(old, new):
        gone = " ".join(old[start:end])
        fresh = words.content(" ".join(new[new_start:new_end]))
        fresh -= words.content(previous.description)
        nouns = [token for token in old[start:end] if _is_noun(token)]
        missing = [noun for noun in nouns if words.content(noun) - accounted]
        if rewrite.kind in ("correct", "drop"):
            meant = bool(fresh or words.content(gone) & (said - words.content(rewrite.description)))
            taken_back |= meant
        else:
            ruled_out = words.content(gone) & words.content(" ".join(rewrite.without))
            meant = bool(ruled_out) or _made_exact(missing, gone, bool(fresh), rewrite.say)
        if missing and not meant:
            lost.append(_phrase(old, start, end))
    # A correction that changed nothing in its place, such as "it was indoors", may mean any part.
    if rewrite.kind in ("correct", "drop") and not taken_back:
        return rewrite
    return replace(rewrite, description=", ".join([rewrite.description, *lost]))


def _changed_phrases(old: list[str], new: list[str]) -> Iterator[tuple[int, int, int, int]]:
    """The start and end of each phrase that went, and of the words that came in its place."""
    changes = SequenceMatcher(None, _keys(old), _keys(new), autojunk=False).get_opcodes()
    for change, start, end, new_start, new_end in changes:
        if change == "equal":
            continue
        inner = (
            n for n in range(start + 1, end) if old[n].lower() in words.of_class("preposition")
        )
        for first, last in pairwise([start, *inner, end]):
            if words.content(" ".join(old[first:last])):
                yield first, last, new_start, new_end


def _made_exact(nouns: list[str], phrase: str, replaced: bool, say: str) -> bool:
    """Whether they gave way to an exacter word, as "a dog" does to "a labrador"."""
    lost = {noun.lower() for noun in nouns}
    moved = set(words.words(phrase)) & words.of_class("preposition")
    in_place = replaced and not moved and not {"and", "also", "too"} & set(words.words(say))
    return lost <= words.of_class("vague") or (in_place and lost <= words.of_class("general"))


def _keys(parts: list[str]) -> list[str]:
    return [words.stem(part.lower()) for part in parts]


def _is_noun(token: str) -> bool:
    word = token.lower()
    if word.endswith(("ing", "ed", "ly")) and len(word) > 4:
        return word in words.of_class("noun_in_ing")
    others = ("adjective", "preposition", "verb")
    return bool(words.content(word)) and not any(word in words.of_class(c) for c in others)


def _phrase(parts: list[str], start: int, end: int) -> str:
    """From the words that lead up to the first content word, to the last one."""
    inside = [position for position in range(start, end) if words.content(parts[position])]
    phrase = parts[editing.phrase_start(parts, inside[0]) : inside[-1] + 1]
    return " ".join(phrase).replace(" ,", ",").removeprefix("and ").removeprefix("of ")
