"""What people type in Spanish and in French, and what the chat makes of it."""

import pytest

from core.search import words
from core.search.filters.phrases import fold
from core.search.ranking.clues import Pointing
from core.search.understanding.languages import gloss
from core.search.understanding.request import Request
from tests.core.search.language_chats import chat_about_two_trips, sought
from tests.core.search.test_acts import album, favourites, say
from tests.faces import add_faces
from tests.fakes import index, names

DOG = {"es": "un perro marrón en la playa", "fr": "un chien marron sur la plage"}
FROM_2019 = {"es": "fotos de 2019", "fr": "les photos de 2019"}


def table(text):
    """A row is a language, messages in it, and what is expected of each of them."""
    rows = [[cell.strip() for cell in line.split("|")] for line in text.strip().splitlines()]
    return [(code, message, expected) for code, *messages, expected in rows for message in messages]


@pytest.fixture
def chat(fake_workspace, tmp_path):
    return chat_about_two_trips(fake_workspace, tmp_path)


FOLLOW_UPS = """
es | no, el negro | no el negro | negro, no marrón | no era marron, era negro | black dog beach
fr | non, le noir | non noir | noir, pas marron | il était pas marron mais noir | black dog beach
es | no un perro sino un gato | más bien un gato | un gato, no un perro | brown cat beach
fr | pas un chien mais un chat | non, plutôt un chat | je voulais dire un chat | brown cat beach
es | lleva una pelota | brown dog beach ball
fr | il a une balle | il y a une balle | brown dog beach ball
es | sin collar | no lleva collar | que no tenga collar | brown dog beach - collar
fr | sans collier | il n’a pas de collier | il a pas de collier | brown dog beach - collar
es | nadie más | que no salga gente | quita las que tienen gente | brown dog beach - people
fr | y a personne | je veux pas de gens | enlève celles avec des gens | brown dog beach - people
es | en el agua no | todo menos agua | no está en el agua | brown dog beach - water
fr | pas dans l'eau | tout sauf l’eau | il n'est pas dans l'eau | brown dog beach - water
es | sin correa ni pelota | ni correa ni pelota | brown dog beach - leash ball
fr | ni laisse ni balle | pas de laisse ni de balle | brown dog beach - leash ball
es | sin correa > bueno, con correa | brown dog beach leash
fr | sans laisse > finalement avec une laisse | brown dog beach leash
es | olvida la playa | la playa da igual | no estoy segura de la playa | brown dog
fr | oublie la plage | peu importe la plage | je suis pas sûr pour la plage | brown dog
es | nueva búsqueda: una tarta | empecemos de nuevo, un pastel | ahora busca una torta | cake
fr | autre chose : un gâteau | laisse tomber, un gateau | ok maintenant un gâteau | cake
"""


@pytest.mark.parametrize(("code", "messages", "expected"), table(FOLLOW_UPS))
def test_a_follow_up_changes_what_is_sought(chat, code, messages, expected):
    answer = say(chat, DOG[code], *messages.split(" > "))
    wanted, _, without = expected.partition(" - ")
    assert sought(answer) == (words.content(wanted), words.content(without))
    assert answer.language == code


