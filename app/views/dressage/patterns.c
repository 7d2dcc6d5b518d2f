#include "views/dressage/patterns.h"

#include "base/translate.h"
#include "ui/widgets.h"
#include "views/dressage/cards.h"

enum { MIN_PICTURED_MIDDLE = 40, ARROWS_A_SIDE = 3 };

const char *const pattern_titles[PATTERN_KINDS] = {N_("Plus"), N_("Diagonal"), N_("Ring"),
                                                   N_("Knight"), N_("Random")};

bool patterns_is_classic(const ParlourSetup *setup)
{
    return setup->pattern == PARLOUR_PATTERN_PLUS && !setup->wrap;
}

static bool is_in_legend(ParlourPattern pattern, int across, int down)
{
    /* Each is the cards at certain distances, here squared. */
    int distance = across * across + down * down;
    switch (pattern) {
    case PARLOUR_PATTERN_PLUS:
        return distance == 1;
    case PARLOUR_PATTERN_DIAGONAL:
        return distance == 2;
    case PARLOUR_PATTERN_RING:
        return distance == 1 || distance == 2;
    case PARLOUR_PATTERN_KNIGHT:
        return distance == 5;
    default:
        return false;
    }
}

const char *patterns_explain(Ui *ui, const ParlourSetup *setup)
{
    static const char *const sentences[] = {
        [PARLOUR_PATTERN_PLUS] = N_("A card takes along its four neighbours."),
        [PARLOUR_PATTERN_DIAGONAL] = N_("A card takes along the four at its corners."),
        [PARLOUR_PATTERN_RING] = N_("A card takes along all eight round it."),
        [PARLOUR_PATTERN_KNIGHT] = N_("A card takes along those a knight’s move away."),
        [PARLOUR_PATTERN_RANDOM] = N_("A card takes along those that its dots point to."),
    };
    const char *sentence = _(sentences[setup->pattern]);
    return setup->wrap ? ui_format(ui, "%s %s", sentence, _("The edges join.")) : sentence;
}

void patterns_draw_legend(Ui *ui, Box box, ParlourPattern pattern)
{
    Canvas *canvas = ui->canvas;
    box = box_fit(box, 1);
    canvas_fill(canvas, box, box.width / 6, COLOUR_INK);
    box = box_inset(box, box.width / 10, box.width / 10);
    if (pattern == PARLOUR_PATTERN_RANDOM) {
        canvas_sprite(canvas, (Sprite){.name = "award-die", .box = box});
        return;
    }
    int reach = pattern == PARLOUR_PATTERN_KNIGHT ? 2 : 1;
    int side = 2 * reach + 1;
    box = cards_snap_grid(canvas, box, side, side);
    for (int i = 0; i < side * side; i++) {
        Box cell = box_cell(box, side, side, i, 0);
        Colour colour = i == side * side / 2 ? COLOUR_GOLD
                        : is_in_legend(pattern, i % side - reach, i / side - reach)
                            ? COLOUR_PAPER
                            : colour_faded(COLOUR_PAPER, 0.16F);
        canvas_chip(canvas, box_centred(cell, cell.width * 0.82F, cell.height * 0.82F),
                    cell.width / 6, 0, colour);
    }
}

static int offset_of(int from, int to, int length, bool wraps)
{
    int offset = to - from;
    return !wraps || 2 * SDL_abs(offset) <= length ? offset
           : offset > 0                            ? offset - length
                                                   : offset + length;
}

SDL_Point patterns_step(const ParlourGrid *grid, int from, int to)
{
    int columns = parlour_grid_columns(grid);
    bool wraps = parlour_grid_wraps(grid);
    return (SDL_Point){
        offset_of((from - 1) % columns, (to - 1) % columns, columns, wraps),
        offset_of((from - 1) / columns, (to - 1) / columns, parlour_grid_rows(grid), wraps)};
}

