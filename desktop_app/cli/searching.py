"""``search`` and ``chat``."""

import json
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

import click

from core.errors import LibraryError, RequestError, ThatPhotoError
from core.values import Answer, Conversation, Face, QuestionBack, Request, Result, area_filter
from core.workspace import Workspace
from desktop_app.cli.options import json_option, pass_workspace, videos_option, videos_wanted
from desktop_app.cli.output import (
    ProgressLine,
    clue_json,
    face_json,
    filters_json,
    kind_of,
    print_json,
    printable,
    query_of,
    say,
    understood,
    video_note,
)
from models.errors import MissingModelError, ModelError

_FIELDS = {
    "say": str,
    "like": list,
    "unlike": list,
    "new": bool,
    "top": int,
    "videos": bool,
    "closest": str,
    "area": list,
}
_TYPE_NAMES = {str: "a string", list: "a list of paths", bool: "true or false", int: "an integer"}


def _search_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        json_option,
        videos_option,
        click.option("--no-cast", is_flag=True, help="Do not reshape the space to the chat."),
        click.option("--no-llm", is_flag=True, help="Combine messages by rules alone."),
        click.option(
            "--top", type=click.IntRange(1), default=10, show_default=True, help="Photos to list."
        ),
    ):
        command = option(command)
    return command


@click.command()
@click.argument("messages", nargs=-1, metavar="[MESSAGE]...")
@click.option("--like", multiple=True, metavar="PHOTO", help="Find photos like this one.")
@_search_options
@pass_workspace
def search(
    workspace: Workspace,
    messages: tuple[str, ...],
    like: tuple[str, ...],
    top: int,
    no_llm: bool,
    no_cast: bool,
    as_json: bool,
) -> None:
    """Search, with each MESSAGE as a turn, and print the last answer."""
    if not messages and not like:
        raise click.UsageError("give a MESSAGE to search for, or --like PHOTO")
    conversation = start(workspace, no_llm, no_cast)
    first, *later = messages or [""]
    workspace.load_for_one_search(first)
    videos = videos_wanted(as_json)
    ask(workspace, conversation, Request(first, like, videos=videos))
    for message in later:
        ask(workspace, conversation, Request(message, seen=top, videos=videos, blind=True))
    _print_answer(conversation, top, as_json)


@click.command()
@click.option("--resume", type=int, metavar="ID", help="Go on with a saved conversation.")
@click.option("--no-save", is_flag=True, help="Do not save what is said.")
@_search_options
@pass_workspace
def chat(
    workspace: Workspace,
    resume: int | None,
    no_save: bool,
    top: int,
    no_llm: bool,
    no_cast: bool,
    as_json: bool,
) -> None:
    """Chat in the terminal. With --json, read a request a line and write an answer a line."""
    conversation = start(workspace, no_llm, no_cast)
    if resume is not None:
        conversation = workspace.history.open(resume, not no_llm, not no_cast)
    workspace.load_for_a_chat()
    prompting = sys.stdin.isatty() and not as_json
    if prompting:
        say("Describe a photo. /new starts over, /like PHOTO finds similar ones, /quit ends.")
        say("If none is the one, /closest NUMBER closes in on it.")
        if conversation.current and conversation.current.intent:
            say(f"Going on from: {understood(conversation.current.intent)}")
    seen = top
    while True:
        line = _typed_line(conversation) if prompting else sys.stdin.readline()
        if not line or (line.strip() == "/quit" and not as_json):
            return
        if as_json and not line.strip():
            continue
        try:
            request, count = (
                _json_request(workspace, line, top) if as_json else (_typed_request(line), top)
            )
            asked = workspace.conversation(not no_llm, not no_cast) if request.new else conversation
            ask(workspace, asked, replace(request, seen=seen))
            _print_answer(asked, count, as_json)
        except ThatPhotoError as error:
            if as_json:
                print_json({"error": str(error)})
            else:
                say(f"Error: {error}")
        else:
            conversation, seen = asked, count
            if not no_save:
                _save(workspace, conversation)


