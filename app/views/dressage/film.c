/* Card Dressage without words: one card is turned, and those that it takes along follow. */
#include "base/translate.h"
#include "views/dressage/cards.h"
#include "views/dressage/menus.h"
#include "views/dressage/patterns.h"

/* The smallest board on which the pattern shows whole, and does not meet itself. */
static int side_of(const ParlourSetup *setup)
{
    return setup->pattern == PARLOUR_PATTERN_KNIGHT                  ? 5
           : setup->wrap && setup->pattern != PARLOUR_PATTERN_RANDOM ? 4
                                                                     : 3;
}

/* The card that wins a step's deal: one in the middle, and then a corner. */
static int answer_of(int step, int side)
{
    return step == 0 ? (side - 1) / 2 * (side + 1) + 1 : 1;
}

/* Some of them reach over the edge, which shows only with wrap. */
static const char random_sets[] = "c8886816712212150a";

/* Only the answer, and what it takes along, lie face down. NULL when out of memory. */
static ParlourGrid *create_deal(int step, const ParlourSetup *setup)
{
    int side = side_of(setup);
    char text[PARLOUR_DEAL_TEXT_SIZE];
    SDL_snprintf(text, sizeof text, "%0*d %s %s %s", side * side, 0,
                 option_find("pattern")->words[setup->pattern],
                 setup->pattern == PARLOUR_PATTERN_RANDOM ? random_sets : "",
                 setup->wrap ? "wrap" : "");
    ParlourGrid *grid = NULL;
    if (parlour_grid_read(text, &grid, NULL, NULL) == PARLOUR_OK) {
        parlour_grid_turn(grid, answer_of(step, side), NULL);
    }
    return grid;
}

static void write_deal(int step, const ParlourSetup *match, ParlourSetup *setup,
                       char deal[PARLOUR_DEAL_TEXT_SIZE])
{
    (void)match;
    setup->rows = setup->columns = side_of(setup);
    ParlourGrid *grid = create_deal(step, setup);
    size_t length = parlour_grid_text(grid, deal, PARLOUR_DEAL_TEXT_SIZE);
    if (setup->pattern == PARLOUR_PATTERN_RANDOM) {
        SDL_snprintf(deal + length, PARLOUR_DEAL_TEXT_SIZE - length, "\n%s", random_sets);
    }
    parlour_grid_destroy(grid);
}

static void draw_card(Ui *ui, Box place, const ParlourGrid *grid, int card, float turned)
{
    turned = parlour_grid_is_up(grid, card) ? 1 : turned;
    ui->canvas->squeeze = fabsf(1 - 2 * turned);
    ui->canvas->squeeze_x = box_centre(place).x;
    patterns_draw_card(ui, place, grid, card, turned > 0.5F);
    ui->canvas->squeeze = 1;
}

/* On its way from a card to one that lies `way` from it. */
static void draw_arrow(Ui *ui, Box from, Point way, float part)
{
    float size = from.width * 0.5F;
    float length = hypotf(way.x, way.y);
    float along = mix(size * 0.7F, length - size * 0.7F, part) / length;
    Box box = box_moved(box_centred(from, size, size), way.x * along, way.y * along);
    canvas_chip(ui->canvas, box, size, 0, COLOUR_INK);
    canvas_sprite(ui->canvas, (Sprite){.name = "icon-arrow",
                                       .box = box_inset(box, size / 10, size / 10),
                                       .tint = COLOUR_GOLD,
                                       .angle = atan2f(way.x, -way.y)});
}

/* One that leaves by an edge comes in again at the other. */
static void draw_arrows(Ui *ui, const Viewport *viewport, const ParlourGrid *grid, int answer,
                        float part)
{
    int turned[PARLOUR_MAX_NEAR];
    int count = parlour_grid_list_turned(grid, answer, turned, PARLOUR_MAX_NEAR);
    for (int i = 1; i < count; i++) {
        SDL_Point step = patterns_step(grid, answer, turned[i]);
        Point way = {(float)step.x * viewport->grid.width / (float)viewport->columns,
                     (float)step.y * viewport->grid.height / (float)viewport->rows};
        Box from = part < 0.5F ? viewport_card(viewport, answer)
                               : box_moved(viewport_card(viewport, turned[i]), -way.x, -way.y);
        draw_arrow(ui, from, way, part);
    }
}

static void draw_board(Ui *ui, Box room, const ParlourGrid *grid, FilmFrame frame)
{
    int side = parlour_grid_rows(grid);
    int answer = answer_of(frame.step, side);
    Viewport viewport = {0};
    room = box_inset(room, 0, frame.setup->wrap ? SMALL_GAP : 0);
    viewport_place(&viewport, ui, cards_fit_grid(room, side, side), side, side);
    for (int card = 1; card <= side * side; card++) {
        float start = card == answer ? 0.35F : 0.7F;
        draw_card(ui, viewport_card(&viewport, card), grid, card,
                  smooth_step(frame.part, start, start + 0.25F));
    }
    if (frame.setup->wrap) {
        patterns_draw_wrap(ui, &viewport, GAP);
    }
    if (frame.part > 0.45F && frame.part < 0.9F) {
        draw_arrows(ui, &viewport, grid, answer, smooth_step(frame.part, 0.45F, 0.75F));
    }
    if (frame.part < 0.5F) {
        Box card = viewport_card(&viewport, answer);
        Point away = {viewport.grid.x + viewport.grid.width,
                      viewport.grid.y + viewport.grid.height * 0.7F};
        cards_ring(ui, card, 1.5F, COLOUR_GOLD);
        ui_pointing_hand(ui,
                         point_mix(away, box_centre(card), smooth_step(frame.part, 0.05F, 0.3F)),
                         card.width);
    }
}

static void draw(Ui *ui, Box box, FilmFrame frame)
{
    Box goal = cut_left(&box, box.width * 0.38F, 0);
    Box room = cut_right(&box, goal.width, 0);
    ui_icon(ui, box_inset(box, box.width / 4, 0), frame.part < 1 ? "help" : "equals",
            frame.part < 1 ? COLOUR_MUTED : COLOUR_GOOD);
    ParlourGrid *grid = create_deal(frame.step, frame.setup);
    if (grid) {
        draw_board(ui, room, grid, frame);
        /* The goal is this very board, answered. */
        parlour_grid_turn(grid, answer_of(frame.step, parlour_grid_rows(grid)), NULL);
        patterns_draw_picture(ui, box_inset(goal, 0, frame.setup->wrap ? SMALL_GAP : 0), grid, 0);
    }
    parlour_grid_destroy(grid);
}

static const char *describe_step(int step, const ParlourSetup *setup)
{
    if (setup->pattern == PARLOUR_PATTERN_RANDOM) {
        return step == 0
                   ? _("A card takes along those that its dots point to. Turn every card face up.")
                   : _("Each card has dots of its own, so other cards follow this one.");
    }
    return step == 0     ? _("Other cards follow now. Watch which, and turn every card face up.")
           : setup->wrap ? _("The edges join: what leaves on one side comes back on the other.")
                         : _("Fewer cards follow one in a corner.");
}

const Film dressage_film = {
    .steps = {{"-#-\n###\n-#-", N_("Turn every card face up. A card takes its neighbours along.")},
              {"##-\n#--\n---", N_("A card in a corner has only two neighbours.")}},
    .aspect = 2.3F,
    .draw = draw,
};

const Film dressage_patterns_film = {
    .write_deal = write_deal,
    .describe_step = describe_step,
    .aspect = 2.3F,
    .draw = draw,
};
