#include "views/commentary.h"

#include "base/translate.h"
#include "views/view.h"
#include "views/words.h"

static bool is_tie(unsigned seats)
{
    return __builtin_popcount(seats) > 1;
}

static const char *round_verdict(Stage *stage)
{
    Ui *ui = stage->ui;
    const ParlourState *state = stage->state;
    unsigned seats =
        state->decided && state->last_round == 0 ? state->winners : state->round_winners;
    const char *names = words_names(ui, stage->players, seats);
    if (seats == 0) {
        return _("Nobody takes the round.");
    }
    if (is_tie(seats)) {
        return ui_format(ui, _("A tie! %s each score."), names);
    }
    return state->decided && state->last_round == 0
               ? ui_format(ui, _("%s wins the match!"), names)
               : ui_format(ui, _("%s takes the round."), names);
}

static bool is_paying_foul(const Stage *stage, const ParlourAttempt *attempt)
{
    return game_of(stage_heat(stage)->game)->fouls_pay && outcome_is_foul(attempt->outcome);
}

static const char *why_unanswered(Stage *stage)
{
    if (match_takes_bids(stage->match)) {
        return bids_remark(stage);
    }
    bool someone_played_on = false;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        someone_played_on |= stage_attempt(stage, seat)->outcome == PARLOUR_PLAYING;
    }
    const ParlourAttempt *single = stage_attempt(stage, stage_single_seat(stage));
    if (someone_played_on) {
        return _("Time is up.");
    }
    if (!stage_is_single(stage)) {
        return _("Everyone is out.");
    }
    if (stage->setup->seat_count == 1 && outcome_is_foul(single->outcome) &&
        !is_paying_foul(stage, single)) {
        return ui_format(stage->ui, "%s.", stage_view(stage)->describe_foul(single));
    }
    if (!is_paying_foul(stage, single)) {
        return _("No time for this turn.");
    }
    if (view_of_variant(stage->setup, stage_heat(stage)->game)) { /* the item may have been right */
        return single->paid ? _("Wrong: that costs a card.") : _("Wrong.");
    }
    return single->paid ? _("Wrong item: that costs a card.") : _("Wrong item.");
}

static const char *single_verdict(Stage *stage)
{
    Ui *ui = stage->ui;
    int seat = stage_single_seat(stage);
    const ParlourAttempt *attempt = stage_attempt(stage, seat);
    const char *time = words_duration(ui, attempt->time);
    if (game_of(stage_heat(stage)->game)->plays_deck) {
        return ui_format(ui, _("Got it in %s."), time);
    }
    if (stage->setup->turns) {
        return ui_format(ui, _("%s did it in %s."), stage->players[seat].name.text, time);
    }
    int moves = attempt->moves;
    const char *solved =
        ui_format(ui, PLURAL("Solved in %d move.", "Solved in %d moves.", moves), moves);
    return words_joined(ui, " ", solved,
                        attempt->helped        ? _("With help.")
                        : moves > attempt->par ? ui_format(ui, _("Par is %d."), attempt->par)
                                               : _("That is par!"));
}

static const char *grab_verdict(Stage *stage)
{
    Ui *ui = stage->ui;
    unsigned winners = stage_heat(stage)->winners;
    int paid = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        paid += stage_attempt(stage, seat)->paid;
    }
    const char *names = words_names(ui, stage->players, winners);
    if (is_tie(winners)) {
        return ui_format(ui, _("A tie! %s each score."), names);
    }
    return paid == 0 ? ui_format(ui, _("%s takes the card."), names)
                     : ui_format(ui,
                                 PLURAL("%s takes the card, and %d paid card.",
                                        "%s takes the card, and %d paid cards.", paid),
                                 names, paid);
}

static const char *result(Stage *stage, const View *view)
{
    Ui *ui = stage->ui;
    const ParlourState *state = stage->state;
    bool anyone_erred = stage_heat(stage)->winners == 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        anyone_erred |= is_paying_foul(stage, stage_attempt(stage, seat));
    }
    const char *text = stage_heat(stage)->winners == 0                ? why_unanswered(stage)
                       : stage_is_single(stage)                       ? single_verdict(stage)
                       : game_of(stage_heat(stage)->game)->plays_deck ? grab_verdict(stage)
                                                                      : round_verdict(stage);
    if (stage->coaching->advice_is_answer) {
        text = words_joined(ui, " ", text, _("The answer is on the board."));
    }
    if (anyone_erred && view->explain) {
        text = words_joined(ui, " ", text, view->explain(stage));
    }
    bool round_was_longer = stage->setup->turns || state->run_length > 1;
    if (state->round_ended && round_was_longer && stage->setup->seat_count > 1) {
        text = words_joined(ui, " ", text, round_verdict(stage));
    }
    return text;
}

