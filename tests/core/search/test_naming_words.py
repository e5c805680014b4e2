"""What is taken for naming a face, and what only looks like it. The phrases are model-written."""

import json

import pytest

from core.search.filters import Vocabulary
from core.search.understanding import choice_reader, naming_reader
from core.search.understanding.acts import Claim, Introduction, MoreOf, Question, Target
from core.search.understanding.choice_reader import Choice

LIBRARY = Vocabulary([])


def short(claim):
    """As "not Tom/brother@-1"."""
    relation = f"/{claim.relation}" if claim.relation else ""
    position = "" if claim.position is None else f"@{claim.position}"
    return f"{'not ' * claim.denied}{claim.name}{relation}{position}"


def claims(message, pointed=False):
    act = naming_reader.read(message, LIBRARY, pointed)
    return ", ".join(map(short, act.claims)) if isinstance(act, Introduction) else None


NAMING = """
this is Anna = Anna
THIS IS ANNA = Anna
  this  is anna. = Anna
That’s Anna! = Anna
thats anna = Anna
oh, that's Anna :) = Anna
no, this one is Anna = Anna
I think that's Anna = Anna
that's definitely Anna = Anna
this is a photo of Anna = Anna
this is Anna Smith = Anna Smith
this is anna smith = Anna Smith
that's Mary-Jane O'Neil = Mary-Jane O'Neil
this is Zoë = Zoë
this is 李明 = 李明
this is Bo = Bo
that's Rose = Rose
that's bob = Bob
this is oluwaseun = Oluwaseun
this is Jean van der Berg = Jean van der Berg
this is "Anna" = Anna
this is Charlotte = Charlotte
that's Anna in the red dress = Anna
this is Anna at her graduation = Anna
here's Anna = Anna
that would be Anna = Anna
this guy is Tom = Tom
the man with the beard is Tom = Tom
the person in this photo is Anna = Anna
she's Anna = Anna
he's called Tom = Tom
her name is Anna = Anna
her name's Sunny = Sunny
his name is paris = Paris
call her Anna = Anna
can you tag her as Anna? = Anna
name this person Anna please = Anna
tag this as Anna = Anna
meet Anna = Anna
what a lovely photo, that's Anna = Anna
#3 is Anna = Anna
3 is anna = Anna
the second one is Anna = Anna
that's my brother Tom = Tom/brother
thats my little brother, tom = Tom/brother
this is Tom, my brother = Tom/brother
this is Anna, she's my sister = Anna/sister
that's my sister. Her name is Anna = Anna/sister
this is my mother-in-law Sue = Sue/mother in law
this is my best friend Priya = Priya/friend
this is uncle Joe = Uncle Joe/uncle
that's Grandma Rose = Grandma Rose/grandma
this is mum = Mum/mum
that's my mom = /mum
this is my wife = /wife
that's me = /me
thats me! = /me
this is me when I was ten = /me
the one on the left is Mum = Mum/mum@1
The woman on the right is my aunt Clara = Clara/aunt@-1
the guy in the middle is Tom = Tom@0
second from the left is Anna = Anna@2
the third person from the right is Ben = Ben@-3
on the left is Anna = Anna@1
left is Anna, right is Tom = Anna@1, Tom@-1
that's Anna on the left = Anna@1
that's me on the far right = /me@-1
Anna is the one on the left = Anna@1
the one on the left in #2 is Tom = Tom@1
in this photo, the leftmost one is Tom = Tom@1
that's Anna on the left and Tom on the right = Anna@1, Tom@-1
this is Anna (left) and Tom (right) = Anna@1, Tom@-1
that's Anna and Tom = Anna, Tom
this is me with my brother Tom = /me, Tom/brother
that's Tom and his wife Anna = Tom, Anna
that's Anna and Tom, left to right = Anna@1, Tom@2
left to right: Anna, Tom and Mum = Anna@1, Tom@2, Mum/mum@3
from right to left these are Anna and Tom = Anna@-1, Tom@-2
that's not Tom = not Tom
that isnt tom = not Tom
#2 isn't Tom = not Tom
no, that's not me = not /me
Tom isn't in this photo = not Tom
the one on the left is not Tom = not Tom@1
that's not Tom, it's Ben = not Tom, Ben
that's Ben, not Tom = Ben, not Tom
that's not Tom but Ben = not Tom, Ben
Tom is my brother = Tom/brother
tom's my brother = Tom/brother
btw Anna is my wife. = Anna/wife
my brother is Tom = Tom/brother
my sister's name is Anna = Anna/sister
my name is Kim = Kim/me
I'm Kim = Kim/me
This is George W. Bush = George W. Bush
this is Dr. Patel = Dr. Patel
this is Tiger Woods = Tiger Woods
please remember that this is Anna = Anna
on the right, that's Tom = Tom@-1
mum's the one on the left = Mum/mum@1
the baby is my niece Lily = Lily/niece
this is baby Noah = Noah
that's our Tom = Tom
they're Anna and Tom = Anna, Tom
call this one Anna = Anna
tag Anna in this photo = Anna
that ain't Tom = not Tom
remove Tom from this photo = not Tom
Tom's not in this one = not Tom
Mary is Mum = Mary/mum
Tom and Ben are my brothers = Tom/brother, Ben/brother
"""
LOOK_ALIKES = """
that was summer 2019|this is Paris|this is paris|that's not it|that's nice|That's Nice|that's a dog
this is Rome|that's Italy|this is New York|that's Lake Louise|this is Victoria Falls
this is Stonehenge|this is Christmas|that's Easter|this is July|that's May|this is 2019
that's not Paris|that's not right|that's not what I meant|that's not the one|that's it
that's the one|that's her|that's him!|this is great|THIS IS GREAT|This Is Wrong
that's perfect, thanks|thats awsome|that's sooo cute|this is useless|that's better|that's close
that's too dark|this is blurry|that's rich|that's sunny|that's art|that's all|that's mine
that's my car|that's my dog Rex|this is my favourite|that's our house|this is Anna's dog
that's Tom's car|that's my brother's wedding|right, that's me done for tonight, bye|that's a rose
this is mother nature|that's Mickey Mouse|this is a man|that's the beach
that's not a cat, it's a dog|it's Anna|it was Tom|no, it's my brother|she's my daughter
he's smiling|she's in red|it's white|the one on the left is red|the one on the left is a dog
the man on the right is wearing a hat|Anna on the left|my wife is on the right
a sign that says this is Anna|a mug reading "this is Tom"|is this Paris?|this is Anna?|who is this
where is this|call this trip Honeymoon|call it Pets|mark this as a favourite|tag this as favourite
#3 is my favourite|the second one is better|#2 is closer|Anna is at the beach|Tom is holding a fish
my brother is tall|my brother is Irish|my sister is swimming|Rome is my favourite
the dog is my friend|I'm lost|I'm done|im looking for Anna|I am sure|call me later|that's so me
this is us|that's Monday|that's IKEA|this is Disneyland|that's gonna work|that's ok|photos of Anna
Anna and Tom|not Tom|meet the parents|his name is on the shirt|her name is written in sand
that is snow|this is sushi|that's downtown|this is home|that's not bad|these are good
these are from Rome
this is Mount Fuji|that's Central Park|that's Big Ben|this is karaoke|that's my boy|name tag
the car on the left is Tom's|Spot is my dog|Lucy is in the sky|remove Rome|tag sunset
"""


