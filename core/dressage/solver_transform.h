/* The hot loop: one block of a Walsh-Hadamard transform of a few terms.
 *
 * A choice's lowest bits pick a lane of a row, its middle bits the row, and the rest the block.
 * Each term brings its signs for all lanes, so that the transform only adds and subtracts whole
 * rows. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* MinGW's GCC cannot align the stack for AVX. */
#if defined(__x86_64__) && !defined(_WIN32) && !defined(PARLOUR_NO_AVX2)
#define TRANSFORM_HAS_AVX2 1
#else
#define TRANSFORM_HAS_AVX2 0
#endif

enum { ROW_WORD_BITS = 3, ROW_WORDS = 1 << ROW_WORD_BITS };

typedef struct {
    uint32_t words[ROW_WORDS];
} Row;

/* The cards with one signature, and their surplus in the solution held. */
typedef struct {
    uint32_t signature;
    int32_t surplus;
} Term;

typedef struct {
    Term *terms;
    size_t term_count;
    int lane_bits;
    int row_bits;
    Row *signs; /* for each value of a signature's lane bits, 1 or -1 in each lane */
    Row *rows;  /* like the signs, aligned to the size of a row */
} Transform;

/* Writes the block's rows, with `offset` added to each word. Returns the bits set in any word. */
uint32_t transform_block(const Transform *transform, uint32_t first_choice, uint32_t offset);
/* The two ways to do so, of which transform_block takes the faster that the processor allows. */
uint32_t transform_block_portable(const Transform *transform, uint32_t first_choice,
                                  uint32_t offset);
uint32_t transform_block_avx2(const Transform *transform, uint32_t first_choice, uint32_t offset);
