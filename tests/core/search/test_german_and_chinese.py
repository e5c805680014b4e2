"""What people type in German and in Chinese, and what the chat makes of it."""

import pytest

from core.search import words
from core.search.ranking.clues import Pointing
from core.search.understanding.languages import gloss
from core.search.understanding.request import Request
from tests.core.search.language_chats import chat_about_two_trips, sought
from tests.core.search.test_acts import album, favourites, say
from tests.faces import add_faces
from tests.fakes import index, names

DOG = {"de": "ein brauner Hund am Strand", "zh": "海滩上的棕色狗"}
FROM_2019 = {"de": "Fotos von 2019", "zh": "2019年的照片"}


def table(text):
    """A row a line. Its last cell is expected of each of the others."""
    rows = [[cell.strip() for cell in line.split("|")] for line in text.strip().splitlines()]
    return [(code_of(message), message, row[-1]) for row in rows for message in row[:-1]]


def code_of(message):
    return "zh" if any("一" <= each <= "鿿" for each in message) else "de"


@pytest.fixture
def chat(fake_workspace, tmp_path):
    return chat_about_two_trips(fake_workspace, tmp_path)


FOLLOW_UPS = """
nein, der schwarze | nee schwarz | nicht braun, sondern schwarz | black dog beach
schwarz statt braun | keinen braunen, einen schwarzen | black dog beach
不，是黑色的那只 | 不是棕色，是黑色 | 把棕色换成黑色 | 不對，黑色的 | black dog beach
kein hund sondern eine katze | es war eine Katze, kein Hund | brown cat beach
ich meinte eine Katze | 不是狗是猫 | 是猫不是狗 | 我是说猫 | brown cat beach
eher im Schnee | 其实是在雪地里 | brown dog snow
er hat einen Ball | 还有一个球 | brown dog beach ball
ohne Leine | er ist nicht angeleint | 不要狗绳 | brown dog beach - leash
er traegt kein halsband | 它没戴项圈 | brown dog beach - collar
sonst niemand | bitte keine Menschen | 没有别人 | 不要有人的照片 | brown dog beach - people
nimm die mit Ball raus | 把有球的去掉 | brown dog beach - ball
alles außer Wasser | im Wasser war er nicht | 除了水都行 | 它不在水里 | brown dog beach - water
weder Leine noch Ball | 不要狗绳也不要球 | brown dog beach - leash ball
ohne Leine > Leine ist doch ok | 不要狗绳 > 有狗绳也行 | brown dog beach
vergiss den Strand | der Strand ist egal | muss nicht am Strand sein | brown dog
beim Strand bin ich mir nicht sicher | vielleicht war es gar nicht am Strand | brown dog
别管海滩了 | 海滩不重要 | 不确定是不是海滩 | 也许不是在海滩 | brown dog
neue Suche: ein Kuchen | was anderes, ein Kuchen | ok jetzt such mal einen Kuchen | cake
重新搜索：蛋糕 | 算了，找蛋糕 | 好了，现在找个蛋糕 | cake
"""


@pytest.mark.parametrize(("code", "messages", "expected"), table(FOLLOW_UPS))
def test_a_follow_up_changes_what_is_sought(chat, code, messages, expected):
    answer = say(chat, DOG[code], *messages.split(" > "))
    wanted, _, without = expected.partition(" - ")
    assert sought(answer) == (words.content(wanted), words.content(without))
    assert answer.language == code


FILTERS = """
letzten Sommer | 上个夏天 | last summer
Sommer letzten Jahres | 去年夏天 | summer last year
vor drei Jahren | 三年前 | three years ago
vor etwa fünf Jahren | 大概五年前 | about five years ago
vor 3 oder 4 Jahren | 三四年前 | 3 or 4 years ago
vor ein paar Jahren | 几年前 | a few years ago
im Juli 2019 | 2019年7月 | ２０１９年７月 | 二〇一九年七月 | July 2019
am 3. April 2021 | 2021年4月3日 | 3 April 2021
von Maerz bis Mai 2020 | 2020年3月到5月 | March to May 2020
zwischen 2018 und 2020 | 2018到2020年 | 2018-2020
vor 2020 | 2020年以前 | before 2020
seit 2020 | 2020年以来 | since 2020
in den letzten 3 Monaten | 最近三个月 | the last 3 months
letztes Wochenende | 上周末 | last weekend
Anfang 2019 | 2019年初 | early 2019
Weihnachten 2021 | 2021年圣诞节 | Christmas 2021
2019年国庆 | 1-7 October 2019
während Corona | 疫情期间 | during covid
in den 90ern | 90年代 | the 1990s
in München | in muenchen | 在慕尼黑 | in Munich
nicht in Rom | 不是在罗马 | not in Rome
ich glaube es war in Rom | das könnte in Rom gewesen sein | 我记得是在罗马 | maybe Rome
Fotos mit Oma | 和奶奶的合影 | with Grandma
nur Videos | 只要视频 | only videos
keine Screenshots | 不要截图 | no screenshots
meine Favoriten | 我的收藏 | my favourites
"""


