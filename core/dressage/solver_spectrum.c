/* The transform gives each choice's surplus: cards left alone less cards turned.
 *
 * A choice's lowest bits pick a lane of a vector, its middle bits a row of the block, and the rest
 * the block. Lanes never mix, so the hot loop only adds and subtracts whole vectors. That is
 * linear, so on boards whose sums fit in 16 bits, the same code carries two lanes in each 32-bit
 * word. */
#include "dressage/solver_spectrum.h"

#include <stdlib.h>

/* MinGW's GCC cannot align the stack for AVX. */
#if defined(__x86_64__) && !defined(_WIN32) && !defined(PARLOUR_NO_AVX2)
#define HAS_AVX2_PATH 1
#else
#define HAS_AVX2_PATH 0
#endif

#define ALWAYS_INLINE __attribute__((always_inline)) static inline

enum {
    WORD_BITS = 32,
    WORD_INDEX_BITS = 3,
    VECTOR_WORDS = 1 << WORD_INDEX_BITS,
    MAX_LANES = 2 * VECTOR_WORDS,
    MAX_PAIRED_CARDS = (1 << 14) - 1,
    CACHED_ROW_BITS = 9,
    MAX_ROW_BITS = 21,
    RADIX_BITS = 3,
    FIRST_TALLY_BITS = 5,
};

typedef uint32_t Vector __attribute__((vector_size(VECTOR_WORDS * sizeof(uint32_t))));

/* The cards with one signature, and their surplus in the solution held. */
typedef struct {
    uint32_t signature;
    int32_t surplus;
} Term;

struct Spectrum {
    Term *terms;
    size_t term_count;
    int unchanging_surplus; /* of the cards that no quiet set turns */
    int card_count;
    int set_count;
    int lane_width; /* in bits: 16 or 32 */
    int lane_bits;  /* of a choice */
    int row_bits;
    uint32_t lane_ones; /* a word with 1 in each of its lanes */
    int bound;
    void *storage;
    Vector *signs; /* for a signature's lane bits, 1 or -1 in each lane */
    Vector *rows;
};

/* A hash table of terms, in which signature 0 marks a free slot. */
typedef struct {
    Term *slots;
    int bits;
    size_t count;
} Tally;

static Term *tally_find(const Tally *tally, uint32_t signature)
{
    uint32_t slot = signature * UINT32_C(0x9E3779B1) >> (WORD_BITS - tally->bits);
    while (tally->slots[slot].signature != 0 && tally->slots[slot].signature != signature) {
        slot = (slot + 1) & ((UINT32_C(1) << tally->bits) - 1);
    }
    return &tally->slots[slot];
}

