"""A library together with its models: all that a front end needs."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from core.collection import Collection
from core.errors import ThatPhotoError
from core.ingest.progress import Progress
from core.ingest.scheduler import Scheduler
from core.ingest.switching import EncoderSwitch
from core.library.care import disk_use, exchange
from core.library.care.placements import Placements
from core.library.exporting import album_folder, export
from core.library.library import Library, default_directory
from core.library.store import faces
from core.library.store.layout import opening as opening_library
from core.media.decoders import decode
from core.pacing import Pacer
from core.priority import lower_process
from core.search import words
from core.search.dialogue.commands import Commands
from core.search.dialogue.conversation import Conversation
from core.search.dialogue.examples import examples
from core.search.dialogue.history import History
from core.search.dialogue.reshaping import Reshaper, find_weights, missing_weights
from core.search.dialogue.responder import Responder
from core.search.dialogue.searcher import Searcher
from core.search.ranking.ranker import Ranker
from core.search.ranking.snapshot import Snapshot
from core.search.understanding.interpreter import Interpreter
from core.search.understanding.reasoner import DEFAULT_DEPTH, Reasoner
from core.search.understanding.request import Request
from core.search.understanding.rewriter import Rewriter
from models import devices, idle, manifest
from models.encoders import bank
from models.encoders.base import Encoder
from models.encoders.checkpoint import CheckpointEncoder
from models.errors import ModelError
from models.faces.model import FaceModel
from models.language.base import LanguageModel
from models.language.llama import LlamaModel
from models.storage import Report
from models.traits import probes

# Only the window and --watch need it, and it is slow to import.
if TYPE_CHECKING:
    from core.ingest.service import IndexService

# The functions need no open library.
__all__ = [
    "Workspace",
    "album_folder",
    "decode",
    "default_directory",
    "export",
    "lower_process",
    "opening_library",
]


class Workspace:
    """Opening one loads no model. ``encoder`` and ``language`` replace the library's choices."""

    fold_pairs = False
    """Makes RAW + JPEG one result, for a front end that has no stacks."""

    def __init__(
        self,
        directory: Path | None = None,
        device: str | None = None,
        *,
        encoder: Encoder | None = None,
        language: LanguageModel | None = None,
    ) -> None:
        self.library = Library(directory or default_directory())
        self.forced_device = device
        self._device = device or self.library.settings.device()
        self.placements = Placements(self.library.cache, lambda: self._device)
        if encoder and encoder.name != self.library.encoder_name():
            self.library.database.set_setting("encoder", encoder.name)
        self.encoder = encoder or self.encoder_named(self.library.encoder_name())
        self.language = language or self._chosen_language()
        self.reasoning = DEFAULT_DEPTH
        self._idle_images = idle.IdleTimer(
            idle.IMAGE_TOWER_SECONDS, "encode_images", "unload_images"
        )
        self._idle_example = idle.IdleTimer(idle.EXAMPLE_SECONDS, "encode_images", "unload_images")
        self._idle_language = idle.IdleTimer(idle.LANGUAGE_MODEL_SECONDS, "complete", "unload")
        self._loading: threading.Thread | None = None
        self._uploads: list[threading.Thread] = []
        self.collection: Collection = Collection(self.library, lambda: self.ranker)
        self.history = History(self.library, self.collection.data.conversations, self.conversation)
        self.ranker: Ranker = self._ranker_for(self.encoder)
        self.pacer = Pacer()

    @property
    def device(self) -> str:
        return devices.choose(self._device)

    def encoder_named(self, name: str) -> Encoder:
        return CheckpointEncoder(name, self._device)

    def use_device(self, device: str) -> None:
        """For the library, from now on. A device that the workspace was opened with wins."""
        self.library.database.set_setting("device", device)
        self._device = self.forced_device or device
        self.placements.try_again()
        self.use_encoder(self.encoder_named(self.encoder.name))
        self.reload_language()

    def use_encoder(self, encoder: Encoder) -> None:
        old, gpu = self.encoder, self.ranker.gpu
        self.encoder, self.ranker = encoder, self._ranker_for(encoder)
        gpu.close()
        old.unload()

    def reload_language(self) -> None:
        """Takes up what ``choose_model`` chose."""
        old, self.language = self.language, self._chosen_language()
        old.unload()

    def prepare_encoder(self, report: Report, encoder: Encoder | None = None) -> None:
        encoder = encoder or self.encoder
        encoder.prepare(report)
        bank.load(encoder, report)
        probes.load(encoder, report)

    def prepare_language(self, report: Report) -> None:
        self.language.prepare(report)

    def prepare_faces(self, report: Report) -> None:
        self.collection.people.model().prepare(report)

    def choose_model(self, name: str, projector: Path | None, report: Report) -> str:
        """Makes a model the library's, from its next opening on. Returns the role it fills."""
        path = Path(name).expanduser()
        if face_model := FaceModel.named(name):
            face_model.prepare(report)
            faces.choose_model(self.library.database, face_model)
            return "faces"
        is_gguf = path.is_file() or path.suffix.lower() == ".gguf"
        name = str(path.resolve()) if is_gguf or path.is_dir() else name
        if is_gguf or name == manifest.language_model().name:
            projector = projector.resolve() if projector else None
            LlamaModel(name, projector=projector).prepare(report)
            self.library.database.set_setting("projector", projector and os.fsencode(projector))
            self.library.database.set_setting("language_model", os.fsencode(name))
            return "language"
        if projector:
            raise ModelError("a projector goes with a GGUF language model, not with an encoder")
        self.prepare_encoder(report, self.encoder_named(name))
        self.library.database.set_setting("next_encoder", None)
        self.library.database.set_setting("encoder", name)
        return "encoder"

    def load_for_one_search(self, message: str) -> None:
        """Prepares on another thread, while this one reads the catalog and the message."""
        self.ranker.index.vectors.mapped = True

        def load() -> None:
            self.ranker.index.vectors.table()
            self.ranker.warm_statistics()
            # Most often the description is the whole message.
            self.ranker.embedder.text(message)

        self._load(load)

    def load_for_a_chat(self) -> None:
        """Prepares on another thread, while this one waits for the first message."""

        def load() -> None:
            self.ranker.embedder.text("warm")
            self.ranker.warm_up()
            words.is_english("warm")
            self._start_gpu()

        self._load(load)

    def warm_up(self) -> None:
        """Loads what a search needs. A model that fails here says so when it is used."""
        words.is_english("warm")
        with suppress(ModelError):
            self.ranker.warm_up()
            conversation = self.conversation(use_llm=False)
            for message in ("a photo to warm up", "thanks", "how many?"):
                conversation.ask(Request(message))
            self.ranker.embedder.text("warm")
            self._start_gpu()
            Rewriter(self._idle_language.watching(self.language)).warm_up()
        devices.release_memory()

    def wait_for_gpu(self) -> None:
        """Until what ``warm_up`` began there has ended."""
        while self._uploads:
            self._uploads.pop().join()

    def snapshot(self) -> Snapshot:
        return self.ranker.snapshot()

    def examples(self) -> list[str]:
        """First messages that find photos in this library."""
        return examples(self.ranker)

    def missing_cast_weights(self, encoder: str) -> str | None:
        """What to tell someone who chooses this encoder, if anything."""
        return missing_weights(self.library.directory, encoder)

    def conversation(
        self, use_llm: bool = True, use_cast: bool = True, cast_weights: Path | None = None
    ) -> Conversation:
        return Conversation(partial(self._responder, use_llm, use_cast, cast_weights))

    def scheduler(
        self, report: Callable[[Progress], None], encoder: Encoder | None = None
    ) -> Scheduler:
        watched = self._idle_images.watching(encoder or self.encoder)
        follow = self.collection.data.follow_files
        return Scheduler(self.library, watched, self.pacer, report, follow)

    def indexing(
        self, report: Callable[[Progress], None], switch: EncoderSwitch | None = None
    ) -> "IndexService":
        from core.ingest.service import IndexService

        return IndexService(self.library, switch or self.scheduler(report), self.pacer, report)

    def encoder_switch(
        self, report: Callable[[Progress], None], switched: Callable[[], None]
    ) -> EncoderSwitch:
        return EncoderSwitch(self, report, switched)

    def export_vectors(self, destination: Path) -> int:
        return exchange.export_vectors(self.library, self.encoder.name, destination)

    def import_vectors(self, source: Path) -> int:
        return exchange.import_vectors(self.library, self.encoder.name, source)

    def disk_use(self) -> list[disk_use.DiskUse]:
        return disk_use.measure(self.library, self.encoder.name, self.language.name)

    def close(self) -> None:
        if self._loading:
            self._loading.join()
        self.ranker.gpu.close()
        self.wait_for_gpu()
        self.placements.close()
        for timer in (self._idle_images, self._idle_example, self._idle_language):
            timer.close()
        self.language.unload()
        self.encoder.unload()
        self.collection.data.database.close()
        self.library.close()

    def _load(self, load: Callable[[], None]) -> None:
        def quietly() -> None:
            # What fails here fails again, with its message, in the search.
            with suppress(ThatPhotoError):
                load()

        self._loading = threading.Thread(target=quietly, name="loading")
        self._loading.start()

    def _start_gpu(self) -> None:
        """Searches use numpy until torch has loaded and the vectors are there."""
        if self.ranker.gpu.possible:
            thread = threading.Thread(target=self.ranker.start_gpu, name="uploading")
            thread.start()
            self._uploads.append(thread)

    def _responder(self, use_llm: bool, use_cast: bool, cast_weights: Path | None) -> Responder:
        language, ranker = self._idle_language.watching(self.language), self.ranker
        weights = cast_weights or find_weights(self.library.directory, self.encoder.name)
        interpreter = Interpreter(
            ranker.embedder,
            Rewriter(language) if use_llm else None,
            Reasoner(language, self.reasoning) if use_llm else None,
        )
        reshaper = Reshaper(ranker.embedder, weights, ranker.gpu.transform) if use_cast else None
        commands = Commands(
            self.collection.data, self.collection.searches, self.library.motion_clips.paired
        )
        return Responder(
            self.library,
            Searcher(ranker, interpreter, reshaper),
            commands,
            self.pacer,
            self.fold_pairs,
        )

    def _ranker_for(self, encoder: Encoder) -> Ranker:
        watched = self._idle_example.watching(encoder)
        return Ranker(self.library, watched, self.collection.data, self._device)

    def _chosen_language(self) -> LanguageModel:
        name, projector = map(self.library.database.setting, ("language_model", "projector"))
        return LlamaModel(
            os.fsdecode(name) if name else manifest.language_model().name,
            self._device,
            Path(os.fsdecode(projector)) if projector else None,
        )