@pytest.mark.parametrize(("code", "message", "english"), table(FILTERS))
def test_a_filter_is_the_one_that_its_english_gives(chat, code, message, english):
    def labels(intent):
        return [each.label for each in intent.filters], [each.label for each in intent.guesses]

    expected = labels(say(chat, "a brown dog on the beach", english).intent)
    chat.ask(Request(DOG[code], new=True))
    answer = say(chat, message)
    assert any(expected)
    assert labels(answer.intent) == expected
    assert answer.intent.description == DOG[code]


BROWSING = """
die ältesten | älteste zuerst | 最早的 | 从旧到新 | red19 blue19 green19
am selben Tag | 同一天的其他照片 | green19
am Tag davor | 前一天 | blue19
egal wann | alle Filter löschen | 不限时间 | green23 blue23 red23 green19 blue19 red19
in Japan > zurück | 在日本 > 返回 | green19 blue19 red19
"""


@pytest.mark.parametrize(("code", "messages", "expected"), table(BROWSING))
def test_the_photos_of_a_year_are_ordered_narrowed_and_widened(chat, code, messages, expected):
    answer = say(chat, FROM_2019[code], *messages.split(" > "))
    assert names(answer.results) == [f"{name}.jpg" for name in expected.split()]


POINTING = """
das dritte kommt nah ran | Bild 3 passt am besten | am ehesten das dritte | 3
das zweite ist nah dran, aber es war nachts | das 2. Bild ist ähnlich | 2
第三张最接近 | 最像的是第3张 | 都不是，第三张有点像 | 3
第二张很像，不过是晚上拍的 | 2号最像 | 2
"""


@pytest.mark.parametrize(("code", "message", "number"), table(POINTING))
def test_the_closest_photo_is_pointed_at(chat, code, message, number):
    shown = say(chat, DOG[code]).results
    (clue,) = say(chat, message).intent.clues
    assert isinstance(clue, Pointing)
    assert clue.closest == shown[int(number) - 1].photo.path


QUESTIONS = """
wo wurde das aufgenommen? | wo war das denn | 这是在哪里拍的？ | 这张是哪儿 | Rome
von wann ist das zweite | weißt du, wann das zweite war? | 第二张是什么时候拍的 | 2019-06-11
wer ist auf dem zweiten Bild? | 第二张里是谁？ | ['Grandma']
mit welcher Kamera wurde das gemacht | 用什么相机拍的 | EOS
wie viele? | wie viele Fotos habe ich aus Japan? | 有多少张？ | 我在日本拍了多少张照片 | 3
wann waren wir in Japan? | 我们什么时候去的日本？ | 2023-04-10
wann habe ich Oma zuletzt gesehen? | 我上次见奶奶是什么时候 | 2019-06-11
in wie vielen Ländern war ich | 我去过几个国家 | 2
"""


@pytest.mark.parametrize(("code", "message", "value"), table(QUESTIONS))
def test_a_question_is_answered(chat, code, message, value):
    answer = say(chat, FROM_2019[code], message)
    assert (answer.act, str(answer.fact.value), answer.language) == ("answer", value, code)


HEARTS = """
favorisiere das zweite | das zweite zu den Favoriten | 收藏第二张 | 把第二张加入收藏 | blue19
die ersten zwei favorisieren | 收藏前两张 | blue19 green19
markier das als Favorit > rückgängig | 收藏这张 > 撤销 |
favorisiere die > nimm das zweite aus den Favoriten | 收藏这些 > 取消收藏第二张 | green19 red19
"""


