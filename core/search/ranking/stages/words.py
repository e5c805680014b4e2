"""Brings up the photos in which the description's words, or those demanded, are written."""

from collections.abc import Callable
from functools import cache, cached_property

import numpy as np

import resources
from core.library.index.spelling import Fit, Term
from core.library.store.parts import Part
from core.search import words
from core.search.filters.base import alternatives
from core.search.filters.facets.text import TextFilter
from core.search.filters.wording import is_name, wording
from core.search.ranking.results import Continued, Results
from core.search.ranking.stage import Inputs, Stage

# Standings, as `match_bar` defines them: of a photo that plainly shows what is described, of one
# that seems to, and of one that looks a little like it.
_PLAINLY_SHOWS, _SHOWS, _RESEMBLES = 1.0, 0.52, 0.1
_IN_DOUBT = 2
# In the same unit: what a photo would gain by holding all of the words. It gains its share.
_LIFT = 1.0
_NAME_WEIGHT = 2
_MOST_TERMS, _MOST_PLACED, _MOST_INSPECTED = 10, 2000, 12
# A photo with more lines than this is a document, which resembles any word that it might hold.
_DOCUMENT_LINES = 8
_SHOWING, _SAYING, _MATCHING, _OTHER = range(4)


class Words(Stage):
    def __init__(self, inputs: Inputs) -> None:
        super().__init__(inputs)
        self._library, self._texts = self.snapshot.vocabulary, self.snapshot.vocabulary.texts
        options = [option for each in self.intent.filters for option in alternatives(each)]
        self._demands = [each for each in options if isinstance(each, TextFilter)]
        self._placed: set[int] = set()

    def place(
        self, results: Results, passing: np.ndarray, score: Callable[[np.ndarray], np.ndarray]
    ) -> Results:
        if self._demands:
            return self._with_demanded(results, passing, score)
        if self._terms and self._texts and self._texts.version():
            return self._with_described(results, passing, score)
        return results

    def part(self, index: int) -> Part | None:
        if self._texts and (self._demands or index in self._placed):
            return self._texts.best_line(self.snapshot.catalog.photo(index), self._sought)
        return None

    def needs_scan(self) -> bool:
        return False  # The index of words proposes its own candidates.

    @cached_property
    def _terms(self) -> tuple[str, ...]:
        """Beside an example photo, a description is of a change to what it shows."""
        terms = () if self.intent.like else wording(self.intent.description).terms
        telling = tuple(term for term in terms if len(term) > 2)
        return telling if len(telling) <= _MOST_TERMS else ()

    @cached_property
    def _sought(self) -> list[Term]:
        demanded = [term for each in self._demands for term in each.terms()]
        return list(map(Term, demanded or self._terms))

    def _with_demanded(
        self, results: Results, passing: np.ndarray, score: Callable[[np.ndarray], np.ndarray]
    ) -> Results:
        """All of them match, and those that spell the words best come first."""
        found = np.flatnonzero(passing)
        if len(found) > _MOST_PLACED or not len(found):
            results.matches = results.head.matches = len(results)
            return results
        fits = np.sum([each.fits(self._library)[found] for each in self._demands], axis=0)
        position = np.full(len(passing), len(results))
        position[results.order] = np.arange(len(results))
        order = found[np.lexsort((position[found], -fits))]
        scores = score(order) if self.intent.visual else np.zeros(len(order))
        return Results(self.snapshot.photos, order, _falling(scores), len(order))

    def _with_described(
        self, results: Results, passing: np.ndarray, score: Callable[[np.ndarray], np.ndarray]
    ) -> Results:
        found, share, fit = self._holders(passing)
        if not len(found):
            return results
        self._placed = set(found.tolist())
        head, own, whole = results.head, score(found), share == 1
        spread, zero = (self.inputs.spread, self.inputs.mean_level) if len(head) else (1, 0)
        matching = np.arange(len(head)) < results.matches
        rest = ~np.isin(head.order, found)
        order, scores = head.order[rest], head.scores[rest]
        tiers = np.where(matching[rest], _MATCHING, _OTHER)

        carried = wording(self.intent.description).carried
        if carried:  # "The street sign" is no receipt with an address.
            saying = whole & ((own > zero + _RESEMBLES * spread) | (not results.matches))
        else:
            saying = whole
            if whole.any():
                tiers[: self._showing(order, (scores - zero) / spread, matching[rest])] = _SHOWING
        lifted = own + _LIFT * spread * share
        bar = head.scores[matching].min(initial=np.inf)
        enough = (share >= 0.5 if carried else share > 0.5) | (lifted >= bar)
        enough |= np.isin(found, head.order[matching])
        own_tiers = np.select([saying, enough], [_SAYING, _MATCHING], _OTHER)

        order, scores = np.append(order, found), np.append(scores, lifted)
        fits = np.append(np.zeros(len(tiers)), fit * saying)
        tiers = np.append(tiers, own_tiers)
        ranks = np.lexsort((-scores, -fits, tiers))
        matches = int(np.count_nonzero(tiers < _OTHER)) + max(0, results.matches - len(head))
        length = len(results) + int(np.count_nonzero(~self.snapshot.embedded[found]))
        matches = min(matches, length)
        placed = Results(self.snapshot.photos, order[ranks], _falling(scores[ranks]), matches)
        return placed if len(placed) == length else Continued(placed, length, lambda: results)

    def _holders(self, passing: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The photos that hold enough to count, with their shares of the terms and their fits."""
        terms, names = self._terms, np.array(list(map(is_name, self._terms)))
        carried = wording(self.intent.description).carried
        # The everyday words of a scene are not worth the slow search for misreadings.
        misread = (names | carried | (len(terms) == 1)).tolist()
        fits = np.array(list(map(self._library.text_fits, terms, misread)))
        for row, term, name in zip(fits, terms, names, strict=True):
            if len(term) < 5 and not name:  # "car" is in every "card".
                row[row < Fit.WHOLE] = Fit.NONE
        if 1 < len(terms) <= 3:  # They may be written as one word.
            fits = np.maximum(fits, self._library.text_fits(" ".join(terms), misread=False))
        found = np.flatnonzero(fits.any(axis=0) & passing)
        fits, weights = fits[:, found], np.where(names, _NAME_WEIGHT, 1)
        share, fit = weights @ (fits > 0) / weights.sum(), fits.sum(axis=0)
        # Some of a description's everyday words are on any page of text.
        counts = (share == 1) | fits[names].any(axis=0) | carried
        best = np.flatnonzero(counts)
        if len(best) > _MOST_PLACED:
            best = best[np.argsort(-(share + fit / 1000)[best], kind="stable")[:_MOST_PLACED]]
        return found[best], share[best], fit[best]

    def _showing(self, order: np.ndarray, standings: np.ndarray, matching: np.ndarray) -> int:
        """How many of the photos without the words show what those name, as a dog does "dog"."""
        strong = int(np.count_nonzero(standings >= _SHOWS))
        if any(map(is_name, self._terms)) or not self._texts:
            return 0
        photos = map(self.snapshot.catalog.photo, order[: min(strong, _MOST_INSPECTED)].tolist())
        if all(len(self._texts.lines(photo)) > _DOCUMENT_LINES for photo in photos):
            return 0
        plain = np.count_nonzero(standings >= _PLAINLY_SHOWS) > _IN_DOUBT
        if plain or all(words.stem(term) in _visible() for term in self._terms):
            return max(strong, int(np.count_nonzero(matching)))
        # Some photo scores well on any word, such as "closed", so both readings get a place.
        return min(strong, _IN_DOUBT)


@cache
def _visible() -> set[str]:
    """The stems of words that describe everyday photos."""
    said = " ".join((*resources.lines("words/bank.txt"), *resources.lines("words/kinds.txt")))
    return words.content(said) - set(map(words.stem, words.of_class("preposition")))


def _falling(scores: np.ndarray) -> np.ndarray:
    """Each score is raised to the best after it, so that scores still follow the order."""
    return np.maximum.accumulate(scores[::-1])[::-1].astype(np.float32)