static bool tally_reserve(Tally *tally, size_t more)
{
    Tally grown = *tally;
    while ((tally->count + more) * 2 > (size_t)1 << grown.bits) {
        grown.bits++;
    }
    if (tally->slots && grown.bits == tally->bits) {
        return true;
    }
    grown.slots = calloc((size_t)1 << grown.bits, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (size_t slot = 0; tally->slots && slot < (size_t)1 << tally->bits; slot++) {
        if (tally->slots[slot].signature != 0) {
            *tally_find(&grown, tally->slots[slot].signature) = tally->slots[slot];
        }
    }
    free(tally->slots);
    *tally = grown;
    return true;
}

/* Quiet sets repeat across a large board, which thus has far fewer terms than cards. */
static bool collect_terms(Spectrum *spectrum, const Chase *chase, const int *sets)
{
    Tally tally = {.bits = FIRST_TALLY_BITS};
    Signatures signatures;
    signatures_start(&signatures, chase, sets, spectrum->set_count);
    for (int line = 0; line < chase->line_count; line++, signatures_next_line(&signatures)) {
        if (!tally_reserve(&tally, (size_t)chase->width)) {
            free(tally.slots);
            return false;
        }
        for (int place = 0; place < chase->width; place++) {
            int surplus = 1 - 2 * chase_turns(chase, line, place);
            uint32_t signature = signatures.line[place];
            if (signature == 0) {
                spectrum->unchanging_surplus += surplus;
                continue;
            }
            Term *term = tally_find(&tally, signature);
            tally.count += term->signature == 0;
            *term = (Term){signature, term->surplus + surplus};
        }
    }
    spectrum->terms = tally.slots;
    for (size_t slot = 0; tally.slots && slot < (size_t)1 << tally.bits; slot++) {
        if (tally.slots[slot].surplus != 0) {
            spectrum->terms[spectrum->term_count++] = tally.slots[slot];
        }
    }
    return true;
}

/* A block should fit the cache, but filling it should not cost more than transforming it. */
static int choose_row_bits(const Spectrum *spectrum)
{
    int bits = CACHED_ROW_BITS;
    while (bits < MAX_ROW_BITS && spectrum->term_count > (size_t)4 << bits) {
        bits++;
    }
    int available = spectrum->set_count - spectrum->lane_bits;
    return available < 0 ? 0 : available < bits ? available : bits;
}

static void write_signs(Spectrum *spectrum)
{
    unsigned lane_count = 1U << spectrum->lane_bits;
    for (unsigned signature = 0; signature < lane_count; signature++) {
        uint32_t words[VECTOR_WORDS] = {0};
        for (unsigned lane = 0; lane < lane_count; lane++) {
            uint32_t one = UINT32_C(1) << (lane / VECTOR_WORDS * (unsigned)spectrum->lane_width);
            words[lane % VECTOR_WORDS] += __builtin_parity(signature & lane) ? -one : one;
        }
        for (int word = 0; word < VECTOR_WORDS; word++) {
            spectrum->signs[signature][word] = words[word];
        }
    }
}

Spectrum *spectrum_create(const Chase *chase, const int *sets, int set_count)
{
    Spectrum *spectrum = malloc(sizeof *spectrum);
    if (!spectrum) {
        return NULL;
    }
    int card_count = chase->width * chase->line_count;
    bool is_paired = card_count <= MAX_PAIRED_CARDS;
    *spectrum = (Spectrum){.card_count = card_count,
                           .set_count = set_count,
                           .lane_width = is_paired ? WORD_BITS / 2 : WORD_BITS,
                           .lane_bits = WORD_INDEX_BITS + is_paired,
                           .lane_ones = is_paired ? 0x10001 : 1};
    if (collect_terms(spectrum, chase, sets)) {
        spectrum->row_bits = choose_row_bits(spectrum);
        /* Aligned by hand, with one vector to spare, since Windows has no aligned_alloc. */
        spectrum->storage =
            calloc(1 + MAX_LANES + ((size_t)1 << spectrum->row_bits), sizeof(Vector));
    }
    if (!spectrum->storage) {
        spectrum_destroy(spectrum);
        return NULL;
    }
    size_t padding = -(uintptr_t)spectrum->storage % sizeof(Vector);
    spectrum->signs = (Vector *)((char *)spectrum->storage + padding);
    spectrum->rows = spectrum->signs + MAX_LANES;
    write_signs(spectrum);
    return spectrum;
}

void spectrum_destroy(Spectrum *spectrum)
{
    if (spectrum) {
        free(spectrum->terms);
        free(spectrum->storage);
        free(spectrum);
    }
}

uint32_t spectrum_block_size(const Spectrum *spectrum)
{
    int bits = spectrum->lane_bits + spectrum->row_bits;
    return UINT32_C(1) << (bits < spectrum->set_count ? bits : spectrum->set_count);
}

uint32_t spectrum_block_count(const Spectrum *spectrum)
{
    return (uint32_t)((UINT64_C(1) << spectrum->set_count) / spectrum_block_size(spectrum));
}

/* Added to every surplus, so that a lane's top bit is set where the length is under the bound. */
static uint32_t bias(const Spectrum *spectrum)
{
    uint32_t top_bit = UINT32_C(1) << (spectrum->lane_width - 1);
    return top_bit - (uint32_t)(spectrum->card_count - 2 * spectrum->bound + 1);
}

int spectrum_length(const Spectrum *spectrum, uint32_t offset)
{
    uint32_t lane = offset & ((1U << spectrum->lane_bits) - 1);
    uint32_t word = spectrum->rows[offset >> spectrum->lane_bits][lane % VECTOR_WORDS];
    uint32_t value = word >> (lane / VECTOR_WORDS * (unsigned)spectrum->lane_width) &
                     UINT32_MAX >> (WORD_BITS - spectrum->lane_width);
    return (int)(((uint32_t)spectrum->card_count + bias(spectrum) - value) / 2);
}

ALWAYS_INLINE void fill_rows(const Spectrum *spectrum, uint32_t first_choice)
{
    Vector *rows = spectrum->rows;
    const Vector *signs = spectrum->signs;
    const int lane_bits = spectrum->lane_bits;
    const uint32_t lane_mask = (1U << lane_bits) - 1;
    const uint32_t row_mask = (1U << spectrum->row_bits) - 1;
    for (size_t row = 0; row <= row_mask; row++) {
        rows[row] = (Vector){0};
    }
    /* The transform adds row 0 to every row. */
    rows[0] += (bias(spectrum) + (uint32_t)spectrum->unchanging_surplus) * spectrum->lane_ones;
    const Term *end = spectrum->terms + spectrum->term_count;
    for (const Term *term = spectrum->terms; term < end; term++) {
        uint32_t signature = term->signature;
        int surplus = term->surplus * (1 - 2 * __builtin_parity(signature & first_choice));
        rows[signature >> lane_bits & row_mask] += signs[signature & lane_mask] * (uint32_t)surplus;
    }
}

/* Takes `bits` stages of the transform at once, in registers, on rows that are `stride` apart. */
ALWAYS_INLINE void transform_pass(Vector *rows, size_t row_count, size_t stride, int bits,
                                  Vector *seen)
{
    const size_t radix = (size_t)1 << bits;
    for (Vector *group = rows; group < rows + row_count; group += radix * stride) {
        for (Vector *first = group; first < group + stride; first++) {
            Vector held[1 << RADIX_BITS];
#pragma GCC unroll 8
            for (size_t i = 0; i < radix; i++) {
                held[i] = first[i * stride];
            }
#pragma GCC unroll 3
            for (int stage = 0; stage < bits; stage++) {
                size_t gap = (size_t)1 << stage;
#pragma GCC unroll 8
                for (size_t i = 0; i < radix; i++) {
                    if (!(i & gap)) {
                        Vector sum = held[i] + held[i + gap];
                        held[i + gap] = held[i] - held[i + gap];
                        held[i] = sum;
                    }
                }
            }
#pragma GCC unroll 8
            for (size_t i = 0; i < radix; i++) {
                first[i * stride] = held[i];
                if (seen) {
                    *seen |= held[i];
                }
            }
        }
    }
}

/* Returns the bits that are set in any word of the block. */
ALWAYS_INLINE uint32_t compute(const Spectrum *spectrum, uint32_t first_choice)
{
    fill_rows(spectrum, first_choice);
    Vector *rows = spectrum->rows;
    size_t row_count = (size_t)1 << spectrum->row_bits;
    size_t stride = 1;
    for (int odd = spectrum->row_bits % RADIX_BITS; odd > 0; odd--, stride *= 2) {
        transform_pass(rows, row_count, stride, 1, NULL);
    }
    for (; stride << RADIX_BITS < row_count; stride <<= RADIX_BITS) {
        transform_pass(rows, row_count, stride, RADIX_BITS, NULL);
    }
    Vector seen = {0};
    if (stride < row_count) {
        transform_pass(rows, row_count, stride, RADIX_BITS, &seen);
    } else {
        transform_pass(rows, row_count, 1, 0, &seen);
    }
    uint32_t bits = 0;
    for (int word = 0; word < VECTOR_WORDS; word++) {
        bits |= seen[word];
    }
    return bits;
}

#if HAS_AVX2_PATH
__attribute__((target("avx2"))) static uint32_t compute_with_avx2(const Spectrum *spectrum,
                                                                  uint32_t first_choice)
{
    return compute(spectrum, first_choice);
}
#endif

static uint32_t compute_on_this_machine(const Spectrum *spectrum, uint32_t first_choice)
{
#if HAS_AVX2_PATH
    if (__builtin_cpu_supports("avx2")) {
        return compute_with_avx2(spectrum, first_choice);
    }
#endif
    return compute(spectrum, first_choice);
}

bool spectrum_compute(Spectrum *spectrum, uint32_t block, int bound)
{
    spectrum->bound = bound;
    uint32_t seen = compute_on_this_machine(spectrum, block * spectrum_block_size(spectrum));
    return (seen & spectrum->lane_ones << (spectrum->lane_width - 1)) != 0;
}
