/* Every x86-64 and 64-bit Arm processor has vectors of 16 bytes. */
#define VECTOR_BYTES 16
#define VECTOR_TARGET
#include "dressage/solver_transform_loops.h"

uint32_t transform_block_portable(const Transform *transform, uint32_t first_choice,
                                  uint32_t offset)
{
    return transform_with_vectors(transform, first_choice, offset);
}

uint32_t transform_block(const Transform *transform, uint32_t first_choice, uint32_t offset)
{
#if TRANSFORM_HAS_AVX2
    if (__builtin_cpu_supports("avx2")) {
        return transform_block_avx2(transform, first_choice, offset);
    }
#endif
    return transform_block_portable(transform, first_choice, offset);
}
