#include "stock.h"

#include "base/random.h"
#include "base/text.h"

#include <string.h>

/* Far from the streams that a match draws from the same seed. */
#define TABLE_STREAM (UINT64_C(1) << 60)

const char *const stock_colours[] = {"red",   "blue", "green",  "gray",
                                     "white", "pink", "yellow", "purple"};
const char *const stock_shapes[] = {"chair", "book",     "bottle", "mouse",
                                    "ghost", "flamingo", "key",    "hat"};

void stock_write_table(const StockItem items[PARLOUR_TABLE_ITEMS],
                       char table[PARLOUR_TABLE_TEXT_SIZE])
{
    TextWriter writer = writer_start(table, PARLOUR_TABLE_TEXT_SIZE);
    for (int i = 0; i < PARLOUR_TABLE_ITEMS; i++) {
        writer_print(&writer, "%s%s %s", i > 0 ? "," : "", stock_colours[items[i].colour],
                     stock_shapes[items[i].shape]);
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

bool stock_read_table(const char *table, StockItem items[PARLOUR_TABLE_ITEMS])
{
    ParlourTable read;
    bool known = parlour_table_read(table, &read, NULL) == PARLOUR_OK;
    for (int i = 0; i < PARLOUR_TABLE_ITEMS && known; i++) {
        known = find(read.items[i].colour, stock_colours, STOCK_COLOURS, &items[i].colour) &&
                find(read.items[i].shape, stock_shapes, STOCK_SHAPES, &items[i].shape);
    }
    return known;
}

void stock_shuffle_table(uint64_t seed, StockItem items[PARLOUR_TABLE_ITEMS])
{
    int colours[STOCK_COLOURS] = {0, 1, 2, 3, 4, 5, 6, 7};
    int shapes[STOCK_SHAPES] = {0, 1, 2, 3, 4, 5, 6, 7};
    Random random = random_stream(seed, TABLE_STREAM);
    random_shuffle(&random, colours, STOCK_COLOURS, sizeof *colours);
    random_shuffle(&random, shapes, STOCK_SHAPES, sizeof *shapes);
    for (int i = 0; i < PARLOUR_TABLE_ITEMS; i++) {
        items[i] = (StockItem){colours[i], shapes[i]};
    }
}
