// Matrix products for a few tokens at a time, on processors with AVX-512 VNNI.
//
// Checking a draft takes batches of 2 to 30 tokens, for which llama.cpp's kernels are slow in two
// places. All other products go to its llamafile_sgemm, which kernels.py compiles as stock_sgemm.

#include "ggml-cpu-impl.h"
#include "ggml-quants.h"

#include <algorithm>
#include <vector>

using Sgemm = bool(const ggml_compute_params *, int64_t, int64_t, int64_t, const void *, int64_t,
                   const void *, int64_t, void *, int64_t, int, int, int);
extern "C" Sgemm stock_sgemm, llamafile_sgemm;

#if defined(__AVX512VNNI__) && defined(__AVX512BW__) && defined(__AVX512VL__)
#define HAS_KERNELS

// models/language/runtime.py looks for this, and then makes longer drafts.
extern "C" void thatphoto_small_batches() {}

namespace {

constexpr int ROWS = 4, TOKENS = 4, RANK = 8;

// The first row of this thread, or with n = 1 of the next.
int64_t share(const ggml_compute_params *thread, int n, int64_t rows, int step) {
    return rows / step * (thread->ith + n) / thread->nth * step;
}

// Two blocks of a token. Weights are raised by 128 to be unsigned, which `start` makes up for.
struct Pair {
    __m512i numbers, start;
    __m512 scales;
};

__m512i numbers_of(const block_q8_0 *two) {
    const __m256i first = _mm256_loadu_si256((const __m256i *)two[0].qs);
    const __m256i second = _mm256_loadu_si256((const __m256i *)two[1].qs);
    return _mm512_inserti64x4(_mm512_castsi256_si512(first), second, 1);
}

__m512 scales_of(const block_q8_0 *two) {
    return _mm512_cvtph_ps(_mm256_mask_set1_epi16(_mm256_set1_epi16(two[0].d), 0xff00, two[1].d));
}

template <int tokens>
void tile(const block_q8_0 *a, int64_t stride, const Pair *inputs, int64_t pairs, float *out,
          int64_t out_stride) {
    __m512 sums[ROWS][tokens] = {};
    for (int64_t p = 0; p < pairs; ++p) {
        // The processor fails to foresee reads from four short rows at once, and would wait.
        const char *ahead = (const char *)(a + 2 * ROWS * stride + 2 * ROWS * p);
        for (int line = 0; line < 5; ++line) __builtin_prefetch(ahead + 64 * line);
#pragma GCC unroll 4
        for (int r = 0; r < ROWS; ++r) {
            const block_q8_0 *two = a + r * stride + 2 * p;
            const __m512i raised = _mm512_xor_si512(numbers_of(two), _mm512_set1_epi8(-128));
            const __m512 scales = scales_of(two);
#pragma GCC unroll 4
            for (int t = 0; t < tokens; ++t) {
                const Pair &input = inputs[t * pairs + p];
                const __m512i dots = _mm512_dpbusd_epi32(input.start, raised, input.numbers);
                const __m512 scale = _mm512_mul_ps(scales, input.scales);
                sums[r][t] = _mm512_fmadd_ps(_mm512_cvtepi32_ps(dots), scale, sums[r][t]);
            }
        }
    }
#pragma GCC unroll 4
    for (int t = 0; t < tokens; ++t)
#pragma GCC unroll 4
        for (int r = 0; r < ROWS; ++r) out[t * out_stride + r] = _mm512_reduce_add_ps(sums[r][t]);
}

// The model's own 8-bit weights. llama.cpp's kernel uses half of each register.
void weights(const ggml_compute_params *thread, int64_t rows, int64_t tokens, int64_t pairs,
             const block_q8_0 *a, int64_t lda, const block_q8_0 *b, int64_t ldb, float *c,
             int64_t ldc) {
    constexpr int64_t AT_ONCE = 32;  // So many tokens stay in the core's own cache.
    constexpr decltype(&tile<1>) tiles[] = {tile<1>, tile<2>, tile<3>, tile<4>};
    thread_local std::vector<Pair> inputs;
    const int64_t begin = share(thread, 0, rows, ROWS), end = share(thread, 1, rows, ROWS);
    for (int64_t first = 0; first < tokens; first += AT_ONCE) {
        const int64_t count = std::min(AT_ONCE, tokens - first);
        inputs.clear();
        for (int64_t t = first; t < first + count; ++t)
            for (const block_q8_0 *two = b + t * ldb; two < b + t * ldb + 2 * pairs; two += 2) {
                const __m512i numbers = numbers_of(two), zero = _mm512_setzero_si512();
                const __m512i excess = _mm512_dpbusd_epi32(zero, _mm512_set1_epi8(-128), numbers);
                inputs.push_back({numbers, _mm512_sub_epi32(zero, excess), scales_of(two)});
            }
        for (int64_t row = begin; row < end; row += ROWS)
            for (int64_t t = 0; t < count; t += TOKENS) {
                const auto run = tiles[std::min<int64_t>(TOKENS, count - t) - 1];
                float *out = c + (first + t) * ldc + row;
                run(a + row * lda, lda, &inputs[t * pairs], pairs, out, ldc);
            }
    }
}

// An adapter's second factor. Its rows are too short for llama.cpp, which adds number by number.
void adapter(const ggml_compute_params *thread, int64_t rows, int64_t tokens, const ggml_fp16_t *a,
             const ggml_fp16_t *b, int64_t ldb, float *c, int64_t ldc) {
    thread_local std::vector<float> inputs;
    inputs.resize(tokens * RANK);
    float *x = inputs.data();
    for (int64_t t = 0; t < tokens; ++t)
        _mm256_storeu_ps(x + t * RANK, _mm256_cvtph_ps(_mm_loadu_si128((__m128i *)(b + t * ldb))));
    const __m512i starts = _mm512_broadcast_i32x4(_mm_setr_epi16(0, 8, 16, 24, 32, 40, 48, 56));
    for (int64_t row = share(thread, 0, rows, 8), end = share(thread, 1, rows, 8); row < end;
         row += 8) {
        const __m512i upper = _mm512_loadu_si512(a + row * RANK);
        const __m512i lower = _mm512_loadu_si512(a + (row + 4) * RANK);
        __m256 columns[RANK];
        for (int j = 0; j < RANK; ++j) {
            const __m512i places = _mm512_add_epi16(starts, _mm512_set1_epi16(j));
            const __m512i column = _mm512_permutex2var_epi16(upper, places, lower);
            columns[j] = _mm256_cvtph_ps(_mm512_castsi512_si128(column));
        }
        for (int64_t t = 0; t < tokens; ++t) {
            __m256 sum = _mm256_setzero_ps();
            for (int j = 0; j < RANK; ++j)
                sum = _mm256_fmadd_ps(columns[j], _mm256_set1_ps(x[t * RANK + j]), sum);
            _mm256_storeu_ps(c + t * ldc + row, sum);
        }
    }
}

}  // namespace
#endif