FILTERS = """
es | el verano pasado | last summer
fr | l'été dernier | l’ete dernier | last summer
es | hace tres años | hace 3 anos | three years ago
fr | il y a trois ans | y a 3 ans | three years ago
es | hace unos cinco años | about five years ago
fr | il y a environ cinq ans | about five years ago
es | en julio de 2019 | July 2019
fr | en juillet 2019 | July 2019
es | el 3 de abril del 2021 | 3 April 2021
fr | le 1er avril 2021 | 1 April 2021
es | de marzo a mayo de 2020 | March to May 2020
fr | entre 2018 et 2020 | de 2018 à 2020 | 2018-2020
es | a principios de 2019 | early 2019
fr | début 2019 | early 2019
es | en las navidades de 2021 | Christmas 2021
fr | à Pâques 2022 | Easter 2022
es | antes de la pandemia | before covid
fr | pendant le confinement | during lockdown
es | en los años 90 | the 1990s
fr | dans les années 90 | the 1990s
es | en Londres | in London
fr | au Japon | in Japan
es | en Roma no | no fue en Roma | not in Rome
fr | c'était pas à Rome | not in Rome
es | creo que fue en Roma | a lo mejor en Roma | maybe Rome
fr | il me semble que c'était à Rome | peut-être à Rome | maybe Rome
es | con la abuela | with Grandma
fr | avec mamie | with Grandma
es | sin capturas de pantalla | no screenshots
fr | seulement les vidéos | only videos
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
es | las más antiguas | de la más vieja a la más nueva | red19 blue19 green19
fr | les plus anciennes d'abord | red19 blue19 green19
es | del mismo día | green19
fr | la veille | blue19
es | quita los filtros | da igual cuándo | green23 blue23 red23 green19 blue19 red19
fr | enlève les filtres | n'importe quand | green23 blue23 red23 green19 blue19 red19
es | en Japón > vuelve atrás | green19 blue19 red19
fr | au Japon > reviens en arrière | green19 blue19 red19
"""


@pytest.mark.parametrize(("code", "messages", "expected"), table(BROWSING))
def test_the_photos_of_a_year_are_ordered_narrowed_and_widened(chat, code, messages, expected):
    answer = say(chat, FROM_2019[code], *messages.split(" > "))
    assert names(answer.results) == [f"{name}.jpg" for name in expected.split()]


POINTING = """
es | la tercera se parece | la más parecida es la 3 | ninguna, pero la tercera se acerca | 3
fr | la troisième s’en approche | c'est la 3 la plus proche | la 3e est pas loin | 3
es | la segunda está cerca pero era de noche | 2
fr | la deuxieme ressemble mais de nuit | 2
"""


@pytest.mark.parametrize(("code", "message", "number"), table(POINTING))
def test_the_closest_photo_is_pointed_at(chat, code, message, number):
    shown = say(chat, DOG[code]).results
    (clue,) = say(chat, message).intent.clues
    assert isinstance(clue, Pointing)
    assert clue.closest == shown[int(number) - 1].photo.path


QUESTIONS = """
es | ¿dónde se tomó esta foto? | donde fue esto | Rome
fr | où a été prise cette photo ? | c'était où | Rome
es | ¿de cuándo es la segunda? | 2019-06-11
fr | de quand date la deuxième ? | la 2 c'était quand | 2019-06-11
es | ¿quién sale en la 2? | ['Grandma']
fr | qui est sur la deuxième photo ? | ['Grandma']
es | ¿con qué cámara se hizo? | EOS
fr | avec quel appareil ? | EOS
es | cuantas hay | ¿cuántas fotos tengo de Japón? | 3
fr | y en a combien | j'ai combien de photos du Japon ? | 3
es | ¿cuándo fuimos a Japón? | 2023-04-10
fr | quand est-ce qu'on est allés au Japon ? | 2023-04-10
es | ¿cuándo vi a la abuela por última vez? | 2019-06-11
fr | combien de pays j'ai visités | 2
"""


@pytest.mark.parametrize(("code", "message", "value"), table(QUESTIONS))
def test_a_question_is_answered(chat, code, message, value):
    answer = say(chat, FROM_2019[code], message)
    assert (answer.act, str(answer.fact.value), answer.language) == ("answer", value, code)


HEARTS = """
es | marca la segunda como favorita | ¿puedes añadir la 2 a favoritos? | blue19
fr | mets la deuxième en favori | tu peux ajouter la 2 aux favoris stp | blue19
es | añade 1, 2 y 3 a favoritos > quita la segunda de favoritos | green19 red19
fr | ajoute 1, 2 et 3 aux favoris > retire la 2 des favoris | green19 red19
es | añádela a favoritos > deshaz eso |
fr | ajoute-la aux favoris > annule ça |
"""


@pytest.mark.parametrize(("code", "messages", "expected"), table(HEARTS))
def test_hearts_are_given_and_taken(chat, fake_workspace, code, messages, expected):
    assert say(chat, FROM_2019[code], *messages.split(" > ")).act == "command"
    assert favourites(fake_workspace) == [f"{name}.jpg" for name in expected.split()]


