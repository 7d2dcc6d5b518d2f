#include "pieces.h"

#include "base/random.h"
#include "base/text.h"

#include <string.h>

/* Far from the streams that a match draws from the same seed. */
#define TABLE_STREAM (UINT64_C(1) << 60)

const char *const piece_colours[] = {"red",   "blue", "green",  "gray",
                                     "white", "pink", "yellow", "purple"};
const char *const piece_shapes[] = {"chair", "book",     "bottle", "mouse",
                                    "ghost", "flamingo", "key",    "hat"};

void pieces_write(const Piece pieces[PARLOUR_TABLE_ITEMS], char table[PARLOUR_TABLE_TEXT_SIZE])
{
    Writer writer = writer_start(table, PARLOUR_TABLE_TEXT_SIZE);
    for (int i = 0; i < PARLOUR_TABLE_ITEMS; i++) {
        writer_print(&writer, "%s%s %s", i > 0 ? "," : "", piece_colours[pieces[i].colour],
                     piece_shapes[pieces[i].shape]);
    }
}

static bool find(const char *name, const char *const *names, int count, int *place)
{
    for (*place = 0; *place < count; ++*place) {
        if (strcmp(name, names[*place]) == 0) {
            return true;
        }
    }
    return false;
}

bool pieces_read(const char *table, Piece pieces[PARLOUR_TABLE_ITEMS])
{
    ParlourTable read;
    bool known = parlour_table_read(table, &read, NULL) == PARLOUR_OK;
    for (int i = 0; i < PARLOUR_TABLE_ITEMS && known; i++) {
        known = find(read.items[i].colour, piece_colours, PIECE_COLOURS, &pieces[i].colour) &&
                find(read.items[i].shape, piece_shapes, PIECE_SHAPES, &pieces[i].shape);
    }
    return known;
}

void pieces_shuffle(uint64_t seed, Piece pieces[PARLOUR_TABLE_ITEMS])
{
    int colours[PIECE_COLOURS] = {0, 1, 2, 3, 4, 5, 6, 7};
    int shapes[PIECE_SHAPES] = {0, 1, 2, 3, 4, 5, 6, 7};
    Random random = random_stream(seed, TABLE_STREAM);
    random_shuffle(&random, colours, PIECE_COLOURS, sizeof *colours);
    random_shuffle(&random, shapes, PIECE_SHAPES, sizeof *shapes);
    for (int i = 0; i < PARLOUR_TABLE_ITEMS; i++) {
        pieces[i] = (Piece){colours[i], shapes[i]};
    }
}
