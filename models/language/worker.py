"""The process that holds llama.cpp. Its one argument is the runtime's settings, as JSON.

It reads a JSON request a line, and answers with a line each time that the text grows. Any newer
request cancels the work under way. It ends with its input, so it cannot outlive the application.
"""

import base64
import io
import json
import os
import queue
import sys
import threading
from collections.abc import Iterator
from typing import Any, BinaryIO

from models import programs
from models.language.base import Prompt


def _growing_text(pieces: Iterator[bytes], lines: int) -> Iterator[str]:
    written = b""
    for piece in pieces:
        written += piece
        yield "\n".join(written.decode(errors="ignore").split("\n")[:lines])
        if written.count(b"\n") >= lines:
            return


def _prompt(request: dict[str, Any]) -> Prompt:
    request["photos"] = tuple(map(base64.b64decode, request["photos"]))
    request["messages"] = tuple(map(tuple, request["messages"]))
    return Prompt(**request)


def _listen(requests: BinaryIO, inbox: queue.SimpleQueue[Any]) -> None:
    try:
        for line in requests:
            inbox.put(json.loads(line))
    finally:
        os._exit(0)


def main(settings: dict[str, Any]) -> None:
    requests, output = programs.pipes()
    answers = io.TextIOWrapper(output, "utf-8", line_buffering=True)
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    runtime = None
    while True:
        request = inbox.get()
        if not request or not inbox.empty():
            continue
        answer = {"id": request.pop("id"), "text": ""}
        try:
            from models.language.runtime import Runtime

            runtime = runtime or Runtime(**settings)
            answer["device"] = runtime.device
            prompt = _prompt(request)
            for answer["text"] in _growing_text(runtime.pieces(prompt), prompt.lines):
                if not inbox.empty():
                    break
                print(json.dumps(answer), file=answers)
        except Exception as error:  # Whatever went wrong, the search goes on without us.
            answer["error"] = str(error).partition("\n")[0] or type(error).__name__
        print(json.dumps(answer | {"done": True}), file=answers)


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
