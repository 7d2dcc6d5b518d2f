/* Beside a board: the legend of its pattern, and the buttons that mark and zoom. */
#include "views/dressage/board.h"

#include "base/translate.h"
#include "views/dressage/cards.h"
#include "views/dressage/frame.h"

#include "views/words.h"

enum {
    LARGEST_TOOL = 50,
    SMALLEST_TOOL = 30,
    TOOL_GAP = 6,
    FEWEST_TO_MARK = 16, /* cards, for a race to spend room on the button */
};

typedef struct {
    bool legend, mark, zoom;
} Offer;

/* The same for every seat, so that all boards are of one size. */
static Offer offer_of(const Stage *stage, bool can_zoom)
{
    bool is_played = stage->session && !stage->is_practice && !stage->session->lineup.is_lesson;
    bool is_worth_marking =
        stage_is_single(stage) || stage->setup->rows * stage->setup->columns >= FEWEST_TO_MARK;
    return (Offer){.legend = !patterns_is_classic(stage->setup),
                   .mark = is_played && (is_worth_marking || can_zoom),
                   .zoom = is_played && can_zoom};
}

static int count_of(Offer offer)
{
    return offer.legend + offer.mark + (offer.zoom ? ZOOM_BUTTONS : 0);
}

static Box grid_in(const Stage *stage, Box room)
{
    float border = cards_border(room);
    return cards_fit_grid(box_inset(room, border, border), stage->setup->rows,
                          stage->setup->columns);
}

ToolStrip board_make_room_for_tools(const Stage *stage, Box *room)
{
    float border = cards_border(*room);
    /* Judged by the least that the tools can leave, since they are what lets it zoom. */
    Box least = box_inset(*room, border + LARGEST_TOOL / 2.0F, border + LARGEST_TOOL / 2.0F);
    bool may_zoom = viewport_is_needed(least, stage->setup->rows, stage->setup->columns);
    if (count_of(offer_of(stage, may_zoom)) == 0) {
        return (ToolStrip){0};
    }
    float size = clamp(fminf(room->width, room->height) / 6.5F, SMALLEST_TOOL, LARGEST_TOOL);
    Box beside = *room;
    Box lower = *room;
    cut_right(&beside, size, TOOL_GAP);
    (board_stands_on_plate(stage) ? cut_top : cut_bottom)(&lower, size, TOOL_GAP);
    bool is_column = grid_in(stage, beside).width >= grid_in(stage, lower).width;
    Box centred = box_inset(*room, size + TOOL_GAP, 0);
    bool stays_centred = grid_in(stage, centred).width >= grid_in(stage, beside).width;
    *room = !is_column ? lower : stays_centred ? centred : beside;
    return (ToolStrip){size, is_column};
}

/* What presses a tool for a seat that has no pointer, or NULL. */
static const char *buttons_of(Stage *stage, Device device, const Board *board, Tool tool)
{
    static const char *const of_pad[TOOL_COUNT] = {
        [TOOL_MARK] = "B", [TOOL_ZOOM_IN] = "RT", [TOOL_ZOOM_OUT] = "LT"};
    Tool zooms = viewport_can_zoom_in(&board->viewport) ? TOOL_ZOOM_IN : TOOL_ZOOM_OUT;
    if (device.kind != DEVICE_KEYS || (tool != TOOL_MARK && tool != zooms)) {
        return device.kind == DEVICE_PAD ? of_pad[tool] : NULL;
    }
    return board_name_chord(stage, device, tool == TOOL_MARK);
}

const char *board_name_chord(Stage *stage, Device device, bool marks)
{
    Ui *ui = stage->ui;
    return ui_format(ui, "%s+%s",
                     words_button(ui, stage->input, device, marks ? BUTTON_LEFT : BUTTON_UP),
                     words_button(ui, stage->input, device, marks ? BUTTON_RIGHT : BUTTON_DOWN));
}

static ButtonSpec spec_of(const Board *board, Tool tool)
{
    if (tool != TOOL_MARK) {
        return frame_zoom_button(&board->viewport, (ZoomButton)(tool - TOOL_ZOOM_IN));
    }
    return (ButtonSpec){"mark",
                        _("Mark cards"),
                        "flag",
                        board->is_marking ? LOOK_CHOSEN : LOOK_PLAIN,
                        .icon_only = true,
                        .is_key = true};
}

/* A seat that races with buttons is shown only what they can press, and where it is. */
static bool is_of_use(Stage *stage, Device device, const Board *board, Tool tool)
{
    return !device_has_buttons(device) || stage_is_single(stage) ||
           buttons_of(stage, device, board, tool) ||
           (tool == TOOL_WHOLE && viewport_is_zoomed(&board->viewport));
}

