"""Scores how often a message's act is told right, and a question's fact is found right."""

import statistics
import threading
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from core.errors import RequestError
from core.experiments.datasets import ActRow
from core.experiments.gallery import Gallery
from core.search.dialogue.answer import Answer, Fact
from core.search.understanding.request import Request
from models.storage import Report


def evaluate(gallery: Gallery, rows: Sequence[ActRow], report: Report) -> dict[str, Any]:
    """Without the language model, which has no say in acts or facts."""
    right: Counter[str] = Counter()
    times: defaultdict[str, list[int]] = defaultdict(list)
    misses = []
    for done, row in enumerate(rows):
        report("Asking", done, len(rows))
        answer = _play(gallery, row)
        act_right = answer is not None and answer.act == row.act
        fact_right = act_right and answer is not None and _fits(answer.fact, row.fact)
        right[row.act] += act_right
        right["facts"] += row.act == "answer" and fact_right
        if answer:
            times[answer.act].append(answer.first_ms)
        if not act_right or (row.act == "answer" and not fact_right):
            got = {"act": answer.act, "reply": answer.reply} if answer else None
            misses.append(
                {"before": row.before, "say": row.say, "act": row.act, "fact": row.fact, "got": got}
            )
    counts = Counter(row.act for row in rows)
    return {
        "rows": len(rows),
        "act": _percent(sum(right[act] for act in counts), len(rows)),
        "fact": _percent(right["facts"], counts["answer"]),
        "by_act": {
            act: {
                "rows": count,
                "right": _percent(right[act], count),
                "median_ms": statistics.median(times[act] or [0]),
            }
            for act, count in sorted(counts.items())
        },
        "misses": misses,
    }


def _play(gallery: Gallery, row: ActRow) -> Answer | None:
    """Each row starts without albums or favourites. Being cancelled, an export copies nothing."""
    with gallery.workspace.collection.data.database.write() as db:
        for table in ("albums", "favourites", "event_names", "people_decisions"):
            db.execute(f"DELETE FROM {table}")
    conversation, cancelled = gallery.workspace.conversation(use_llm=False), threading.Event()
    cancelled.set()
    try:
        return [conversation.ask(Request(say), cancel=cancelled) for say in (*row.before, row.say)][
            -1
        ]
    except RequestError:
        return None


def _fits(fact: Fact | None, label: dict[str, Any] | None) -> bool:
    if fact is None or label is None:
        return fact is None and label is None
    if fact.kind != label["kind"]:
        return False
    if "between" in label:
        low, high = label["between"]
        return bool(low <= fact.value <= high)
    # Several places or cameras come as one text, the commonest first.
    value = fact.value.split(", ")[0] if isinstance(fact.value, str) else fact.value
    return value in label["any_of"] or value == label["any_of"]


def _percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 1) if whole else None
