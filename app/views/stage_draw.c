/* Draws a match: everything around the boards, and the views in their places. */
#include "base/translate.h"
#include "views/clock.h"
#include "views/panel.h"
#include "views/report.h"
#include "views/solo.h"
#include "views/view.h"
#include "views/words.h"

static const char *subtitle(const Stage *stage)
{
    Ui *ui = stage->ui;
    const ParlourState *state = stage->state;
    const char *variant = words_variant(ui, stage->setup, stage->heat->game);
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
        return ui_format(ui, _("Card %d of %d"), state->round, state->last_round);
    }
    return ui_format(ui, _("Round %d of %d · %s"), state->round, state->last_round, variant);
}

static void draw_ready(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    int seat = stage->state->turn_seat;
    Box lines = box_centred(box, box.width - 2 * MARGIN, fminf(box.height - 2 * GAP, 290));
    stage->layout.ready = box_centred(cut_bottom(&lines, 58, lines.height / 12), 240, 58);
    ParlourTime to_beat = match_time_to_beat(stage->match);
    ui_label(ui, cut_bottom(&lines, 28, 2), in_size(STYLE_NOTE, 20),
             to_beat == PARLOUR_NEVER ? _("Set the time to beat")
             : to_beat == 0           ? _("Out of reach with this handicap")
                            : ui_format(ui, _("Time to beat: %s"), words_duration(ui, to_beat)));
    ui_label(ui, cut_bottom(&lines, 46, SMALL_GAP), STYLE_TITLE, stage->players[seat].name.text);
    panel_badge(ui, lines, seat);
}

static void draw_arena(Stage *stage, const View *view)
{
    Box box = stage->layout.arena;
    int seat = stage_single_seat(stage);
    ui_panel(stage->ui, box);
    if (stage->setup->turns) {
        canvas_outline(stage->ui->canvas, box, PANEL_RADIUS, 3, seat_colour(seat));
    }
    box = box_inset(box, GAP, GAP);
    if (stage->state->phase == PARLOUR_READY) {
        draw_ready(stage, box);
        return;
    }
    view->draw_board(stage, seat, box);
    panel_stamp(stage, seat, box);
}

/* Panels first, so that a tube may be lifted over its neighbour's. */
static void draw_seats(Stage *stage, const View *view)
{
    Box boards[PARLOUR_MAX_SEATS] = {0};
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        if (stage->layout.panels[seat].width > 0) {
            boards[seat] = panel_draw(stage, seat, stage->layout.panels[seat]);
        }
    }
    for (int seat = 0; seat < stage->setup->seat_count && stage_has_seat_boards(stage); seat++) {
        if (!stage_shows_seat(stage, seat)) {
            continue;
        }
        view->draw_board(stage, seat, boards[seat]);
        panel_stamp(stage, seat, boards[seat]);
        if (stage->layout.challenge.width == 0) {
            clock_draw_countdown(stage, boards[seat]);
        }
    }
}

void stage_draw(Stage *stage, Box area)
{
    Ui *ui = stage->ui;
    const View *view = view_of(stage->heat->game);
    SoloExtras extras = {.tools = stage->session,
                         .best_run = stage->session && stage->session->best_run_playback};
    stage->layout = stage->own_seat == PARLOUR_NO_SEAT
                        ? layout_match(area, stage->setup, stage->heat->game, extras)
                        : layout_own_seat(area, stage->heat->game, stage->own_seat);
    const Layout *layout = &stage->layout;
    view->draw_room(ui, room_for_page(ui->canvas->area));

    Box title = layout->title;
    ui_label(ui, cut_top(&title, 30, 0), to_left(STYLE_HEADING),
             stage->caption ? ui_format(ui, "%s · %s", _(view->title), stage->caption)
                            : _(view->title));
    ui_label(ui, title, to_left(STYLE_NOTE), subtitle(stage));
    clock_draw(stage, layout->clock);
    if (layout->figures.width > 0) {
        solo_draw(stage);
    }
    if (view->draw_table && stage->state->phase == PARLOUR_READY) {
        ui_panel(ui, layout->challenge);
        draw_ready(stage, layout->challenge);
    } else if (layout->challenge.width > 0) {
        view->draw_challenge(stage, layout->challenge);
        ui->canvas->squeeze = 1;
        clock_draw_countdown(stage, layout->challenge);
    }
    draw_seats(stage, view);
    if (view->draw_table) {
        view->draw_table(stage, layout->table);
    } else if (layout->arena.width > 0) {
        draw_arena(stage, view);
    }
    report_match(ui, stage->match, stage->players, &stage->input->keys);
}

void stage_draw_best_run(Stage *stage, Box box, const char *caption)
{
    Ui *ui = stage->ui;
    ui_panel(ui, box);
    Box header = layout_cut_header(&box);
    ui_named_label(ui, "rival", NULL, header, in_colour(STYLE_STRONG, COLOUR_MUTED), caption);
    ui->unlisted = true;
    if (!view_of(stage->heat->game)->draw_table) {
        view_of(stage->heat->game)->draw_board(stage, 0, box);
    }
    panel_stamp(stage, 0, box);
    ui->unlisted = false;
}
