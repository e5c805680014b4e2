"""The matrix products that set-up compiles into llama.cpp, where the processor allows."""

import ctypes

import gguf
import llama_cpp
import numpy as np
import pytest

from models.language.runtime import has_our_kernels

pytestmark = pytest.mark.skipif(not has_our_kernels(), reason="llama.cpp has its own kernels")
Kind = gguf.GGMLQuantizationType


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("tokens", [2, 7, 37])
@pytest.mark.parametrize(
    ("kind", "rows", "width"),
    # The last two are left to llama.cpp.
    [(Kind.Q8_0, 20, 192), (Kind.F16, 40, 8), (Kind.Q8_0, 6, 64), (Kind.Q8_0, 8, 96)],
)
def test_products_are_those_of_numpy(kind, rows, width, tokens, threads):
    chance = np.random.default_rng(0)
    a, b = (gguf.quantize(chance.standard_normal((n, width), "f4"), kind) for n in (rows, tokens))
    out = np.full((tokens, rows), np.nan, "f4")
    blocks = ctypes.c_int64(width // gguf.GGML_QUANT_SIZES[kind][0])
    m, n = ctypes.c_int64(rows), ctypes.c_int64(tokens)
    llama_cpp.llama_cpp._lib.ggml_cpu_init()
    for thread in range(threads):
        share = (ctypes.c_int * 16)(thread, threads)
        matrices = a.ctypes, blocks, b.ctypes, blocks, out.ctypes, m
        llama_cpp.llama_cpp._lib.llamafile_sgemm(share, m, n, blocks, *matrices, kind, kind, 0)
    assert out == pytest.approx(gguf.dequantize(b, kind) @ gguf.dequantize(a, kind).T, abs=1e-4)
