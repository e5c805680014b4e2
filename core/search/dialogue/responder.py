"""Answers one request according to its act, given the turn before it."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import cast

import numpy as np

from core import speech
from core.errors import CancelledError, LibraryError, RequestError, ThatPhotoError
from core.library.library import Library
from core.library.store.photo import Photo
from core.pacing import Pacer
from core.search.dialogue import (
    clue_turns,
    people_questions,
    questions,
    replies,
    small_talk,
    text_questions,
)
from core.search.dialogue.answer import Answer
from core.search.dialogue.commands import Commands, Done
from core.search.dialogue.examples import things_to_try
from core.search.dialogue.faces_in_view import FacesInView
from core.search.dialogue.inquiries import Inquirer
from core.search.dialogue.people_turns import PeopleTurn
from core.search.dialogue.prepared import Prepared
from core.search.dialogue.screen import NothingMeantError, Pointed, Screen
from core.search.dialogue.searcher import Listener, Searcher
from core.search.dialogue.turn import Outcome, Turn
from core.search.filters import Vocabulary
from core.search.ranking.frame_paths import split_frame
from core.search.ranking.intent import Sort
from core.search.ranking.snapshot import LaggingError, Snapshot
from core.search.understanding import act_reader, command_reader, languages, text_reader
from core.search.understanding.acts import (
    Act,
    ActName,
    Chat,
    Command,
    Introduction,
    MoreOf,
    Question,
    Search,
    Target,
)
from core.search.understanding.choice_reader import Choice
from core.search.understanding.interpreter import Understanding
from core.search.understanding.request import Request
from core.search.understanding.state import State
from core.speech import say, sentences

_START = Outcome(Understanding(State()), "", None)


class Responder:
    def __init__(
        self,
        library: Library,
        searcher: Searcher,
        commands: Commands,
        pacer: Pacer,
        fold_pairs: bool = False,
    ) -> None:
        self._library, self._fold_pairs = library, fold_pairs
        self._searcher, self._commands, self._pacer = searcher, commands, pacer

    def respond(
        self, request: Request, last: Turn | None, listener: Listener, prepared: Prepared
    ) -> tuple[Outcome, Answer]:
        started, first_ms = time.perf_counter(), None

        def elapsed() -> int:
            return round((time.perf_counter() - started) * 1000)

        def on_first(answer: Answer) -> None:
            nonlocal first_ms
            if first_ms is not None:
                return
            first_ms = elapsed()
            if listener.on_first:
                listener.on_first(replace(answer, first_ms=first_ms))

        def recall(search: object, work: Callable[[], Answer]) -> Answer:
            return prepared.take(self._version(request), search, work)

        before = _outcome_of(last)
        with self._pacer.searching(), self._in_its_language(request, before, not last) as request:
            if last and before.results is None:
                with suppress(RequestError):  # The request may be to drop an example that has gone.
                    before, _ = self.again(before, last.request.videos)
            listening = replace(listener, on_first=on_first, recall=recall)
            try:
                outcome, answer = self._respond(request, before, last, listening, lagging=True)
            except LaggingError:
                outcome, answer = self._respond(request, before, last, listening)
        final_ms = elapsed()
        return outcome, replace(answer, first_ms=first_ms or final_ms, final_ms=final_ms)

    def again(self, outcome: Outcome, videos: bool = True) -> tuple[Outcome, Answer]:
        """Searches a turn's intent again, in the library as it is now. No command is repeated."""
        with speech.speaking(outcome.language):
            return self._again(outcome, self._snapshot(videos))

    def _again(self, outcome: Outcome, snapshot: Snapshot) -> tuple[Outcome, Answer]:
        answer = self._searcher.answer_or_wait(outcome.understanding, snapshot)
        if outcome.asking:
            answer = outcome.asking.added_to(answer, snapshot, instead=outcome.act == "search")
        if outcome.act != "search" or outcome.asking:
            answer = replace(
                answer,
                act=outcome.act,
                reply=outcome.reply,
                fact=outcome.fact,
                suggestions=outcome.suggestions,
                stages=(),
                reasoning=(),
            )
        if outcome.inquiry:
            answer = Inquirer(self._searcher.ranker, answer, snapshot).asking(outcome.inquiry)
        return replace(outcome, reply=answer.reply, results=answer.results), answer

    def search_ahead(
        self, request: Request, last: Turn | None, cancel: threading.Event, prepared: Prepared
    ) -> None:
        """Finds the first results of a message that is being typed, and leaves them prepared."""
        version = self._version(request)

        def recall(search: object, work: Callable[[], Answer]) -> Answer:
            if cancel.is_set():
                raise CancelledError
            return prepared.make(version, search, work)

        self._ahead(self._searcher.first, request, last, Listener(cancel=cancel, recall=recall))

    def read_ahead(self, request: Request, last: Turn | None, cancel: threading.Event) -> None:
        self._ahead(self._searcher.read_ahead, request, last, Listener(cancel=cancel))

    def _ahead(
        self,
        step: Callable[[Search, State, Screen, Snapshot, Listener], object],
        request: Request,
        last: Turn | None,
        listener: Listener,
    ) -> None:
        """Takes the step if the message is a search. Any other act is read, and not carried out."""
        before = _outcome_of(last)
        # Whatever fails here fails again, with its message, when the message is sent.
        with (
            suppress(ThatPhotoError, CancelledError, LaggingError),
            self._pacer.searching(),
            self._in_its_language(request, before, not last) as request,
        ):
            snapshot = self._snapshot(request.videos, lagging=True)
            screen = Screen(snapshot.catalog, request, before.results, before.focus)
            if told := _told(screen, before, snapshot):
                act, state = told
            else:
                people = PeopleTurn(self._view(snapshot), screen, before)
                if people.read():
                    return
                act, state = self._act(request, before, snapshot), _passed_by(before)
            if isinstance(act, Search):
                step(act, state, screen, snapshot, listener)

    def _version(self, request: Request) -> object:
        """Differs after any change to the library, or to what the user keeps in it."""
        owned, generation = self._commands.data.database, None
        with suppress(LibraryError):  # Trouble with user.db stops no search.
            generation = owned.generation() if owned.path.exists() else None
        return self._searcher.ranker, self._library.generation(), generation, request.videos

    def look_at(self, path: str, cancel: threading.Event | None = None) -> None:
        """Encodes a photo while its change is being typed. Any thread may call this."""
        # Whatever fails here fails again, with its message, when the photo is used.
        with suppress(ThatPhotoError, CancelledError), self._pacer.searching():
            self._searcher.interpreter.look_at(path, self._searcher.ranker.snapshot(), cancel)

    @contextmanager
    def _in_its_language(self, request: Request, before: Outcome, opens: bool) -> Iterator[Request]:
        """Gives the request in English. Meanwhile, replies are in the language of its message."""
        with speech.speaking(before.language):
            request, library = request.checked(), self._vocabulary()
            hinted = languages.of_a_place(request.say, library) if opens else None
            request = request.in_english(hinted or before.language, library)
        # An album's name says nothing about the language that its owner speaks.
        gloss = None if before.unfinished else request.gloss
        with speech.speaking(gloss.language if gloss else before.language):
            yield request

    def _vocabulary(self) -> Vocabulary:
        return self._searcher.ranker.lagging_snapshot().vocabulary

    def _respond(
        self,
        request: Request,
        before: Outcome,
        last: Turn | None,
        listener: Listener,
        lagging: bool = False,
    ) -> tuple[Outcome, Answer]:
        snapshot = self._snapshot(request.videos, lagging)
        screen = Screen(snapshot.catalog, request, before.results, before.focus)
        if told := _told(screen, before, snapshot):
            return self._narrow(*told, last, screen, snapshot, listener)
        people = PeopleTurn(self._view(snapshot), screen, before)
        act, state = people.read() or self._act(request, before, snapshot), _passed_by(before)
        if snapshot.arrivals and not isinstance(act, Search):
            raise LaggingError
        if request.area and not isinstance(act, Search):
            raise RequestError("an area goes with a search; send it before this message, by itself")
        if isinstance(act, Choice | Introduction):
            return self._finish(people.carry_out(act), before, last, listener, request.videos)
        if isinstance(act, MoreOf):
            if isinstance(found := people.more_of(act), Done):
                return self._finish(found, before, last, listener, request.videos)
            act, state = Search(act.text), State()
            screen = replace(screen, request=replace(request, like=(), add=found))
        stranger = people.stranger(act)
        if stranger and (done := people.ask_who(stranger)):
            name: ActName = "search" if isinstance(act, Search) else "answer"
            asked = Outcome(before.understanding, done.sentence, last, act=name, asking=done.asking)
            return self.again(asked, request.videos)
        if not isinstance(act, Search):
            return self._besides_searching(act, before, last, screen, snapshot, listener)
        understanding, answer = self._searcher.search(act, state, screen, snapshot, listener)
        if stranger:
            note = self._view(snapshot).why_no_strangers()
            understanding = understanding.noting(note)
            answer = replace(answer, reply=sentences(answer.reply, note))
        if stranger or request.add or request.only_search:
            return Outcome(understanding, answer.reply, last, answer.results), answer
        return self._asking_back(understanding, answer, last, snapshot, listener)

    def _narrow(
        self,
        rest: Act,
        state: State,
        last: Turn | None,
        screen: Screen,
        snapshot: Snapshot,
        listener: Listener,
    ) -> tuple[Outcome, Answer]:
        """A question or a command that comes with a clue describes no photo, and is left out."""
        search = rest if isinstance(rest, Search) else Search("")
        understanding, answer = self._searcher.search(search, state, screen, snapshot, listener)
        if search is not rest:
            note = say("Send the question or command in a message of its own.")
            understanding = understanding.noting(note)
            answer = replace(answer, reply=sentences(answer.reply, note))
        return self._asking_back(understanding, answer, last, snapshot, listener, wanted=True)

    def _asking_back(
        self,
        understanding: Understanding,
        answer: Answer,
        last: Turn | None,
        snapshot: Snapshot,
        listener: Listener,
        wanted: bool = False,
    ) -> tuple[Outcome, Answer]:
        """Ends a search with a question, if one is due. The results do not wait for it."""
        inquirer, inquiry = Inquirer(self._searcher.ranker, answer, snapshot), None
        if not answer.awaits_encoder and inquirer.is_due(wanted):
            if listener.on_first:
                listener.on_first(answer)
            if inquiry := inquirer.inquiry(understanding.state):
                answer = inquirer.asking(inquiry)
        return Outcome(understanding, answer.reply, last, answer.results, inquiry=inquiry), answer

    def _finish(
        self, done: Done, before: Outcome, last: Turn | None, listener: Listener, videos: bool
    ) -> tuple[Outcome, Answer]:
        """Goes on to the message that waited for the command, if one did."""
        outcome = _after(done, _same(before), last)
        if not done.then:
            return self.again(outcome, videos)
        waited = replace(outcome, results=before.results)
        then = Request(done.then, videos=videos).in_english(speech.language(), self._vocabulary())
        after, answer = self._respond(then, waited, last, listener)
        if not done.undo:
            return after, answer
        after = replace(
            after,
            reply=sentences(done.sentence, after.reply),
            earlier=last,
            undo=done.undo,
            act="command" if after.act == "search" and not after.asking else after.act,
            suggestions=answer.suggestions,
        )
        return after, replace(answer, reply=after.reply, act=after.act)

    def _snapshot(self, videos: bool, lagging: bool = False) -> Snapshot:
        ranker = self._searcher.ranker
        snapshot = ranker.lagging_snapshot() if lagging else ranker.snapshot()
        if self._fold_pairs:
            snapshot = snapshot.with_pairs_folded()
        return snapshot if videos else snapshot.without_videos()

    def _view(self, snapshot: Snapshot) -> FacesInView:
        return FacesInView(self._library, self._commands.data, snapshot.vocabulary)

    def _act(self, request: Request, before: Outcome, snapshot: Snapshot) -> Act:
        if request.only_search:
            return Search(request.say)
        act = act_reader.read(
            request.say, snapshot.vocabulary, before.question, bool(request.like + request.unlike)
        )
        if before.unfinished:
            act = command_reader.completion(request.say, request.typed, act, before.unfinished)
        # With a photo attached, "thanks" or "more" is said of a search for its like.
        steering = request.unlike or (request.like and not isinstance(act, Question | Command))
        if steering and not (isinstance(act, Search) and not act.others):
            return Search("" if isinstance(act, Chat | Search) else request.say)
        return act

    def _besides_searching(
        self,
        act: Question | Command | Chat,
        before: Outcome,
        last: Turn | None,
        screen: Screen,
        snapshot: Snapshot,
        listener: Listener,
    ) -> tuple[Outcome, Answer]:
        """The search stays, and so does what "undo" would take back, unless the act changes it."""
        same, state, action = _same(before), before.understanding.state, None
        videos = screen.request.videos
        try:
            match act:
                case Chat(topic):
                    examples = things_to_try(self._searcher.ranker) if topic == "help" else ()
                    reply = small_talk.reply(topic, last.number if last else 0, examples)
                    outcome = replace(same, act="chat", reply=reply, suggestions=examples)
                case Question():
                    answered = self._answer(act, state, screen, snapshot)
                    if answered.subject:
                        same = Outcome(answered.subject, "", last)
                    statement, focus = answered.statement, answered.focus or same.focus
                    outcome = replace(
                        same,
                        act="answer",
                        reply=statement.sentence,
                        fact=statement.fact,
                        focus=focus,
                        question=act,
                        face=answered.face or same.face,
                    )
                case Command("undo" | "back"):
                    return self._go_back(before, screen, undoing=act.verb == "undo")
                case Command("sort"):
                    sort = cast(Sort, act.name)
                    state = replace(state, intent=replace(state.intent, sort=sort))
                    outcome = Outcome(
                        Understanding(state),
                        replies.sorted_by(sort),
                        last,
                        act="command",
                        sorts=True,
                    )
                case Command():
                    if act.target and act.target.description:
                        same, screen = self._find(act.target, same, last, screen, snapshot)
                    intent = same.understanding.state.intent
                    done = self._commands.run(act, intent, screen, listener.cancel)
                    outcome, action = _after(done, same, last), done.action
        except NothingMeantError as error:
            name: ActName = "answer" if isinstance(act, Question) else "command"
            outcome = replace(same, act=name, reply=str(error))
        outcome, answer = self.again(outcome, videos)
        return outcome, replace(answer, action=action)

    def _find(
        self, target: Target, same: Outcome, last: Turn | None, screen: Screen, snapshot: Snapshot
    ) -> tuple[Outcome, Screen]:
        """One photo is looked for among those in view. Several are a search of their own."""
        understanding, _ = self._searcher.interpreter.understand(
            Request(target.description, gloss=screen.request.gloss), State(), snapshot
        )
        found = self._searcher.answer(understanding, snapshot).results
        if not found.matches:
            raise NothingMeantError(
                say("I found no good match for “{description}”.", description=target.description)
            )
        if target.scope == "all":
            return Outcome(understanding, "", last), Screen(snapshot.catalog, Request(), found)
        if before := screen.results:
            in_view = before.catalog.ids[before.best(max(before.matches, screen.request.seen))]
            fitting = np.isin(found.catalog.ids[found.best(found.matches)], in_view)
            found = found.head.reordered(np.argsort(~fitting[: len(found.head)], kind="stable"))
        return same, Screen(snapshot.catalog, Request(), found)

    def _answer(
        self, question: Question, state: State, screen: Screen, snapshot: Snapshot
    ) -> questions.Answered:
        texts = self._library.texts
        question = text_questions.meant(question, screen, texts)
        if question.topic == text_reader.TOPIC:
            return text_questions.answer(question, screen, snapshot, self._searcher, texts)
        for path, _ in map(split_frame, screen.request.like[:1]):
            if snapshot.index_of(path) is None:
                photo = Photo(0, path, os.path.dirname(path), 0, None, self._library.metadata(path))
                return questions.about_a_file(
                    Question("who") if question.claim else question, photo
                )
        view = self._view(snapshot)
        if question.claim and not question.target:
            return questions.Answered(people_questions.relative(view, question.claim))
        answered = questions.answer(question, state, screen, snapshot, self._searcher)
        return questions.with_faces(question, answered, view)

    def _go_back(self, before: Outcome, screen: Screen, undoing: bool) -> tuple[Outcome, Answer]:
        """ "Undo" takes back the last change, and "go back" returns to the last other search."""
        target = before
        if undoing and before.undo:
            sentence = self._commands.undo(before.undo, screen).sentence
        else:
            sentence = ""
            while target.undo and target.earlier and target.earlier.outcome:
                target = target.earlier.outcome
        earlier = target.earlier and target.earlier.outcome
        if not earlier and not sentence:
            earlier, sentence = before, say("There is nothing to go back to.")
        earlier = earlier or _START
        reply = sentence or replies.back_to(earlier.understanding.state.intent)
        restored = Outcome(
            earlier.understanding, reply, earlier.earlier, act="command", undo=earlier.undo
        )
        return self.again(replace(restored, inquiry=earlier.inquiry), screen.request.videos)


def _outcome_of(last: Turn | None) -> Outcome:
    return (last and last.outcome) or replace(_START, language=speech.language())


def _told(screen: Screen, before: Outcome, snapshot: Snapshot) -> tuple[Act, State] | None:
    """While faces are on offer, "the second one" chooses one, and is no clue."""
    asked = before.asking and not screen.request.closest
    return None if asked else clue_turns.read(screen, before, snapshot)


def _passed_by(before: Outcome) -> State:
    """The state that a search starts from, if it does not answer the last question."""
    state, inquiry = before.understanding.state, before.inquiry
    return replace(state, asked=(*state.asked, inquiry.topic)) if inquiry else state


def _same(before: Outcome) -> Outcome:
    kept = Outcome(before.understanding, "", before.earlier, focus=before.focus, undo=before.undo)
    return replace(kept, face=before.face)


def _after(done: Done, same: Outcome, last: Turn | None) -> Outcome:
    outcome = replace(same, earlier=last, undo=done.undo) if done.undo else same
    return replace(
        outcome,
        act="command",
        reply=done.sentence,
        focus=done.photos if isinstance(done.photos, Pointed) else same.focus,
        unfinished=done.unfinished,
        face=done.face or same.face,
        asking=done.asking,
    )