/* A dot toward each card that it takes along. */
static void draw_dots(Ui *ui, Box box, const ParlourGrid *grid, int card, Colour ink)
{
    int turned[PARLOUR_MAX_NEAR];
    int count = parlour_grid_list_turned(grid, card, turned, PARLOUR_MAX_NEAR);
    /* They keep off its edge, or they would mingle with the next card's. */
    bool is_small = box.width < MIN_PICTURED_MIDDLE;
    float size = canvas_whole(ui->canvas, box.width * (is_small ? 0.23F : 0.19F));
    Point reach = is_small ? (Point){size, size}
                           : (Point){canvas_whole(ui->canvas, box.width * 0.29F),
                                     canvas_whole(ui->canvas, box.height * 0.28F)};
    if (is_small) {
        canvas_chip(ui->canvas, box_centred(box, size, size), 0, 0, COLOUR_BRASS);
    }
    for (int i = 1; i < SDL_min(count, PARLOUR_MAX_NEAR); i++) {
        SDL_Point step = patterns_step(grid, card, turned[i]);
        canvas_chip(ui->canvas,
                    box_moved(box_centred(box, size, size), (float)step.x * reach.x,
                              (float)step.y * reach.y),
                    size, 0, ink);
    }
}

void patterns_draw_card(Ui *ui, Box box, const ParlourGrid *grid, int card, bool up)
{
    if (parlour_grid_pattern(grid) != PARLOUR_PATTERN_RANDOM) {
        cards_draw_one(ui, box, up);
        return;
    }
    Colour ink = up ? COLOUR_INK : COLOUR_WHITE;
    cards_draw_blank(ui, box, up);
    if (box.width >= MIN_PICTURED_MIDDLE) {
        cards_draw_one(ui, box_centred(box, box.width * 0.38F, box.width * 0.38F / CARD_ASPECT),
                       up);
    }
    draw_dots(ui, box, grid, card, ink);
}

void patterns_draw_reach(Ui *ui, const Viewport *viewport, const ParlourGrid *grid, int card,
                         Colour colour)
{
    int turned[PARLOUR_MAX_NEAR];
    int count = parlour_grid_list_turned(grid, card, turned, PARLOUR_MAX_NEAR);
    /* Neighbours that do not touch it have to be found, so theirs are bolder. */
    bool is_plain = parlour_grid_pattern(grid) == PARLOUR_PATTERN_PLUS && !parlour_grid_wraps(grid);
    for (int i = SDL_min(count, PARLOUR_MAX_NEAR); i-- > 0;) {
        cards_ring(ui, viewport_card(viewport, turned[i]),
                   i == 0     ? 1.8F
                   : is_plain ? 0.55F
                              : 1,
                   colour);
    }
}

void patterns_draw_wrap(Ui *ui, const Viewport *viewport, float border)
{
    static const float slack = 0.001F;
    Box part = viewport_part_shown(viewport);
    Box path = box_inset(viewport->window, -border * 0.6F, -border * 0.6F);
    float size = fmaxf(border * 1.15F, 17);
    /* Clockwise from the top. */
    const bool shows[] = {part.y<slack, part.x + part.width> 1 - slack,
                          part.y + part.height > 1 - slack, part.x < slack};
    for (int side = 0; side < 4; side++) {
        for (int i = 0; i < ARROWS_A_SIDE && shows[side]; i++) {
            float along = ((float)i + 0.5F) / ARROWS_A_SIDE;
            float beyond = side == 1 || side == 2 ? 1 : 0;
            Point at = {path.x + path.width * (side % 2 ? beyond : along),
                        path.y + path.height * (side % 2 ? along : beyond)};
            canvas_chip(ui->canvas, box_around(at, size, size), size, 0, COLOUR_INK);
            canvas_sprite(ui->canvas, (Sprite){.name = "icon-arrow",
                                               .box = box_around(at, size * 0.85F, size * 0.85F),
                                               .tint = COLOUR_GOLD,
                                               .angle = (float)side * HALF_TURN / 2});
        }
    }
}

void patterns_draw_picture(Ui *ui, Box room, const ParlourGrid *grid, int card)
{
    int rows = parlour_grid_rows(grid);
    int columns = parlour_grid_columns(grid);
    Viewport viewport = {0};
    viewport_place(&viewport, ui, cards_fit_grid(room, rows, columns), rows, columns);
    for (int each = 1; each <= rows * columns; each++) {
        patterns_draw_card(ui, viewport_card(&viewport, each), grid, each,
                           parlour_grid_is_up(grid, each));
    }
    patterns_draw_reach(ui, &viewport, grid, card, COLOUR_GOLD);
    if (parlour_grid_wraps(grid)) {
        patterns_draw_wrap(ui, &viewport, GAP);
    }
}
