#include "views/bids.h"

#include "base/translate.h"
#include "views/words.h"

bool bids_can_place(const Stage *stage, int seat)
{
    return stage->session && stage_shows_seat(stage, seat) &&
           match_person_can_bid(stage->match, seat) &&
           stage_attempt(stage, seat)->bid != match_least_bid(stage->match, seat);
}

bool bids_lock_pieces(const Stage *stage, int seat)
{
    return match_takes_bids(stage->match) &&
           (stage->is_practice ? stage_attempt(stage, seat)->bid == 0
                               : match_bidding(stage->match).seat != seat);
}

static void set_draft(Stage *stage, int seat, int draft)
{
    int bid = stage_attempt(stage, seat)->bid;
    int least = match_least_bid(stage->match, seat);
    int most = bid > 0 ? bid - 1 : PARLOUR_MAX_BID;
    stage->bids[seat].draft = SDL_max(SDL_min(draft, most), least);
}

static void update_seat(Stage *stage, int seat, bool is_heard)
{
    BidPad *pad = &stage->bids[seat];
    int bid = stage_attempt(stage, seat)->bid;
    if (pad->heat_count != stage->state->heat_count) {
        pad->heat_count = stage->state->heat_count;
        pad->draft = match_usual_bid(stage->match);
    }
    if (bid != pad->bid && bid > 0 && is_heard) {
        stage_sound(stage, SOUND_JOIN, seat, box_centre(stage->layout.seats[seat].whole));
    }
    if (bid == 0 && pad->bid > 0 && stage->is_practice) { /* it failed, and starts over */
        stage->refusals[seat] = (Refusal){PARLOUR_INVALID_MOVE, stage->now};
    }
    pad->bid_since = bid != pad->bid ? stage->now : pad->bid_since;
    pad->bid = bid;
    set_draft(stage, seat, pad->draft);
}

void bids_update(Stage *stage, bool is_heard)
{
    BiddingStep step = match_bidding(stage->match).step;
    if (step != stage->cues.bidding_step && step == BIDDING_PROOF && is_heard) {
        stage_sound(stage, SOUND_GO, 0, box_centre(stage->ui->canvas->area));
    }
    stage->cues.bidding_step = step;
    for (int seat = 0; seat < stage->setup->seat_count && match_takes_bids(stage->match); seat++) {
        update_seat(stage, seat, is_heard);
    }
}

/* BID_CONTROLS where the event presses none. */
static BidControl pressed_control(const Stage *stage, const BidPad *pad, const Event *event)
{
    static const BidControl of_button[BUTTON_COUNT] = {[BUTTON_LEFT] = BID_LESS,
                                                       [BUTTON_DOWN] = BID_LESS,
                                                       [BUTTON_UP] = BID_MORE,
                                                       [BUTTON_RIGHT] = BID_MORE,
                                                       [BUTTON_ACTION] = BID_PLACE};
    if (event->kind != EVENT_PRESS) {
        return event->kind == EVENT_BUTTON_DOWN && !event->repeat ? of_button[event->button]
                                                                  : BID_CONTROLS;
    }
    BidControl control = 0;
    while (control < BID_CONTROLS &&
           !box_holds(pad->controls[control], ui_point(stage->ui, event))) {
        control++;
    }
    return control;
}

void bids_handle_event(Stage *stage, int seat, const Event *event)
{
    /* The second half of a double click would lower the bid for good. */
    enum { DOUBLE_PRESS_TIME = 600 };
    BidPad *pad = &stage->bids[seat];
    if (event->device.kind == DEVICE_MOUSE) {
        pad->pointer = ui_point(stage->ui, event);
    }
    BidControl control = pressed_control(stage, pad, event);
    bool is_echo =
        control == BID_PLACE && pad->bid > 0 && stage->now < pad->bid_since + DOUBLE_PRESS_TIME;
    if (control == BID_CONTROLS || is_echo) {
        return;
    }
    pad->pressed = control;
    pad->pressed_at = stage->now;
    if (control == BID_PLACE) {
        stage_submit(stage, seat, PARLOUR_BID, pad->draft, 0);
    } else {
        set_draft(stage, seat, pad->draft + (control == BID_MORE ? 1 : -1));
        stage_sound(stage, SOUND_CLICK, 0, box_centre(pad->controls[control]));
    }
}

int bids_featured_seat(const Stage *stage)
{
    bool shows_answer = phase_is_after_race(stage->state->phase) && stage_heat(stage)->winners == 0;
    return shows_answer ? PARLOUR_NO_SEAT : match_bidding(stage->match).seat;
}

/* Whether anybody who reads this stage has a bid left to make. */
static bool awaits_bid(const Stage *stage)
{
    bool awaits = false;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const ParlourAttempt *attempt = stage_attempt(stage, seat);
        awaits |= stage->setup->seats[seat].player == PARLOUR_HUMAN &&
                  stage_shows_seat(stage, seat) && attempt->outcome == PARLOUR_PLAYING &&
                  attempt->bid != match_least_bid(stage->match, seat);
    }
    return awaits;
}

static const char *open_remark(Stage *stage)
{
    int best = match_best_bidder(stage->match);
    if (best == PARLOUR_NO_SEAT) {
        return awaits_bid(stage)
                   ? _("Hands off! Work it out in your head, and bid how many moves you need.")
                   : _("Waiting for a bid.");
    }
    int bid = stage_attempt(stage, best)->bid;
    /* TRANSLATORS: A name, and "3 moves". */
    return ui_format(stage->ui,
                     !awaits_bid(stage) ? _("%s bids %s.")
                     : bid == 1         ? _("%s bids %s. Bid too, in case that fails.")
                                        : _("%s bids %s. Who can do it in fewer?"),
                     stage->players[best].name.text, words_moves(stage->ui, bid));
}

const char *bids_remark(Stage *stage)
{
    Ui *ui = stage->ui;
    Bidding bidding = match_bidding(stage->match);

    if (phase_is_after_race(stage->state->phase)) {
        return bidding.seat == PARLOUR_NO_SEAT ? _("Nobody made a bid.") : _("No bid was proved.");
    }
    if (bidding.seat == PARLOUR_NO_SEAT) {
        return open_remark(stage);
    }
    if (!stage_shows_seat(stage, bidding.seat)) {
        return _("Look at the big screen.");
    }
    const char *name = stage->players[bidding.seat].name.text;
    return bidding.step == BIDDING_FAILURE
               ? ui_format(ui, _("%s did not make it. Everything goes back as it was."), name)
               : ui_format(ui, _("%s, show everybody: you have %s."), name,
                           words_moves(ui, stage_attempt(stage, bidding.seat)->bid));
}
