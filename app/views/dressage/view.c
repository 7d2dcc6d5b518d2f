/* Card Dressage's view, and its words. */
#include "views/view.h"

#include "base/translate.h"
#include "views/dressage/board.h"
#include "views/dressage/cards.h"
#include "views/dressage/menus.h"
#include "views/dressage/room.h"
#include "views/words.h"

/* How to get about a board that is too large to play whole, and to keep one's place on it. */
static const char *explain_zoom(Stage *stage, Device device, const Board *board)
{
    bool is_zoomed = viewport_is_zoomed(&board->viewport);
    if (device.kind == DEVICE_KEYS) {
        return ui_format(stage->ui, _("%s together zoom, and %s mark a card."),
                         board_name_chord(stage, device, false),
                         board_name_chord(stage, device, true));
    }
    if (device.kind == DEVICE_PAD) {
        return _("The triggers zoom, and B marks a card.");
    }
    if (device_is_finger(device)) {
        return is_zoomed ? _("Drag to move. Hold a card to mark it.")
                         : _("Pinch to zoom. Hold a card to mark it.");
    }
    return is_zoomed ? _("Drag to move. Right-click marks a card.")
                     : _("The wheel zooms. Right-click marks a card.");
}

static const char *explain_race(Stage *stage)
{
    int par = stage_attempt(stage, 0)->par;
    return stage->state->challenge_shown && par > 0
               ? ui_format(stage->ui,
                           PLURAL("Be the first to turn every card face up. %d move will do.",
                                  "Be the first to turn every card face up. %d moves will do.",
                                  par),
                           par)
               : _("Be the first to turn every card face up.");
}

static const char *explain_turning(Stage *stage, Device device)
{
    Ui *ui = stage->ui;
    if (device_has_buttons(device)) {
        return ui_format(ui, _("Move to a card and press %s. Turn every card face up."),
                         words_button(ui, stage->input, device, BUTTON_ACTION));
    }
    return patterns_is_classic(stage->setup)
               ? _("Click a card to turn it and its neighbours. Turn every card face up.")
               : _("Turn every card face up.");
}

static const char *instruction(Stage *stage, int seat)
{
    Ui *ui = stage->ui;
    /* In a race, only a phone speaks to one seat. */
    int own = seat == PARLOUR_NO_SEAT ? stage->own_seat : seat;
    const Board *board = stage_seat_state(stage, SDL_max(own, 0));
    Device device = stage_device(stage, SDL_max(own, 0));
    bool is_classic = patterns_is_classic(stage->setup);
    if (own != PARLOUR_NO_SEAT && board->is_marking && !device_has_buttons(device)) {
        return _("Cards are now marked, and not turned. Press the flag again to play on.");
    }
    const char *text =
        seat == PARLOUR_NO_SEAT ? explain_race(stage) : explain_turning(stage, device);
    const char *pattern = is_classic ? NULL : patterns_explain(ui, stage->setup);
    if (own != PARLOUR_NO_SEAT && board->viewport.can_zoom && board->tools[TOOL_MARK].width > 0) {
        const char *first = pattern ? pattern : _("Turn every card face up.");
        text = explain_zoom(stage, device, board);
        text = stage->is_handheld ? text : ui_format(ui, "%s %s", first, text);
    } else if (pattern) {
        text = stage->is_handheld ? pattern : ui_format(ui, "%s %s", text, pattern);
    }
    int chosen = seat == PARLOUR_NO_SEAT ? 0 : board_chosen_card(stage, seat, board);
    return stage->card_numbers && chosen > 0 ? ui_format(ui, _("Card %d · %s"), chosen, text)
                                             : text;
}

static const char *describe_advice(Ui *ui, const ParlourSetup *setup, Advice advice)
{
    int index = advice.steps[0].arguments[0] - 1;
    return ui_format(ui, _("Turn the card in row %d, column %d."), index / setup->columns + 1,
                     index % setup->columns + 1);
}

static const VariantView patterns = {
    .names = (const char *const[]){"diagonal", "ring", "knight", "random", "wrap", NULL},
    .title = N_("Patterns and wrap"),
    .tagline = N_("Each card takes other neighbours along"),
    .guide = &dressage_patterns_guide,
    .film = &dressage_patterns_film,
};
static const VariantView *const variants[] = {&patterns, NULL};

static const char *describe_crowding(Ui *ui, const ParlourSetup *setup)
{
    return ui_format(
        ui,
        _("%d boards of %d × %d would be too small to play. Choose a smaller board, or take turns."),
        setup->seat_count, setup->rows, setup->columns);
}

const View dressage_view = {
    .title = N_("Card Dressage"),
    .tagline = N_("Turn every card face up"),
    .cheer = N_("All face up!"),
    .icon = "card",
    .menus = &dressage_menus,
    .guide = &dressage_guide,
    .film = &dressage_film,
    .variants = variants,
    .draw_room = room_arena,
    .seat_state_size = sizeof(Board),
    .board_aspect = cards_aspect,
    .is_readable = cards_are_readable,
    .describe_crowding = describe_crowding,
    .draw_challenge = board_draw_challenge,
    .draw_board = board_draw,
    .draw_plate_end = board_draw_buttons,
    .handle = board_handle_event,
    .handle_extra = board_handle_extra,
    .follow = board_follow,
    .gesture_due = board_gesture_due,
    .fire_gesture = board_fire_gesture,
    .let_go = board_let_go,
    .instruction = instruction,
    .describe_advice = describe_advice,
};