/* The seat whose controls the instruction is about, or none where people play on several. */
static int instructed_seat(const Stage *stage)
{
    return stage_is_single(stage) ? stage_single_seat(stage) : PARLOUR_NO_SEAT;
}

/* How a seat's terms differ from those of the heat before, or "". */
static const char *change_of_terms(Stage *stage, int seat, const ParlourAttempt *before)
{
    Ui *ui = stage->ui;
    const ParlourAttempt *now = stage_attempt(stage, seat);
    const char *name = stage->players[seat].name.text;
    if (now->helping_hand != before->helping_hand) {
        return ui_format(ui,
                         now->helping_hand > before->helping_hand ? _("More help for %s.")
                                                                  : _("Less help for %s."),
                         name);
    }
    if (now->handicap == before->handicap) {
        return "";
    }
    return now->handicap == 0
               ? ui_format(ui, _("No handicap for %s."), name)
               : ui_format(ui, "%s: %s.", name,
                           words_delay(ui, now->handicap *
                                               parlour_handicap_step(stage_heat(stage)->game)));
}

/* What evening out has just done, or "". The plates show the rest. */
static const char *evening_out(Stage *stage)
{
    enum { MAX_TOLD = 3 };
    const ParlourHeat *last = parlour_match_heat(stage->match, stage->state->heat_count - 2);
    const char *text = "";
    for (int seat = 0, told = 0; seat < stage->setup->seat_count && told < MAX_TOLD; seat++) {
        const ParlourSeatSetup *own = &stage->setup->seats[seat];
        ParlourAttempt chosen = {.helping_hand = own->helping_hand, .handicap = own->handicap};
        const char *change = change_of_terms(stage, seat, last ? &last->attempts[seat] : &chosen);
        text = words_joined(stage->ui, " ", text, change);
        told += change[0] != '\0';
    }
    return text[0] ? words_joined(stage->ui, " ", _("Evening it out:"), text) : "";
}

const char *commentary_of(Stage *stage)
{
    Ui *ui = stage->ui;
    const View *view = stage_view(stage);
    const ParlourState *state = stage->state;
    int seat = stage_single_seat(stage);
    const char *name = stage->players[seat].name.text;
    bool is_watched = stage->setup->turns && stage->setup->seats[seat].player != PARLOUR_HUMAN;
    if (phase_is_after_race(state->phase)) {
        return result(stage, view);
    }
    if (state->phase == PARLOUR_READY) {
        return is_watched || stage->players[seat].device.kind == DEVICE_PHONE
                   ? ui_format(ui, _("%s is next."), name)
                   : ui_format(ui, _("%s, take the mouse and press Ready."), name);
    }
    const char *aside =
        state->phase == PARLOUR_COUNTDOWN ? evening_out(stage) : nudges_remark(stage);
    if (aside && aside[0]) {
        return aside;
    }
    if (match_takes_bids(stage->match)) {
        return bids_remark(stage);
    }
    const ParlourCommand *advised = stage_is_single(stage) ? stage_advised_move(stage, seat) : NULL;
    if (advised && view->describe_advice) {
        return view->describe_advice(ui, stage->setup, stage->coaching->advice[seat]);
    }
    const char *text = is_watched ? ui_format(ui, _("%s is playing."), name)
                                  : view->instruction(stage, instructed_seat(stage));
    ParlourTime to_beat = match_time_to_beat(stage->match);
    if (to_beat != PARLOUR_NEVER && to_beat > 0) {
        text =
            words_joined(ui, " ", ui_format(ui, _("Beat %s!"), words_duration(ui, to_beat)), text);
    }
    return text;
}

const char *commentary_of_slip(Ui *ui, const Session *session, int heat)
{
    Slip slip = coach_slip(session->coaching.coaches[0], heat);
    const View *view = view_of(parlour_match_heat(session->match, heat)->game);
    if (slip.move == 0 || !view->describe_advice) {
        return "";
    }
    /* TRANSLATORS: The %s is an order such as "Flip tube 2." */
    return ui_format(
        ui, _("Move %d was a detour. Better: %s"), slip.move,
        view->describe_advice(ui, parlour_match_setup(session->match), (Advice){&slip.better, 1}));
}
