"""What a search can say and show before the encoder has arrived."""

import numpy as np

from core.search.dialogue import replies
from core.search.dialogue.answer import Answer
from core.search.ranking.intent import Intent
from core.search.ranking.ranker import Ranker
from core.search.ranking.results import Results
from core.search.ranking.snapshot import Snapshot
from core.speech import say, sentences
from models.errors import MissingModelError


def require_encoder(intent: Intent, snapshot: Snapshot, ranker: Ranker) -> None:
    """So that no count or command rests on photos that could not be compared."""
    about_looks = intent.visual or intent.unlike or intent.clues
    if about_looks and len(snapshot.catalog) and not ranker.embedder.encoder.ready():
        raise MissingModelError(_reply())


def answer(intent: Intent, snapshot: Snapshot, ranker: Ranker) -> Answer:
    snapshot = snapshot.for_intent(intent)
    results, reply = Results(snapshot.photos, np.zeros(0, int), np.zeros(0), 0), _reply()
    if intent.filters and (passing := ranker.rank(Intent(filters=intent.filters), snapshot)):
        meanwhile = say(
            "Meanwhile, here is everything that passes {filters}.",
            filters=replies.named(intent.filters),
        )
        results, reply = passing, _reply(meanwhile)
    counts = results.matches, snapshot.searched, snapshot.pending
    return Answer(intent, results, *counts, reply, awaits_encoder=True)


def _reply(meanwhile: str = "") -> str:
    return sentences(
        say("I need the search model to see what photos show, and it has not arrived yet."),
        meanwhile or say("Dates, places and folders can be searched already."),
    )
