"""What the rules make of negative words. A table's row is ``message | description | ruled out``."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.search.understanding import transcript
from core.search.understanding.merge import merge
from core.search.understanding.request import Request
from tests.fakes import index, names, paint


def merged(*messages):
    steps = []
    for message in messages:
        steps.append(merge(steps, message))
    return steps[-1].description, ", ".join(steps[-1].without)


def rows(table):
    return [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]


def items(text):
    return [item.strip() for item in text.split(";")]


SCOPES = rows("""
a dog without a collar in the snow | a dog in the snow | collar
a man with no shirt riding a bike | a man riding a bike | shirt
a beach without people at sunset | a beach at sunset | people
a girl without shoes on the grass | a girl on the grass | shoes
a boy with no shoes on in a garden | a boy in a garden | shoes
a man with no shirt on holding a fish | a man holding a fish | shirt
a cyclist without a helmet on a mountain road | a cyclist on a mountain road | helmet
a horse with no saddle grazing in a field | a horse grazing in a field | saddle
a street with no cars at night | a street at night | cars
a woman not wearing glasses reading a book | a woman reading a book | glasses
a child who isn't wearing a coat in the rain | a child in the rain | coat
a dog not on a leash in the park | a dog in the park | leash
a man without a hat rides a horse | a man rides a horse | hat
a dog with no collar runs through a field | a dog runs through a field | collar
a car with no wheels parked in a yard | a car parked in a yard | wheels
a cake without candles on a wooden table | a cake on a wooden table | candles
a skier without a hat or goggles on a slope | a skier on a slope | hat, goggles
a road with no cars, buses or bikes in the fog | a road in the fog | cars, buses, bikes
a man with no hat and no coat in the snow | a man in the snow | hat, coat
a man with no shirt and a red cap | a man and a red cap | shirt
a boy without a hat and gloves building a snowman | a boy building a snowman | hat, gloves
a woman without a hat but with sunglasses | a woman with sunglasses | hat
a dog without a ball in its mouth on a beach | a dog on a beach | ball
a bridge with no people on it at dawn | a bridge at dawn | people
a lake with nobody around at sunrise | a lake at sunrise | people
a park with no children playing | a park | children playing
a woman without her dog walking on a beach | a woman walking on a beach | dog
a hotel without an indoor swimming pool by the sea | a hotel by the sea | indoor swimming pool
a bride without a wedding dress in a garden | a bride in a garden | wedding dress
a skyline without tall buildings at dusk | a skyline at dusk | tall buildings
a tree without leaves next to a barn | a tree next to a barn | leaves
a tower with no tourists in the background | a tower | tourists
a man not smiling at a party | a man at a party | smiling
a girl not looking at the camera on a swing | a girl on a swing | looking at the camera
birds that aren't flying near a pond | birds near a pond | flying
a baby without a hat while it sleeps | a baby while it sleeps | hat
A Dog Without A Collar In The Snow | A Dog In The Snow | Collar
pizza w/o olives on a plate | pizza on a plate | olives
animals except cows in a field | animals in a field | cows
a field without black and white cows | a field | black and white cows
""")


@pytest.mark.parametrize(("message", "description", "without"), SCOPES)
def test_what_is_ruled_out_ends_with_the_thing(message, description, without):
    assert merged(message) == (description, without)
    assert merged("a teapot", f"new search: {message}") == (description, without)


@pytest.mark.parametrize(
    ("message", "description", "without"),
    rows("""
    without a collar in the snow | a dog, in the snow | collar
    no leash running on a beach | a dog, running on a beach | leash
    he had no collar on and was swimming | a dog, was swimming | collar
    no people in the water | a dog | people in the water
    not flying through the air | a dog | flying through the air
    no ball but a stick | a dog, a stick | ball
    not on grass, and no snow either | a dog | grass, snow
    the dog is not black | a dog | black
    it doesn't have a collar on | a dog | collar
    no on a sofa | a dog, on a sofa |
    the dog isn't black | a dog | black
    nobody holding it | a dog | people
    """),
)
def test_a_follow_up_has_a_scope_too(message, description, without):
    assert merged("a dog", message) == (description, without)


@pytest.mark.parametrize(
    "message",
    items("""don't include cows; dont include any cows; do not include cows; please don't show cows;
    don't show me any cows; don’t give me cows; leave out the cows; leave the cows out;
    can you leave out cows?; I don't want to see cows; i dont want cows in it; no more cows;
    I do not want to see any cows; I don't want any with cows; I'd rather not see cows;
    exclude cows; excluding cows; omit the cows; avoid cows; hide the ones with cows; skip the cows;
    filter out cows; take out the ones that have cows; remove the ones with cows; minus the cows;
    get rid of the cows; anything but cows; nothing with cows in it; none with cows; not the cows;
    there shouldn't be any cows; there weren't any cows; it didn't have cows; there were no cows;
    stop showing me cows; I'm not interested in cows; ignore any with cows; without any cows please;
    i don't need the ones with cows; other than cows; get the cows out of there"""),
)
def test_there_are_many_ways_to_rule_a_thing_out(message):
    assert merged("a farm", message) == ("a farm", "cows")


