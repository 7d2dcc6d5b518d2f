/* Draws a match: its room, everything around the boards, and the views in their places. */
#include "base/translate.h"
#include "views/clock.h"
#include "views/method.h"
#include "views/news.h"
#include "views/report.h"
#include "views/seats.h"
#include "views/solo.h"
#include "views/stamp.h"
#include "views/view.h"
#include "views/words.h"

#include <helping.h>

static const char *subtitle(const Stage *stage)
{
    Ui *ui = stage->ui;
    const ParlourState *state = stage->state;
    if (stage->coaching->method) {
        return _(stage_view(stage)->guide->method->title);
    }
    const char *variant = words_variant(ui, stage->setup, stage_heat(stage)->game);
    if (state->run_length > 1) {
        return ui_format(ui, _("Round %d · card %d of %d"), state->round, state->run_place + 1,
                         state->run_length);
    }
    if (state->last_round == 0) {
        return ui_format(ui, _("Round %d · first to %d"), state->round, stage->setup->target);
    }
    if (state->last_round == 1) {
        return variant;
    }
    if (game_of(stage->setup->game)->plays_deck) {
        const char *card = ui_format(ui, _("Card %d of %d"), state->round, state->last_round);
        const VariantView *rules = view_of_variant(stage->setup, stage_heat(stage)->game);
        /* With more seats, it is named in front. */
        return rules && stage->setup->seat_count == 1
                   ? ui_format(ui, "%s · %s", card, _(rules->title))
                   : card;
    }
    const char *round = ui_format(ui, _("Round %d of %d"), state->round, state->last_round);
    return stage->caption ? round : ui_format(ui, "%s · %s", round, variant);
}

static void draw_title(Stage *stage, const View *view)
{
    Ui *ui = stage->ui;
    Box box = stage->layout.title;
    const VariantView *variant = view_of_variant(stage->setup, stage_heat(stage)->game);
    const char *caption =
        variant && stage->setup->seat_count > 1 ? _(variant->title) : stage->caption;
    ui_label(ui, cut_top(&box, 40, 2), to_left(in_size(STYLE_DISPLAY, 34)), _(view->title));
    ui_label(ui, box, outlined(to_left(in_size(STYLE_STRONG, 16))),
             caption ? ui_format(ui, "%s · %s", caption, subtitle(stage)) : subtitle(stage));
}

static void draw_ready(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    int seat = stage->state->turn_seat;
    Box lines = box_centred(box, box.width, fminf(box.height - GAP, 420));
    stage->layout.ready = box_centred(cut_bottom(&lines, 58, GAP), 240, 58);
    ParlourTime to_beat = match_time_to_beat(stage->match);
    ui_label(ui, cut_bottom(&lines, 28, 2), outlined(in_size(STYLE_STRONG, 20)),
             to_beat == PARLOUR_NEVER ? _("Set the time to beat")
             : to_beat == 0           ? _("Out of reach with this handicap")
                            : ui_format(ui, _("Time to beat: %s"), words_duration(ui, to_beat)));
    ui_label(ui, cut_bottom(&lines, 50, 4), in_colour(STYLE_DISPLAY, stage_colour(stage, seat)),
             stage->players[seat].name.text);
    cast_draw_figure(ui, lines, stage_character(stage, seat), MOOD_CHEER, stage_phase_age(stage));
}

static LayoutExtras extras_of(const Stage *stage)
{
    int featured = bids_featured_seat(stage);
    LayoutExtras extras = {.tools = stage->session,
                           .method = stage->coaching->method,
                           .featured = featured == PARLOUR_NO_SEAT ? 0 : 1U << featured,
                           .best_run = stage->session && stage->session->best_run_playback};
    const View *view = stage_view(stage);
    extras.key_rows = view->has_tall_stamps && view->has_tall_stamps(stage->setup);
    for (int seat = 0; seat < stage->setup->seat_count && stage_has_seat_boards(stage); seat++) {
        Device device = stage_device(stage, seat);
        /* Anybody may come to need one, and the table must not move when they do. */
        extras.key_rows |= device_has_buttons(device) || device.kind == DEVICE_TOUCH ||
                           stage->setup->evens_out ||
                           stage->setup->seats[seat].helping_hand >= HAND_LEADS;
    }
    return extras;
}

