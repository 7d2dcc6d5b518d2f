/* The loops behind solver_transform.h, compiled once for each width of vector. The file that
 * includes this defines VECTOR_BYTES, and VECTOR_TARGET as the attribute that allows them. */
#pragma once

#include "dressage/solver_transform.h"

#include <string.h>

#define VECTOR_FUNCTION __attribute__((always_inline)) VECTOR_TARGET static inline

typedef uint32_t Vector __attribute__((vector_size(VECTOR_BYTES), may_alias));

enum {
    ROW_VECTORS = sizeof(Row) / VECTOR_BYTES,
    RADIX_BITS = 3, /* 8 vectors and their sums fit in the registers */
    RADIX = 1 << RADIX_BITS,
    CACHED_VECTORS = 16 * 1024 / VECTOR_BYTES,
};

VECTOR_FUNCTION void fill_rows(Transform transform, uint32_t first_choice, uint32_t offset)
{
    uint32_t lane_mask = (1U << transform.lane_bits) - 1;
    uint32_t row_mask = (1U << transform.row_bits) - 1;
    memset(transform.rows, 0, sizeof(Row) << transform.row_bits);
    for (int word = 0; word < ROW_WORDS; word++) {
        transform.rows[0].words[word] = offset; /* the transform adds row 0 to every row */
    }
    for (size_t i = 0; i < transform.term_count; i++) {
        Term term = transform.terms[i];
        int surplus = term.surplus * (1 - 2 * __builtin_parity(term.signature & first_choice));
        Vector *row = (Vector *)&transform.rows[term.signature >> transform.lane_bits & row_mask];
        const Vector *signs = (const Vector *)&transform.signs[term.signature & lane_mask];
        for (int part = 0; part < ROW_VECTORS; part++) {
            row[part] += signs[part] * (uint32_t)surplus;
        }
    }
}

/* Takes `stages` stages at once, in registers, on 2^stages vectors that are `stride` apart. Returns
 * the bits set in any of them. */
VECTOR_FUNCTION Vector butterfly(Vector *first, size_t stride, int stages)
{
    size_t count = (size_t)1 << stages;
    Vector held[RADIX];
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        held[i] = first[i * stride];
    }
#pragma GCC unroll 3
    for (int stage = 0; stage < stages; stage++) {
        size_t gap = (size_t)1 << stage;
#pragma GCC unroll 8
        for (size_t i = 0; i < count; i++) {
            if (!(i & gap)) {
                Vector sum = held[i] + held[i + gap];
                held[i + gap] = held[i] - held[i + gap];
                held[i] = sum;
            }
        }
    }
    Vector seen = {0};
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        first[i * stride] = held[i];
        seen |= held[i];
    }
    return seen;
}

VECTOR_FUNCTION Vector pass(Vector *vectors, size_t count, size_t stride, int stages)
{
    Vector seen = {0};
    for (Vector *group = vectors; group < vectors + count; group += stride << stages) {
        for (Vector *first = group; first < group + stride; first++) {
            seen |= butterfly(first, stride, stages);
        }
    }
    return seen;
}

/* Takes all stages from `stride` up. Returns the bits set in any vector at the end. */
VECTOR_FUNCTION Vector finish_stages(Vector *vectors, size_t count, size_t stride)
{
    for (; stride * RADIX < count; stride *= RADIX) {
        pass(vectors, count, stride, RADIX_BITS);
    }
    /* Each call names its stages, so that its loops unroll. */
    switch (count / stride) {
    case 1:
        return pass(vectors, count, stride, 0);
    case 2:
        return pass(vectors, count, stride, 1);
    case 4:
        return pass(vectors, count, stride, 2);
    default:
        return pass(vectors, count, stride, RADIX_BITS);
    }
}

VECTOR_FUNCTION uint32_t transform_with_vectors(const Transform *transform, uint32_t first_choice,
                                                uint32_t offset)
{
    fill_rows(*transform, first_choice, offset);
    Vector *vectors = (Vector *)transform->rows;
    size_t count = (size_t)ROW_VECTORS << transform->row_bits;
    size_t stride = ROW_VECTORS;
    if (count > CACHED_VECTORS) {
        /* The early stages go piece by piece, while each piece is in the fastest cache. */
        for (size_t start = 0; start < count; start += CACHED_VECTORS) {
            finish_stages(vectors + start, CACHED_VECTORS, ROW_VECTORS);
        }
        stride = CACHED_VECTORS;
    }
    Vector seen = finish_stages(vectors, count, stride);
    uint32_t bits = 0;
    for (size_t word = 0; word < VECTOR_BYTES / sizeof bits; word++) {
        bits |= seen[word];
    }
    return bits;
}
