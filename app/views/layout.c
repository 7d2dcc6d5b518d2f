#include "views/layout.h"

#include "views/view.h"

enum {
    HEADER_HEIGHT = 52,
    BAR_HEIGHT = 50,
    SIDE_WIDTH = 296,
    CLOCK_WIDTH = 170,
    CORNER_WIDTH = 132,
    TITLE_WIDTH = 330,
    PANEL_GAP = 12,
    TABLE_SEAT_HEIGHT = 132,
};

#define CARD_ASPECT (360.0F / 260)
#define TABLE_ASPECT 3.5F

Box layout_cut_header(Box *panel)
{
    bool roomy = panel->height >= 300;
    float padding = roomy ? 12.0F : panel->height >= 100 ? 8.0F : 4.0F;
    *panel = box_inset(*panel, roomy ? 16 : 10, padding);
    return cut_top(panel, roomy ? 42 : fminf(panel->height, 26), roomy ? SMALL_GAP : padding / 2);
}

static int rows_for(int count, int columns)
{
    return (count + columns - 1) / columns;
}

/* The grid that gives boards of this shape the most room, with its last row centred. */
static void place_panels(Layout *layout, Box area, int count, float aspect)
{
    int columns = 1;
    float best = 0;
    for (int tried = 1; tried <= count; tried++) {
        Box board = box_cell(area, tried, rows_for(count, tried), 0, PANEL_GAP);
        layout_cut_header(&board);
        float size = board.width < 200 ? 0 : box_fit(board, aspect).height;
        if (size > best + 1) {
            best = size;
            columns = tried;
        }
    }
    int rows = rows_for(count, columns);
    for (int seat = 0; seat < count; seat++) {
        Box panel = box_cell(area, columns, rows, seat, PANEL_GAP);
        int missing = seat / columns == rows - 1 ? rows * columns - count : 0;
        layout->panels[seat] = box_moved(panel, (float)missing * (panel.width + PANEL_GAP) / 2, 0);
    }
}

static void place_race(Layout *layout, Box area, const ParlourSetup *setup, const View *view)
{
    if (view->shows_challenge_in_races) {
        float height = clamp(area.height * (setup->seat_count <= 4 ? 0.29F : 0.215F), 100, 220);
        Box strip = cut_top(&area, height, PANEL_GAP);
        layout->challenge = box_centred(strip, fminf(height * 1.7F, 330), height);
        layout->clock.x = layout->challenge.x + layout->challenge.width + GAP;
        layout->clock.y = box_centre(strip).y - HEADER_HEIGHT / 2.0F;
    } else {
        cut_top(&area, HEADER_HEIGHT, PANEL_GAP);
    }
    place_panels(layout, area, setup->seat_count, view->board_aspect(setup));
}

static void place_single(Layout *layout, Box area, const ParlourSetup *setup, SoloExtras extras)
{
    cut_top(&area, HEADER_HEIGHT, PANEL_GAP);
    Box side = cut_left(&area, SIDE_WIDTH, GAP);
    if (extras.best_run) {
        layout->best_run = cut_right(&area, area.width * 0.33F, GAP);
    }
    layout->arena = area;
    layout->challenge = cut_top(&side, setup->seat_count > 5 ? 180 : SIDE_WIDTH / CARD_ASPECT, GAP);
    if (!setup->turns) {
        layout->figures = cut_top(&side, 88, GAP);
        layout->tools = extras.tools ? cut_top(&side, 128, GAP) : (Box){0};
        layout->progress = side;
        return;
    }
    side.height = fminf(side.height, 76 * (float)setup->seat_count);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        layout->panels[seat] = box_cell(side, 1, setup->seat_count, seat, 6);
    }
}

