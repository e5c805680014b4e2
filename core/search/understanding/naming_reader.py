"""Reads what is said of the faces in a photo: "this is Anna", "is that Tom?", "more of her"."""

import re
from dataclasses import dataclass, field, replace

from core.search.filters import Vocabulary, kinship
from core.search.understanding import act_words, face_words, name_reader
from core.search.understanding.acts import Claim, Introduction, MoreOf, Question, Target
from core.search.understanding.face_words import pattern, position_in, without_opening
from core.search.understanding.targets import MARK

_LONGEST = 200
_THIS = Target("this")


def read(
    message: str, library: Vocabulary, pointed: bool = False
) -> Introduction | MoreOf | Question | None:
    """``pointed`` says that one photo is being talked about.

    Without that, "it's Anna" and "she's my daughter" only describe the photo that is sought.
    """
    if len(message) > _LONGEST or not pattern("words.trigger").search(message.replace("’", "'")):
        return None
    text = face_words.spelled_out(message.replace(MARK, " "))
    quoting = act_words.pattern("words.quoting").search(text)
    if quoting and quoting[0].strip().isalpha():
        return None
    order = pattern("words.in_order").search(text)
    if order:
        text = f"{text[: order.start()]} {text[order.end() :]}".strip()
    marked = face_words.marked(text)
    target = marked.target or _THIS
    for rest in without_opening(marked.text.rstrip(" .!?")):
        if found := _question(rest, target, library) or _more_of(rest, target):
            return found
        if absent := pattern("words.absent").fullmatch(rest):
            who = name_reader.read(absent["who"] or absent["removed"], library)
            if who and who.sure:
                return Introduction((Claim(who.name, who.relation, denied=True),), target)
        if pattern("words.wrong").fullmatch(rest):
            return Introduction((Claim(denied=True),), target, doubtful=True)
    said = _Statement(library, pointed, listing=bool(order), asks=text.endswith("?"))
    stated = pattern("words.tag_question").sub("?", marked.text)
    said.read(pattern("words.in_photo").sub("", stated).strip())
    if not (claims := said.claims):
        return None if said.asks else _relation(text, library)
    if said.asks and not said.then:  # "That's Tom, right?"
        asked = replace(claims[0], denied=False)
        return None if said.doubtful else Question("whether", target, claim=asked)
    if order:
        step = -1 if order["reversed"] else 1
        claims = [replace(each, position=at * step) for at, each in enumerate(claims, 1)]
    return Introduction(tuple(claims), target, said.pronoun, said.doubtful, said.then, bool(order))


def _question(text: str, target: Target, library: Vocabulary) -> Question | None:
    if found := pattern("words.who_is").fullmatch(pattern("words.in_photo").sub("", text).strip()):
        return Question("who", target, claim=Claim(position=position_in(found["place"])))
    found = pattern("words.which").fullmatch(text)
    if found and (who := name_reader.read(found["who"], library)) and who.sure:
        return Question("whether", target, claim=Claim(who.name, who.relation))
    if found := pattern("words.who_is_kin").fullmatch(text):
        who = name_reader.read(found["who"] or found["me"], library)
        return Question("who", claim=Claim(relation=who.relation)) if who and who.relation else None
    for spelling in (text, pattern("words.in_photo").sub("", text)):
        if found := pattern("words.is_it").fullmatch(spelling):
            said = pattern("words.who").fullmatch(found["who"] or found["first"])
            who = said and name_reader.read(said["who"], library)
            if said and who and (who.sure or who.name in _known(library)):
                position = position_in(said["place"] or found["place"] or found["subject"])
                return Question("whether", target, claim=Claim(who.name, who.relation, position))
    return None


def _known(library: Vocabulary) -> set[str]:
    return {name for names in library.people.entries.values() for name in names}


def _more_of(text: str, target: Target) -> MoreOf | None:
    found = pattern("words.more_of").fullmatch(pattern("words.in_photo").sub("", text).strip())
    if not found or re.search("[⟨⟦]", rest := found["rest"] or ""):
        return None
    rest = re.sub(r"(?i)^ and\b", "with", rest).strip()
    return MoreOf(target, position_in(found["who"]), rest)


def _relation(text: str, library: Vocabulary) -> Introduction | None:
    """ "Tom is my brother", "my wife's name is Anna", "I'm Kim"."""
    for rest in without_opening(act_words.CLOSING.sub("", text, 1)):
        for rule in ("named_first", "related_first", "own_name"):
            if not (found := pattern(f"related.{rule}").fullmatch(rest)):
                continue
            called = bool(re.search(r"(?i)\b(?:name'?s?|named|called)\b", rest))
            names, relative = [found["name"]], found.groupdict().get("relation", "me")
            if found.groupdict().get("verb", "").lower() == "are":
                names, relative = re.split(r",? and |, ", found["name"]), relative[:-1]
            kin = name_reader.read(relative, library)
            # "Mary is Mum" gives a relation, and "Mary is Aunt Sue" does not.
            if not (kin and kin.relation) or (kin.name and not kinship.relation(kin.name)):
                continue
            # "Bo is my brother" can only be a name, where "my brother is Irish" need not be.
            claims = tuple(
                Claim(who.name, kin.relation)
                for name in names
                if (who := name_reader.read(name, library, called)) and who.name
                if who.sure or rule == "named_first" or who.name in _known(library)
            )
            if len(claims) == len(names):
                return Introduction(claims)
    return None


