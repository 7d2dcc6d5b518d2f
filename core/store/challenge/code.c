/* Challenge codes: a set-up as bits, five to a symbol, and then a check symbol.
 *
 * One description of the layout serves both ways: each `pass_` function writes its value to the
 * bits, or reads it from them, and returns it. */
#include "challenge.h"

#include "base/setups.h"
#include "stock.h"

#include <string.h>

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum { SYMBOL_BITS = 5, GROUP_SIZE = 4, MAX_SYMBOLS = CODE_SIZE * GROUP_SIZE / (GROUP_SIZE + 1) };
enum { GAME_BITS = 2, SHORT_SEED_BITS = 25, LONG_SEED_BITS = 64, PIECE_BITS = 3, NUMBER_BITS = 24 };
enum { SECOND = 1000, USUAL_CARD_TIME = 10 * SECOND };

typedef struct {
    bool reading;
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
        if (!bits->reading) {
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

static bool pass_table(Bits *bits, char table[PARLOUR_TABLE_TEXT_SIZE])
{
    StockItem items[PARLOUR_TABLE_ITEMS] = {0};
    if (!bits->reading && !stock_read_table(table, items)) {
        return false;
    }
    bool is_own = false;
    for (int i = 0; i < PARLOUR_TABLE_ITEMS; i++) {
        is_own |= items[i].colour != i || items[i].shape != i;
    }
    is_own = pass_flag(bits, is_own);
    for (int i = 0; i < PARLOUR_TABLE_ITEMS; i++) {
        StockItem *stock = &items[i];
        stock->colour = is_own ? (int)pass_bits(bits, (uint64_t)stock->colour, PIECE_BITS) : i;
        stock->shape = is_own ? (int)pass_bits(bits, (uint64_t)stock->shape, PIECE_BITS) : i;
    }
    stock_write_table(items, table);
    return true;
}

static bool pass_deck(Bits *bits, ParlourSetup *setup)
{
    int fives_short = (PARLOUR_FULL_DECK - setup->deck_size) / PARLOUR_TABLE_ITEMS;
    setup->deck = (ParlourDeck)pass_number(bits, (int)setup->deck);
    setup->deck_size = PARLOUR_FULL_DECK - PARLOUR_TABLE_ITEMS * pass_number(bits, fives_short);
    setup->card_time_limit = pass_time(bits, setup->card_time_limit, USUAL_CARD_TIME);
    return pass_table(bits, setup->table);
}

static bool pass_setup(Bits *bits, ParlourSetup *setup)
{
    bool is_later_layout = pass_flag(bits, false);
    setup->game = (ParlourGame)pass_bits(bits, setup->game, GAME_BITS);
    bool is_long = pass_flag(bits, setup->seed >= CODE_SHORT_SEEDS);
    setup->seed = pass_bits(bits, setup->seed, is_long ? LONG_SEED_BITS : SHORT_SEED_BITS);
    setup->target = pass_number(bits, setup->target - 1) + 1;
    if (setup->game != PARLOUR_BLITZ) {
        setup->par = pass_number(bits, setup->par);
        setup->puzzle_time_limit = pass_time(bits, setup->puzzle_time_limit, 0);
    }
    if (setup_plays(setup, PARLOUR_EUREKA)) {
        setup->tube_set = (ParlourTubeSet)pass_number(bits, (int)setup->tube_set);
        setup->strict = pass_flag(bits, setup->strict);
    }
    if (setup_plays(setup, PARLOUR_DRESSAGE)) {
        setup->rows = pass_number(bits, setup->rows - 1) + 1;
        setup->columns = pass_number(bits, setup->columns - 1) + 1;
        setup->scrambled = pass_flag(bits, setup->scrambled);
    }
    return !is_later_layout && (!setup_plays(setup, PARLOUR_BLITZ) || pass_deck(bits, setup));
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

/* Completes the set-up too. */
static bool encode(ParlourSetup *setup, Bits *bits)
{
    *bits = (Bits){.reading = false};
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
        if (i > 0 && i % GROUP_SIZE == 0) {
            *code++ = '-';
        }
        *code++ = alphabet[bits.symbols[i]];
    }
    *code = '\0';
    return true;
}

static bool read_symbols(const char *text, Bits *bits)
{
    for (; *text != '\0'; text++) {
        if (strchr("- \t\r\n", *text)) {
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

bool code_read(const char *text, ParlourSetup *setup)
{
    Bits typed = {.reading = true};
    Bits proper;
    ParlourSetup read = {0};
    /* Writing it again checks the length and the padding along with the check symbol. */
    bool is_code = read_symbols(text, &typed) && pass_setup(&typed, &read) &&
                   encode(&read, &proper) && proper.count == typed.count &&
                   memcmp(proper.symbols, typed.symbols, sizeof typed.symbols) == 0;
    if (is_code) {
        *setup = read;
    }
    return is_code;
}
