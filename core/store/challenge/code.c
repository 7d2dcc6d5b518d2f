/* Challenge codes: a set-up as bits, five to a symbol, and then a check symbol.
 *
 * One description of the layout serves both ways: each `pass_` function writes its value to the
 * bits, or reads it from them, and returns it. */
#include "challenge/code.h"

#include "replay/replay.h"
#include "seating.h"

#include <string.h>

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum { SYMBOL_BITS = 5, MAX_SYMBOLS = CODE_SIZE * CODE_GROUP_SIZE / (CODE_GROUP_SIZE + 1) };
enum { GAME_BITS = 2, SHORT_SEED_BITS = 25, LONG_SEED_BITS = 64, NUMBER_BITS = 24 };
enum { SECOND = 1000 };

typedef struct {
    bool reading;
    bool overflowed;
    int position; /* in bits */
    int count;
    unsigned char symbols[MAX_SYMBOLS];
} Bits;

/* The highest bit first. Past the end there are only zeros. */
static uint64_t pass_bits(Bits *bits, uint64_t value, int width)
{
    uint64_t passed = 0;
    for (int bit = width - 1; bit >= 0; bit--, bits->position++) {
        int index = bits->position / SYMBOL_BITS;
        int shift = SYMBOL_BITS - 1 - bits->position % SYMBOL_BITS;
        bits->overflowed |= index >= MAX_SYMBOLS - 1; /* the last is for the check */
        if (!bits->reading && !bits->overflowed) {
            bits->symbols[index] |= (unsigned char)((value >> bit & 1) << shift);
            bits->count = index + 1;
        }
        passed = passed << 1 | (index < bits->count && bits->symbols[index] >> shift & 1);
    }
    return passed;
}

static bool pass_flag(Bits *bits, bool flag)
{
    return pass_bits(bits, flag, 1);
}

/* Exponential Golomb coding, in which small numbers are short. */
static int pass_number(Bits *bits, int number)
{
    unsigned successor = (unsigned)number + 1;
    int width = 0;
    while (width < NUMBER_BITS && !pass_flag(bits, successor >> width == 1)) {
        width++;
    }
    return (1 << width | (int)pass_bits(bits, successor, width)) - 1;
}

static int pass_time(Bits *bits, int time, int usual)
{
    if (!pass_flag(bits, time != usual)) {
        return usual;
    }
    int unit = pass_flag(bits, time % SECOND == 0) ? SECOND : 1;
    int64_t passed = (int64_t)unit * pass_number(bits, time / unit);
    return passed <= PARLOUR_MAX_TIME_LIMIT ? (int)passed : -1;
}

/* Counts in the option's steps from one end of its range. */
static int pass_steps(Bits *bits, const Option *option, int value)
{
    int origin = option->counts_down ? option->most : option->least;
    int step = (option->step > 0 ? option->step : 1) * (option->counts_down ? -1 : 1);
    int64_t passed = origin + (int64_t)step * pass_number(bits, (value - origin) / step);
    return passed >= option->least && passed <= option_most(option) ? (int)passed : -1;
}

static bool pass_text(Bits *bits, const OptionText *form, char *text)
{
    uint64_t usual = 0;
    uint64_t packed = 0;
    if (!form->pack(form->usual, &usual) || (!bits->reading && !form->pack(text, &packed))) {
        return false;
    }
    bool is_own = pass_flag(bits, packed != usual);
    form->unpack(is_own ? pass_bits(bits, packed, form->code_bits) : usual, text);
    return true;
}

static bool pass_option(Bits *bits, const Option *option, ParlourSetup *setup)
{
    if (option->kind == OPTION_TEXT) {
        return pass_text(bits, option->text, option_text_field(option, setup));
    }
    int value = option_get(option, setup);
    option_set(option, setup,
               option->kind == OPTION_SWITCH ? pass_flag(bits, value)
               : option->kind == OPTION_TIME ? pass_time(bits, value, option->usual)
                                             : pass_steps(bits, option, value));
    return true;
}

/* How many options, from the first, a version of the replay format has. */
static int count_options(const OptionList *options, int version)
{
    int count = 0;
    while (count < options->count && options->items[count]->since_version <= version) {
        count++;
    }
    return count;
}