/* The card stands over the table, with the seats in a column on either side of it. */
static void place_table(Layout *layout, Box area, const ParlourSetup *setup, SoloExtras extras)
{
    float table_height = fminf(area.width / TABLE_ASPECT, area.height * 0.47F);
    layout->table = box_fit(cut_bottom(&area, table_height, SMALL_GAP), TABLE_ASPECT);
    float card_height = fminf(area.height - 26, area.width * 0.37F / CARD_ASPECT);
    Box middle = box_centred(area, card_height * CARD_ASPECT, card_height + 26);
    layout->challenge = cut_top(&middle, card_height, GAP);
    layout->clock = cut_top(&middle, 12, 0);
    cut_top(&area, HEADER_HEIGHT, SMALL_GAP);
    float flank = fminf((area.width - middle.width) / 2 - MARGIN, 400);
    Box flanks[] = {cut_left(&area, flank, 0), cut_right(&area, flank, 0)};
    if (setup->seat_count == 1) {
        layout->figures = box_centred(flanks[0], flank, 104);
        *(extras.best_run ? &layout->best_run : &layout->progress) =
            box_centred(flanks[1], flank, 104);
        return;
    }
    int rows = rows_for(setup->seat_count, 2);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        Box column = box_centred(
            flanks[seat / rows], flank,
            fminf(area.height, (setup->turns ? 84.0F : (float)TABLE_SEAT_HEIGHT) * (float)rows));
        layout->panels[seat] = box_cell(column, 1, rows, seat % rows, 6);
    }
}

/* The header, which lies over the top of what is left of `area`, and the bar. */
static Layout place_edges(Box *area)
{
    *area = box_inset(*area, MARGIN, GAP);
    Layout layout = {.bar = cut_bottom(area, BAR_HEIGHT, SMALL_GAP + 2)};
    Box header = {area->x, area->y, area->width, HEADER_HEIGHT};
    layout.clock = box_centred(header, CLOCK_WIDTH, HEADER_HEIGHT);
    layout.title = cut_left(&header, fminf(TITLE_WIDTH, header.width * 0.3F), 0);
    layout.corner = box_centred(cut_right(&header, CORNER_WIDTH, 0), CORNER_WIDTH, 44);
    return layout;
}

Layout layout_own_seat(Box area, ParlourGame game, int seat)
{
    const View *view = view_of(game);
    Layout layout = place_edges(&area);
    cut_top(&area, HEADER_HEIGHT, PANEL_GAP);
    if (view->draw_table) {
        float height = fminf(area.width / TABLE_ASPECT, area.height * 0.45F);
        layout.table = box_fit(cut_bottom(&area, height, PANEL_GAP), TABLE_ASPECT);
        Box panel = area.height > area.width / 2 ? cut_top(&area, TABLE_SEAT_HEIGHT, PANEL_GAP)
                                                 : cut_left(&area, area.width / 3, PANEL_GAP);
        layout.panels[seat] = box_centred(panel, panel.width, TABLE_SEAT_HEIGHT);
        layout.challenge = box_fit(area, CARD_ASPECT);
        return layout;
    }
    if (view->shows_challenge_in_races) {
        Box strip = area.height > area.width ? cut_top(&area, area.height * 0.3F, PANEL_GAP)
                                             : cut_left(&area, area.width * 0.3F, PANEL_GAP);
        layout.challenge = box_fit(strip, CARD_ASPECT);
    }
    layout.panels[seat] = area;
    return layout;
}

Layout layout_match(Box area, const ParlourSetup *setup, ParlourGame game, SoloExtras extras)
{
    const View *view = view_of(game);
    Layout layout = place_edges(&area);
    if (view->draw_table) {
        place_table(&layout, area, setup, extras);
    } else if (setup->seat_count == 1 || setup->turns) {
        place_single(&layout, area, setup, extras);
    } else {
        place_race(&layout, area, setup, view);
    }
    return layout;
}

bool layout_is_readable(const ParlourSetup *setup)
{
    bool readable = true;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const View *view = view_of(game);
        bool is_played = game_includes(setup->game, game);
        if (is_played && view->is_readable && setup->seat_count > 1 && !setup->turns) {
            Box board =
                layout_match((Box){0, 0, 1280, 720}, setup, game, (SoloExtras){0}).panels[0];
            layout_cut_header(&board);
            readable &= view->is_readable(board, setup);
        }
    }
    return readable;
}
