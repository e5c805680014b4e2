"""Tags, captions and folders that a message meets in passing. They lift photos, and drop none."""

from collections.abc import Iterator

from core.search.filters.base import Filter, Mention
from core.search.filters.facets.caption import CaptionFilter
from core.search.filters.facets.folder import FolderFilter
from core.search.filters.facets.tag import TagFilter
from core.search.filters.message import Message
from core.search.filters.phrases import key
from core.search.filters.vocabulary import Vocabulary

_MOST_WORD_BOOSTS = 3


def find_passing_words(message: Message, vocabulary: Vocabulary) -> Iterator[Mention]:
    """Boosts for a whole tag, then for the most telling words of tags, folders and captions."""
    met: set[int] = set()
    for start, end, name in vocabulary.tags.scan(message.words):
        if message.free(start, end) and not all(map(message.filler, range(start, end))):
            met.update(range(start, end))
            if name in vocabulary.keywords:
                yield Mention(start, end, TagFilter("tag", name, key(name)), soft=True)
    found: list[tuple[int, int, Filter]] = []
    people = vocabulary.people.entries
    for at in message.content:
        word, typed = message.word(at), message.typed(at, at + 1)
        if at in met or at in message.claimed or len(word) < 3 or message.closed(at):
            continue
        if word in people or message.has(at, "journey"):
            continue
        if word in vocabulary.tag_words:
            found.append((0, at, TagFilter("tag", typed, word, whole=False)))
        elif count := len(vocabulary.captions_with(word)):
            found.append((count, at, CaptionFilter("caption", f"“{typed}”", word)))
        elif vocabulary.tells_folders_apart(word):
            found.append((1, at, FolderFilter("folder", typed, word)))
    for _, at, filter in sorted(found, key=lambda entry: entry[:2])[:_MOST_WORD_BOOSTS]:
        yield Mention(at, at + 1, filter, soft=True)
