/* Eureka's view, and its words. */
#include "views/view.h"

#include "base/translate.h"
#include "views/eureka/menus.h"
#include "views/eureka/rack.h"
#include "views/eureka/room.h"
#include "views/eureka/steady.h"

static const char *instruction(Stage *stage, int seat)
{
    if (is_steady(stage)) {
        return steady_instruction(stage, seat);
    }
    if (seat == PARLOUR_NO_SEAT || stage->setup->turns) {
        return stage->setup->strict
                   ? _("Match the card, then call “Eureka!” Hold tubes by the glass, and never overfill one.")
                   : _("Match the card, with the tubes in any order, then call “Eureka!”");
    }
    const Grip *grip = &((Rack *)stage_seat_state(stage, seat))->grip;
    if (device_has_buttons(stage_device(stage, seat))) {
        return _(
            "Press a tube's key to lift it and another's to pour. The same key twice flips it.");
    }
    return grip->kind == GRIP_DRAGGED
               ? _("Let go over a tube to pour one ball, or hold still for more.")
           : grip->kind == GRIP_LIFTED
               ? _("Now click the tube to pour into. Hold the button for more balls.")
               : _("Drag one tube onto another to pour. Match the card, in any order.");
}

static const char *describe_advice(Ui *ui, const ParlourSetup *setup, Advice advice)
{
    (void)setup;
    const int *tubes = advice.steps[0].arguments;
    if (advice.steps[0].verb == PARLOUR_FLIP) {
        return ui_format(ui, _("Flip tube %d."), tubes[0] + 1);
    }
    if (advice.steps[0].verb == PARLOUR_CALL) {
        return _("Call “Eureka!”");
    }
    int balls = coach_first_move(advice);
    return ui_format(ui,
                     PLURAL("Pour %d ball from tube %d into tube %d.",
                            "Pour %d balls from tube %d into tube %d.", balls),
                     balls, tubes[0] + 1, tubes[1] + 1);
}

static const char *explain(Stage *stage)
{
    bool has_dropped =
        stage_is_single(stage) &&
        stage_attempt(stage, stage_single_seat(stage))->outcome == PARLOUR_DROPPED_BALL;
    return has_dropped && is_steady(stage) ? _("Tip only while the dots are green.")
                                           : _("An arrow is a pour, and ×2 is two balls.");
}

static const char *describe_refusal(ParlourStatus status)
{
    switch (status) {
    case PARLOUR_INVALID_MOVE:
        return _("Not like the card yet");
    case PARLOUR_INVALID_CONFIGURATION:
        return _("The card and the rack need the same balls.");
    case PARLOUR_TUBE_FULL:
        return _("That tube is full");
    case PARLOUR_TOO_FEW_BALLS:
        return _("That tube is empty");
    case PARLOUR_POUR_WHILE_FLIPPED:
        return _("Turn the flipped tube upright first");
    case PARLOUR_SECOND_FLIP:
        return _("Only one tube may be upside down");
    default:
        return NULL;
    }
}

static const char *describe_foul(const ParlourAttempt *attempt)
{
    return attempt->outcome == PARLOUR_FAILED_PROOF   ? _("Not proved: out of this round")
           : attempt->outcome == PARLOUR_FALSE_CALL   ? _("False call: out of this round")
           : attempt->outcome == PARLOUR_DROPPED_BALL ? _("Dropped a ball: out of this round")
                                                      : _("Touched a ball: out of this round");
}

const View eureka_view = {
    .title = N_("Eureka"),
    .tagline = N_("Pour the balls to match the card"),
    .cheer = N_("Eureka!"),
    .icon = "flask",
    .menus = &eureka_menus,
    .guide = &eureka_guide,
    .film = &eureka_film,
    .variants = (const VariantView *const[]){&eureka_steady, &eureka_bidding, NULL},
    .draw_room = room_laboratory,
    .seat_state_size = sizeof(Rack),
    .shows_challenge_in_races = true,
    .wins_by_shouting = true,
    .board_aspect = rack_aspect,
    .draw_challenge = rack_draw_card,
    .draw_board = rack_draw,
    .draw_furniture = bench_draw,
    .draw_plate_end = bench_draw_call,
    .needs_plate_end = rack_needs_call,
    .draw_stamp = steady_draw_stamp,
    .handle = rack_handle_event,
    .follow = rack_follow,
    .gesture_due = rack_gesture_due,
    .fire_gesture = rack_fire_gesture,
    .let_go = rack_let_go,
    .instruction = instruction,
    .describe_advice = describe_advice,
    .explain = explain,
    .describe_foul = describe_foul,
    .describe_refusal = describe_refusal,
};
