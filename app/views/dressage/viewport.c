#include "views/dressage/viewport.h"

#include "views/dressage/cards.h"

/* A window that can zoom is this much larger than the whole grid, where there is the room. */
#define ELBOW_ROOM 1.25F
#define GLIDE_RATE 18.0F
#define BUTTON_STEP 2.0F

enum {
    ORDINARY_SIDE = 7, /* no longer than this, a board is never zoomed */
    EASY_CELL = 48,    /* nor with cells as wide as this */
    WIDEST_CELL = 88,
    SMALLEST_WINDOW = 200,
    FEWEST_ACROSS = 3, /* cards in the window */
    UPRIGHT_CELL = 32, /* by this width, square cards have their own shape again */
    CARDS_ROUND = 2,   /* as far as a knight reaches */
};

bool viewport_is_needed(Box room, int rows, int columns)
{
    return SDL_max(rows, columns) > ORDINARY_SIDE &&
           cards_fit_grid(room, rows, columns).width < (float)(columns * EASY_CELL);
}

Box viewport_fit(Box room, int rows, int columns)
{
    Box whole = cards_fit_grid(room, rows, columns);
    if (!viewport_is_needed(room, rows, columns)) {
        return whole;
    }
    return box_centred(room, fminf(room.width, fmaxf(whole.width * ELBOW_ROOM, SMALLEST_WINDOW)),
                       fminf(room.height, fmaxf(whole.height * ELBOW_ROOM, SMALLEST_WINDOW)));
}

static float most_magnified(const Viewport *viewport)
{
    float across = fminf(viewport->window.width, viewport->window.height * CARD_ASPECT);
    float widest = fminf(WIDEST_CELL, across / FEWEST_ACROSS);
    return viewport->can_zoom ? fmaxf(widest * (float)viewport->columns / viewport->whole.width, 1)
                              : 1;
}

bool viewport_is_zoomed(const Viewport *viewport)
{
    return viewport->magnified > 1;
}

bool viewport_can_zoom_in(const Viewport *viewport)
{
    return fmaxf(viewport->magnified, 1) < most_magnified(viewport);
}

/* Along one axis: the grid leaves no gap in the window, or else lies in its middle. */
static float start_of(float centre, float length, float window_start, float window_length)
{
    float spare = window_length - length;
    return window_start +
           (spare > 0 ? spare / 2 : clamp(window_length / 2 - centre * length, spare, 0));
}

/* The grid once it has come to rest, with cells of whole pixels. */
static Box destination(const Viewport *viewport)
{
    if (!viewport_is_zoomed(viewport)) {
        return viewport->whole;
    }
    float pixel = viewport->pixel;
    float least = viewport->whole.width / (float)viewport->columns;
    float width = roundf(least * viewport->magnified / pixel) * pixel;
    float shape = mix(viewport->whole.height / (float)viewport->rows / least, 1 / CARD_ASPECT,
                      smooth_step(width, least, fmaxf(least + 1, UPRIGHT_CELL)));
    Box grid = {.width = width * (float)viewport->columns,
                .height = roundf(width * shape / pixel) * pixel * (float)viewport->rows};
    Box window = viewport->window;
    grid.x = start_of(viewport->centre.x, grid.width, window.x, window.width);
    grid.y = start_of(viewport->centre.y, grid.height, window.y, window.height);
    return grid;
}

static Point part_at(Box grid, Point point)
{
    return (Point){(point.x - grid.x) / grid.width, (point.y - grid.y) / grid.height};
}

/* Has this part of the grid come to lie at `point`. */
static void pin(Viewport *viewport, Point part, Point point)
{
    Box grid = destination(viewport);
    Point middle = box_centre(viewport->window);
    viewport->centre = (Point){part.x + (middle.x - point.x) / grid.width,
                               part.y + (middle.y - point.y) / grid.height};
}