@pytest.mark.parametrize("line", NAMING.strip().splitlines())
def test_a_face_is_named_in_many_ways(line):
    message, expected = line.rsplit(" = ", 1)
    assert claims(message) == expected


@pytest.mark.parametrize("message", LOOK_ALIKES.strip().replace("\n", "|").split("|"))
def test_a_look_alike_names_nobody(message):
    assert claims(message) is None


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("it's Anna", "Anna"),
        ("she's my daughter", "/daughter"),
        ("I'm on the left", "/me@1"),
        ("left: Anna, right: Tom", "Anna@1, Tom@-1"),
        ("it's raining", None),
        ("no, it was Tom", None),
    ],
)
def test_vaguer_words_name_a_face_once_one_photo_is_talked_about(message, expected):
    assert claims(message, pointed=True) == expected


def test_no_chat_about_what_photos_show_names_anybody(shared):
    lines = (shared / "labels" / "chats-train.jsonl").read_text().splitlines()
    said = [turn["say"] for line in lines for turn in json.loads(line)["turns"]]
    for pointed in (False, True):
        assert [each for each in said if naming_reader.read(each, LIBRARY, pointed)] == []


@pytest.mark.parametrize(
    ("message", "act"),
    [
        ("more of her", MoreOf(Target("this"))),
        ("Show me more photos of him at the beach", MoreOf(Target("this"), None, "at the beach")),
        ("more of the one on the left in #2", MoreOf(Target("numbers", (2,)), 1)),
        ("other pictures of this person", MoreOf(Target("this"))),
        ("more of her dog", None),
        ("who's on the left?", Question("who", Target("this"), claim=Claim(position=1))),
        ("who is my brother?", Question("who", claim=Claim(relation="brother"))),
        ("is that tom", Question("whether", Target("this"), claim=Claim("Tom"))),
        ("is Tom in #2?", Question("whether", Target("numbers", (2,)), claim=Claim("Tom"))),
        (
            "is that me on the right?",
            Question("whether", Target("this"), claim=Claim("", "me", -1)),
        ),
        ("that's Tom, right?", Question("whether", Target("this"), claim=Claim("Tom"))),
        ("who's that on the right", Question("who", Target("this"), claim=Claim(position=-1))),
        ("is that Paris?", None),
    ],
)
def test_a_face_is_asked_about(message, act):
    assert naming_reader.read(message, LIBRARY) == act


@pytest.mark.parametrize(
    ("messages", "choice"),
    [
        ("the second|2|#2|number two|The 2nd one.|second|Anna is the second|it's the second", 2),
        ("the last one|3|that's her, the third", 3),
        ("left|the left one|the one on the left|she's on the left|leftmost", Choice(position=1)),
        ("Right|the one on the right|the woman on the right", Choice(position=-1)),
        ("middle|in the middle", Choice(position=0)),
        ("not sure|None of them.|neither|no|I don’t know|she's not there|never mind", Choice()),
        ("two dogs|a red car|undo|2019|the second one is Tom|left luggage", None),
    ],
)
def test_a_question_back_is_answered_in_many_ways(messages, choice):
    expected = Choice(choice) if isinstance(choice, int) else choice
    options = ("the first", "the second", "the third")
    read = {each: choice_reader.read(each, options, "Anna") for each in messages.split("|")}
    assert read == dict.fromkeys(read, expected)
