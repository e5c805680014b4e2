"""Saves and reopens conversations, and keeps the pictures that were pasted into them."""

import shutil
import uuid
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from core.library.library import Library
from core.library.owned.conversations import ConversationRow, Conversations, ConversationSummary
from core.library.store import layout
from core.search.dialogue import example_photos, stored
from core.search.dialogue.conversation import Conversation
from core.search.ranking.clues import pointings

_LONGEST_TITLE = 200
# Of the photos that a command changed or pointing passed, so many are found again after a move.
_MOST_FOLLOWED = 500


class History:
    """``start`` makes the conversation that a saved one is opened into."""

    def __init__(
        self, library: Library, rows: Conversations, start: Callable[[bool, bool], Conversation]
    ) -> None:
        self._library, self._rows, self._start = library, rows, start
        self._pasted = library.directory / layout.PASTED

    def summaries(self) -> list[ConversationSummary]:
        """The latest first."""
        return self._rows.summaries()

    def save(self, conversation: Conversation, touch: bool = True) -> None:
        """Without ``touch`` it does not move up the list.

        Only opening an album, or only small talk, is not saved.
        """
        turns = conversation.turns
        intents = [turn.outcome.understanding.state.intent for turn in turns if turn.outcome]
        if (
            not intents
            or conversation.deleted
            or all((t.request.add and not t.request.area) or t.act == "chat" for t in turns)
        ):
            return
        # A path that another photo has taken since still stands for the first.
        undos = (turn.outcome.undo for turn in turns if turn.outcome and turn.outcome.undo)
        changed = {path for undo in undos for path in undo.paths[:_MOST_FOLLOWED]}
        pointed = pointings(clue for intent in intents for clue in intent.clues)
        changed |= {p for clue in pointed for p in (clue.closest, *clue.shown[-_MOST_FOLLOWED:])}
        found = example_photos.contents(
            self._library, intents, changed - conversation.contents.keys()
        )
        conversation.contents = found | conversation.contents
        text = stored.dump_conversation(turns, conversation.contents)
        name = intents[-1].title or turns[0].request.say or "All photos"
        name = name[:_LONGEST_TITLE].encode(errors="replace").decode()
        number, last = conversation.id, conversation.saved
        if number is None or not self._rows.update(number, last, name, text, touch):
            if number is not None and not (touch and self._rows.has(number)):
                return  # Another process has deleted it, or only its scrolling has changed here.
            # If another process has gone on with it, both of its branches are kept.
            conversation.id = self._rows.add(name, text)
        conversation.saved = text

    def open(self, number: int, use_llm: bool = True, use_cast: bool = True) -> Conversation:
        conversation, relocate = (
            self._start(use_llm, use_cast),
            partial(example_photos.moved, self._library),
        )
        conversation.saved = self._rows.turns(number)
        turns, conversation.contents = stored.load_conversation(conversation.saved, relocate)
        conversation.id, conversation.turns = number, turns
        conversation.current = turns[-1] if turns else None
        return conversation

    def delete(self, numbers: Sequence[int]) -> list[ConversationRow]:
        """Returns what ``undelete`` needs. Pasted pictures stay until the next ``sweep``."""
        return self._rows.delete(numbers)

    def undelete(self, rows: Sequence[ConversationRow]) -> None:
        self._rows.undelete(rows)

    def erase(self, number: int) -> None:
        """Deletes a conversation for good, with its pasted pictures."""
        text = self._rows.turns(number)
        self._rows.delete([number])
        self.sweep(lambda name: name in text)

    def keep_picture(self, name: str, data: bytes) -> Path:
        """It lasts until a ``sweep`` finds it in no conversation and no saved search."""
        self._pasted.mkdir(mode=0o700, exist_ok=True)
        folder = self._pasted / uuid.uuid4().hex
        folder.mkdir(mode=0o700)
        (folder / name).write_bytes(data)
        return folder / name

    def sweep(self, among: Callable[[str], bool] = lambda name: True) -> None:
        for folder in self._pasted.glob("*"):
            if among(folder.name) and not self._rows.mention(folder.name):
                shutil.rmtree(folder, ignore_errors=True)
