/* Card Dressage's view, and its words. */
#include "views/view.h"

#include "base/translate.h"
#include "views/dressage/board.h"
#include "views/dressage/cards.h"
#include "views/dressage/menus.h"
#include "views/dressage/room.h"
#include "views/words.h"

static const char *instruction(Stage *stage, int seat)
{
    Ui *ui = stage->ui;
    if (seat == PARLOUR_NO_SEAT) {
        int par = stage->heat->attempts[0].par;
        return stage->state->challenge_shown && par > 0
                   ? ui_format(ui,
                               PLURAL("Be the first to turn every card face up. %d move will do.",
                                      "Be the first to turn every card face up. %d moves will do.",
                                      par),
                               par)
                   : _("Be the first to turn every card face up.");
    }
    Device device = stage_device(stage, seat);
    int chosen = board_chosen_card(stage, seat, stage_seat_state(stage, seat));
    const char *text =
        device_has_buttons(device)
            ? ui_format(ui, _("Move to a card and press %s. Turn every card face up."),
                        words_button(ui, stage->input, device, BUTTON_ACTION))
            : _("Click a card to turn it and its neighbours. Turn every card face up.");
    return stage->card_numbers && chosen > 0 ? ui_format(ui, _("Card %d · %s"), chosen, text)
                                             : text;
}

static const char *describe_advice(Ui *ui, const ParlourSetup *setup, Advice advice)
{
    int index = advice.steps[0].arguments[0] - 1;
    return ui_format(ui, _("Turn the card in row %d, column %d."), index / setup->columns + 1,
                     index % setup->columns + 1);
}

const View dressage_view = {
    .title = N_("Card Dressage"),
    .tagline = N_("Turn every card face up"),
    .cheer = N_("All face up!"),
    .icon = "card",
    .menus = &dressage_menus,
    .guide = &dressage_guide,
    .film = &dressage_film,
    .draw_room = room_arena,
    .seat_state_size = sizeof(Board),
    .board_aspect = cards_aspect,
    .is_readable = cards_are_readable,
    .draw_challenge = board_draw_challenge,
    .draw_board = board_draw,
    .draw_plate_end = board_draw_buttons,
    .handle = board_handle_event,
    .follow = board_follow,
    .gesture_due = board_gesture_due,
    .fire_gesture = board_fire_gesture,
    .let_go = board_let_go,
    .instruction = instruction,
    .describe_advice = describe_advice,
};
