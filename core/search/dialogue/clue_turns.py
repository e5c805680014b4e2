"""Takes the clues out of a request: the photo pointed at, and the answer to the last question."""

from core.errors import RequestError
from core.search.dialogue.clue_labels import option_text
from core.search.dialogue.screen import Screen
from core.search.dialogue.turn import Outcome
from core.search.filters.phrases import key
from core.search.ranking.clues import Alternative, Answering, Clue, Pointing, pointings
from core.search.ranking.frame_paths import split_frame
from core.search.ranking.snapshot import Snapshot
from core.search.understanding import act_reader, clue_reader
from core.search.understanding.acts import Act, Chat, Command, Question, Search
from core.search.understanding.clue_reader import Closest
from core.search.understanding.request import Request
from core.search.understanding.state import State
from core.speech import say, speaking

_MOST_PASSED = 1000


def read(screen: Screen, before: Outcome, snapshot: Snapshot) -> tuple[Act, State] | None:
    """The rest of the message, and the state with the request's clues. None if it has none."""
    request, text = screen.request, screen.request.say
    state, asked = before.understanding.state, before.inquiry
    clues: list[Clue] = []
    wordless = request.only_search or request.like or request.unlike or not text
    said = None if wordless else clue_reader.closest(text)
    if request.closest:
        clues.append(_at_path(request.closest, screen, snapshot))
        text = said.rest if said else text
    elif said and (request.selected or (screen.shown and not said.vague)):
        clues.append(_at_words(said, screen, snapshot))
        text = said.rest
    refused = unsure = False
    if text and not wordless:
        chosen = None if request.blind else _chosen(text, request, before, snapshot)
        refused = bool(asked and clue_reader.refuses_all(text))
        shrugged = bool(asked and clue_reader.is_indifferent(request.typed))
        unsure = refused or shrugged or clue_reader.is_unsure(text, bool(asked))
        if asked and (chosen or unsure):
            # Whoever has pointed at a screen looks at the next one too.
            looking = chosen and pointings(state.intent.clues) and not clues
            clues.append(Answering(asked, chosen, _in_view(screen) if looking else ()))
        text = "" if chosen or unsure else text
    if not (clues or unsure):
        return None
    rest: Act = Search(text, others=refused and len(clues) == 1)
    match text and act_reader.read(text, snapshot.vocabulary):
        case Search(others=False) | Question() | Command() as act:
            rest = act
        case Search() | Chat():  # Pointing shows others anyway.
            rest = Search("")
    return rest, state.told(clues)


def _chosen(text: str, request: Request, before: Outcome, snapshot: Snapshot) -> Alternative | None:
    if not (asked := before.inquiry):
        return None
    with speaking(before.language):
        as_shown = {key(option_text(each)): each for each in asked.alternatives}
    return as_shown.get(key(request.typed)) or clue_reader.chosen(
        text, asked, snapshot.vocabulary, loosely=not request.scripted
    )


def _at_words(said: Closest, screen: Screen, snapshot: Snapshot) -> Pointing:
    request, shown = screen.request, screen.shown
    if said.which == "this":
        if request.selected:
            return _at_path(request.selected, screen, snapshot)
        if screen.focus and len(screen.focus) == 1:
            return _at_path(screen.focus[0].path, screen, snapshot)
    last = min(request.seen, len(shown))
    number = said.which if isinstance(said.which, int) else last if said.which == "last" else 1
    if not 1 <= number <= len(shown):
        raise RequestError(
            say(
                "there is no photo {number} among the {count} results",
                number=str(number),
                count=len(shown),
            )
        )
    path = shown[number - 1].photo.path
    return Pointing(path, tuple(dict.fromkeys((*_in_view(screen), path))))


def _at_path(path: str, screen: Screen, snapshot: Snapshot) -> Pointing:
    request, photo = screen.request, snapshot.catalog.find(split_frame(path)[0])
    if photo is None:
        raise RequestError(say("the closest photo, {path}, is not in the library", path=path))
    in_view = _in_view(screen)
    if request.scripted and photo.path not in in_view:
        raise RequestError(
            say("the closest photo, {path}, is not among the last answer's results", path=path)
        )
    return Pointing(photo.path, tuple(dict.fromkeys((*in_view, photo.path))))


def _in_view(screen: Screen) -> tuple[str, ...]:
    seen = min(screen.request.seen, len(screen.shown))
    return tuple(each.photo.path for each in screen.shown[max(0, seen - _MOST_PASSED) : seen])