static void draw_tool(Stage *stage, int seat, const Board *board, Tool tool)
{
    Ui *ui = stage->ui;
    Box box = board->tools[tool];
    const ParlourGrid *grid = parlour_match_grid(stage->match, seat);
    ButtonSpec spec = spec_of(board, tool);

    spec.disabled |= !stage_can_play(stage, seat);
    ui_add(ui, (Node){.id = stage_id(stage, seat, spec.id),
                      .role = "button",
                      .box = box,
                      .value = spec.disabled              ? "disabled"
                               : spec.look == LOOK_CHOSEN ? "chosen"
                                                          : NULL,
                      .label = spec.label});
    ControlState control = {.hover = box_holds(box, board->pointer),
                            .press = board->pressed_tool == tool ? 1.0F : 0.0F};
    Device device = stage_device(stage, seat);
    const char *buttons = buttons_of(stage, device, board, tool);
    bool has_large_map = stage->layout.challenge.width > 0;
    if (tool == TOOL_WHOLE && !spec.disabled && grid && !has_large_map) {
        frame_draw_map(ui, box, &board->viewport, grid);
        canvas_outline(ui->canvas, box, box.width / 8, 2,
                       colour_faded(COLOUR_WHITE, control.hover));
    } else if (buttons) {
        Colour colour = spec.disabled ? colour_faded(COLOUR_MUTED, 0.55F) : COLOUR_TEXT;
        canvas_fill(ui->canvas, box, box.width / 6, COLOUR_INK);
        Box inside = box_inset(box, 2, 2);
        Box caption = cut_bottom(&inside, inside.height * 0.42F, 0);
        ui_icon(ui, box_inset(inside, 1, 1), spec.icon, colour);
        canvas_text(ui->canvas, caption,
                    in_colour(in_size(STYLE_STRONG, caption.height * 0.7F), colour), buttons);
    } else {
        ui_button_face(ui, box, spec, spec.disabled ? (ControlState){0} : control);
    }
}

static void draw_legend(Stage *stage, int seat, Box box)
{
    Ui *ui = stage->ui;
    patterns_draw_legend(ui, box, stage->setup->pattern);
    ui_add(ui, (Node){.id = stage_id(stage, seat, "pattern"),
                      .role = "picture",
                      .box = box,
                      .value = ui_format(ui, "%s%s",
                                         option_find("pattern")->words[stage->setup->pattern],
                                         stage->setup->wrap ? ",wrap" : "")});
}

static Box place_strip(const Stage *stage, ToolStrip strip, Box frame, float length)
{
    if (strip.is_column) {
        float overhang =
            fmaxf(length - frame.height, 0) / (board_stands_on_plate(stage) ? 1.0F : 2.0F);
        return (Box){frame.x + frame.width + TOOL_GAP, frame.y - overhang, strip.size, length};
    }
    float top = board_stands_on_plate(stage) ? frame.y - TOOL_GAP - strip.size
                                             : frame.y + frame.height + TOOL_GAP;
    return (Box){box_centre(frame).x - length / 2, top, length, strip.size};
}

Box board_draw_tools(Stage *stage, int seat, ToolStrip strip, Box frame)
{
    Board *board = stage_seat_state(stage, seat);
    Offer offer = offer_of(stage, board->viewport.can_zoom);
    Device device = stage_device(stage, seat);
    bool is_played_here =
        device.kind != DEVICE_NONE && (device.kind != DEVICE_PHONE || stage->is_handheld);
    offer.mark &= is_played_here;
    offer.zoom &= is_played_here;
    SDL_zeroa(board->tools);
    int count = count_of(offer);
    if (count == 0 || strip.size == 0) {
        return (Box){0};
    }
    float length = (float)count * (strip.size + TOOL_GAP) - TOOL_GAP;
    Box all = place_strip(stage, strip, frame, length);
    Box rest = all;
    Box (*cut)(Box *, float, float) = strip.is_column ? cut_top : cut_left;
    if (offer.legend) {
        draw_legend(stage, seat, cut(&rest, strip.size, TOOL_GAP));
    }
    for (Tool tool = TOOL_MARK; tool < TOOL_COUNT; tool++) {
        if ((tool == TOOL_MARK ? offer.mark : offer.zoom) &&
            is_of_use(stage, device, board, tool)) {
            board->tools[tool] = cut(&rest, strip.size, TOOL_GAP);
            draw_tool(stage, seat, board, tool);
        }
    }
    return all;
}
