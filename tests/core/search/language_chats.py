"""What the tests of each language share."""

from core.search import words
from tests.core.search.test_acts import GRANDMA, KYOTO, ROME, shot
from tests.fakes import index, paint


def chat_about_two_trips(fake_workspace, tmp_path):
    for day, colour in enumerate(("red", "blue", "green"), 10):
        paint(tmp_path / f"{colour}19.jpg", colour, **shot(f"2019-06-{day} 12:00:00", ROME, "EOS"))
        paint(tmp_path / f"{colour}23.jpg", colour, **shot(f"2023-04-{day} 12:00:00", KYOTO, "X1"))
    (tmp_path / "blue19.xmp").write_bytes(GRANDMA)
    index(fake_workspace, tmp_path)
    return fake_workspace.conversation(use_llm=False, use_cast=False)


def sought(answer):
    intent = answer.intent
    without = " ".join(map(intent.english, intent.without))
    return words.content(intent.english(intent.description)), words.content(without)
