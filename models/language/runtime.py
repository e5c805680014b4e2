"""Greedy decoding on llama.cpp, with adapters, photos and grammars. For the worker alone.

The library's own chat handlers read the whole prompt again on every call that has a photo.
"""

import ctypes
import math
import os
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import llama_cpp
import numpy as np
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from models.language.base import PHOTO, Prompt
from models.language.vision import Slice, Vision

# A photo seen as one slice leaves our prompts short, and every token of room takes memory.
_CONTEXT, _ONE_SLICE_CONTEXT = 4096, 2048
_PLAIN_CHAT = "{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}assistant:"


class Runtime:
    def __init__(self, model: str, projector: str, side: int, threads: int, use_gpu: bool) -> None:
        self._llama = llama_cpp.Llama(
            model,
            n_ctx=_ONE_SLICE_CONTEXT if side else _CONTEXT,
            n_threads=threads,
            n_threads_batch=threads,
            n_gpu_layers=-1 if use_gpu else 0,
            verbose=False,
        )
        self._vocabulary: Any = llama_cpp.llama_model_get_vocab(self._llama.model)
        self._vision_options = projector, side, use_gpu
        self._vision: Vision | None = None
        self._adapters: dict[str, Any] = {}
        self._adapter: str | None = None
        # What the model has read, each part with the position after it.
        self._read: list[tuple[int | Slice, int]] = []

    def pieces(self, prompt: Prompt) -> Iterator[bytes]:
        self._use_adapter(prompt.adapter)
        self._catch_up(self._parts(prompt))
        grammar = None
        if prompt.grammar:
            source = prompt.grammar.encode()
            grammar = llama_cpp.llama_sampler_init_grammar(self._vocabulary, source, b"root")
            if not grammar:
                raise ValueError("the grammar is not valid")
        try:
            for _ in range(prompt.max_tokens):
                token = self._likeliest(grammar)
                if llama_cpp.llama_vocab_is_eog(self._vocabulary, token):
                    return
                yield self._llama.detokenize([token])
                self._feed([token])
        finally:
            if grammar:
                llama_cpp.llama_sampler_free(grammar)

    def _parts(self, prompt: Prompt) -> list[int | Slice]:
        llama, chat = self._llama, bool(prompt.messages)
        first, *rest = (self._chat_text(prompt) if chat else prompt.text).split(PHOTO)
        parts: list[int | Slice] = [*llama.tokenize(first.encode(errors="replace"), True, chat)]
        # The template and the tokenizer may each have added the opening token.
        if parts[:2] == [llama.token_bos()] * 2:
            del parts[0]
        for photo, text in zip(prompt.photos, rest, strict=True):
            self._vision = self._vision or Vision(llama, *self._vision_options)
            parts += self._vision.parts(photo, prompt.features)
            parts += llama.tokenize(text.encode(errors="replace"), False, chat)
        return parts

    def _chat_text(self, prompt: Prompt) -> str:
        llama = self._llama
        end, start = (
            llama.detokenize([token], special=True).decode() if token >= 0 else ""
            for token in (llama.token_eos(), llama.token_bos())
        )
        template = llama.metadata.get("tokenizer.chat_template", _PLAIN_CHAT)
        messages: Any = [{"role": role, "content": text} for role, text in prompt.messages]
        return Jinja2ChatFormatter(template, end, start)(messages=messages).prompt

    def _catch_up(self, parts: list[int | Slice]) -> None:
        """Reads what differs from the last prompt, and at least the last part, for its logits."""
        same = 0
        while same < min(len(self._read), len(parts) - 1) and self._read[same][0] == parts[same]:
            same += 1
        memory: Any = llama_cpp.llama_get_memory(self._llama.ctx)
        if not same or not llama_cpp.llama_memory_seq_rm(memory, 0, self._read[same - 1][1], -1):
            llama_cpp.llama_memory_clear(memory, True)
            same = 0
        del self._read[same:]
        for is_token, group in groupby(parts[same:], lambda part: isinstance(part, int)):
            run: Any = list(group)
            if is_token:
                self._feed(run)
            elif self._vision:
                for part in run:
                    self._read.append((part, self._vision.read(part, self._position())))

    def _position(self) -> int:
        return self._read[-1][1] if self._read else 0

    def _feed(self, tokens: list[int]) -> None:
        self._llama.n_tokens = start = self._position()
        if start + len(tokens) > self._llama.n_ctx():
            raise ValueError("the prompt does not fit in the model's context")
        self._llama.eval(tokens)
        self._read += [(token, after) for after, token in enumerate(tokens, start + 1)]

    def _likeliest(self, grammar: Any) -> int:
        """Asks the grammar about the best tokens in turn; testing them all takes far longer."""
        output: Any = llama_cpp.llama_get_logits_ith(self._llama.ctx, -1)
        logits = np.ctypeslib.as_array(output, (self._llama.n_vocab(),))
        token = int(logits.argmax())
        if grammar:
            if not _allows(grammar, token):
                token = next(t for t in np.argsort(-logits).tolist() if _allows(grammar, t))
            llama_cpp.llama_sampler_accept(grammar, token)
        return token

    def _use_adapter(self, path: str | None) -> None:
        if path == self._adapter:
            return
        if path and path not in self._adapters:
            adapter = llama_cpp.llama_adapter_lora_init(self._llama.model, os.fsencode(path))
            if not adapter:
                raise ValueError(f"the adapter {path} does not fit this model")
            self._adapters[path] = adapter
        chosen = [self._adapters[path]] if path else []
        adapters = (llama_cpp.llama_adapter_lora_p_ctypes * 1)(*chosen)
        scales = (ctypes.c_float * 1)(1.0)
        llama_cpp.llama_set_adapters_lora(self._llama.ctx, adapters, len(chosen), scales)
        self._adapter = path
        self._read.clear()


def _allows(grammar: Any, token: int) -> bool:
    candidate = llama_cpp.llama_token_data(token, 0.0, 0.0)
    candidates = llama_cpp.llama_token_data_array(ctypes.pointer(candidate), 1, -1, False)
    llama_cpp.llama_sampler_apply(grammar, ctypes.pointer(candidates))
    return math.isfinite(candidate.logit)
