/* The transform gives each choice's surplus: cards left alone less cards turned. It is linear, so
 * on boards whose sums fit in 16 bits, each 32-bit word carries two lanes at no extra cost. */
#include "dressage/solver_spectrum.h"

#include "dressage/grid.h"

#include <stdlib.h>

enum {
    WORD_BITS = 32,
    MAX_LANES = 2 * ROW_WORDS,
    MAX_PAIRED_CARDS = (1 << 14) - 1,
    USUAL_ROW_BITS = 12,
    MAX_ROW_BITS = 21,
    FIRST_TALLY_BITS = 5,
};

struct Spectrum {
    Transform transform;
    int unchanging_surplus; /* of the cards that no quiet set turns */
    int card_count;
    int set_count;
    int lane_width;     /* in bits: 16 or 32 */
    uint32_t lane_ones; /* a word with 1 in each of its lanes */
    int bound;
    void *storage;
};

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
    grown.bits = tally->slots ? tally->bits : FIRST_TALLY_BITS;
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
void tally_add(Tally *tally, const uint32_t *signatures, const uint64_t *turns, int card_count)
{
    if (tally->is_short_of_memory || !tally_reserve(tally, (size_t)card_count)) {
        tally->is_short_of_memory = true;
        return;
    }
    tally->card_count += card_count;
    for (int card = 0; card < card_count; card++) {
        int surplus = 1 - 2 * line_has(turns, card);
        if (signatures[card] == 0) {
            tally->unchanging_surplus += surplus;
            continue;
        }
        Term *term = tally_find(tally, signatures[card]);
        tally->count += term->signature == 0;
        *term = (Term){signatures[card], term->surplus + surplus};
    }
}

static void take_terms(Transform *transform, const Tally *tally)
{
    transform->terms = tally->slots;
    for (size_t slot = 0; slot < (size_t)1 << tally->bits; slot++) {
        if (tally->slots[slot].surplus != 0) {
            transform->terms[transform->term_count++] = tally->slots[slot];
        }
    }
}

/* A block should fit the cache, but filling it should not cost more than transforming it. */
static int choose_row_bits(const Spectrum *spectrum)
{
    int bits = USUAL_ROW_BITS;
    while (bits < MAX_ROW_BITS && spectrum->transform.term_count > (size_t)1 << bits) {
        bits++;
    }
    int available = spectrum->set_count - spectrum->transform.lane_bits;
    return available < 0 ? 0 : available < bits ? available : bits;
}

static unsigned lane_shift(const Spectrum *spectrum, unsigned lane)
{
    return lane / ROW_WORDS * (unsigned)spectrum->lane_width;
}

static void write_signs(Spectrum *spectrum)
{
    unsigned lane_count = 1U << spectrum->transform.lane_bits;
    for (unsigned signature = 0; signature < lane_count; signature++) {
        for (unsigned lane = 0; lane < lane_count; lane++) {
            uint32_t one = UINT32_C(1) << lane_shift(spectrum, lane);
            spectrum->transform.signs[signature].words[lane % ROW_WORDS] +=
                __builtin_parity(signature & lane) ? -one : one;
        }
    }
}

Spectrum *spectrum_create(Tally *tally, int set_count)
{
    Spectrum *spectrum = tally->is_short_of_memory ? NULL : malloc(sizeof *spectrum);
    if (!spectrum) {
        free(tally->slots);
        return NULL;
    }
    bool is_paired = tally->card_count <= MAX_PAIRED_CARDS;
    *spectrum = (Spectrum){.unchanging_surplus = tally->unchanging_surplus,
                           .card_count = tally->card_count,
                           .set_count = set_count,
                           .lane_width = is_paired ? WORD_BITS / 2 : WORD_BITS,
                           .transform.lane_bits = ROW_WORD_BITS + is_paired,
                           .lane_ones = is_paired ? 0x10001 : 1};
    take_terms(&spectrum->transform, tally);
    spectrum->transform.row_bits = choose_row_bits(spectrum);
    /* Aligned by hand, with one row to spare, since Windows has no aligned_alloc. */
    spectrum->storage =
        calloc(1 + MAX_LANES + ((size_t)1 << spectrum->transform.row_bits), sizeof(Row));
    if (!spectrum->storage) {
        spectrum_destroy(spectrum);
        return NULL;
    }
    size_t padding = -(uintptr_t)spectrum->storage % sizeof(Row);
    spectrum->transform.signs = (Row *)((char *)spectrum->storage + padding);
    spectrum->transform.rows = spectrum->transform.signs + MAX_LANES;
    write_signs(spectrum);
    return spectrum;
}

void spectrum_destroy(Spectrum *spectrum)
{
    if (spectrum) {
        free(spectrum->transform.terms);
        free(spectrum->storage);
        free(spectrum);
    }
}

uint32_t spectrum_block_size(const Spectrum *spectrum)
{
    int bits = spectrum->transform.lane_bits + spectrum->transform.row_bits;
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
    uint32_t lane = offset & ((1U << spectrum->transform.lane_bits) - 1);
    uint32_t word =
        spectrum->transform.rows[offset >> spectrum->transform.lane_bits].words[lane % ROW_WORDS];
    uint32_t value =
        word >> lane_shift(spectrum, lane) & UINT32_MAX >> (WORD_BITS - spectrum->lane_width);
    return (int)(((uint32_t)spectrum->card_count + bias(spectrum) - value) / 2);
}

bool spectrum_compute(Spectrum *spectrum, uint32_t block, int bound)
{
    spectrum->bound = bound;
    uint32_t offset =
        (bias(spectrum) + (uint32_t)spectrum->unchanging_surplus) * spectrum->lane_ones;
    uint32_t seen =
        transform_block(&spectrum->transform, block * spectrum_block_size(spectrum), offset);
    return (seen & spectrum->lane_ones << (spectrum->lane_width - 1)) != 0;
}

bool spectrum_improve(Spectrum *spectrum, uint32_t block, int *length, uint32_t *choice)
{
    if (!spectrum_compute(spectrum, block, *length)) {
        return false;
    }
    uint32_t size = spectrum_block_size(spectrum);
    int least = *length;
    uint32_t best = 0;
    for (uint32_t offset = 0; offset < size; offset++) {
        int found = spectrum_length(spectrum, offset);
        if (found < least) {
            least = found;
            best = offset;
        }
    }
    bool is_shorter = least < *length;
    if (is_shorter) {
        *length = least;
        *choice = block * size + best;
    }
    return is_shorter;
}
