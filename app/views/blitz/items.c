#include "views/blitz/items.h"

#include "base/translate.h"
#include "gfx/tiles.h"
#include "ui/widgets.h"

#include <string.h>

/* In the order of stock_colours. */
static const struct {
    Colour paint;
    Pattern pattern;
    const char *forms;
    const char *nothing;
} colours[STOCK_COLOURS] = {
    /* TRANSLATORS: For each colour, list every form that its adjective takes, with | between, in
     * the same order for all colours: "vert|verte". A shape then picks a form by its number. */
    {0xFFE5383B, PATTERN_SLANTS, N_("red"), N_("nothing red")},
    {0xFF2F7DE8, PATTERN_DOTS, N_("blue"), N_("nothing blue")},
    {0xFF2DBE6C, PATTERN_ZIGZAGS, N_("green"), N_("nothing green")},
    {0xFF868B99, PATTERN_CHECKS, N_("gray"), N_("nothing gray")},
    {0xFFFFFFFF, PATTERN_NONE, N_("white"), N_("nothing white")},
    {0xFFFF8AC6, PATTERN_BARS, N_("pink"), N_("nothing pink")},
    {0xFFFFD23F, PATTERN_GRID, N_("yellow"), N_("nothing yellow")},
    {0xFF8B4FE0, PATTERN_RINGS, N_("purple"), N_("nothing purple")},
};

/* In the order of stock_shapes. */
static const struct {
    const char *name;
    const char *definite;
    const char *none;
    const char *noun;
} shapes[STOCK_SHAPES] = {
    /* TRANSLATORS: {1} is the first form of a colour, {2} its second, and so on:
     * "la bouteille {2}". The names with "the" are the subject of a sentence. */
    {N_("{1} chair"), N_("the {1} chair"), N_("no chair"), N_("Chair")},
    {N_("{1} book"), N_("the {1} book"), N_("no book"), N_("Book")},
    {N_("{1} bottle"), N_("the {1} bottle"), N_("no bottle"), N_("Bottle")},
    {N_("{1} mouse"), N_("the {1} mouse"), N_("no mouse"), N_("Mouse")},
    {N_("{1} ghost"), N_("the {1} ghost"), N_("no ghost"), N_("Ghost")},
    {N_("{1} flamingo"), N_("the {1} flamingo"), N_("no flamingo"), N_("Flamingo")},
    {N_("{1} key"), N_("the {1} key"), N_("no key"), N_("Key")},
    {N_("{1} hat"), N_("the {1} hat"), N_("no hat"), N_("Hat")},
};

void items_of_table(const char *table, StockItem items[PARLOUR_TABLE_ITEMS])
{
    if (!stock_read_table(table, items)) {
        stock_read_table(PARLOUR_CLASSIC_TABLE, items);
    }
}

Colour item_colour(StockItem stock)
{
    return colours[stock.colour].paint;
}

Sprite item_sprite(Ui *ui, StockItem stock, Box box, bool patterned)
{
    return (Sprite){
        .name = ui_format(ui, "item-%s", stock_shapes[stock.shape]),
        .box = box_fit(box, 1),
        .paint = colours[stock.colour].paint,
        .pattern = patterned ? colours[stock.colour].pattern : PATTERN_NONE,
    };
}

void items_draw_group(Ui *ui, Box box, const StockItem items[PARLOUR_TABLE_ITEMS], bool patterned)
{
    /* Every other one stands behind on a crate, and is drawn first. */
    static const int order[PARLOUR_TABLE_ITEMS] = {1, 3, 0, 2, 4};
    float size = fminf(box.width / 3, box.height / 1.8F);
    float foot = box.y + box.height;
    Box crate = {box_centre(box).x - size * 1.15F, foot - size * 0.9F, size * 2.3F, size * 0.85F};
    canvas_tiles(ui->canvas, crate, (Tiling){"floorboards", 176, {crate.x, crate.y}},
                 &(Lighting){.top = 0xFF7A5230, .bottom = 0xFF3A2414});
    canvas_outline(ui->canvas, box_inset(crate, -2, -2), 5, 3, COLOUR_INK);
    for (int i = 0; i < PARLOUR_TABLE_ITEMS; i++) {
        int item = order[i];
        Point centre = {box_centre(box).x + (float)(item - 2) * size / 2,
                        foot - size * (item % 2 ? 1.3F : 0.43F)};
        canvas_sprite(ui->canvas,
                      item_sprite(ui, items[item], box_around(centre, size * 0.92F, size * 0.92F),
                                  patterned));
    }
}

void items_draw_photo(Ui *ui, Box photo, const StockItem pictures[PARLOUR_CARD_PICTURES],
                      bool patterned, Box places[PARLOUR_CARD_PICTURES])
{
    ui_paper(ui, photo, COLOUR_PAPER);
    canvas_fill(ui->canvas, box_inset(photo, 9, 9), SMALL_GAP, COLOUR_PHOTO);
    for (int i = 0; i < PARLOUR_CARD_PICTURES; i++) {
        places[i] =
            box_fit(box_cell(box_inset(photo, GAP, GAP), PARLOUR_CARD_PICTURES, 1, i, 0), 1);
        canvas_sprite(ui->canvas, item_sprite(ui, pictures[i], places[i], patterned));
    }
}

const char *item_text(Ui *ui, StockItem stock)
{
    return ui_format(ui, "%s %s", stock_colours[stock.colour], stock_shapes[stock.shape]);
}

static const char *with_colour(Ui *ui, const char *phrase, int colour)
{
    const char *slot = strchr(phrase, '{');
    if (!slot || slot[1] == '\0' || slot[2] != '}') {
        return phrase;
    }
    const char *form = _(colours[colour].forms);
    for (char number = '1'; number < slot[1] && strchr(form, '|'); number++) {
        form = strchr(form, '|') + 1;
    }
    return ui_format(ui, "%.*s%.*s%s", (int)(slot - phrase), phrase, (int)strcspn(form, "|"), form,
                     slot + 3);
}

const char *item_name(Ui *ui, StockItem stock)
{
    return with_colour(ui, _(shapes[stock.shape].name), stock.colour);
}

const char *item_noun(StockItem stock)
{
    return _(shapes[stock.shape].noun);
}

const char *item_definite_name(Ui *ui, StockItem stock)
{
    return with_colour(ui, _(shapes[stock.shape].definite), stock.colour);
}

const char *item_absence(Ui *ui, StockItem stock)
{
    /* TRANSLATORS: "no bottle" and "nothing green". */
    return ui_format(ui, _("%s and %s on the card"), _(shapes[stock.shape].none),
                     _(colours[stock.colour].nothing));
}
