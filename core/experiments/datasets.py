"""Labelled chats, from our JSON Lines files or from ChatIR's VisDial JSON."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.errors import ThatPhotoError
from core.search.transcript import Step


@dataclass(frozen=True)
class Chat:
    """Steps hold the ideal rewrites. Their descriptions are empty where the file has none."""

    target: str | None
    steps: tuple[Step, ...]
    source: str = ""


def read_chats(path: Path, captions: int = 1) -> list[Chat]:
    """Reads chats, VisDial dialogues, or captions, of which the first ``captions`` make a chat."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise ThatPhotoError(f"cannot read {path}: {error}") from error
    place = "the file"
    chats = []
    try:
        if text.lstrip().startswith("["):
            for number, row in enumerate(json.loads(text), 1):
                place = f"entry {number}"
                chats.append(_chat(row, captions))
        else:
            for number, line in enumerate(text.split("\n"), 1):
                place = f"line {number}"
                if line.strip():
                    chats.append(_chat(json.loads(line), captions))
    except KeyError as error:
        raise ThatPhotoError(f"{path}: {place} has no field {error}") from error
    except (ValueError, TypeError) as error:
        raise ThatPhotoError(f"{path}: {place} is not valid: {error}") from error
    if not chats:
        raise ThatPhotoError(f"{path} holds no chats")
    return chats


def _chat(row: dict[str, Any], captions: int) -> Chat:
    if "dialog" in row:
        chat = Chat(row["img"], _unlabelled(row["dialog"], "answer"))
    elif "captions" in row:
        steps = _unlabelled(row["captions"][:captions], "add")
        chat = Chat(row["photo"], steps, row.get("source", ""))
    else:
        chat = Chat(row.get("target"), tuple(map(_step, row["turns"])))
    if not chat.steps or not all(isinstance(step.say, str) for step in chat.steps):
        raise ValueError("a chat needs at least one message, and messages are text")
    return chat


def _step(turn: dict[str, Any]) -> Step:
    say = turn["say"]
    return Step(say, turn.get("kind", "add"), turn.get("query", ""), tuple(turn.get("without", ())))


def _unlabelled(messages: list[str], kind: str) -> tuple[Step, ...]:
    return tuple(Step(say, kind if number else "start", "") for number, say in enumerate(messages))
