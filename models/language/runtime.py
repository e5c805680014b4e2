"""Greedy decoding on llama.cpp, with adapters, photos and grammars. For the worker alone.

The library's own chat handlers read the whole prompt again on every call that has a photo.
"""

import ctypes
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import llama_cpp
import numpy as np
from llama_cpp.llama_chat_format import Jinja2ChatFormatter

from models.language.base import PHOTO, Prompt
from models.language.context import Context, Part
from models.language.drafting import QUICK_BATCHES, SLOW_BATCHES, Drafter
from models.language.vision import Vision
from models.paths import native_path

# A photo seen as one slice leaves our prompts short, and every token of room takes memory.
_CONTEXT, _ONE_SLICE_CONTEXT = 4096, 2048
_PLAIN_CHAT = "{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}assistant:"
# Where llama.cpp says that it has put weights. "CUDA_Host" and its like are the CPU's memory.
_ON_GPU = re.compile(r"(CUDA|Metal|MTL|Vulkan|ROCm|SYCL)\d*(?:_Mapped|_Private)? model buffer size")
_NO_ROOM = re.compile(rb"out of memory|OutOfDeviceMemory|(failed|unable) to allocate")
_KEPT_ANSWERS = 4

_log: list[str] = []


@llama_cpp.llama_log_callback
def _listen(level: int, text: bytes, data: object) -> None:
    if b"model buffer" in text or _NO_ROOM.search(text):
        _log.append(text.decode(errors="replace"))


def device_in(log: str) -> str:
    """The device that holds the model's layers, or some of them."""
    name = found[1].lower() if (found := _ON_GPU.search(log)) else "cpu"
    return "mps" if name in ("metal", "mtl") else name


def has_our_kernels() -> bool:
    """Those of packaging/environment/small_batches.cpp."""
    return hasattr(llama_cpp.llama_cpp._lib, "thatphoto_small_batches")


class Runtime:
    def __init__(self, model: str, projector: str, side: int, threads: int, use_gpu: bool) -> None:
        llama_cpp.llama_log_set(_listen, ctypes.c_void_p())
        try:
            self._llama = llama_cpp.Llama(
                native_path(model),
                n_ctx=_ONE_SLICE_CONTEXT if side else _CONTEXT,
                n_threads=threads,
                n_threads_batch=threads,
                n_gpu_layers=-1 if use_gpu else 0,
                op_offload=use_gpu,
                flash_attn=True,
                verbose=False,
            )
        except ValueError as error:
            if _NO_ROOM.search("".join(_log).encode()):  # Only the log names the cause.
                raise MemoryError("out of memory") from error
            raise
        self.device = device_in("".join(_log))
        quick = self.device != "cpu" or has_our_kernels()
        self._costs = QUICK_BATCHES if quick else SLOW_BATCHES
        self._vocabulary: Any = llama_cpp.llama_model_get_vocab(self._llama.model)
        self._vision_options = projector, side, use_gpu
        self._vision: Vision | None = None
        self._context = Context(self._llama)
        # The tokens of the latest answers, whole or cut short, with the newest last.
        self._answers: dict[Prompt, list[int]] = {}

    def pieces(self, prompt: Prompt) -> Iterator[bytes]:
        self._context.use_adapter(prompt.adapter)
        parts = self._parts(prompt)
        if not prompt.max_tokens:
            self._context.read(parts, [])
            return
        written = self._answers.pop(prompt, [])
        drafter = self._drafter(prompt)
        # One that was cut short within its first line is of no use as a draft.
        newline = self._llama.token_nl()
        kept = [(other, tokens) for other, tokens in self._answers.items() if newline in tokens]
        self._answers = dict([*kept[-_KEPT_ANSWERS:], (prompt, written)])
        with self._grammar(prompt.grammar) as grammar:
            for token in islice(self._tokens(parts, written, drafter, grammar), prompt.max_tokens):
                yield self._llama.detokenize([token])
                drafter.wrote(token)
                if grammar:
                    llama_cpp.llama_sampler_accept(grammar, token)

    def _tokens(
        self, parts: list[Part], written: list[int], drafter: Drafter, grammar: Any
    ) -> Iterator[int]:
        """Goes on from what is written. A guess counts only if it is the likeliest token."""
        yield from written
        while True:
            text = [*parts, *written]
            guesses = drafter.guesses(self._context.unread(text), self._costs)
            rows = self._context.read(text, guesses)
            for logits, guess in zip(rows, [*guesses, None], strict=False):
                token = _likeliest(logits, grammar)
                if llama_cpp.llama_vocab_is_eog(self._vocabulary, token):
                    return
                written.append(token)
                yield token
                if token != guess:
                    break

    def _drafter(self, prompt: Prompt) -> Drafter:
        """It knows the prompt's last two lines, and the answers to other endings of the prompt."""
        *before, message = prompt.text.splitlines(keepends=True) or [""]
        answers: list[str] = []
        # Those in the same form come last, and so count most.
        by_form = sorted(self._answers.items(), key=lambda each: each[0].grammar == prompt.grammar)
        for other, tokens in by_form:
            same = other.adapter == prompt.adapter and other.photos == prompt.photos
            if same and other.text.splitlines(keepends=True)[:-1] == before:
                answer = self._llama.detokenize(tokens).decode(errors="ignore")
                answers += [f"{line}\n" for line in answer.split("\n")[:-1]]
        draft, read, wrote = (
            [self._llama.tokenize(line.encode(errors="replace"), False) for line in some]
            for some in (prompt.draft, [*before[-1:], message], answers)
        )
        return Drafter(draft, read, wrote, self._llama.token_nl())

    @contextmanager
    def _grammar(self, source: str | None) -> Iterator[Any]:
        if not source:
            yield None
            return
        grammar = llama_cpp.llama_sampler_init_grammar(self._vocabulary, source.encode(), b"root")
        if not grammar:
            raise ValueError("the grammar is not valid")
        try:
            yield grammar
        finally:
            llama_cpp.llama_sampler_free(grammar)

    def _parts(self, prompt: Prompt) -> list[Part]:
        llama, chat = self._llama, bool(prompt.messages)
        first, *rest = (self._chat_text(prompt) if chat else prompt.text).split(PHOTO)
        parts: list[Part] = [*llama.tokenize(first.encode(errors="replace"), True, chat)]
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


def _likeliest(logits: np.ndarray, grammar: Any) -> int:
    """Asks the grammar about the best tokens in turn; testing them all takes far longer."""
    token = int(logits.argmax())
    if not grammar or _allows(grammar, token):
        return token
    return int(next(each for each in np.argsort(-logits).tolist() if _allows(grammar, each)))


def _allows(grammar: Any, token: int) -> bool:
    candidate = llama_cpp.llama_token_data(token, 0.0, 0.0)
    candidates = llama_cpp.llama_token_data_array(ctypes.pointer(candidate), 1, -1, False)
    llama_cpp.llama_sampler_apply(grammar, ctypes.pointer(candidates))
    return math.isfinite(candidate.logit)
