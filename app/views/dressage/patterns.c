#include "views/dressage/patterns.h"

#include "base/translate.h"
#include "ui/widgets.h"
#include "views/dressage/cards.h"

enum { MIN_PICTURED_MIDDLE = 40, ARROWS_A_SIDE = 3 };

Neighbourhood patterns_of_grid(const ParlourGrid *grid)
{
    return (Neighbourhood){parlour_grid_pattern(grid), parlour_grid_wraps(grid)};
}

bool patterns_is_classic(Neighbourhood neighbourhood)
{
    return neighbourhood.pattern == PARLOUR_PATTERN_PLUS && !neighbourhood.wraps;
}

bool patterns_reaches(ParlourPattern pattern, int across, int down)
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

const char *patterns_explain(Ui *ui, Neighbourhood neighbourhood)
{
    static const char *const sentences[] = {
        [PARLOUR_PATTERN_PLUS] = N_("A card takes along its four neighbours."),
        [PARLOUR_PATTERN_DIAGONAL] = N_("A card takes along the four at its corners."),
        [PARLOUR_PATTERN_RING] = N_("A card takes along all eight round it."),
        [PARLOUR_PATTERN_KNIGHT] = N_("A card takes along those a knight’s move away."),
        [PARLOUR_PATTERN_RANDOM] = N_("A card takes along those that its dots point to."),
    };
    const char *sentence = _(sentences[neighbourhood.pattern]);
    return neighbourhood.wraps ? ui_format(ui, "%s %s", sentence, _("The edges join.")) : sentence;
}

void patterns_draw_legend(Ui *ui, Box box, ParlourPattern pattern)
{
    Canvas *canvas = ui->canvas;
    box = box_fit(box, 1);
    canvas_fill(canvas, box, box.width / 6, COLOUR_INK);
    box = box_inset(box, box.width / 10, box.width / 10);
    if (pattern == PARLOUR_PATTERN_RANDOM) {
        ui_icon(ui, box_inset(box, 3, 3), "shuffle", COLOUR_PAPER);
        return;
    }
    int reach = pattern == PARLOUR_PATTERN_KNIGHT ? 2 : 1;
    int side = 2 * reach + 1;
    box = cards_snap_grid(canvas, box, side, side);
    for (int i = 0; i < side * side; i++) {
        Box cell = box_cell(box, side, side, i, 0);
        Colour colour = i == side * side / 2 ? COLOUR_GOLD
                        : patterns_reaches(pattern, i % side - reach, i / side - reach)
                            ? COLOUR_PAPER
                            : colour_faded(COLOUR_PAPER, 0.16F);
        canvas_chip(canvas, box_centred(cell, cell.width * 0.82F, cell.height * 0.82F),
                    cell.width / 6, 0, colour);
    }
}

/* From one row or column to another, the short way round where the edges join. */
static int offset_of(int from, int to, int length, bool wraps)
{
    int offset = to - from;
    return !wraps || 2 * SDL_abs(offset) <= length ? offset
           : offset > 0                            ? offset - length
                                                   : offset + length;
}

/* A dot toward each of the eight that it turns. Returns whether it turns any further off too. */
static bool draw_dots(Ui *ui, Box box, const ParlourGrid *grid, int card, Colour ink)
{
    int turned[PARLOUR_MAX_NEAR];
    int count = parlour_grid_list_turned(grid, card, turned, PARLOUR_MAX_NEAR);
    int columns = parlour_grid_columns(grid);
    bool wraps = parlour_grid_wraps(grid);
    bool reaches_far = count > PARLOUR_MAX_NEAR;
    float size = box.width * (box.width < MIN_PICTURED_MIDDLE ? 0.25F : 0.19F);
    Point step = {canvas_whole(ui->canvas, box.width * 0.45F - size / 2),
                  canvas_whole(ui->canvas, (box.height - box.width * 0.1F - size) / 2)};
    for (int i = 0; i < SDL_min(count, PARLOUR_MAX_NEAR); i++) {
        int across = offset_of((card - 1) % columns, (turned[i] - 1) % columns, columns, wraps);
        int down = offset_of((card - 1) / columns, (turned[i] - 1) / columns,
                             parlour_grid_rows(grid), wraps);
        if (SDL_abs(across) > 1 || SDL_abs(down) > 1) {
            reaches_far = true;
        } else if (turned[i] != card) {
            canvas_chip(ui->canvas,
                        box_moved(box_centred(box, size, size), (float)across * step.x,
                                  (float)down * step.y),
                        size, 0, ink);
        }
    }
    return reaches_far;
}

void patterns_draw_card(Ui *ui, Box box, const ParlourGrid *grid, int card, bool up)
{
    if (parlour_grid_pattern(grid) != PARLOUR_PATTERN_RANDOM) {
        cards_draw_one(ui, box, up);
        return;
    }
    Colour ink = up ? COLOUR_INK : COLOUR_WHITE;
    Box middle = box_centred(box, box.width * 0.5F, box.width * 0.5F);
    cards_draw_blank(ui, box, up);
    if (draw_dots(ui, box, grid, card, ink)) {
        ui_icon(ui, middle, "plus", ink);
    } else if (box.width >= MIN_PICTURED_MIDDLE) {
        cards_draw_one(ui, box_centred(box, middle.width, middle.width / CARD_ASPECT), up);
    } else {
        canvas_chip(ui->canvas, box_centred(box, box.width / 4, box.width / 4), box.width / 20, 0,
                    colour_faded(ink, 0.35F));
    }
}

void patterns_draw_wrap(Ui *ui, const Viewport *viewport, float border)
{
    static const float slack = 0.001F;
    Box part = viewport_part_shown(viewport);
    Box path = box_inset(viewport->window, -border * 0.6F, -border * 0.6F);
    float size = fmaxf(border * 1.15F, 15);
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
