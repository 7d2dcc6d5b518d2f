/* Card Dressage without words: one card is turned, and its neighbours follow. */
#include "base/translate.h"
#include "views/dressage/cards.h"
#include "views/dressage/menus.h"

enum { SIDE = 3 };

/* The card that wins each step's deal. Only it and its neighbours lie face down. */
static const int answers[FILM_STEPS] = {5, 1};

static int distance_between(int card, int other)
{
    return SDL_abs((card - 1) / SIDE - (other - 1) / SIDE) +
           SDL_abs((card - 1) % SIDE - (other - 1) % SIDE);
}

static void draw_card(Ui *ui, Box place, int distance, float part)
{
    float start = distance == 0 ? 0.35F : 0.7F;
    float turned = distance > 1 ? 1 : smooth_step(part, start, start + 0.25F);
    ui->canvas->squeeze = fabsf(1 - 2 * turned);
    ui->canvas->squeeze_x = box_centre(place).x;
    cards_draw_one(ui, place, turned > 0.5F);
    ui->canvas->squeeze = 1;
}

static void draw_arrow(Ui *ui, Box from, Box to, float part)
{
    Point start = box_centre(from);
    Point end = box_centre(to);
    Point centre = point_mix(start, end, mix(0.3F, 0.7F, part));
    float size = from.width * 0.5F;
    canvas_chip(ui->canvas, box_around(centre, size, size), size, 0, COLOUR_INK);
    canvas_sprite(ui->canvas, (Sprite){.name = "icon-arrow",
                                       .box = box_around(centre, size * 0.8F, size * 0.8F),
                                       .tint = COLOUR_GOLD,
                                       .angle = atan2f(end.x - start.x, start.y - end.y)});
}

static void draw(Ui *ui, Box box, FilmFrame frame)
{

    Box goal = cut_left(&box, box.width * 0.38F, 0);
    Box room = cut_right(&box, goal.width, 0);
    cards_draw_picture(ui, box_inset(goal, goal.width / 8, 0), "---\n---\n---", 0);
    ui_icon(ui, box_inset(box, box.width / 4, 0), frame.part < 1 ? "help" : "equals",
            frame.part < 1 ? COLOUR_MUTED : COLOUR_GOOD);

    Box grid = cards_snap_grid(ui->canvas, cards_fit_grid(room, SIDE, SIDE), SIDE, SIDE);
    Box answer = cards_place(grid, SIDE, SIDE, answers[frame.step]);
    for (int card = 1; card <= SIDE * SIDE; card++) {
        draw_card(ui, cards_place(grid, SIDE, SIDE, card),
                  distance_between(card, answers[frame.step]), frame.part);
    }
    for (int card = 1; card <= SIDE * SIDE && frame.part > 0.45F && frame.part < 0.9F; card++) {
        if (distance_between(card, answers[frame.step]) == 1) {
            draw_arrow(ui, answer, cards_place(grid, SIDE, SIDE, card),
                       smooth_step(frame.part, 0.45F, 0.75F));
        }
    }
    if (frame.part < 0.5F) {
        Point away = {grid.x + grid.width, grid.y + grid.height * 0.7F};
        cards_ring(ui, answer, 1.5F, COLOUR_GOLD);
        ui_pointing_hand(ui,
                         point_mix(away, box_centre(answer), smooth_step(frame.part, 0.05F, 0.3F)),
                         answer.width);
    }
}

const Film dressage_film = {
    .steps = {{"-#-\n###\n-#-", N_("Turn every card face up. A card takes its neighbours along.")},
              {"##-\n#--\n---", N_("A card in a corner has only two neighbours.")}},
    .aspect = 2.3F,
    .draw = draw,
};
