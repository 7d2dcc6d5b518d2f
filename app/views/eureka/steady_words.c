/* What the coach and the stamp say in Steady hands. */
#include "base/translate.h"
#include "views/eureka/rack.h"
#include "views/eureka/steady.h"
#include "views/stamp.h"

enum { TAG_TIME = 2400 };

const char *steady_instruction(Stage *stage, int seat)
{

    if (seat == PARLOUR_NO_SEAT || stage->setup->turns) {
        return _(
            "Carry a tube over another and pull down to tip it. Match the card, then call “Eureka!”");
    }
    const Rack *rack = stage_seat_state(stage, seat);
    if (rack->grip.kind != GRIP_TILTED) {
        return _(
            "Carry a tube over another and pull down to tip it. Match the card, in any order.");
    }
    return _(
        "Pull down gently until a ball rolls. Go back up, or let go, to keep the next one in.");
}

bool steady_draw_stamp(Stage *stage, int seat, Box room)
{
    Ui *ui = stage->ui;
    const Rack *rack = stage_seat_state(stage, seat);
    const Refusal *refusal = &stage->refusals[seat];
    bool is_caught =
        refusal->status == PARLOUR_INVALID_MOVE && refusal->time == rack->tilting.offered_at;
    int64_t since = rack->keyed_at > 0 ? rack->keyed_at : refusal->time;
    if (spill_tips_tube(&rack->spill, ui->now)) { /* a stamp would hide the falling ball */
        return true;
    }
    if (!is_steady(stage) || !stage_can_play(stage, seat) || !(is_caught || rack->keyed_at > 0)) {
        return false;
    }
    if (ui->now < since + TAG_TIME) {
        /* At the foot, clear of the lip and the dots. */
        stamp_draw_tag(ui, stage_id(stage, seat, "refusal"), cut_bottom(&room, CONTROL_HEIGHT, 0),
                       rack->keyed_at > 0 ? _("Steady hands needs the mouse or a finger")
                                          : _("Caught! That ball would have dropped"),
                       COLOUR_BAD, ui->now - since);
        ui_wake_at(ui, since + TAG_TIME);
    }
    return true;
}
