"""Reads a command: its verb, the photos that it points at, and the name that it gives."""

import re
from collections.abc import Callable
from dataclasses import replace

from core.search.understanding.act_words import (
    CLAUSE_END,
    CLOSING,
    entries,
    only_opens,
    pattern,
    starts,
    unquoted,
)
from core.search.understanding.acts import Act, Chat, Command, Question, Target
from core.search.understanding.targets import Marked

_LONGEST_NAME = 6


def read(text: str, is_album: Callable[[str], bool], whole: bool) -> Command | None:
    """With ``whole``, the command must be all that the message says."""
    for start in starts(text):
        if whole and not only_opens(text[:start]):
            break
        rest = pattern("words.second_command").split(text[start:])[0]
        # A name may hold commas, so the whole rest is tried before its first clause.
        for clause in dict.fromkeys((rest, rest if whole else CLAUSE_END.split(rest)[0])):
            clause = re.sub("^[iI] ", "", CLOSING.sub("", clause, 1))
            if command := _by_rule(clause, is_album) or _of_described(clause, is_album):
                # "I love the second one, favourite it"
                earlier = Marked(text[:start]).target
                vague = command.target is None or command.target.scope in ("it", "them")
                return replace(command, target=earlier) if earlier and vague else command
    return None


def _by_rule(clause: str, is_album: Callable[[str], bool]) -> Command | None:
    marked = Marked(clause)
    for verb, rule in entries("command"):
        found = rule.match(marked.text)
        if found and (command := _command_from(verb, found, marked, is_album)):
            return command
    return None


def _of_described(clause: str, is_album: Callable[[str], bool]) -> Command | None:
    """As in "favourite the black one" and "put all my dog photos in the Pets album"."""
    for scope, rule in entries("described"):
        if found := rule.match(clause):
            pointing = f"{clause[: found.start(1)]}this{clause[found.end(1) :]}"
            if command := _by_rule(pointing, is_album):
                described = pattern("words.determiners").sub("", found[1])
                target = Target("all" if scope == "several" else "this", description=described)
                return replace(command, target=target)
    return None


def _command_from(
    verb: str, found: re.Match[str], marked: Marked, is_album: Callable[[str], bool]
) -> Command | None:
    groups = [name for name, text in found.groupdict().items() if text]
    names = {name: unquoted(marked.typed(*found.span(name))) for name in groups}
    if "existing" in names and not is_album(names["existing"]):
        return None
    # Words inside a name point at no photo.
    outside, end = "", 0
    for start, stop in sorted(map(found.span, groups)):
        outside, end = f"{outside}{marked.typed(end, start)}Name", stop
    target = Marked(outside + marked.typed(end, len(marked.text))).target
    if verb in ("rename_album", "name_event"):
        return Command(verb, None, names.get("name") or names.get("before", ""), names["new"])
    return Command(verb, target, names.get("name") or next(iter(names.values()), ""))


def completion(message: str, typed: str, act: Act, unfinished: Command) -> Act:
    """After a question back such as "Which album?", the message that answers it.

    A bare name is taken from what was ``typed``, which ``message`` may be the gloss of.
    """
    if pattern("words.never_mind").fullmatch(message):
        return Chat("assent")
    name = pattern("words.naming").sub("", message)
    name = unquoted((name if name != message else typed).rstrip(".。"))
    fits = is_path(name) if unfinished.verb == "export" else len(name.split()) <= _LONGEST_NAME
    # "Good times" may look like small talk, but "undo" and "add #2 to Pets" are no names.
    if isinstance(act, Command):
        other = act.target is not None or act.verb in ("undo", "back")
    else:
        other = isinstance(act, Question) or act in (Chat("help"), Chat("thanks"))
        other = other or bool(pattern("words.no_name").search(message))
    if name and fits and not other:
        return replace(unfinished, target=Target("focus"), name=name)
    return act


def is_path(message: str) -> bool:
    return bool(pattern("words.path").match(unquoted(message)))


def loosely(verb: str, text: str, is_album: Callable[[str], bool]) -> Act | None:
    """For a wording that no rule has. Where it could change the wrong thing, it changes nothing."""
    marked, name = Marked(text), ""
    if pattern("words.refusal").search(marked.text):
        return Chat("assent")
    cues = dict(entries("cue"))
    if verb not in cues:
        return Command(verb, marked.target)
    if not cues[verb].search(text) or re.search(r"(?i)\bfilter", text):
        return None
    if pattern("words.enquiry").match(text):
        return Question("whether", marked.target or Target("this"))
    if rule := {"add": "album_name", "take_out": "album_name", "export": "folder_name"}.get(verb):
        found = pattern(f"words.{rule}").search(marked.text)
        name = unquoted(marked.typed(*found.span(found.lastindex or 0))) if found else ""
    if verb in ("add", "take_out") and not (re.search(r"(?i)\balb", text) or is_album(name)):
        return None
    exact = [target for target in marked.targets if target.scope not in ("it", "them", "this")]
    if len(exact) > 1 or pattern("words.unread").search(marked.text.replace(name, "")):
        return Command(verb, Target("unclear"), name)
    # An export without a folder shows what it would copy before it does.
    return (
        Command(verb, marked.target, name)
        if marked.target or (verb, name) == ("export", "")
        else None
    )
