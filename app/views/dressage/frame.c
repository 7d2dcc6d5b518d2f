#include "views/dressage/frame.h"

#include "base/translate.h"
#include "views/dressage/cards.h"

#define COLOUR_BAIZE 0xFF123F33U

enum { RIM = 3 };

static void draw_bars(Ui *ui, const Viewport *viewport, float border)
{
    Box window = viewport->window;
    Box part = viewport_part_shown(viewport);
    float width = fmaxf(border * 0.36F, 5);
    float away = border * 0.6F - width / 2;
    const Box bars[] = {
        {window.x + part.x * window.width, window.y + window.height + away,
         part.width * window.width, width},
        {window.x + window.width + away, window.y + part.y * window.height, width,
         part.height * window.height},
    };
    for (size_t i = 0; i < SDL_arraysize(bars); i++) {
        canvas_fill(ui->canvas, box_inset(bars[i], -1.5F, -1.5F), width, COLOUR_INK);
        canvas_fill(ui->canvas, bars[i], width, COLOUR_PAPER);
    }
}

void frame_draw(Ui *ui, const Viewport *viewport, float border, Colour paint)
{
    Box frame = box_inset(viewport->window, -border, -border);
    float radius = border * 1.3F;
    canvas_fill(ui->canvas, box_moved(frame, border / 4, border / 2), radius, COLOUR_SHADOW);
    canvas_fill(ui->canvas, frame, radius, COLOUR_INK);
    canvas_fill(ui->canvas, box_inset(frame, RIM, RIM), radius - RIM, paint);
    canvas_fill(ui->canvas, box_inset(frame, border * 0.72F, border * 0.72F), radius / 2,
                COLOUR_BAIZE);
    if (viewport_is_zoomed(viewport)) {
        draw_bars(ui, viewport, border);
    }
}

ButtonSpec frame_zoom_button(const Viewport *viewport, ZoomButton button)
{
    const ButtonSpec specs[ZOOM_BUTTONS] = {
        {"zoom.in", _("Zoom in"), "zoom-in", .shortcuts = SHORTCUT(INTENT_ZOOM_IN)},
        {"zoom.out", _("Zoom out"), "zoom-out", .shortcuts = SHORTCUT(INTENT_ZOOM_OUT)},
        {"zoom.whole", _("Whole board"), "whole", .shortcuts = 0},
    };
    ButtonSpec spec = specs[button];
    spec.icon_only = spec.is_key = true;
    spec.disabled =
        button == ZOOM_IN ? !viewport_can_zoom_in(viewport) : !viewport_is_zoomed(viewport);
    return spec;
}

void frame_draw_map(Ui *ui, Box box, const Viewport *viewport, const ParlourGrid *grid)
{
    Canvas *canvas = ui->canvas;
    int rows = viewport->rows;
    int columns = viewport->columns;
    canvas_fill(canvas, box, 2 * RIM, COLOUR_INK);
    Box map = box_fit(box_inset(box, RIM, RIM), (float)columns / (float)rows);
    map = box_centred(map, fmaxf(map.width, RIM), fmaxf(map.height, RIM));
    canvas_fill(canvas, map, 0, COLOUR_BACK);
    for (int card = 1; card <= rows * columns; card++) {
        if (parlour_grid_is_up(grid, card)) {
            SDL_Rect cell = canvas_edges(canvas, box_cell(map, columns, rows, card - 1, 0));
            float pixel = viewport->pixel;
            canvas_chip(canvas,
                        (Box){(float)cell.x * pixel, (float)cell.y * pixel, (float)cell.w * pixel,
                              (float)cell.h * pixel},
                        0, 0, COLOUR_PARCHMENT);
        }
    }
    Box part = viewport_part_shown(viewport);
    Box shown = {map.x + part.x * map.width, map.y + part.y * map.height, part.width * map.width,
                 part.height * map.height};
    Box band = {map.x, shown.y, map.width, shown.height};
    Box above = cut_top(&map, shown.y - map.y, shown.height);
    Box before = cut_left(&band, shown.x - band.x, shown.width);
    const Box hidden[] = {above, map, before, band};
    for (size_t i = 0; i < SDL_arraysize(hidden); i++) {
        canvas_fill(canvas, hidden[i], 0, colour_faded(COLOUR_INK, 0.55F));
    }
    canvas_outline(canvas, box_inset(shown, -2, -2), 2, 2, COLOUR_GOLD);
}

Box frame_clip(Ui *ui, const Viewport *viewport)
{
    bool is_larger = viewport->grid.width > viewport->whole.width;
    return is_larger ? canvas_clip(ui->canvas, viewport->window) : ui->canvas->clip;
}