def _typed_line(conversation: Conversation) -> str:
    """Meanwhile, the language model reads the conversation so far."""
    typed = threading.Event()
    reading = threading.Thread(target=conversation.read_ahead, args=(Request(), typed))
    click.echo("\n> ", nl=False)
    reading.start()
    try:
        return sys.stdin.readline()
    finally:
        typed.set()
        reading.join()


def _save(workspace: Workspace, conversation: Conversation) -> None:
    try:
        workspace.history.save(conversation)
    except LibraryError as error:
        click.echo(printable(f"thatphoto: the conversation was not saved: {error}"), err=True)


def start(workspace: Workspace, no_llm: bool, no_cast: bool) -> Conversation:
    workspace.fold_pairs = True
    return workspace.conversation(use_llm=not no_llm, use_cast=not no_cast)


def ask(workspace: Workspace, conversation: Conversation, request: Request) -> Answer:
    """Fetches the encoder only for a request that needs it. Dates, places and folders do not."""
    with suppress(MissingModelError):
        if not (answer := conversation.ask(request)).awaits_encoder:
            return answer
        conversation.take_back()
    try:
        with ProgressLine() as progress:
            workspace.prepare_encoder(progress)
    except ModelError as error:
        raise ModelError(
            f"{str(error).rstrip('.')}. Without it, only dates, places and folders can be searched."
        ) from error
    return conversation.ask(request)


def _typed_request(line: str) -> Request:
    command, _, rest = line.strip().partition(" ")
    if command == "/new":
        return Request(rest, new=True)
    if command == "/like":
        return Request(like=(rest.strip(),), new=True)
    if command == "/closest":
        if not (which := rest.strip().removeprefix("#")):
            raise RequestError("/closest needs the number or the path of a photo that was listed")
        if which.isdecimal():
            return Request(f"#{which} is closest")
        return Request(closest=which, scripted=True)
    return Request(line)