// C = Aᵀ·B, with m rows, n tokens and k blocks a row. Each thread calls it for its share.
bool llamafile_sgemm(const ggml_compute_params *thread, int64_t m, int64_t n, int64_t k,
                     const void *a, int64_t lda, const void *b, int64_t ldb, void *c, int64_t ldc,
                     int a_type, int b_type, int c_type) {
#ifdef HAS_KERNELS
    const auto of = [&](int type) {
        return a_type == type && b_type == type && c_type == GGML_TYPE_F32;
    };
    float *out = (float *)c;
    if (of(GGML_TYPE_Q8_0) && m % ROWS == 0 && k % 2 == 0) {
        weights(thread, m, n, k / 2, (const block_q8_0 *)a, lda, (const block_q8_0 *)b, ldb, out,
                ldc);
        return true;
    }
    if (of(GGML_TYPE_F16) && m % 8 == 0 && k == RANK && lda == RANK) {
        adapter(thread, m, n, (const ggml_fp16_t *)a, (const ggml_fp16_t *)b, ldb, out, ldc);
        return true;
    }
    // An adapter's first factor goes token by token, so that batches round as single tokens do.
    if (a_type == GGML_TYPE_F16 && m == RANK) return false;
#endif
    return stock_sgemm(thread, m, n, k, a, lda, b, ldb, c, ldc, a_type, b_type, c_type);
}
