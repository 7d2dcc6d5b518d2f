#include "views/blitz/menus.h"

#include "base/translate.h"
#include "views/blitz/items.h"
#include "views/words.h"

static const char *const decks[] = {N_("Mixed"), N_("Item shown"), N_("Item missing")};
static const char *const variants[] = {N_("Classic"), N_("Say it")};
static const char *const tables[TEXT_SOURCES] = {N_("Classic"), N_("Your own"), N_("Shuffled")};

static const OptionControl controls[] = {
    {
        .key = "deck_size",
        .label = N_("Deck"),
        .id = "size",
        .stops = {10, 20, 30, 40, 50, PARLOUR_FULL_DECK},
        .format = words_cards,
    },
    {
        .key = "deck",
        .label = N_("Cards"),
        .explanation =
            N_("Ghost Blitz: cards that show the item to grab, cards that leave it out, or both."),
        .values = decks,
    },
    {
        .key = "card_time_limit",
        .label = N_("Card timer"),
        .id = "seconds",
        .stops = {2000, 3000, 4000, 5000, 7000, 10000, 15000, 20000, 30000},
    },
    {
        .key = "table",
        .label = N_("Table"),
        .explanation = N_("Ghost Blitz: which five items stand on the table."),
        .values = tables,
        .editor = &blitz_table_editor,
    },
    {
        .key = "say",
        .label = N_("Rules"),
        .explanation =
            N_("Ghost Blitz: with the book in the photo, say the answer instead of grabbing it."),
        .values = variants,
    },
};

/* The ghost swoops up, and the two beside it jump with fright. */
static void draw_emblem(Ui *ui, Box box, float liveliness)
{
    static const struct {
        StockItem stock;
        float x, size, start, stays_up;
    } group[] = {{{0, 0}, -0.36F, 0.42F, 0.3F, 0},
                 {{2, 2}, 0.38F, 0.46F, 0.45F, 0},
                 {{4, 4}, 0, 0.66F, 0, 0.2F}};
    float unit = fminf(box.height, box.width / 1.12F);
    for (size_t i = 0; i < SDL_arraysize(group); i++) {
        float part = smooth_step(liveliness, group[i].start, group[i].start + 0.55F);
        float hop = 4 * part * (1 - part);
        float size = group[i].size * unit;
        Point centre = {box_centre(box).x + group[i].x * unit,
                        box.y + box.height - size * 0.45F -
                            (0.14F * hop + group[i].stays_up * part) * unit};
        Sprite sprite = item_sprite(ui, group[i].stock, box_around(centre, size, size), false);
        sprite.angle = hop * (group[i].x * 0.8F - group[i].stays_up);
        canvas_sprite(ui->canvas, sprite);
    }
}

static void draw_preview(Ui *ui, Box box, const ParlourSetup *setup, const ParlourMatch *sample,
                         bool patterned)
{
    (void)sample;
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(setup->table, table);
    items_draw_group(ui, box, table, patterned);
}

static const char *describe_setup(Ui *ui, const ParlourSetup *setup)
{
    const char *cards = words_cards(ui, setup->deck_size);
    if (setup->deck != PARLOUR_MIXED_DECK) {
        cards = ui_format(ui, "%s · %s", cards, _(decks[setup->deck]));
    }
    return setup->say ? ui_format(ui, "%s · %s", cards, _(variants[true])) : cards;
}

static const char *describe_level(Ui *ui, const ParlourSetup *setup)
{
    return ui_format(ui, "%s · %s", _(decks[setup->deck]),
                     words_duration(ui, setup->card_time_limit));
}

static void draw_colours(Ui *ui, Box row, bool patterned)
{
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        Box cell = box_cell(row, PARLOUR_TABLE_ITEMS, 1, item, 4);
        canvas_sprite(ui->canvas, item_sprite(ui, (StockItem){item, item}, cell, patterned));
    }
}

const GameMenus blitz_menus = {
    .draw_colours = draw_colours,
    .has_table = true,
    .draw_emblem = draw_emblem,
    .draw_preview = draw_preview,
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .describe_setup = describe_setup,
    .describe_level = describe_level,
};