def _json_request(workspace: Workspace, line: str, top: int) -> tuple[Request, int]:
    try:
        given = json.loads(line.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise RequestError(f"the request is not JSON: {error}") from error
    if not isinstance(given, dict):
        raise RequestError('a request is a JSON object, such as {"say": "a dog"}')
    fields = {name: value for name, value in given.items() if value is not None}
    edges = _edges(fields.pop("area")) if "area" in fields else None
    for name, value in fields.items():
        if name not in _FIELDS:
            raise RequestError(f"unknown field {name!r}; the fields are {', '.join(_FIELDS)}")
        paths = value if isinstance(value, list) else []
        if type(value) is not _FIELDS[name] or not all(isinstance(p, str) for p in paths):
            raise RequestError(f"{name!r} must be {_TYPE_NAMES[_FIELDS[name]]}")
    if fields.get("top", top) < 1:
        raise RequestError("'top' must be at least 1")
    like, unlike = (tuple(fields.get(name, ())) for name in ("like", "unlike"))
    videos = fields.get("videos", videos_wanted(as_json=True))
    request = Request(fields.get("say", ""), like, unlike, fields.get("new", False), videos=videos)
    area = area_filter(workspace.library.catalog(), *edges) if edges else None
    request = replace(request, closest=fields.get("closest"), add=area, scripted=True)
    return request, fields.get("top", top)


def _edges(given: object) -> list[float]:
    if isinstance(given, list) and [type(each) in (int, float) for each in given] == [True] * 4:
        return given
    raise RequestError("'area' must be four numbers of degrees: [south, west, north, east]")


def _print_answer(conversation: Conversation, top: int, as_json: bool) -> None:
    turn = conversation.turns[-1]
    answer, moved = turn.answer, turn.changed_search
    assert answer
    if as_json:
        print_json(_as_json(answer, top))
        return
    if answer.question and not answer.question.narrows:
        _print_question(answer.reply, answer.question)
        return
    if answer.act != "search" and not (moved or answer.question):
        _print_aside(answer, top)
        return
    if searched := understood(answer.intent):
        say(f"Searched for: {searched}")
    question = answer.question
    say(answer.reply.removesuffix(question.text).rstrip() if question else answer.reply)
    for index, result in enumerate(answer.results[:top]):
        if index == answer.matches:
            say("     -- weaker matches --")
        video = video_note(result.photo, result.part.at if result.part else None)
        line = f"  “{result.part.text}”" if result.part and result.part.text else ""
        say(f"{index + 1:>3}  {result.score:6.3f}  {result.photo.path}{video}{line}")
    if answer.suggestions:
        say(f"Try: {' | '.join(answer.suggestions)}")
    if question:
        say(question.text)
        for letter, option in zip("abcd", question.options, strict=False):
            say(f"{letter:>3}  {option.text}{f': {option.photo.path}' if option.photo else ''}")
        say(f"     {question.unsure}")


def _print_question(reply: str, question: QuestionBack) -> None:
    say(reply)
    for number, option in enumerate(question.options, 1):
        face = option.face
        say(f"{number:>3}  {option.text}{f': {_whereabouts(face)}' if face else ''}")
    say("Answer with a number, or “not sure”.")


def _whereabouts(face: Face) -> str:
    left, top, width, height = face.box
    where = f"{left + width / 2:.0%} across and {top + height / 2:.0%} down"
    return f"{face.name or 'the face'} {where} in {face.photo.path}"


def _face_json(face: Face | None) -> dict[str, Any] | None:
    return {"path": face.photo.path, **face_json(face)} if face else None


def _print_aside(answer: Answer, top: int) -> None:
    """A reply that leaves the results as they were, so they are not listed again."""
    say(answer.reply)
    for path in answer.fact.photos[:top] if answer.fact else ():
        say(f"     {path}")
    if answer.suggestions:
        say(f"Try: {' | '.join(answer.suggestions)}")
    if answer.action and answer.action.kind != "export" and sys.stdout.isatty():
        click.launch(answer.action.photos[0].path, locate=answer.action.kind == "reveal")


def _result_json(result: Result) -> dict[str, Any]:
    photo, part = result.photo, result.part
    found = {"path": photo.path, "score": round(result.score, 5), "match": result.match}
    found["kind"] = kind_of(photo.meta.duration)
    if photo.meta.duration is not None:
        found["at"] = (part and part.at) or 0.0
    if part and part.text:
        found["text"] = part.text
    return found


def _as_json(answer: Answer, top: int) -> dict[str, Any]:
    action, question = answer.action, answer.question
    options = question.options if question else ()
    return {
        "query": query_of(answer.intent),
        "without": answer.intent.without,
        "filters": filters_json(answer.intent.filters),
        "reply": answer.reply,
        "suggestions": answer.suggestions,
        "stages": answer.stages,
        "like": answer.intent.like,
        "unlike": answer.intent.unlike,
        "reasoning": dict(answer.reasoning),
        "searched": answer.searched,
        "pending": answer.pending,
        "matches": answer.matches,
        "results": list(map(_result_json, answer.results[:top])),
        "act": answer.act,
        "fact": asdict(answer.fact) if answer.fact else None,
        "action": action and {"kind": action.kind, "photos": [p.path for p in action.photos]},
        "sort": answer.intent.sort,
        "guesses": filters_json(answer.intent.guesses),
        "question": question and {"text": question.text, "options": [o.text for o in options]},
        "option_faces": [_face_json(option.face) for option in options],
        "language": answer.language,
        "option_photos": [option.photo and option.photo.path for option in options],
        "clues": list(map(clue_json, answer.intent.clues)),
        "ms": {"first": answer.first_ms, "final": answer.final_ms},
    }


COMMANDS = (search, chat)
