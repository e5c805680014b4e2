"""A library's analysers: which are on, which can run, and how far each has come."""

from collections.abc import Collection
from dataclasses import dataclass

from core.errors import LibraryError
from core.ingest.analysers.analyser import Analyser
from core.ingest.analysers.registry import ANALYSERS
from core.library.library import Library
from core.library.store.condition import of_kind
from models.encoders.base import Encoder


@dataclass(frozen=True)
class AnalyserStatus:
    """The counts are of the photos or videos that it takes. One on which it failed is done."""

    name: str
    on: bool
    ready: bool
    done: int
    pending: int


class AnalyserSet:
    def __init__(self, library: Library, encoder: Encoder) -> None:
        self._library = library
        self._analysers = [analyser(library, encoder) for analyser in ANALYSERS]
        self._only: set[str] | None = None

    def status(self) -> list[AnalyserStatus]:
        off = self._library.settings.analysers_off()
        totals = self._library.files.count([of_kind(a.kinds) for a in self._analysers])
        left = self._library.files.count([a.pending_files() for a in self._analysers])
        return [
            AnalyserStatus(a.name, a.name not in off, a.ready(), total - pending, pending)
            for a, total, pending in zip(self._analysers, totals, left, strict=True)
        ]

    def yet_to_start(self, name: str) -> bool:
        """Whether it is about to run, and has never looked at a photo."""
        runs = any(each.name == name and each.ready() for each in self.chosen())
        return runs and not any(each.done for each in self.status() if each.name == name)

    def turn(self, name: str, on: bool) -> None:
        """For the library, from now on. What the analyser has found stays."""
        self._check([name])
        self._library.settings.turn_analyser(name, on)

    def limit_to(self, names: Collection[str]) -> None:
        """For this scheduler alone, and whether they are on or off."""
        self._check(names)
        self._only = set(names)

    def chosen(self) -> list[Analyser]:
        """Those that are meant to run, cheapest first."""
        if self._only is not None:
            return [analyser for analyser in self._analysers if analyser.name in self._only]
        off = self._library.settings.analysers_off()
        return [analyser for analyser in self._analysers if analyser.name not in off]

    def put_off(self) -> list[Analyser]:
        """For what the chosen ones leave until last."""
        return [rest for each in self.chosen() if each.ready() and (rest := each.put_off())]

    def _check(self, names: Collection[str]) -> None:
        known = [analyser.name for analyser in self._analysers]
        for name in names:
            if name not in known:
                raise LibraryError(
                    f"no analyser is named '{name}'; choose from: {', '.join(known)}"
                )
