"""What the user's decisions come to, for each person that they are about."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from core.library.owned.people.decisions import Decision

ME = "me"


@dataclass(frozen=True)
class KnownName:
    """``name`` is None for someone who is known only by a relation, such as "me"."""

    name: str | None
    other_names: tuple[str, ...]
    relations: tuple[str, ...]


@dataclass(eq=False)
class Profile:
    """``key`` is empty for someone whom only the photos' tags name."""

    key: str
    ids: list[int] = field(default_factory=list)
    """Its own, and then those of the people merged into it."""
    name: str | None = None
    other_names: list[str] = field(default_factory=list)
    relations: list[str] = field(default_factory=list)
    hidden: bool = False
    apart: set[str] = field(default_factory=set)
    about_photos: list[Decision] = field(default_factory=list)

    def known_name(self) -> KnownName:
        return KnownName(self.name, tuple(self.other_names), tuple(self.relations))


def plain(name: str) -> str:
    """Two names that differ only in case, spacing or the style of an apostrophe are one."""
    return unicodedata.normalize("NFKC", " ".join(name.replace("’", "'").split())).casefold()


def by_name(profiles: Sequence[Profile]) -> dict[str, Profile]:
    """By ``plain`` names. Someone's name counts for more than another's former name."""
    former = {plain(name): each for each in profiles for name in each.other_names}
    return former | {plain(each.name): each for each in profiles if each.name}


def profiles_of(decisions: Iterable[Decision]) -> dict[str, Profile]:
    """By key. Those who were merged share one profile."""
    profiles: dict[str, Profile] = {}

    def of(key: str) -> Profile:
        return profiles.get(key) or profiles.setdefault(key, Profile(key))

    for decision in decisions:
        profile, value = of(decision.person), decision.value
        match decision.kind:
            case "id":
                profile.ids.append(int(value))
            case "name":
                _rename(profile, value or None)
            case "relation":
                for other in profiles.values() if value == ME else ():
                    other.relations = [each for each in other.relations if each != ME]
                profile.relations = [*dict.fromkeys([*profile.relations, value])] if value else []
            case "hidden":
                profile.hidden = value == "yes"
            case "apart":
                profile.apart.add(value)
                of(value).apart.add(decision.person)
            case "merged":
                _merge(profiles, profile, of(value))
            case _:
                profile.about_photos.append(decision)
    # A restored backup, or an undone renaming, can leave two with one name.
    first: dict[str, Profile] = {}
    for profile in dict.fromkeys(profiles.values()):
        if profile.name:
            _merge(profiles, first.setdefault(plain(profile.name), profile), profile)
    return profiles


def _rename(profile: Profile, name: str | None) -> None:
    names = dict.fromkeys(filter(None, [*profile.other_names, profile.name]))
    profile.name = name
    profile.other_names = [each for each in names if name and plain(each) != plain(name)]


def _merge(profiles: dict[str, Profile], kept: Profile, other: Profile) -> None:
    if kept is other:
        return
    kept.ids += other.ids
    kept.other_names += [*other.other_names, *filter(None, [other.name])]
    _rename(kept, kept.name or other.name)
    kept.relations = [*dict.fromkeys(kept.relations + other.relations)]
    kept.apart |= other.apart
    kept.about_photos = sorted(other.about_photos + kept.about_photos, key=lambda each: each.made)
    profiles.update({key: kept for key, profile in profiles.items() if profile is other})
