from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

import pytest

from core.library.store.photo import Photo
from core.media.metadata.fields import Metadata
from core.search.filters import Reading, Vocabulary, read

TODAY = date(2025, 3, 12)


def photo(path, taken, place="", **meta):
    fields = dict(
        zip(("city", "region", "country", "country_code"), place.split("/"), strict=False)
    )
    known = {name: value for name, value in fields.items() if value}
    when = datetime.fromisoformat(taken) if taken else None
    meta = Metadata(640, 480, when, **known, **meta)
    return Photo(hash(path), f"/home/kim/Pictures/{path}", "/home/kim/Pictures", 1, None, meta)


PHOTOS = [
    photo("Trips/tram.jpg", "2019-07-12", "Lisbon/Lisbon/Portugal/PT", camera="iPhone XS"),
    photo(
        "Trips/tower.jpg", "2019-10-12T23:59", "Paris/Île-de-France/France/FR", camera="iPhone XS"
    ),
    photo("Chats/IMG-20191012-WA0001.jpg", "2019-10-12"),
    photo("Côte d’Azur/sea.jpg", "2024-05-03", "Nice//France/FR", camera="Pixel 7"),
    photo("Trips/bazaar.jpg", "2017-02-11", "Istanbul/Istanbul/Turkey/TR"),
    photo("旅行/temple.jpg", "2023-04-01", "Kyoto/Kyoto Prefecture/Japan/JP", keywords=("sunset",)),
    photo("Family/tree.jpg", "2021-12-25", "Munich/Bavaria/Germany/DE", keywords=("Grandma",)),
    photo("Wedding/rings.jpg", "2022-07-18", "Rome/Lazio/Italy/IT", camera="ILCE-7M3"),
    photo("Work/IMG_1042.JPG", "2020-01-15", "London/England/United Kingdom/GB"),
    photo("Work/IMG_10420.JPG", "2018-08-15", "New York City/New York/United States/US"),
    photo("anna.jpg", "2024-08-01", people=("Anna Smith",), caption="First steps in the garden"),
    photo("ben.jpg", "2024-08-02", people=("Ben",), camera="Canon EOS 80D"),
    photo("both.jpg", "2024-08-03", people=("Anna Smith", "Ben")),
    photo("rose.jpg", "2024-08-04", people=("Rose",)),
    photo("screen.png", None, screenshot=True),
]


@dataclass
class Chat:
    photos: list[Photo]

    def say(self, *messages, day_first=True, anchor=None) -> Reading:
        reading, vocabulary = Reading(""), Vocabulary(self.photos)
        for message in messages:
            reading = read(
                message,
                vocabulary,
                reading.filters,
                guesses=reading.guesses,
                anchor=anchor,
                today=TODAY,
                day_first=day_first,
            )
        return reading

    def named(self, name):
        return next(photo for photo in self.photos if Path(photo.path).stem == name)

    def chips(self, *messages, anchor=None):
        return [filter.label for filter in self.say(*messages, anchor=anchor).filters]

    def passing(self, *messages, anchor=None):
        filters = self.say(*messages, anchor=anchor).filters
        library = Vocabulary(self.photos)
        masks = [filter.mask(library) for filter in filters]
        paths = {photo.path for at, photo in enumerate(library.photos) if all(m[at] for m in masks)}
        return [photo for photo in self.photos if photo.path in paths]

    def finds(self, *messages, anchor=None):
        """The names of the files that pass, without their endings."""
        return {Path(photo.path).stem for photo in self.passing(*messages, anchor=anchor)}


@pytest.fixture
def chat():
    return Chat(PHOTOS)


@pytest.fixture
def chat_about():
    """Makes a chat about other photos, each given as the arguments of ``photo``."""
    return lambda *rows: Chat([row if isinstance(row, Photo) else photo(*row) for row in rows])