/* The first layout holds what version 1 of the replay format does. The second holds any game, and
 * says which version's options follow. */
static bool pass_setup(Bits *bits, ParlourSetup *setup)
{
    int version = bits->reading ? 0 : setup_version(setup);
    bool is_second_layout = pass_flag(bits, version > 1);
    version = is_second_layout ? pass_number(bits, version - 2) + 2 : 1;
    int game = is_second_layout ? pass_number(bits, (int)setup->game)
                                : (int)pass_bits(bits, setup->game, GAME_BITS);
    if (game > LAST_GAME) {
        return false;
    }
    setup->game = (ParlourGame)game;
    bool is_long = pass_flag(bits, setup->seed >= CODE_SHORT_SEEDS);
    setup->seed = pass_bits(bits, setup->seed, is_long ? LONG_SEED_BITS : SHORT_SEED_BITS);
    OptionList options = options_of(setup->game);
    bool passed = true;
    for (int i = 0; i < count_options(&options, version) && passed; i++) {
        passed = options.items[i]->goes_with_seats || pass_option(bits, options.items[i], setup);
    }
    return passed && !bits->overflowed;
}

/* A CRC by x^5 + x^2 + 1, which notices any one wrong symbol and any two neighbours swapped. */
static unsigned char check_symbol(const Bits *bits)
{
    enum { POLYNOMIAL = 0x25, START = 0x1F };
    unsigned remainder = START;
    for (int i = 0; i < bits->count; i++) {
        remainder ^= bits->symbols[i];
        for (int bit = 0; bit < SYMBOL_BITS; bit++) {
            remainder <<= 1;
            remainder ^= remainder >> SYMBOL_BITS ? POLYNOMIAL : 0;
        }
    }
    return (unsigned char)remainder;
}

/* Completes the set-up too, and takes off it what would make its seats count. */
static bool encode(ParlourSetup *setup, Bits *bits)
{
    *bits = (Bits){.reading = false};
    setup->evens_out = false;
    if (setup_takes_bids(setup)) {
        setup->seat_count = MIN_RACE_SEATS;
    }
    memset(setup->seats, 0, sizeof setup->seats);
    if (parlour_setup_complete(setup, NULL) != PARLOUR_OK || !pass_setup(bits, setup)) {
        return false;
    }
    bits->symbols[bits->count] = check_symbol(bits);
    bits->count++;
    return true;
}

bool code_write(const ParlourSetup *setup, char code[CODE_SIZE])
{
    ParlourSetup complete = *setup;
    Bits bits;
    if (!encode(&complete, &bits)) {
        return false;
    }
    for (int i = 0; i < bits.count; i++) {
        if (i > 0 && i % CODE_GROUP_SIZE == 0) {
            *code++ = '-';
        }
        *code++ = alphabet[bits.symbols[i]];
    }
    *code = '\0';
    return true;
}

static bool read_symbols(const char *text, size_t length, Bits *bits)
{
    for (const char *end = text + length; text < end; text++) {
        if (!strchr(CODE_CHARACTERS, *text)) {
            continue;
        }
        int upper = *text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text;
        int meant = upper == 'O' ? '0' : upper == 'I' || upper == 'L' ? '1' : upper;
        const char *symbol = strchr(alphabet, meant);
        if (!symbol || bits->count == MAX_SYMBOLS) {
            return false;
        }
        bits->symbols[bits->count++] = (unsigned char)(symbol - alphabet);
    }
    return true;
}

bool code_read_exactly(const char *text, size_t length, ParlourSetup *setup)
{
    Bits typed = {.reading = true};
    Bits proper;
    ParlourSetup read = {0};
    /* Writing it again checks the length and the padding along with the check symbol. */
    bool is_code = read_symbols(text, length, &typed) && pass_setup(&typed, &read) &&
                   encode(&read, &proper) && proper.count == typed.count &&
                   memcmp(proper.symbols, typed.symbols, sizeof typed.symbols) == 0;
    if (is_code) {
        *setup = read;
    }
    return is_code;
}
