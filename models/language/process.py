"""The application's end of the language model's process."""

import base64
import json
import os
import queue
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from models import devices, programs
from models.errors import CancelledError, ModelError
from models.language.base import Prompt

# Long enough for a large model to load from a slow disk.
TIMEOUT_SECONDS = 120


class CrashError(ModelError):
    """The process ended before it answered."""


class ModelProcess:
    def __init__(self, model: Path, projector: Path | None, side: int, use_gpu: bool) -> None:
        settings = {
            "model": str(model),
            "projector": str(projector),
            "side": side,
            "threads": devices.cpu_threads(),
            "use_gpu": use_gpu,
        }
        self._process = programs.start(
            programs.command("models.language.worker", json.dumps(settings)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            # On a busy machine, threads that spin at a barrier starve the one they wait for.
            env={"GOMP_SPINCOUNT": "3000", **os.environ},
        )
        self._answers: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._asked = 0
        self.device: str | None = None
        """Where llama.cpp put the layers, once it has answered."""
        self._reader = threading.Thread(target=self._listen, name="language model", daemon=True)
        self._reader.start()

    def alive(self) -> bool:
        return self._process.poll() is None

    def complete(
        self, prompt: Prompt, cancel: threading.Event | None, on_text: Callable[[str], None] | None
    ) -> str:
        self._asked += 1
        photos = [base64.b64encode(photo).decode() for photo in prompt.photos]
        self._send(asdict(prompt) | {"id": self._asked, "photos": photos})
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            if cancel and cancel.is_set():
                self._send({})
                raise CancelledError
            try:
                answer = self._answers.get(timeout=0.02)
            except queue.Empty:
                continue
            if answer is None:
                self.close()
                raise CrashError("the language model's process ended")
            self.device = answer.get("device", self.device)
            if answer["id"] != self._asked:
                continue
            if "error" in answer:
                raise ModelError(f"the language model failed: {answer['error']}")
            if "done" in answer:
                return str(answer["text"])
            if on_text:
                on_text(answer["text"])
        self.close()
        raise ModelError("the language model took too long")

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._reader.join()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()

    def _send(self, request: dict[str, Any]) -> None:
        # The reader reports a process that has ended.
        with suppress(OSError, ValueError):
            print(json.dumps(request), file=self._process.stdin, flush=True)

    def _listen(self) -> None:
        with suppress(ValueError):  # A line cut short by a crash.
            for line in self._process.stdout or ():
                self._answers.put(json.loads(line))
        self._answers.put(None)