@pytest.mark.parametrize(
    ("message", "wanted"),
    rows("""
    nothing but snow | snow
    there was nothing but snow | snow
    nothing except sand | sand
    nothing other than trees | trees
    nobody but a clown | a clown
    no one except the bride | the bride
    I don't want anything but roses | roses
    wasn't there one with a balloon? | with a balloon
    wasnt there one with a balloon | with a balloon
    wait, wasn't there a balloon? | a balloon
    hmm wasn't there a photo of a tent? | a tent
    isn't there one with a kite? | with a kite
    isn't there a picture of a kite? | a kite
    aren't there any with ducks? | with ducks
    weren't there some boats? | boats
    was there not one at a lake? | at a lake
    shouldn't there be a fence? | a fence
    didn't we have one with a cake? | with a cake
    didn't I take a photo of a fox? | a fox
    did we not have a tent? | a tent
    don't we have any with candles? | with candles
    haven't I got one of a pony? | a pony
    didn't he have a hat? | a hat
    wasn't it snowing? | snowing
    wasn't she wearing a scarf? | wearing a scarf
    it was raining, wasn't it? | raining
    can't you find one with a slide? | with a slide
    I can't find the one with the swing | the one with the swing
    don't forget the hat | the hat
    don't leave out the cows | the cows
    why not a sunset | a sunset
    not without a helmet | with a helmet
    not far from a lake | not far from a lake
    a do not enter sign | a do not enter sign
    a sign that says no dogs | a sign that says no dogs
    a table with nothing on it | a table with nothing on it
    """),
)
def test_some_negative_words_ask_for_the_thing(message, wanted):
    assert merged(message) == (wanted, "")
    assert merged("a holiday", message) == (f"a holiday, {wanted}", "")


@pytest.mark.parametrize(
    ("first", "message", "description"),
    rows("""
    a little girl on a swing | not a girl, a boy | a little boy on a swing
    a little girl on a swing | not a girl but a boy | a little boy on a swing
    a little girl on a swing | not a girl a boy | a little boy on a swing
    a little girl on a swing | no, not a girl, a little boy | a little boy on a swing
    a little girl on a swing | it wasn't a girl, it was a boy | a little boy on a swing
    a little girl on a swing | It's not a girl. It's a boy! | a little boy on a swing
    a little girl on a swing | a boy, not a girl | a little boy on a swing
    a little girl on a swing | a boy instead of a girl | a little boy on a swing
    a little girl on a swing | not a swing - a slide | a little girl on a slide
    a little girl on a swing | not on a swing, in a sandpit | a little girl in a sandpit
    a little girl on a swing | replace the swing with a pony | a little girl on a pony
    a man in a red coat | not red, blue | a man in a blue coat
    a man in a red coat | not red, a blue coat | a man in a blue coat
    a man in a red coat | not a red coat, an orange coat | a man in an orange coat
    a man in a red coat | not the red one, the green one | a man in a green coat
    a horse in a field | not a horse, an elephant | an elephant in a field
    a dog running on grass | not running, sleeping | a dog sleeping on grass
    a dog running on grass | sorry, not grass but sand | a dog running on sand
    two cats on a sofa | not two, three | three cats on a sofa
    kids playing in a garden | not in a garden, indoors | kids playing indoors
    skiers on a ridge | they're photographers not skiers | photographers on a ridge
    girls dancing | not girls, boys | boys dancing
    """),
)
def test_one_thing_takes_the_place_of_another(first, message, description):
    assert merged(first, message) == (description, "")


@pytest.mark.parametrize(
    "pair",
    items("""motorcycle motorboat; basketball basket; watermelon water; carpet car; cathedral cat;
    sunflower sun; snowman snow; skateboard skates; window wind; rainbow rain; bedroom bed;
    carrot cart; butterfly butter; football foot; horseshoe horse; pineapple pine; handbag hands;
    cowboy cows; sandwich sand; lighthouse light; campfire camper; bicycle binoculars"""),
)
def test_a_word_that_only_starts_alike_stays(pair):
    for one, other in (pair.split(), pair.split()[::-1]):
        description = f"a surfer near a {one}"
        assert merged(description, f"no {other}") == (description, other)


def test_a_list_goes_on_in_the_next_message():
    assert merged("pizza", "no ham", "or olives") == ("pizza", "ham, olives")


def test_a_state_that_is_ruled_out_lifts_its_opposite(fake_workspace, tmp_path):
    for colour in ("black", "blue", "green", "red", "white", "yellow"):
        paint(tmp_path / f"{colour}.jpg", colour)
    index(fake_workspace, tmp_path)
    answer = fake_workspace.conversation().ask(Request("red without colour"))
    assert set(names(answer.results)[:3]) == {"red.jpg", "black.jpg", "white.jpg"}


PIECES = "not no without but instead of a the little girl boy on swing red one forget or and nobody"
TEXTS = st.lists(st.sampled_from([*PIECES.split(), *",?.-(\0\x1b", "a girl,"])).map(" ".join)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(TEXTS, min_size=1, max_size=3))
def test_no_control_character_reaches_a_query(messages):
    assert "".join(merged("a little girl, on a (red) swing", *messages)).isprintable()
    written = transcript.parse("", f"add dog {messages[0]} | {messages[-1]}")
    assert "".join([written.description, *written.without]).isprintable()
