/* Draws the card: a snapshot of two items in a sepia corner of the cellar. */
#include "views/blitz/items.h"
#include "views/blitz/table.h"
#include "views/challenge_card.h"
#include "views/clock.h"

#define COLOUR_PHOTO_FLOOR 0xFFCDB98CU
#define COLOUR_PHOTO_PROP 0xFFCFBC92U
#define ITEM_SIZE 0.8F /* of the photo's height */

/* In parts of the photo: from its middle, and up from the floor. The second is in front. */
typedef struct {
    struct {
        float x, rise, angle;
    } items[PARLOUR_CARD_PICTURES];
    const char *prop;
    float prop_x;
} Scene;

/* No item hides more than an edge of the other, and the props are too faint to be taken for one. */
static const Scene scenes[] = {
    {{{-0.2F, 0.03F, 0.1F}, {0.2F, 0, -0.07F}}, "photo-window", 0},
    {{{-0.19F, 0.12F, -0.2F}, {0.2F, 0, 0}}, "photo-web", 0.38F},
    {{{-0.21F, 0.01F, 0}, {0.19F, 0.12F, 0.2F}}, "photo-window", -0.37F},
    {{{-0.23F, 0.05F, -0.1F}, {0.18F, 0, -0.12F}}, "photo-web", 0.38F},
};

static void draw_backdrop(Ui *ui, const Scene *scene, Box photo)
{
    float size = photo.height * 0.38F;
    Box prop = {box_centre(photo).x + scene->prop_x * photo.width - size / 2, photo.y, size, size};
    Box floor = photo;
    canvas_fill(ui->canvas, photo, 3, COLOUR_PHOTO);
    canvas_fill(ui->canvas, cut_bottom(&floor, photo.height * 0.22F, 0), 3, COLOUR_PHOTO_FLOOR);
    canvas_sprite(ui->canvas,
                  (Sprite){.name = scene->prop, .box = prop, .tint = COLOUR_PHOTO_PROP});
}

static void draw_scene(Stage *stage, const ParlourCard *card, Box photo, Box whole)
{
    Ui *ui = stage->ui;
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    /* By the heat, so that the scene says nothing of the answer. */
    const Scene *scene = &scenes[stage->state->heat_count % COUNT_OF(scenes)];
    float size = photo.height * ITEM_SIZE;
    float ground = photo.y + photo.height * 0.94F;
    const char *texts[PARLOUR_CARD_PICTURES];
    draw_backdrop(ui, scene, photo);
    for (int i = 0; i < PARLOUR_CARD_PICTURES; i++) {
        StockItem stock = {table[card->pictures[i].colour].colour,
                           table[card->pictures[i].shape].shape};
        Point foot = {box_centre(photo).x + scene->items[i].x * photo.width, ground};
        Box place = {foot.x - size / 2, foot.y - size - scene->items[i].rise * photo.height, size,
                     size};
        Sprite sprite = item_sprite(ui, stock, place, stage->patterns);
        sprite.angle = scene->items[i].angle;
        foot.y -= size / 20;
        canvas_sprite(ui->canvas, (Sprite){.name = "shadow",
                                           .box = box_around(foot, size * 0.9F, size * 0.225F),
                                           .tint = colour_faded(COLOUR_WHITE, 0.6F)});
        canvas_sprite(ui->canvas, sprite);
        texts[i] = item_text(ui, stock);
    }
    ui_add(ui, (Node){.id = "challenge",
                      .role = "card",
                      .box = whole,
                      .value = ui_format(ui, "%s,%s", texts[0], texts[1])});
}

/* Any of them may come next in any colour, and there is no time then to rasterise it. */
static void prepare_items(Stage *stage, Box photo)
{
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    Box place = {0, 0, photo.height * ITEM_SIZE, photo.height * ITEM_SIZE};
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        canvas_prepare_paints(stage->ui->canvas, item_sprite(stage->ui, table[item], place, false));
    }
}

void table_draw_photo(Stage *stage, Box box)
{
    float border = box.width / 26;
    Box photo = box_inset(box, border, border);
    Box timer = box_inset(cut_bottom(&photo, border * 0.75F, border * 0.6F), border / 3, 0);
    prepare_items(stage, photo);
    if (challenge_card_draw(stage, box, "photo-back")) {
        draw_scene(stage, parlour_match_card(stage->match), photo, box);
    }
    clock_draw_bar(stage, timer);
}
