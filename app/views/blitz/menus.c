#include "views/blitz/menus.h"

#include "base/translate.h"
#include "views/blitz/items.h"
#include "views/words.h"

static const char *const decks[] = {N_("Mixed"), N_("Item shown"), N_("Item missing")};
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
};

static void draw_emblem(Ui *ui, Box box, float liveliness)
{
    static const struct {
        StockItem stock;
        float x, y, size, angle;
    } group[] = {{{0, 0}, -0.5F, 0.17F, 0.6F, -0.14F},
                 {{2, 2}, 0.52F, 0.14F, 0.68F, 0.14F},
                 {{4, 4}, 0, 0, 0.95F, 0}};
    box = box_fit(box, 1.55F);
    for (size_t i = 0; i < SDL_arraysize(group); i++) {
        Box place = box_centred(box, box.height * group[i].size, box.height * group[i].size);
        place = box_moved(place, group[i].x * box.height,
                          group[i].y * box.height - (group[i].x == 0 ? 10 * liveliness : 0));
        Sprite sprite = item_sprite(ui, group[i].stock, place, false);
        sprite.angle = group[i].angle * (1 + liveliness);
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
    return setup->deck == PARLOUR_MIXED_DECK
               ? cards
               : ui_format(ui, "%s · %s", cards, _(decks[setup->deck]));
}

static const char *describe_level(Ui *ui, const ParlourSetup *setup)
{
    return ui_format(ui, "%s · %s", _(decks[setup->deck]),
                     words_duration(ui, setup->card_time_limit));
}

const GameMenus blitz_menus = {
    .draw_emblem = draw_emblem,
    .draw_preview = draw_preview,
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .describe_setup = describe_setup,
    .describe_level = describe_level,
};
