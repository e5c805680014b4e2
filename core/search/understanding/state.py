"""What a conversation knows after a turn, and how a request changes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from core.search import filters, words
from core.search.filters import Reading, Vocabulary
from core.search.ranking.intent import Intent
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
            old, steps = Intent(filters=old.filters, unlike=old.unlike, guesses=old.guesses), ()
        description = old.description if request.description is None else request.description
        same = description == old.description
        intent = Intent(
            description,
            remaining(old.without),
            remaining((*old.filters, *filter(None, [request.add]))),
            remaining(old.boosts) if same else (),
            remaining(old.like + request.like, *request.unlike),
            remaining(old.unlike + request.unlike, *request.like),
            old.support if same else (),
            old.described and not request.like,
            remaining(old.guesses),
            request.sort or old.sort,
        )
        if not same or intent.without != old.without:
            steps = (Step(description, "start", description, intent.without),)
        modelled = self.modelled and steps is self.steps and intent.like == old.like
        return State(intent, steps, modelled)

    def advanced(
        self, request: Request, reading: Reading, step: Step | None, vocabulary: Vocabulary
    ) -> "State":
        """Applies the message: its filters, and the step that its other words made."""
        intent = replace(self.intent, filters=reading.filters, guesses=reading.guesses)
        if step is None:
            return replace(self, intent=replace(intent, boosts=intent.boosts + reading.boosts))
        if step.kind == "restart":
            fresh = filters.read(request.say, vocabulary)
            intent = Intent(
                filters=fresh.filters,
                like=request.like,
                unlike=request.unlike,
                guesses=fresh.guesses,
                sort=request.sort or "relevance",
            )
        # A boost lasts as long as its word stays in the description.
        gone = words.content(intent.description) - words.content(step.description)
        boosts = [boost for boost in intent.boosts if not words.content(boost.label) & gone]
        ruled_out = words.content(" ".join(step.without))
        boosts += [boost for boost in reading.boosts if not words.content(boost.label) & ruled_out]
        intent = replace(
            intent,
            description=step.description,
            without=step.without,
            boosts=tuple(dict.fromkeys(boosts)),
            support=(),
        )
        return State(intent, (*self.steps, step))

    def supported(self, *texts: tuple[str, float]) -> "State":
        support = tuple((text, weight) for text, weight in texts if text)
        return replace(self, intent=replace(self.intent, support=support))