@dataclass
class _Statement:
    """Gathers the claims of a message, a part at a time."""

    library: Vocabulary
    pointed: bool
    listing: bool
    asks: bool
    claims: list[Claim] = field(default_factory=list)
    pronoun: str = ""
    doubtful: bool = False
    then: str = ""

    def read(self, text: str) -> None:
        pieces = pattern("words.separator").split(text)
        for at in range(0, len(pieces), 2):
            part, joint = pieces[at], pieces[at - 1].strip().lower() if at else ""
            if self.claims and pattern("words.request").match(part):
                rest = "".join(pieces[at:])
                self.then = rest.replace(MARK, "this")
                return
            polite = re.match(r"(?i)(?:\w+ )?(?:can|could|would|will) (?:you|u) ", part)
            if any(self._take(rest, joint) for rest in without_opening(part)):
                self.asks = self.asks and not polite
            elif not self.claims and pieces[at + 1 : at + 2] and pieces[at + 1].strip().isalpha():
                return  # "A dog and this is ..." is a description that runs on.

    def _take(self, part: str, joint: str) -> bool:
        if found := re.match(rf"(?i)(?:{pattern('frame.called').pattern}) ", part):
            return self._add(part[found.end() :], found[0], joint, called=True)
        if found := re.match(rf"(?i)(?:{pattern('frame.labelled').pattern}) ", part):
            return self._add(part[found.end() :], found[0], joint)
        if found := re.match(rf"(?i)(?:{pattern('frame.stated').pattern}) ", part):
            subject, rest = found["subject"], part[found.end() :]
            plain = re.search(r"(?i)⟨⟩|⟦|^(?:this|that|here)\b", subject)
            past = found["verb"].lower() == "was"
            if past and not plain:
                return False  # "It was Tom" corrects a search.
            if (past or not plain) and not self._expected:
                # "She's Anna" and "the girl is Anna" are still no description.
                if re.match("(?i)it|there", subject) or past:
                    return False
                who = name_reader.read(rest, self.library)
                if not (who and who.name) and re.match(r"(?i)(?:my|our|me)\b", rest):
                    return False
            rest = f"{'not ' * bool(found['not'])}{rest}"
            return self._add(rest, subject, joint, describing=not plain)
        if self._expected and (found := pattern("frame.placed").match(part)):
            return self._add(part[found.end() :].strip(), found[0], joint)
        if self.claims or self.listing:
            return self._add(part, "", joint, listed=True)
        # "Anna is the one on the left", which without "is" would be a search.
        placed = re.fullmatch(r"(?i)(.+?) (?:is|am) (⟦.+⟧)", part)
        if placed and (self.pointed or not re.match(r"(?i)(?:my|our|i)\b", part)):
            self.doubtful = self.doubtful or not self.pointed
            return self._add(placed[1], placed[2], joint)
        return False

    @property
    def _expected(self) -> bool:
        return self.pointed or bool(self.claims)

    def _add(
        self,
        text: str,
        subject: str,
        joint: str,
        called: bool = False,
        listed: bool = False,
        describing: bool = False,
    ) -> bool:
        """``describing`` says that an adjective could stand here, as in "she's blonde"."""
        found = pattern("words.who").fullmatch(text)
        who = found and name_reader.read(found["who"], self.library, called)
        if not (found and who) or (describing and not who.sure and found["who"].islower()):
            return False
        position = position_in(found["place"] or subject)
        claim = Claim(who.name, who.relation, position, denied=bool(found["not"]))
        last = self.claims[-1] if self.claims else None
        if listed and last and last.denied and joint in ("and", "&"):
            claim = replace(claim, denied=True)
        if pronoun := re.search(r"(?i)\b(?:(she|her)|he|his|him)\b", subject):
            self.pronoun = "she" if pronoun[1] else "he"
        same_face = pronoun or (listed and joint in (",", "-", "–", "—", ":") and not self.listing)
        if last and same_face and (both := _together(last, claim)):
            self.claims[-1] = both
            return True
        if listed and last and not who.sure and joint in (".", "!"):
            return False  # A new sentence, such as "Yippee".
        self.doubtful = self.doubtful or not (who.sure or self.claims)
        self.claims.append(claim)
        return True


def _together(first: Claim, second: Claim) -> Claim | None:
    """One person, for "Tom, my brother" and "my sister, her name is Anna"."""
    if first.denied or second.denied or (first.name and second.name):
        return None
    if (first.relation and second.relation) or second.relation == kinship.ME:
        return None
    position = second.position if first.position is None else first.position
    return Claim(first.name or second.name, first.relation or second.relation, position)
