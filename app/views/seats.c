#include "views/seats.h"

#include "views/clock.h"
#include "views/moods.h"
#include "views/plate.h"
#include "views/stamp.h"
#include "views/victory.h"
#include "views/view.h"

#define DIMMED 0.45F

enum { SMALLEST_FIGURE = 140, LARGEST_FIGURE = 250, LARGEST_TICK = 96 };

/* Empty where the seat has no board just now. */
static Box board_room(const Stage *stage, int seat)
{
    if (stage->layout.arena.width == 0) {
        return stage->layout.seats[seat].board;
    }
    bool is_up = seat == stage_single_seat(stage) && stage->state->phase != PARLOUR_READY;
    return is_up ? stage->layout.arena : (Box){0};
}

static bool has_won(const Stage *stage, int seat)
{
    return phase_is_after_race(stage->state->phase) && stage_won_heat(stage, seat);
}

/* A board that is out of play stands back, unless it shows the answer. */
static bool is_dimmed(const Stage *stage, int seat)
{
    int featured = bids_featured_seat(stage);
    bool has_lost = (stage_winners(stage) && !has_won(stage, seat)) ||
                    (featured != PARLOUR_NO_SEAT && featured != seat);
    return !stage->coaching->advice_is_answer &&
           (has_lost || outcome_is_out(stage_attempt(stage, seat)->outcome));
}

static void draw_board(Stage *stage, int seat, Box room)
{
    const View *view = stage_view(stage);
    Box *pieces = &stage->pieces[seat];
    if (has_won(stage, seat) && !view->draw_table) {
        victory_draw_glow(stage, seat, *pieces);
    }
    stage->ui->canvas->brightness = is_dimmed(stage, seat) ? DIMMED : 1;
    *pieces = view->draw_board(stage, seat, room);
    stage->ui->canvas->brightness = 1;
    bids_draw_board(stage, seat, room);
    if (!view->draw_table && !view->shows_challenge_in_races) {
        clock_draw_countdown(stage, *pieces);
    }
}

/* Where a winner steps out of their plate to: beside the pieces, as far as there is room. Empty
 * for anybody else, and for a mere card of a deck. */
static Box podium_of(const Stage *stage, int seat)
{
    const SeatPlace *place = &stage->layout.seats[seat];
    bool is_one_card = game_of(stage_heat(stage)->game)->plays_deck &&
                       !(stage->state->run_length > 1 && stage->state->round_ended);
    if (!(stage_winners(stage) >> seat & 1) || is_one_card || stage_is_single(stage)) {
        return (Box){0};
    }
    float height = clamp(place->whole.height * 0.45F, SMALLEST_FIGURE, LARGEST_FIGURE);
    float width = height * CAST_FIGURE_ASPECT;
    float left = fmaxf(stage->pieces[seat].x - width * 0.9F, place->whole.x - width * 0.22F);
    return (Box){fmaxf(left, stage->layout.area.x), place->plate.y + 4 - height, width, height};
}

/* Whoever's turn it is stands by the board, and then the round's winner. */
static void draw_player(Stage *stage)
{
    const View *view = stage_view(stage);
    const Layout *layout = &stage->layout;
    unsigned winners = stage_winners(stage);
    int seat = winners ? __builtin_ctz(winners) : stage_single_seat(stage);
    Box controls = layout->controls;
    moods_draw_figure(stage, seat, layout->player);
    if (view->draw_plate_end) {
        view->draw_plate_end(stage, stage_single_seat(stage), &controls);
    }
}

static void draw_verdict(Stage *stage, int seat)
{
    Box room = board_room(stage, seat);
    Box podium = podium_of(stage, seat);
    if (podium.width > 0) {
        victory_draw_figure(stage, seat, podium);
    }
    if (room.width > 0 && has_won(stage, seat) && !stage_view(stage)->draw_table) {
        victory_draw_cheer(stage, seat, room, stage->pieces[seat]);
    } else if (room.width > 0 && podium.width == 0) {
        stamp_draw(stage, seat, room, stage->pieces[seat]);
    }
}

void seats_draw(Stage *stage)
{
    const View *view = stage_view(stage);
    int count = stage->setup->seat_count;
    victory_prepare(stage);
    if (view->draw_table) {
        view->draw_table(stage, stage->layout.table);
    }
    for (int seat = 0; seat < count; seat++) {
        if (board_room(stage, seat).width > 0) {
            draw_board(stage, seat, board_room(stage, seat));
        }
    }
    for (int seat = 0; seat < count; seat++) {
        if (stage->layout.seats[seat].plate.width > 0) {
            plate_draw(stage, seat, podium_of(stage, seat).width == 0);
        }
    }
    if (stage->layout.player.width > 0 && stage->state->phase != PARLOUR_READY) {
        draw_player(stage);
    }
    for (int i = 0; i < 2 * count; i++) { /* the winners last, over the others */
        if (stage_shows_seat(stage, i % count) && has_won(stage, i % count) == (i >= count)) {
            draw_verdict(stage, i % count);
        }
    }
}

/* A tick once it has done it, and until then what went wrong. */
static void draw_practice_verdict(Stage *stage, int seat)
{
    Ui *ui = stage->ui;
    const SeatCues *cues = &stage->cues.seats[seat];
    Box room = stage->layout.seats[seat].board;
    ui_state(ui, stage_id(stage, seat, "tried"), cues->outcome == PARLOUR_ANSWERED ? "yes" : "no");
    if (cues->outcome == PARLOUR_ANSWERED) {
        float size = fminf(fminf(room.width, room.height) * 0.6F, LARGEST_TICK);
        ui_mark(ui, box_centred(stage->pieces[seat], size, size), true,
                ui_spring(ui, ui->now - cues->outcome_since, TIME_SLOW));
    } else {
        stamp_draw(stage, seat, room, stage->pieces[seat]);
    }
}

void seats_draw_practice(Stage *stage)
{
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        Box room = stage->layout.seats[seat].board;
        if (room.width > 0) {
            stage->pieces[seat] = stage_view(stage)->draw_board(stage, seat, room);
            bids_draw_board(stage, seat, room);
            plate_draw(stage, seat, true);
            draw_practice_verdict(stage, seat);
        }
    }
}

void seats_draw_handheld(Stage *stage)
{
    const View *view = stage_view(stage);
    const Layout *layout = &stage->layout;
    int seat = stage->own_seat;
    Box room = layout->seats[seat].board;
    if (view->draw_table) {
        view->draw_table(stage, layout->table);
        stage->pieces[seat] = room;
        clock_draw_countdown(stage, room);
    } else {
        draw_board(stage, seat, room);
    }
    if (layout->player.width > 0) {
        moods_draw_figure(stage, seat, layout->player);
    }
    plate_draw(stage, seat, true);
    if (stage->is_practice) {
        draw_practice_verdict(stage, seat);
    } else if (has_won(stage, seat) && !view->draw_table) {
        victory_draw_cheer(stage, seat, room, stage->pieces[seat]);
    } else if (!view->draw_table) { /* whose items have their own marks */
        stamp_draw(stage, seat, room, stage->pieces[seat]);
    }
}