@pytest.mark.parametrize(("code", "messages", "expected"), table(HEARTS))
def test_hearts_are_given_and_taken(chat, fake_workspace, code, messages, expected):
    assert say(chat, FROM_2019[code], *messages.split(" > ")).act == "command"
    assert favourites(fake_workspace) == [f"{name}.jpg" for name in expected.split()]


ALBUMS = """
leg die ins Album Rote Hunde | mach daraus ein Album namens Rote Hunde | Rote Hunde
füge diese zum Album „Mein Hund“ hinzu | Mein Hund
pack die ins Album Tiere > benenne das Album Tiere in Sommer um | Sommer
把这些放到宠物相册 | 用这些建一个叫宠物的相册 | 把这些添加到相册“宠物” | 宠物
把这些加到动物相册里 > 把动物相册改名为夏天 | 夏天
"""


@pytest.mark.parametrize(("code", "messages", "name"), table(ALBUMS))
def test_an_album_keeps_its_name_as_typed(chat, fake_workspace, code, messages, name):
    say(chat, FROM_2019[code], *messages.split(" > "))
    assert album(fake_workspace, name) == ["blue19.jpg", "green19.jpg", "red19.jpg"]


@pytest.mark.parametrize(
    ("code", "naming", "search"),
    [
        ("de", "das ist Anna", "Fotos von Anna"),
        ("de", "das ist mein Bruder Tom", "Fotos mit meinem Bruder"),
        ("zh", "这是安娜", "安娜的照片"),
        ("zh", "她叫小红", "小红的照片"),
        ("zh", "这是我妈妈", "妈妈的照片"),
    ],
)
def test_a_face_is_named_and_then_found(chat, fake_workspace, tmp_path, code, naming, search):
    add_faces(fake_workspace, {tmp_path / "green19.jpg": ["a"], tmp_path / "red23.jpg": ["a"]})
    assert say(chat, FROM_2019[code], naming).act == "command"
    found = chat.ask(Request(search, new=True)).results
    assert sorted(names(found)) == ["green19.jpg", "red23.jpg"]


@pytest.mark.parametrize(
    "message",
    ["hallo", "super, danke!", "was kannst du?", "tschüss", "你好", "太好了，谢谢", "你能做什么？"],
)
def test_small_talk_searches_for_nothing(chat, message):
    answer = say(chat, message)
    assert (answer.act, answer.language) == ("chat", code_of(message))


@pytest.mark.parametrize(
    "message", ["weiß nicht", "weiss ich nicht mehr", "keine Ahnung", "不确定", "记不清了"]
)
def test_not_knowing_is_understood(message):
    assert gloss(message, code_of(message)).english == "not sure"


LOOK_ALIKES = """
ein weißer Hund | white dog
der erste Schultag | first school day
Hund vor dem Haus | 房子前面的狗 | dog front house
Weg durch den Wald | path through forest
Maedchen mit gruenem Kleid | girl green dress
打开的书 | open book
不锈钢锅 | stainless steel pot
请柬 | invitation
三个月大的宝宝 | three month old baby
"""


@pytest.mark.parametrize(("code", "message", "expected"), table(LOOK_ALIKES))
def test_a_description_with_a_commands_or_a_dates_word_stays_one(chat, code, message, expected):
    answer = say(chat, message)
    assert (answer.language, answer.intent.filters) == (code, ())
    assert sought(answer) == (words.content(expected), set())


def test_corrections_lead_to_the_photo_on_the_real_encoder(workspace, photo_folder):
    index(workspace, photo_folder)
    for messages, found in [
        (("ein Motorrad", "nee, kein Motorrad, eine Rakete"), "rocket.jpg"),
        (("eine Tasse Kaffee", "was anderes: eine Katze"), "cat.png"),
        (("一只猫", "不是猫，是摩托车"), "motorcycle.png"),
        (("火箭", "算了，找一杯咖啡"), "coffee.png"),
    ]:
        answer = say(workspace.conversation(use_llm=False), *messages)
        assert names(answer.results)[0] == found


def test_words_that_equal_an_option_can_still_be_corrected(chat):
    say(chat, "ein brauner Hund")
    description = say(chat, "nein, ein schwarzer").intent.description
    assert "schwarz" in description and "braun" not in description
