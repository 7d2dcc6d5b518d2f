#include "support/test.h"
#include "table.h"

enum { RUN = 5 };

static Table open_turns(ParlourGame game, int seat_count)
{
    return table_open((ParlourSetup){.game = game, .seat_count = seat_count, .turns = true});
}

static void answer_after(Table *table, int time)
{
    table_start(table);
    table_wait(table, time);
    table_solve(table, table->state->turn_seat);
}

TEST(a_turn_waits_for_its_player_and_is_that_seats_alone)
{
    Table table = open_turns(PARLOUR_DRESSAGE, 2);
    table_wait(&table, 60000);
    CHECK(table.state->phase == PARLOUR_READY && table.state->waits_for_next);
    CHECK(!parlour_match_grid(table.match, 0));
    table_do(&table, 0, PARLOUR_NEXT);
    CHECK_INT(table.state->phase, PARLOUR_COUNTDOWN);
    table_start(&table);
    CHECK_INT(table_turn(&table, 1, 1), PARLOUR_INVALID_COMMAND);
    CHECK(parlour_match_grid(table.match, 0) && !parlour_match_grid(table.match, 1));
    table_close(&table);
}

TEST(the_best_time_takes_the_round_and_a_near_one_ties)
{
    static const int times[] = {5000, 4009, 4000, 4010};
    static const int to_beat[] = {5000, 4009, 4000, 4000};
    Table table = open_turns(PARLOUR_EUREKA, COUNT(times));
    for (int seat = 0; seat < COUNT(times); seat++) {
        CHECK(!table.state->round_ended && table_score(&table, 0) == 0);
        answer_after(&table, times[seat]);
        CHECK_INT(table.state->time_to_beat, to_beat[seat]);
        CHECK(table.state->standings[seat].had_turn);
    }
    CHECK_INT(table.state->round_winners, SEAT(1) | SEAT(2));
    CHECK(table_score(&table, 1) == 1 && table_score(&table, 3) == 0);
    table_close(&table);
}

TEST(the_order_rotates_and_a_round_without_answers_has_no_winner)
{
    Table table = open_turns(PARLOUR_DRESSAGE, 3);
    for (const char *order = "012120201012"; *order; order++) {
        table_play_heat(&table, 0);
        CHECK_INT(table.state->turn_seat, *order - '0');
        CHECK_INT(table.state->round_winners, 0);
    }
    table_close(&table);
}

/* Each seat wins in its turn, so that the match is as long as one without ties can be. */
static void check_equal_turns(ParlourSetup setup)
{
    setup.turns = true;
    Table table = table_open(setup);
    int par = 0;
    while (table_start(&table)) {
        int turn = (table.state->heat_count - 1) % setup.seat_count;
        CHECK(!table_deal_repeats(&table, table.state->heat_count - 1 - turn));
        answer_after(&table, 1000 + 100 * turn);
        const ParlourAttempt *attempt = table_attempt(&table, table.state->turn_seat);
        par = turn == 0 ? attempt->par : par;
        CHECK_INT(attempt->par, par);
    }
    table_close(&table);
}

TEST(eureka_turns_are_equally_hard_and_different)
{
    ParlourSetup setup = {.game = PARLOUR_EUREKA};
    for (setup.seed = 0; setup.seed < 14; setup.seed++) {
        setup.seat_count = 2 + (int)(setup.seed % 7);
        check_equal_turns(setup);
    }
    setup.seat_count = 3;
    for (setup.tube_set++; setup.tube_set <= PARLOUR_EXPERT_SET; setup.tube_set++) {
        check_equal_turns(setup);
    }
}

TEST(dressage_turns_are_equally_hard_and_different)
{
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .seat_count = PARLOUR_MAX_SEATS};
    for (setup.rows = 3; setup.rows <= 6; setup.rows++) {
        for (setup.columns = 3; setup.columns <= 6; setup.columns++) {
            check_equal_turns(setup);
        }
    }
}

TEST(a_tiny_board_repeats_an_old_round_before_it_makes_turns_unequal)
{
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .seat_count = 3, .target = 10, .rows = 2};
    for (setup.columns = 2; setup.columns <= 4; setup.columns++) {
        check_equal_turns(setup);
    }
}

TEST(a_blitz_turn_is_a_run_with_the_same_kinds_of_card_for_all)
{
    Table table = open_turns(PARLOUR_BLITZ, 3);
    bool shown[RUN] = {false};
    for (int heat = 0; heat < 3 * RUN; heat++) {
        answer_after(&table, heat / RUN == 1 ? 400 : 500);
        CHECK(table.state->turn_seat == heat / RUN && table.state->run_place == heat % RUN);
        CHECK(!table_deal_repeats(&table, 0));
        bool shows = parlour_card_shows_answer(parlour_match_card(table.match));
        shown[heat % RUN] = heat < RUN ? shows : shown[heat % RUN];
        CHECK_INT(shows, shown[heat % RUN]);
    }
    CHECK_INT(table.state->time_to_beat, RUN * 400);
    CHECK_INT(table.state->round_winners, SEAT(1));
    table_close(&table);
}

TEST(a_miss_in_a_run_costs_more_than_any_answer)
{
    Table table = table_open((ParlourSetup){.game = PARLOUR_BLITZ,
                                            .seat_count = 2,
                                            .turns = true,
                                            .seats = {{.handicap = 5}},
                                            .card_time_limit = 1000});
    answer_after(&table, 999);
    CHECK_INT(table.state->standings[0].run_time, 2999);
    table_start(&table);
    table_grab_wrong(&table, 0);
    CHECK_INT(table.state->standings[0].run_time, 2999 + 3000);
    table_close(&table);
}
