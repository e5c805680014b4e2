"""Turns photos into image tokens with llama.cpp's multimodal library. For the worker alone."""

import ctypes
import io
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import llama_cpp
import numpy as np
from llama_cpp import mtmd_cpp as mtmd
from PIL import Image

from models.language.base import features_file
from models.paths import native_path
from models.storage import replacing


@dataclass(eq=False)
class Slice:
    """A part of a photo as image tokens, with the chunk that tells llama.cpp their layout."""

    chunk: Any
    embeddings: np.ndarray
    vision: Any
    llama: llama_cpp.Llama

    def read(self, position: int) -> int:
        """Feeds the slice to the model, and returns the position after it."""
        after = llama_cpp.llama_pos(0)
        embeddings = self.embeddings.ctypes.data_as(ctypes.POINTER(ctypes.c_float))
        arguments = [self.vision, self.llama.ctx, self.chunk, embeddings, position, 0]
        arguments += [self.llama.n_batch, ctypes.pointer(after)]
        decode: Any = mtmd.mtmd_helper_decode_image_chunk
        # Later releases also take a callback and its data, which are left null.
        if decode(*arguments, *(null() for null in decode.argtypes[len(arguments) :])):
            raise ValueError("the photo does not fit in the model's context")
        return int(after.value)

    def __del__(self) -> None:
        mtmd.mtmd_input_chunk_free(self.chunk)


class Vision:
    """With ``side``, a photo is squashed to that size and seen as one slice.

    Otherwise the projector's own settings decide, which can mean many slices.
    """

    def __init__(self, llama: llama_cpp.Llama, projector: str, side: int, use_gpu: bool) -> None:
        options = mtmd.mtmd_context_params_default()
        options.use_gpu, options.n_threads, options.warmup = use_gpu, llama.n_threads, False
        options.flash_attn_type = llama_cpp.LLAMA_FLASH_ATTN_TYPE_ENABLED
        self._llama, self._side = llama, side
        path = os.fsencode(native_path(projector))
        self._context: Any = mtmd.mtmd_init_from_file(path, llama.model, options)
        if not self._context:
            raise ValueError(f"the projector {projector} does not fit this model")
        self.parts = lru_cache(maxsize=16)(self._parts)

    def _parts(self, photo: bytes, features: str | None) -> list[int | Slice]:
        """The photo's slices, between the tokens that this model expects around them."""
        parts = list(self._chunks(photo))
        slices = [part for part in parts if isinstance(part, Slice)]
        if self._side:
            # SmolVLM's overview comes last. At this size its one tile would show the same.
            start = len(parts) - parts[::-1].index(slices[-1]) - 3
            parts, slices = parts[start : start + 4], slices[-1:]
        if features:
            with (
                suppress(OSError, ValueError, KeyError),
                np.load(features_file(features, photo)) as kept,
            ):
                for number, part in enumerate(slices):
                    part.embeddings[:] = kept[f"arr_{number}"]
                return parts
        for part in slices:
            if mtmd.mtmd_encode_chunk(self._context, part.chunk):
                raise ValueError("the photo could not be encoded")
            output: Any = mtmd.mtmd_get_output_embd(self._context)
            part.embeddings[:] = np.ctypeslib.as_array(output, part.embeddings.shape)
        if features:
            with replacing(features_file(features, photo)) as partial:
                np.savez(partial, *(part.embeddings for part in slices))
        return parts

    def _chunks(self, photo: bytes) -> Iterator[int | Slice]:
        image = Image.open(io.BytesIO(photo)).convert("RGB")
        if self._side:
            image = image.resize((self._side, self._side), Image.Resampling.LANCZOS)
        pixels = (ctypes.c_uint8 * (image.width * image.height * 3)).from_buffer_copy(
            image.tobytes()
        )
        bitmap: Any = mtmd.mtmd_bitmap_init(image.width, image.height, pixels)
        chunks: Any = mtmd.mtmd_input_chunks_init()
        marker = mtmd.mtmd_default_marker()
        text = mtmd.mtmd_input_text(text=marker, text_len=len(marker), parse_special=True)
        width = llama_cpp.llama_model_n_embd_inp(self._llama.model)
        try:
            bitmaps = (mtmd.mtmd_bitmap_p_ctypes * 1)(bitmap)
            if mtmd.mtmd_tokenize(self._context, chunks, ctypes.pointer(text), bitmaps, 1):
                raise ValueError("the photo could not be prepared for the model")
            for number in range(mtmd.mtmd_input_chunks_size(chunks)):
                chunk: Any = mtmd.mtmd_input_chunks_get(chunks, number)
                count = mtmd.mtmd_input_chunk_get_n_tokens(chunk)
                if mtmd.mtmd_input_chunk_get_type(chunk) == mtmd.MTMD_INPUT_CHUNK_TYPE_TEXT:
                    size = ctypes.pointer(ctypes.c_size_t())
                    tokens: Any = mtmd.mtmd_input_chunk_get_tokens_text(chunk, size)
                    yield from tokens[:count]
                else:
                    own, empty = mtmd.mtmd_input_chunk_copy(chunk), np.empty((count, width), "f4")
                    yield Slice(own, empty, self._context, self._llama)
        finally:
            mtmd.mtmd_input_chunks_free(chunks)
            mtmd.mtmd_bitmap_free(bitmap)
