/* The editor's board, and the controls beside it. */
#include "views/dressage/editor.h"

#include "base/translate.h"
#include "views/dressage/cards.h"
#include "views/dressage/frame.h"
#include "views/dressage/menus.h"
#include "views/dressage/patterns.h"

enum { PANEL_WIDTH = 440, PANEL_ROWS = 5, ROW_HEIGHT = 66, LABEL_WIDTH = 104, TOOL_SIZE = 50 };

static void draw_cards(Ui *ui, const BoardEditor *editor, const ParlourGrid *grid)
{
    const Viewport *viewport = &editor->viewport;
    Box outer_clip = frame_clip(ui, viewport);
    for (int card = 1; card <= viewport->rows * viewport->columns; card++) {
        Box shown = viewport_card_shown(viewport, card);
        bool up = parlour_grid_is_up(grid, card);
        ui_add(ui, (Node){.id = ui_format(ui, "card%d", card),
                          .role = "card",
                          .box = shown,
                          .value = up ? "up" : "down"});
        if (shown.width > 0) {
            patterns_draw_card(ui, viewport_card(viewport, card), grid, card, up);
        }
    }
    int chosen =
        editor_has_focus(ui) ? editor->cursor : viewport_card_at(viewport, editor->pointer);
    if (chosen > 0) {
        cards_ring(ui, viewport_card(viewport, chosen), 1.8F, COLOUR_POINTED);
    }
    ui->canvas->clip = outer_clip;
}

static void build_zoom(Ui *ui, Box column, BoardEditor *editor, const ParlourGrid *grid)
{
    Viewport *viewport = &editor->viewport;
    for (ZoomButton button = 0; button < ZOOM_BUTTONS; button++) {
        Box box = cut_top(&column, TOOL_SIZE, SMALL_GAP);
        ButtonSpec spec = frame_zoom_button(viewport, button);
        if (ui_button(ui, box, spec)) {
            viewport_press(viewport, button, editor_has_focus(ui) ? editor->cursor : 0);
        }
        if (button == ZOOM_WHOLE && !spec.disabled) {
            frame_draw_map(ui, box, viewport, grid);
        }
    }
}

static void build_board(Ui *ui, Box room, BoardEditor *editor, const ParlourGrid *grid)
{
    int rows = parlour_grid_rows(grid);
    int columns = parlour_grid_columns(grid);
    float border = cards_border(room);
    Viewport *viewport = &editor->viewport;
    cut_right(&room, TOOL_SIZE, SMALL_GAP);
    viewport_place(viewport, ui, viewport_fit(box_inset(room, border, border), rows, columns), rows,
                   columns);
    Box frame = box_inset(viewport->window, -border, -border);
    frame_draw(ui, viewport, border, COLOUR_FRAME);
    if (parlour_grid_wraps(grid)) {
        patterns_draw_wrap(ui, viewport, border);
    }
    ui_control(ui, (Node){.id = "board", .role = "board", .box = frame}, border * 1.3F);
    draw_cards(ui, editor, grid);
    if (viewport->can_zoom) {
        build_zoom(ui, (Box){frame.x + frame.width + SMALL_GAP, frame.y, TOOL_SIZE, frame.height},
                   editor, grid);
    }
}

/* The next row's room for its control, after `label` unless that is NULL. */
static Box take_row(Ui *ui, Box *rest, const char *label)
{
    Box row = box_inset(cut_top(rest, ROW_HEIGHT, 0), 0, (ROW_HEIGHT - CONTROL_HEIGHT) / 2.0F);
    if (label) {
        ui_label(ui, cut_left(&row, LABEL_WIDTH, SMALL_GAP), to_left(STYLE_BODY), label);
    }
    return row;
}

static void build_size(Ui *ui, Box *rest, ParlourSetup *setup)
{
    int most = patterns_is_classic(setup) ? PARLOUR_MAX_BOARD_SIDE : PARLOUR_MAX_PATTERN_SIDE;
    int rows = ui_stepper(ui, "rows", take_row(ui, rest, _("Rows")),
                          ui_format(ui, "%d", setup->rows), (Range){setup->rows, 1, most});
    int columns = ui_stepper(ui, "columns", take_row(ui, rest, _("Columns")),
                             ui_format(ui, "%d", setup->columns), (Range){setup->columns, 1, most});
    editor_resize(setup, rows, columns);
}

static void build_pattern(Ui *ui, Box *rest, ParlourSetup *setup)
{
    if (SDL_max(setup->rows, setup->columns) > PARLOUR_MAX_PATTERN_SIDE) {
        ui_label(ui, cut_top(rest, 2 * ROW_HEIGHT, 0), wrapped(STYLE_NOTE),
                 ui_format(ui, _("Other patterns and wrap go up to %d × %d."),
                           PARLOUR_MAX_PATTERN_SIDE, PARLOUR_MAX_PATTERN_SIDE));
        return;
    }
    Box row = take_row(ui, rest, _("Pattern"));
    patterns_draw_legend(ui, cut_right(&row, row.height, SMALL_GAP), setup->pattern);
    editor_set_pattern(
        setup, (ParlourPattern)ui_stepper(ui, "pattern", row, _(pattern_titles[setup->pattern]),
                                          (Range){(int)setup->pattern, 0, PATTERN_KINDS - 1}));
    editor_set_wrap(setup, ui_toggle(ui, "wrap", take_row(ui, rest, NULL),
                                     _("Wrap round the edges"), setup->wrap));
}

static void build_panel(Ui *ui, Box panel, ParlourSetup *setup)
{
    panel = box_centred(panel, panel.width, PANEL_ROWS * ROW_HEIGHT + 2 * MARGIN);
    ui_panel(ui, panel);
    Box rest = box_inset(panel, MARGIN, MARGIN);
    build_size(ui, &rest, setup);
    build_pattern(ui, &rest, setup);
    Box row = take_row(ui, &rest, NULL);
    const ButtonSpec buttons[] = {{.id = "all-down", .label = _("All face down")},
                                  {.id = "all-up", .label = _("All face up")}};
    for (int up = 0; up < COUNT_OF(buttons); up++) {
        if (ui_button(ui, box_cell(row, COUNT_OF(buttons), 1, up, SMALL_GAP), buttons[up])) {
            editor_lay_all(setup, up);
        }
    }
}

static void build(Ui *ui, Box box, ParlourSetup *setup, void *state, bool patterned)
{
    (void)patterned;
    BoardEditor *editor = state;
    if (editor->viewport.rows != setup->rows || editor->viewport.columns != setup->columns) {
        *editor = (BoardEditor){.cursor = 1};
    }
    editor_repeat(ui, editor, setup);
    box = box_centred(box, fminf(box.width, box.height * 1.3F + PANEL_WIDTH), box.height);
    Box panel = cut_right(&box, PANEL_WIDTH, GAP);
    ParlourGrid *grid;
    if (parlour_grid_read(setup->puzzle, &grid, NULL, NULL) == PARLOUR_OK) {
        build_board(ui, box, editor, grid);
        parlour_grid_destroy(grid);
    }
    build_panel(ui, panel, setup);
}

const PuzzleEditor dressage_editor = {
    .first = "00000/00000/00000/00000/00000",
    .instruction = N_("Click or drag to lay single cards. A toy's lit light is a card face down."),
    .state_size = sizeof(BoardEditor),
    .build = build,
    .handle = editor_handle,
};