ALBUMS = """
es | pon estas en el álbum Mis Niños | crea un álbum llamado Mis Niños | Mis Niños
fr | mets-les dans un album appelé Été doré | fais-en un album Été doré | Été doré
es | añádelas al álbum Perros > renombra el álbum Perros a Verano | Verano
fr | ajoute ces photos à l’album Chiens > renomme l'album Chiens en Plage | Plage
"""


@pytest.mark.parametrize(("code", "messages", "name"), table(ALBUMS))
def test_an_album_keeps_its_name_as_typed(chat, fake_workspace, code, messages, name):
    say(chat, FROM_2019[code], *messages.split(" > "))
    assert album(fake_workspace, name) == ["blue19.jpg", "green19.jpg", "red19.jpg"]


NAMING = """
es | esta es Lucía | se llama Lucía | fotos de Lucía
es | este es mi hermano Pablo | fotos de mi hermano
fr | c'est Claire | elle s'appelle Claire | photos de Claire
fr | c'est mon frère Paul | des photos avec mon frère
"""


@pytest.mark.parametrize(("code", "naming", "search"), table(NAMING))
def test_a_face_is_named_and_then_found(chat, fake_workspace, tmp_path, code, naming, search):
    add_faces(fake_workspace, {tmp_path / "green19.jpg": ["a"], tmp_path / "red23.jpg": ["a"]})
    assert say(chat, FROM_2019[code], naming).act == "command"
    found = chat.ask(Request(search, new=True)).results
    assert sorted(names(found)) == ["green19.jpg", "red23.jpg"]


SMALL_TALK = """
es | hola | genial, ¡muchas gracias! | ¿qué puedes hacer? | hasta luego | chat
fr | bonjour | super, merci beaucoup ! | tu sais faire quoi | au revoir | chat
"""


@pytest.mark.parametrize(("code", "message", "act"), table(SMALL_TALK))
def test_small_talk_searches_for_nothing(chat, code, message, act):
    answer = say(chat, message)
    assert (answer.act, answer.language) == (act, code)


WORDINGS = """
es | no sé | no me acuerdo | ni idea | no estoy muy segura | not sure
fr | je ne sais pas | je sais plus | aucune idée | je m’en souviens plus | not sure
es | el bebé está en el sofá | the baby is on the sofa
fr | un éléphant à côté d'un château | a elephant next to a castle
"""


@pytest.mark.parametrize(("code", "message", "english"), table(WORDINGS))
def test_accents_and_capitals_do_not_matter(code, message, english):
    for typed in (message, fold(message), message.upper()):
        assert gloss(typed, code).english == english


LOOK_ALIKES = """
es | un niño que abre un regalo | boy opening present
es | el primer plano de una flor | close-up flower
es | un puente de piedra | stone bridge
es | un perro blanco y negro | black and white dog
fr | une personne sur un banc | person bench
fr | des pas dans la neige | footprints snow
fr | un joueur de tennis | tennis player
fr | une vieille porte bleue | old blue door
"""


@pytest.mark.parametrize(("code", "message", "expected"), table(LOOK_ALIKES))
def test_a_description_with_a_commands_or_a_negations_word_stays_one(chat, code, message, expected):
    answer = say(chat, message)
    assert (answer.language, answer.intent.filters) == (code, ())
    assert sought(answer) == (words.content(expected), set())


def test_corrections_lead_to_the_photo_on_the_real_encoder(workspace, photo_folder):
    index(workspace, photo_folder)
    for messages, found in [
        (("una moto", "no una moto sino un cohete"), "rocket.jpg"),
        (("una taza de café", "otra cosa: un gato"), "cat.png"),
        (("un chat roux", "laisse tomber, une moto"), "motorcycle.png"),
        (("une fusée", "pas une fusée mais un astronaute"), "astronaut.png"),
    ]:
        answer = say(workspace.conversation(use_llm=False), *messages)
        assert names(answer.results)[0] == found
