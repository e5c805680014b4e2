import pytest

from core.errors import RequestError

ANNAS = ["anna1.jpg", "anna2.jpg", "anna3.jpg", "both.jpg"]
TOMS = ["both.jpg", "tom1.jpg", "tom2.jpg"]


def test_one_name_finds_all_of_a_persons_photos_and_later_ones(family):
    assert family.listed() == [(None, 4), (None, 3), (None, 1)]
    before = family.person("anna2.jpg").id
    family.naming.name_face(family.faces("anna2.jpg")[0], "  Anna ")
    assert family.photos_of("ANNA") == ANNAS
    family.add({"later.jpg": ["tom", "anna"]})
    assert family.photos_of("Anna") == [*ANNAS, "later.jpg"]
    assert [face.name for face in family.faces("later.jpg")] == [None, "Anna"]
    assert family.person("anna1.jpg").id == before


def test_a_name_that_someone_has_merges_and_both_ids_last(family):
    anna, cousin = family.person("anna1.jpg"), family.person("cousin.jpg")
    family.naming.name(anna, "Anna")
    family.naming.name(cousin, "anna")
    assert family.listed() == [("Anna", 5), (None, 3)]
    assert family.book.current().get(cousin.id).id == anna.id


def test_a_former_name_still_finds_someone_until_another_takes_it(family):
    family.naming.name(family.person("anna1.jpg"), "Tom")
    family.naming.name(family.person("anna1.jpg"), "Anna")
    assert family.photos_of("Tom") == ANNAS
    family.naming.name(family.person("tom1.jpg"), "Tom")
    assert (family.photos_of("Anna"), family.photos_of("Tom")) == (ANNAS, TOMS)


def test_a_refused_photo_stays_out_until_the_user_says_otherwise(family):
    family.naming.name(family.person("anna1.jpg"), "Anna")
    family.naming.reject(family.person("anna1.jpg"), [family.photo("anna1.jpg")])
    family.add({"later.jpg": ["anna"]})
    assert family.photos_of("Anna") == [*ANNAS[1:], "later.jpg"]
    assert family.person("anna1.jpg").photos == 1
    family.naming.name_face(family.faces("anna1.jpg")[0], "Anna")
    assert family.photos_of("Anna") == [*ANNAS, "later.jpg"]


def test_another_name_moves_one_face_and_not_its_whole_person(family):
    family.naming.name(family.person("anna1.jpg"), "Anna")
    family.naming.name_face(family.faces("anna3.jpg")[0], "Eva", "sister")
    assert family.photos_of("Eva") == ["anna3.jpg"]
    assert family.photos_of("Anna") == ["anna1.jpg", "anna2.jpg", "both.jpg"]
    assert [each.name for each in family.book.current().related("Sister")] == ["Eva"]


def test_pointing_at_someone_takes_their_name_off_the_face_beside_them(family):
    family.naming.name(family.person("anna1.jpg"), "Anna")
    family.naming.name(family.person("tom1.jpg"), "Tom")
    family.naming.name_face(family.faces("both.jpg")[1], "Anna")
    assert [face.name for face in family.faces("both.jpg")] == [None, "Anna"]
    family.naming.name_face(family.faces("both.jpg")[0], "Tom")
    assert [face.name for face in family.faces("both.jpg")] == ["Tom", "Anna"]


def test_a_mirror_counts_against_a_match_but_the_user_can_overrule(family):
    family.add({"mirror.jpg": ["anna", "anna"]})
    assert len({face.person for face in family.faces("mirror.jpg")}) == 2
    for position in (0, 1):
        family.naming.name_face(family.faces("mirror.jpg")[position], "Anna")
    assert [face.name for face in family.faces("mirror.jpg")] == ["Anna", "Anna"]
    assert family.photos_of("Anna") == [*ANNAS, "mirror.jpg"]


def test_split_faces_become_one_new_person(family):
    family.naming.split(family.faces("anna1.jpg") + family.faces("anna2.jpg"))
    assert family.person("anna1.jpg") == family.person("anna2.jpg") != family.person("anna3.jpg")
    assert family.listed() == [(None, 3), (None, 2), (None, 2), (None, 1)]
    split_off, rest = family.person("anna1.jpg"), family.person("anna3.jpg")
    assert split_off not in family.book.current().near_misses(rest)


