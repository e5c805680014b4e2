"""What a conversation knows after a turn, and how a request changes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from core import speech
from core.search import filters, words
from core.search.filters import AreaFilter, Reading, Vocabulary
from core.search.filters.base import Not
from core.search.ranking.clues import Clue, answerings, facts_told, pointings, telling
from core.search.ranking.intent import Intent
from core.search.understanding import languages
from core.search.understanding.languages import Piece, own_words
from core.search.understanding.mentions import overruled
from core.search.understanding.request import Request
from core.search.understanding.transcript import Step

_T = TypeVar("_T")


@dataclass(frozen=True)
class State:
    """An intent, and the steps that led to its description."""

    intent: Intent = field(default_factory=Intent)
    steps: tuple[Step, ...] = ()
    modelled: bool = False
    """Whether the language model wrote the description. A change of filters leaves it so."""
    pieces: tuple[Piece, ...] = ()
    """Those of the description, if any of it is in another language. The steps are in English."""
    asked: tuple[str, ...] = ()
    """The topics of the questions that the user has passed by or taken back."""

    @property
    def situation(self) -> str:
        """Which of CAST's situations this is."""
        if self.intent.like:
            return "reason" if self.modelled else "sum"
        return "rewrite" if self.modelled else "rules"

    def edited(self, request: Request, changes_a_photo: bool) -> "State":
        """Applies all of the request but its message."""

        def remaining(items: Sequence[_T], *dropped: object) -> tuple[_T, ...]:
            return tuple(i for i in dict.fromkeys(items) if i not in (request.remove, *dropped))

        old, steps = self.intent, self.steps
        # A photo with a change is a description of its own.
        if changes_a_photo:
            old = Intent(
                filters=old.filters, unlike=old.unlike, guesses=old.guesses, clues=old.clues
            )
            steps = ()
        description = old.description if request.description is None else request.description
        same = description == old.description
        clues = remaining(old.clues) if same or _akin(description, old.description) else ()
        kept = [f for f in old.filters if not (request.area and isinstance(f, AreaFilter))]
        intent = Intent(
            description,
            remaining(old.without),
            remaining((*kept, *filter(None, [request.add]))),
            remaining(old.boosts) if same else (),
            remaining(old.like + request.like, *request.unlike),
            remaining(old.unlike + request.unlike, *request.like),
            old.support if same else (),
            old.described and not request.like,
            remaining(old.guesses),
            request.sort or old.sort,
            old.passed if telling(clues) else (),
            clues=clues,
        )
        pieces, glosses = () if changes_a_photo else self.pieces, old.glosses
        if not same:
            gloss = languages.read(description, speech.language(), Vocabulary([]))
            pieces = gloss.pieces
            glosses += ((description, gloss.english),) if pieces else ()
        intent = replace(intent, glosses=glosses)
        if not same or intent.without != old.without:
            english, *without = map(intent.english, (description, *intent.without))
            steps = (Step(english, "start", english, tuple(without)),)
        modelled = self.modelled and steps is self.steps and intent.like == old.like
        return State(intent, steps, modelled, pieces, self.asked)

    def told(self, clues: Sequence[Clue]) -> "State":
        """Pointing asks for the likeliest photos, whatever order was in force."""
        sort = "relevance" if pointings(clues) else self.intent.sort
        intent = replace(self.intent, clues=(*self.intent.clues, *clues), sort=sort)
        return replace(self, intent=intent)

    def advanced(
        self, request: Request, reading: Reading, step: Step | None, vocabulary: Vocabulary
    ) -> "State":
        """Applies the message: its filters, and the step that its other words made."""
        stated = [*reading.added, *(g for g in reading.guesses if g not in self.intent.guesses)]
        in_force = reading.filters
        # "Any year" and "forget 2019" take back an answer as they would a filter.
        if request.say and (facts := facts_told(self.intent.clues)):
            kept = filters.read(request.say, vocabulary, tuple(facts)).filters
            stated += (dropped := [fact for fact in facts if fact not in kept])
            in_force = tuple(
                each
                for each in in_force
                if each in kept or not (isinstance(each, Not) and each.inner in dropped)
            )
        clues = tuple(c for c in self.intent.clues if not overruled(c, request.say, stated))
        intent = replace(
            self.intent,
            filters=_in_area(in_force, request),
            guesses=reading.guesses,
            clues=clues,
        )
        asked = (*self.asked, *_taken_back(self.intent, intent))
        if step is None:
            intent = replace(intent, boosts=intent.boosts + reading.boosts)
            return replace(self, intent=intent, asked=asked)
        if step.kind == "restart":
            fresh = filters.read(request.say, vocabulary)
            intent = Intent(
                filters=_in_area(fresh.filters, request),
                like=request.like,
                unlike=request.unlike,
                guesses=fresh.guesses,
                sort=request.sort or "relevance",
            )
        earlier = self.steps[-1].description if self.steps else ""
        if step.kind == "restart" or not _akin(step.description, earlier):
            intent, asked = replace(intent, clues=(), passed=()), ()
        after = replace(replace(self, intent=intent).stepped(step, request), asked=asked)
        # A boost lasts as long as its word stays in the description.
        gone = _described(intent) - _described(after.intent)
        boosts = [boost for boost in intent.boosts if not words.content(boost.label) & gone]
        ruled_out = words.content(" ".join((*step.without, *after.intent.without)))
        boosts += [boost for boost in reading.boosts if not words.content(boost.label) & ruled_out]
        return replace(after, intent=replace(after.intent, boosts=tuple(dict.fromkeys(boosts))))

    def stepped(self, step: Step, request: Request) -> "State":
        """With the step's description and exclusions, in the user's own words."""
        old, steps, gloss = self.intent, (*self.steps, step), request.gloss
        intent = replace(old, description=step.description, without=step.without, support=())
        if not gloss or not (gloss.pieces or old.glosses):
            return State(replace(intent, glosses=()), steps)
        said = gloss.pieces or own_words.as_pieces(request.say)
        continues = old.description and step.kind != "restart"
        before = (self.pieces or own_words.as_pieces(old.description)) if continues else ()
        pieces = own_words.described(step.description, before, said, step.kind == "correct")
        whole = gloss.typed if step.description == gloss.english else step.description
        description = own_words.text(pieces) or whole
        earlier = {old.english(thing): thing for thing in old.without}
        without = {
            earlier.get(thing) or own_words.ruled_out(thing, said, gloss.language): thing
            for thing in step.without
        }
        pairs = ((description, step.description), *without.items())
        glosses = tuple((own, english) for own, english in pairs if own != english)
        intent = replace(intent, description=description, without=tuple(without), glosses=glosses)
        return State(intent, steps, pieces=pieces)

    def supported(self, *texts: tuple[str, float]) -> "State":
        support = tuple((text, weight) for text, weight in texts if text)
        return replace(self, intent=replace(self.intent, support=support))


def _in_area(read: tuple[filters.Filter, ...], request: Request) -> tuple[filters.Filter, ...]:
    """No message takes back the area that it comes with."""
    return (*read, request.area) if request.area and request.area not in read else read


def _taken_back(before: Intent, after: Intent) -> list[str]:
    """The topics that a message has dropped. Whoever says "any year" is not asked when it was."""
    facts = (*after.filters, *after.guesses)
    return [
        *(clue.inquiry.topic for clue in answerings(before.clues) if clue not in after.clues),
        *(each.kind for each in (*before.filters, *before.guesses) if each not in facts),
    ]


def _described(intent: Intent) -> set[str]:
    return words.content(f"{intent.description} {intent.english(intent.description)}")


def _akin(description: str, earlier: str) -> bool:
    """Whether it can still be the same photo that is sought."""
    return not (earlier and description) or bool(
        words.content(description) & words.content(earlier)
    )