static void draw_challenge(Stage *stage, const View *view)
{
    Box box = stage->layout.challenge;
    if (box.width > 0 && !(view->draw_table && stage->state->phase == PARLOUR_READY)) {
        view->draw_challenge(stage, box);
        stage->ui->canvas->squeeze = 1;
    }
    if (box.width > 0 && (view->draw_table || view->shows_challenge_in_races)) {
        clock_draw_countdown(stage, box);
    }
}

void stage_draw(Stage *stage, Box area)
{
    Ui *ui = stage->ui;
    const View *view = stage_view(stage);
    stage->layout = layout_match(area, stage->setup, stage_heat(stage)->game, extras_of(stage));
    const Layout *layout = &stage->layout;
    stage->layout.room.area = ui->canvas->area;
    view->draw_room(ui, layout->room);
    if (view->draw_furniture) {
        view->draw_furniture(stage);
    }
    draw_title(stage, view);
    if (layout->clock.width > 0) {
        clock_draw(stage, layout->clock);
    }
    if (layout->figures.width > 0) {
        solo_draw(stage);
    }
    draw_challenge(stage, view);
    if (stage->state->phase == PARLOUR_READY) {
        draw_ready(stage, view->draw_table || layout->arena.width == 0 ? layout->challenge
                                                                       : layout->arena);
    }
    seats_draw(stage);
    if (layout->method.width > 0) {
        method_draw(stage);
    }
    news_draw(stage, layout->news);
    report_match(ui, stage->match, stage->players, &stage->input->keys);
}

bool stage_draw_handheld(Stage *stage)
{
    Ui *ui = stage->ui;
    const View *view = stage_view(stage);
    int seat = stage->own_seat;
    const Layout *layout = &stage->layout;
    stage->layout = layout_handheld(ui->canvas->area, stage_heat(stage)->game, seat);
    stage->layout.room.area = ui->canvas->area;
    view->draw_room(ui, layout->room);
    if (view->draw_furniture) {
        view->draw_furniture(stage);
    }
    draw_challenge(stage, view);
    seats_draw_handheld(stage);
    if (match_takes_bids(stage->match) && !stage->is_practice) {
        Box board = layout->seats[seat].board;
        clock_draw_bar(stage, box_inset(cut_top(&board, SMALL_GAP, 0), MARGIN, 0));
        return true;
    }
    bool has_controls =
        view->needs_plate_end && view->needs_plate_end(stage, seat) && stage_can_play(stage, seat);
    if (has_controls) {
        Box controls = layout->controls;
        view->draw_plate_end(stage, seat, &controls);
    }
    return !has_controls;
}

void stage_draw_practice(Stage *stage, Box area)
{
    const View *view = stage_view(stage);
    unsigned people = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        people |= (unsigned)(stage_device(stage, seat).kind != DEVICE_NONE &&
                             stage_shows_seat(stage, seat))
                  << seat;
    }
    stage->layout = layout_practice(area, stage->setup, people);
    if (view->draw_furniture) {
        view->draw_furniture(stage);
    }
    seats_draw_practice(stage);
}

void stage_draw_best_run(Stage *stage, Box box, const char *caption)
{
    Ui *ui = stage->ui;
    const View *view = stage_view(stage);
    ui_named_label(ui, "rival", NULL, cut_top(&box, 36, SMALL_GAP), STYLE_HEADING, caption);
    ui->unlisted = true;
    ui->canvas->opacity = 0.75F;
    Box pieces = view->draw_table ? box : view->draw_board(stage, 0, box);
    ui->canvas->opacity = 1;
    stamp_draw(stage, 0, box, pieces);
    ui->unlisted = false;
}
