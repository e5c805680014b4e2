"""The types and constants that the facade takes and gives, for the front ends to name."""

from core.collection import AlbumSummary, Collection
from core.ingest.analyser_set import AnalyserStatus
from core.ingest.progress import Progress
from core.library.care.disk_use import DiskUse
from core.library.care.placements import fall_back_note
from core.library.exporting import Exported
from core.library.index import event_titles
from core.library.index.catalog import Catalog
from core.library.index.events import Event, Events
from core.library.index.lazy_sequence import LazySequence
from core.library.index.stacks import Folding, Stacks
from core.library.library import Library, Skipped, Status
from core.library.owned.albums import Album
from core.library.owned.conversations import ConversationRow, ConversationSummary
from core.library.owned.people.naming import Naming
from core.library.owned.people.view import Face, People, Person
from core.library.store.folders import Folder
from core.library.store.parts import Part
from core.library.store.photo import Photo
from core.media.formats import PHOTO_EXTENSIONS, VIDEO_EXTENSIONS
from core.media.metadata.fields import Box, Metadata
from core.media.metadata.precision import date_precision
from core.media.shared_files import open_shared
from core.people import PeopleBook
from core.search.dialogue.answer import Action, Answer, Fact, Option, QuestionBack
from core.search.dialogue.clue_labels import clue_label
from core.search.dialogue.conversation import Conversation
from core.search.dialogue.history import History
from core.search.dialogue.replies import ORDERS
from core.search.dialogue.turn import Turn
from core.search.filters import (
    Filter,
    area_filter,
    event_filter,
    person_filter_for,
    places_of,
    spoken_place,
)
from core.search.filters import icon as filter_icon
from core.search.filters import label as filter_label
from core.search.filters.facets.album import AlbumFilter
from core.search.ranking.clues import Answering, Clue, Pointing, looks_told
from core.search.ranking.frame_paths import clock, example_name, frame_path, split_frame
from core.search.ranking.intent import Intent
from core.search.ranking.results import Result, Results
from core.search.ranking.space import Space
from core.search.understanding.reasoner import DEPTHS, Fields
from core.search.understanding.request import Request
from core.speech import speaking

__all__ = [
    "DEPTHS",
    "ORDERS",
    "PHOTO_EXTENSIONS",
    "VIDEO_EXTENSIONS",
    "Action",
    "Album",
    "AlbumFilter",
    "AlbumSummary",
    "AnalyserStatus",
    "Answer",
    "Answering",
    "Box",
    "Catalog",
    "Clue",
    "Collection",
    "Conversation",
    "ConversationRow",
    "ConversationSummary",
    "DiskUse",
    "Event",
    "Events",
    "Exported",
    "Face",
    "Fact",
    "Fields",
    "Filter",
    "Folder",
    "Folding",
    "History",
    "Intent",
    "LazySequence",
    "Library",
    "Metadata",
    "Naming",
    "Option",
    "Part",
    "People",
    "PeopleBook",
    "Person",
    "Photo",
    "Pointing",
    "Progress",
    "QuestionBack",
    "Request",
    "Result",
    "Results",
    "Skipped",
    "Space",
    "Stacks",
    "Status",
    "Turn",
    "area_filter",
    "clock",
    "clue_label",
    "date_precision",
    "event_filter",
    "event_titles",
    "example_name",
    "fall_back_note",
    "filter_icon",
    "filter_label",
    "frame_path",
    "looks_told",
    "open_shared",
    "person_filter_for",
    "places_of",
    "speaking",
    "split_frame",
    "spoken_place",
]
