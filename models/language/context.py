"""What llama.cpp has read, kept so that it reads nothing twice. For the worker alone."""

import ctypes
import os
from typing import Any

import llama_cpp
import numpy as np

from models.language.vision import Slice
from models.paths import native_path

Part = int | Slice
# Each part that was read, with the position after it.
_Read = list[tuple[Part, int]]


class Context:
    def __init__(self, llama: llama_cpp.Llama) -> None:
        self._llama = llama
        self._memory: Any = llama_cpp.llama_get_memory(llama.ctx)
        self._batch: Any = llama_cpp.llama_batch_init(llama.n_batch, 0, 1)
        self._adapters: dict[str, Any] = {}
        self._adapter: str | None = None
        self._read: _Read = []
        self._set_aside: dict[str | None, tuple[_Read, Any]] = {}

    def use_adapter(self, path: str | None) -> None:
        """What one adapter has read is of no use to another, and is set aside until it is back."""
        if path == self._adapter:
            return
        context = self._llama.ctx
        if path and path not in self._adapters:
            file = os.fsencode(native_path(path))
            if not (adapter := llama_cpp.llama_adapter_lora_init(self._llama.model, file)):
                raise ValueError(f"the adapter {path} does not fit this model")
            self._adapters[path] = adapter
        if self._read:
            state = (ctypes.c_uint8 * llama_cpp.llama_state_seq_get_size(context, 0))()
            llama_cpp.llama_state_seq_get_data(context, state, len(state), 0)
            self._set_aside[self._adapter] = self._read, state
        chosen = [self._adapters[path]] if path else []
        adapters = (llama_cpp.llama_adapter_lora_p_ctypes * 1)(*chosen)
        llama_cpp.llama_set_adapters_lora(context, adapters, len(chosen), (ctypes.c_float * 1)(1))
        self._adapter, self._read = path, []
        llama_cpp.llama_memory_clear(self._memory, False)
        if path in self._set_aside:
            read, state = self._set_aside.pop(path)
            if llama_cpp.llama_state_seq_set_data(context, state, len(state), 0):
                self._read = read

    def unread(self, parts: list[Part]) -> int:
        """How many of the parts ``read`` would have to read: the last, at least, for its logits."""
        same = 0
        while same < min(len(self._read), len(parts) - 1) and self._read[same][0] == parts[same]:
            same += 1
        return len(parts) - same

    def read(self, parts: list[Part], guesses: list[int]) -> list[np.ndarray]:
        """The logits after the last part, and after each guess. They last until the next call."""
        del self._read[len(parts) - self.unread(parts) :]
        if not llama_cpp.llama_memory_seq_rm(self._memory, 0, self._position(), -1):
            llama_cpp.llama_memory_clear(self._memory, True)  # A recurrent model cannot go back.
            self._read.clear()
        tokens: list[int] = []
        for part in parts[len(self._read) :]:
            if isinstance(part, Slice):
                self._feed(tokens, 0)
                self._read.append((part, part.read(self._position())))
                tokens = []
            else:
                tokens.append(part)
        room = max(0, self._llama.n_ctx() - self._position() - len(tokens))
        outputs = 1 + len(guesses[:room])
        self._feed(tokens + guesses[:room], outputs)
        rows: Any = (llama_cpp.llama_get_logits_ith(self._llama.ctx, n) for n in range(-outputs, 0))
        return [np.ctypeslib.as_array(row, (self._llama.n_vocab(),)) for row in rows]

    def _position(self) -> int:
        return self._read[-1][1] if self._read else 0

    def _feed(self, tokens: list[int], outputs: int) -> None:
        """The last ``outputs`` tokens get logits, so the last batch is the full one."""
        if self._position() + len(tokens) > self._llama.n_ctx():
            raise ValueError("the prompt does not fit in the model's context")
        batch, size = self._batch, self._llama.n_batch
        for end in reversed(range(len(tokens), 0, -size)):
            run = list(enumerate(tokens[max(0, end - size) : end], self._position()))
            batch.n_tokens = len(run)
            for n, (position, token) in enumerate(run):
                batch.token[n], batch.pos[n] = token, position
                batch.n_seq_id[n], batch.seq_id[n][0] = 1, 0
                batch.logits[n] = end == len(tokens) and n >= len(run) - outputs
            if status := llama_cpp.llama_decode(self._llama.ctx, batch):
                raise ValueError(f"llama.cpp could not read the prompt (error {status})")
            self._read += [(token, position + 1) for position, token in run]