void viewport_place(Viewport *viewport, Ui *ui, Box window, int rows, int columns)
{
    Box whole = cards_snap_grid(ui->canvas, cards_fit_grid(window, rows, columns), rows, columns);
    bool is_same_grid = rows == viewport->rows && columns == viewport->columns;
    bool has_moved = !is_same_grid || whole.x != viewport->whole.x ||
                     whole.y != viewport->whole.y || whole.width != viewport->whole.width;
    viewport->rows = rows;
    viewport->columns = columns;
    viewport->can_zoom = viewport_is_needed(window, rows, columns) && whole.width > 0;
    viewport->window = viewport->can_zoom ? window : whole;
    viewport->whole = whole;
    viewport->pixel = 1 / ui->canvas->scale;
    viewport->magnified = is_same_grid ? fminf(viewport->magnified, most_magnified(viewport)) : 0;

    Box goal = destination(viewport);
    Box *grid = &viewport->grid;
    *grid = has_moved ? goal : *grid;
    ui_approach(ui, &grid->x, goal.x, GLIDE_RATE, viewport->pixel);
    ui_approach(ui, &grid->y, goal.y, GLIDE_RATE, viewport->pixel);
    ui_approach(ui, &grid->width, goal.width, GLIDE_RATE, viewport->pixel);
    ui_approach(ui, &grid->height, goal.height, GLIDE_RATE, viewport->pixel);
}

int viewport_card_at(const Viewport *viewport, Point point)
{
    if (!box_holds(viewport->window, point) || !box_holds(viewport->grid, point)) {
        return 0;
    }
    Point part = part_at(viewport->grid, point);
    int column = SDL_min((int)(part.x * (float)viewport->columns), viewport->columns - 1);
    int row = SDL_min((int)(part.y * (float)viewport->rows), viewport->rows - 1);
    return row * viewport->columns + column + 1;
}

Box viewport_card(const Viewport *viewport, int card)
{
    return cards_place(viewport->grid, viewport->rows, viewport->columns, card);
}

Box viewport_card_shown(const Viewport *viewport, int card)
{
    Box shown = box_intersection(viewport_card(viewport, card), viewport->window);
    return shown.width > 0 && shown.height > 0 ? shown : (Box){0};
}

Box viewport_part_shown(const Viewport *viewport)
{
    Box shown = box_intersection(viewport->grid, viewport->window);
    Point corner = part_at(viewport->grid, (Point){shown.x, shown.y});
    return (Box){corner.x, corner.y, shown.width / viewport->grid.width,
                 shown.height / viewport->grid.height};
}

static void move(Viewport *viewport, float factor, Point from, Point to)
{
    if (viewport->can_zoom) {
        Point part = part_at(destination(viewport), from);
        viewport->magnified =
            clamp(fmaxf(viewport->magnified, 1) * factor, 1, most_magnified(viewport));
        pin(viewport, part, to);
    }
}

void viewport_zoom(Viewport *viewport, float factor, Point about)
{
    move(viewport, factor, about, about);
}

void viewport_press(Viewport *viewport, ZoomButton button, int card)
{
    if (button == ZOOM_WHOLE) {
        viewport_show_whole(viewport);
        return;
    }
    viewport_zoom(viewport, button == ZOOM_IN ? BUTTON_STEP : 1 / BUTTON_STEP,
                  box_centre(card > 0 ? viewport_card(viewport, card) : viewport->window));
    if (card > 0) {
        viewport_reveal(viewport, card);
    }
}

void viewport_drag(Viewport *viewport, float factor, Point from, Point to)
{
    move(viewport, factor, from, to);
    viewport->grid = destination(viewport);
}

void viewport_show_whole(Viewport *viewport)
{
    viewport->magnified = 0;
}

void viewport_reveal(Viewport *viewport, int card)
{
    if (!viewport_is_zoomed(viewport)) {
        return;
    }
    Box grid = destination(viewport);
    Box cell = box_cell(grid, viewport->columns, viewport->rows, card - 1, 0);
    Box window = viewport->window;
    Box inner = box_inset(window, fminf(cell.width * (CARDS_ROUND + 0.5F), window.width / 2),
                          fminf(cell.height * (CARDS_ROUND + 0.5F), window.height / 2));
    Point at = box_centre(cell);
    pin(viewport, part_at(grid, at),
        (Point){clamp(at.x, inner.x, inner.x + inner.width),
                clamp(at.y, inner.y, inner.y + inner.height)});
}
