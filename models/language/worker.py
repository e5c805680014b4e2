"""The process that holds llama.cpp. Run as a program: MODEL THREADS GPU_LAYERS.

It reads a JSON request a line and answers a line. Any newer line cancels the work under way,
and the end of its input ends it, so it cannot outlive the application.
"""

import ctypes
import json
import os
import queue
import sys
import threading
from collections.abc import Iterator
from typing import Any

_CONTEXT = 2048


class _Model:
    def __init__(self, path: str, threads: int, gpu_layers: int) -> None:
        import llama_cpp

        self._api = llama_cpp
        self._llama = llama_cpp.Llama(
            path,
            n_ctx=_CONTEXT,
            n_threads=threads,
            n_threads_batch=threads,
            n_gpu_layers=gpu_layers,
            verbose=False,
        )
        self._adapters: dict[str, Any] = {}
        self._adapter: str | None = None

    def pieces(self, prompt: dict[str, Any]) -> Iterator[bytes]:
        llama = self._llama
        self._use_adapter(prompt["adapter"])
        grammar = prompt["grammar"] and self._api.LlamaGrammar.from_string(prompt["grammar"])
        if prompt["messages"]:
            messages: Any = [{"role": role, "content": text} for role, text in prompt["messages"]]
            chunks: Any = llama.create_chat_completion(
                messages, temperature=0, grammar=grammar, max_tokens=None, stream=True
            )
            for chunk in chunks:
                yield chunk["choices"][0]["delta"].get("content", "").encode()
            return
        tokens = llama.tokenize(prompt["text"].encode(errors="replace"), special=False)
        for token in llama.generate(tokens, temp=0, grammar=grammar):
            if token == llama.token_eos():
                return
            yield llama.detokenize([token])

    def _use_adapter(self, path: str | None) -> None:
        if path == self._adapter:
            return
        if path and path not in self._adapters:
            adapter = self._api.llama_adapter_lora_init(self._llama.model, os.fsencode(path))
            if not adapter:
                raise ValueError(f"the adapter {path} does not fit this model")
            self._adapters[path] = adapter
        chosen = [self._adapters[path]] if path else []
        adapters = (self._api.llama_adapter_lora_p_ctypes * 1)(*chosen)
        scales = (ctypes.c_float * 1)(1.0)
        self._api.llama_set_adapters_lora(self._llama.ctx, adapters, len(chosen), scales)
        self._llama.reset()
        self._adapter = path


def _line(model: _Model, prompt: dict[str, Any], inbox: queue.SimpleQueue[Any]) -> str:
    written = b""
    for count, piece in enumerate(model.pieces(prompt), 1):
        written += piece
        if b"\n" in written or count >= prompt["max_tokens"] or not inbox.empty():
            break
    return written.decode(errors="replace").partition("\n")[0]


def _listen(inbox: queue.SimpleQueue[Any]) -> None:
    for line in sys.stdin:
        inbox.put(json.loads(line))
    os._exit(0)


def main(path: str, threads: str, gpu_layers: str) -> None:
    # llama.cpp prints to standard output whatever it is told, so answers get their own copy.
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(inbox,), daemon=True).start()
    model = None
    while True:
        request = inbox.get()
        if "prompt" not in request or not inbox.empty():
            continue
        try:
            model = model or _Model(path, int(threads), int(gpu_layers))
            answer = {"text": _line(model, request["prompt"], inbox)}
        except Exception as error:  # Whatever went wrong, the search goes on without us.
            answer = {"error": str(error).partition("\n")[0] or type(error).__name__}
        print(json.dumps({"id": request["id"], **answer}), file=answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
