/* Ghost Blitz without words: lines from the photo find the item to grab, or rule the others out. */
#include "base/translate.h"
#include "views/blitz/items.h"
#include "views/blitz/menus.h"

#define HAND_COMES 0.8F

enum { MAX_LINKS = 4 };

/* From one of the photo's pictures to an item on the classic table. */
typedef struct {
    int picture;
    int item;
    bool is_colour; /* they have that in common, and not their shape */
} Link;

/* No photo has the book, which Say it has a rule of its own for. */
static const struct {
    StockItem pictures[PARLOUR_CARD_PICTURES];
    Link links[MAX_LINKS];
    int link_count;
    int answer;
} scenes[FILM_STEPS] = {
    {{{2, 2}, {1, 0}}, {{0, 2, false}}, 1, 2},
    {{{1, 4}, {3, 0}}, {{0, 4, false}, {0, 1, true}, {1, 0, false}, {1, 3, true}}, 4, 2},
};

/* A copy of the picture, or a dab of its colour, flies to the item that it shares that with. */
static void draw_link(Ui *ui, StockItem stock, Link link, Box from, Box to, float part,
                      bool patterned)
{
    Point above = {box_centre(to).x, to.y - to.height * 0.3F};
    Point centre = point_mix(box_centre(from), above, smooth_step(part, 0, 0.7F));
    Box box = box_around(centre, to.width * 0.62F, to.width * 0.62F);
    canvas_chip(ui->canvas, box_inset(box, -5, -5), box.width, 0, COLOUR_INK);
    canvas_chip(ui->canvas, box_inset(box, -2, -2), box.width, 0,
                link.is_colour ? item_colour(stock) : COLOUR_PHOTO);
    if (!link.is_colour) {
        canvas_sprite(ui->canvas, item_sprite(ui, stock, box_inset(box, 3, 3), patterned));
    }
}

static void draw(Ui *ui, Box box, FilmFrame frame)
{
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(PARLOUR_CLASSIC_TABLE, table);

    Box photo = cut_left(&box, box.width * 0.3F, box.width * 0.04F);
    Box pictures[PARLOUR_CARD_PICTURES];
    items_draw_photo(ui, box_fit(photo, 1.45F), scenes[frame.step].pictures, frame.patterned,
                     pictures);
    Box row = cut_bottom(&box, box.width / PARLOUR_TABLE_ITEMS, 0);
    Box items[PARLOUR_TABLE_ITEMS];
    for (int item = 0; item < PARLOUR_TABLE_ITEMS; item++) {
        items[item] = box_fit(box_cell(row, PARLOUR_TABLE_ITEMS, 1, item, 4), 1);
        canvas_sprite(ui->canvas, item_sprite(ui, table[item], items[item], frame.patterned));
    }
    for (int i = 0; i < scenes[frame.step].link_count; i++) {
        Link link = scenes[frame.step].links[i];
        float flown =
            (frame.part - 0.05F) / (HAND_COMES - 0.05F) * (float)scenes[frame.step].link_count -
            (float)i;
        Box item = items[link.item];
        if (flown > 0) {
            draw_link(ui, scenes[frame.step].pictures[link.picture], link, pictures[link.picture],
                      item, flown, frame.patterned);
        }
        if (link.item != scenes[frame.step].answer) {
            ui_mark(ui, item, false, 0.55F * smooth_step(flown, 0.7F, 0.95F));
        }
    }
    Box answer = items[scenes[frame.step].answer];
    ui_mark(ui, box_moved(answer, answer.width * 0.36F, -answer.width * 0.2F), true,
            0.45F * smooth_step(frame.part, HAND_COMES - 0.1F, HAND_COMES));
    if (frame.part > HAND_COMES) {
        Point tip = box_centre(answer);
        tip.y += answer.height * 0.3F * (1 - smooth_step(frame.part, HAND_COMES, 1));
        ui_pointing_hand(ui, tip, answer.width * 0.7F);
    }
}

const Film blitz_film = {
    .steps = {{"green bottle,blue chair",
               N_("Is an item on the photo in its own colour? Grab it.")},
              {"blue ghost,gray chair",
               N_("If not, grab the one whose shape and colour are both missing.")}},
    .aspect = 3.7F,
    .draw = draw,
};
