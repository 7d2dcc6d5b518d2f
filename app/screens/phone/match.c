/* On a phone: its seat's part in the match. It can go on where the match waits for the players, and
 * has no other control of the table's. */
#include "screens/phone/phone.h"

#include "views/commentary.h"
#include "views/report.h"

/* The bar tells a result for this long before it becomes the way on. A call that comes just too
 * late is aimed at the same place. */
enum { RESULT_TIME = 2000 };

static void go_on(App *app, ParlourVerb verb)
{
    session_submit_verb(app->session, app->now, verb);
}

static void build_pause(App *app, Phone *phone, PhoneMessage message)
{
    /* Any other pause is the host's, who may have left the room. */
    bool may_resume =
        app->is_paused_for_phone && !phones_are_awaited(app) && app_top(app)->screen->build_phone;
    message.heading = _("Paused");
    message.text =
        phones_are_awaited(app) ? _("Waiting for a phone.") : _("Look at the big screen.");
    message.button = may_resume ? _("Resume") : NULL;
    ui_state(&phone->ui, "phase", "paused");
    if (phone_show_message(app, phone, message)) {
        go_on(app, PARLOUR_RESUME);
    }
}

static void build_result(App *app, Phone *phone, int seat, PhoneMessage message)
{
    Ui *ui = &phone->ui;
    const ParlourState *state = parlour_match_state(app->session->match);
    int score = state->standings[seat].score;
    bool has_won = state->winners >> seat & 1 && app->session->lineup.setup.seat_count > 1;
    message.name = "results";
    message.mood = has_won ? MOOD_CHEER : MOOD_WAIT;
    message.heading =
        has_won ? _("You win!") : ui_format(ui, PLURAL("%d point", "%d points", score), score);
    message.text = _("Look at the big screen.");
    phone_show_message(app, phone, message);
}

static void build_turn(App *app, Phone *phone, int seat, PhoneMessage message)
{
    const ParlourState *state = parlour_match_state(app->session->match);
    const char *name = app->session->lineup.players[state->turn_seat].name.text;
    bool is_own = state->turn_seat == seat;
    message.heading = is_own ? _("Your turn") : message.heading;
    message.text =
        is_own ? _("Press Ready, and race the clock.")
               : ui_format(&phone->ui,
                           state->phase == PARLOUR_READY ? _("%s is next.") : _("%s is playing."),
                           name);
    message.button = is_own ? _("Ready") : NULL;
    if (phone_show_message(app, phone, message)) {
        go_on(app, PARLOUR_NEXT);
    }
}

static const char *remark(Stage *stage)
{
    const View *view = stage_view(stage);
    if (stage->is_practice) {
        return _("Watch the big screen, and try it here.");
    }
    if (!view->draw_table || phase_is_after_race(stage->state->phase)) {
        return commentary_of(stage);
    }
    return outcome_is_foul(stage->cues.seats[stage->own_seat].outcome)
               ? view->describe_foul(stage_attempt(stage, stage->own_seat))
               : _("The photo is on the big screen.");
}

static void build_board(App *app, Phone *phone)
{
    Ui *ui = &phone->ui;
    Stage *stage = &phone->stage;
    ui_state(ui, "screen", "play");
    bool is_bar_free = stage_draw_handheld(stage);
    report_match(ui, stage->match, stage->players, &app->input.keys);
    Box bar = stage->layout.speech;
    int64_t told_at = stage->cues.phase_since + RESULT_TIME;
    ui_wake_at(ui, stage->state->waits_for_next && ui->now < told_at ? told_at : UI_NEVER);
    if (stage->state->waits_for_next && ui->now >= told_at) {
        if (ui_next_button(ui, bar, _("Go on"))) {
            go_on(app, PARLOUR_NEXT);
        }
    } else if (is_bar_free) {
        ui_paper(ui, bar, COLOUR_PAPER);
        ui_named_label(ui, "status", NULL, box_inset(bar, 10, 3),
                       wrapped(in_ink(in_size(STYLE_STRONG, 15))), remark(stage));
    }
}

void phone_build_match(App *app, void *state, Phone *phone)
{
    int seat = phone_seat(app, phone);
    if (seat == PARLOUR_NO_SEAT || !app->session) {
        phone_build_waiting(app, state, phone);
        return;
    }
    Session *session = app->practice ? app->practice : app->session;
    const ParlourState *match = parlour_match_state(session->match);
    PhoneMessage message = {"play", page_character(&session->lineup, seat), MOOD_WAIT,
                            .heading = session->lineup.players[seat].name.text};
    if (match->paused) {
        build_pause(app, phone, message);
    } else if (match->phase == PARLOUR_OVER) {
        build_result(app, phone, seat, message);
    } else if (match->phase == PARLOUR_READY ||
               match_current_heat(session->match)->attempts[seat].outcome == PARLOUR_WAITING) {
        build_turn(app, phone, seat, message);
    } else if (phone_open_stage(app, phone, session, seat)) {
        build_board(app, phone);
    }
}