def test_a_near_miss_is_offered_until_it_is_answered(family):
    family.naming.name(family.person("anna1.jpg"), "Anna")
    anna, cousin = family.person("anna1.jpg"), family.person("cousin.jpg")
    assert family.book.current().near_misses(anna) == [cousin]
    family.naming.keep_apart(anna, cousin)
    assert family.book.current().near_misses(anna) == []


def test_only_one_person_is_me(family):
    family.naming.relate(family.person("anna1.jpg"), "me")
    family.naming.name_face(family.faces("tom1.jpg")[0], relation="me")
    assert family.book.current().related("me") == [family.person("tom1.jpg")]


def test_a_chosen_cover_is_shown_and_a_hidden_person_is_not(family):
    for name in ("anna1.jpg", "anna3.jpg"):
        family.naming.choose_cover(family.faces(name)[0])
        assert family.book.current().cover(family.person(name)) == family.faces(name)[0]
    family.naming.hide(family.person("tom1.jpg"))
    assert (family.listed(), family.listed(hidden=True)) == ([(None, 4), (None, 1)], [(None, 3)])


def test_every_change_can_be_undone(family):
    def state():
        people = family.book.current()
        return [
            (each, list(people.faces_of(each)), people.cover(each))
            for each in (*people.listed(), *people.listed(hidden=True))
        ]

    naming, person, faces = family.naming, family.person, family.faces
    states = []
    for change in (
        lambda: naming.name(person("anna1.jpg"), "Anna"),
        lambda: naming.merge(person("anna1.jpg"), person("cousin.jpg")),
        lambda: naming.choose_cover(faces("cousin.jpg")[0]),
        lambda: naming.reject(person("anna1.jpg"), [family.photo("anna2.jpg")]),
        lambda: naming.split(faces("tom2.jpg")),
        lambda: naming.relate(person("tom1.jpg"), "brother"),
        lambda: naming.hide(person("anna1.jpg")),
    ):
        states.append(state())
        change()
        assert state() != states[-1]
    while states:
        naming.undo()
        assert state() == states.pop()
    with pytest.raises(RequestError, match="no change"):
        naming.undo()


def test_undoing_an_early_change_leaves_the_later_ones(family):
    hiding = family.naming.hide(family.person("anna1.jpg"))
    family.naming.name(family.person("anna1.jpg"), "Anna")
    family.naming.undo(hiding)
    assert family.listed()[0] == ("Anna", 4)


@pytest.mark.parametrize("name", ["x" * 201, "a\0b"])
def test_an_impossible_name_is_refused(family, name):
    with pytest.raises(RequestError, match="person's name"):
        family.naming.name(family.person("anna1.jpg"), name)
    assert family.listed()[0] == (None, 4)


def test_a_former_name_given_to_another_face_merges_nobody(family):
    family.naming.name(family.person("anna1.jpg"), "Tom")
    family.naming.name(family.person("anna1.jpg"), "Anna")
    family.naming.name_face(family.faces("tom1.jpg")[0], "Tom")
    assert (family.photos_of("Anna"), family.photos_of("Tom")) == (ANNAS, TOMS)


def test_a_merge_can_be_undone_after_later_changes(family):
    family.naming.name(family.person("anna1.jpg"), "Anna")
    merge = family.naming.merge(family.person("anna1.jpg"), family.person("cousin.jpg"))
    family.add({"later.jpg": ["anna~1"]})
    family.naming.choose_cover(family.faces("anna2.jpg")[0])
    family.naming.undo(merge)
    assert family.photos_of("Anna") == ANNAS


def test_one_face_moved_out_of_a_large_group_takes_no_other(family):
    family.add({f"more{n}.jpg": ["anna"] for n in range(100)})
    family.naming.name(family.person("anna1.jpg"), "Anna")
    family.naming.name_face(family.faces("more7.jpg")[0], "Eva")
    assert family.photos_of("Eva") == ["more7.jpg"]


def test_a_number_that_was_never_listed_is_nobody_known(family):
    family.naming.name(family.person("anna1.jpg"), "Anna")
    people = family.book.current()
    found = [people.get(number) for number in people.table.ids.tolist()]
    assert [each.name for each in found if each].count("Anna") == 1
