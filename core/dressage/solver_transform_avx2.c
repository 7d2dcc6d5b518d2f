#include "dressage/solver_transform.h"

#if TRANSFORM_HAS_AVX2
#define VECTOR_BYTES 32
#define VECTOR_TARGET __attribute__((target("avx2")))
#include "dressage/solver_transform_loops.h"

VECTOR_TARGET uint32_t transform_block_avx2(const Transform *transform, uint32_t first_choice,
                                            uint32_t offset)
{
    return transform_with_vectors(transform, first_choice, offset);
}
#endif
