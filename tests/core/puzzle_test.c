/* Eureka and Card Dressage as a match plays them. */
#include "support/test.h"
#include "table.h"

static Table open_eureka(int seat_count, bool strict, const char *card)
{
    ParlourSetup setup = {.game = PARLOUR_EUREKA, .seat_count = seat_count, .strict = strict};
    Table table = table_open_with(setup, (const char *[]){card, NULL});
    table_start(&table);
    return table;
}

TEST(a_racer_scores_only_by_calling_and_a_false_call_is_out)
{
    Table table = open_eureka(2, false, "GG,RRP,P");
    table_pour(&table, 0, 0, 1);
    table_wait(&table, 5000);
    CHECK_INT(table_attempt(&table, 0)->outcome, PARLOUR_PLAYING);
    table_do(&table, 1, PARLOUR_CALL);
    CHECK_INT(table_attempt(&table, 1)->outcome, PARLOUR_FALSE_CALL);
    CHECK_INT(table_pour(&table, 1, 0, 1), PARLOUR_INVALID_COMMAND);
    table_do(&table, 0, PARLOUR_CALL);
    CHECK_INT(table.state->round_winners, SEAT(0));
    table_close(&table);
}

TEST(a_solo_match_with_the_card_needs_no_call)
{
    Table table = open_eureka(1, false, "GG,RRP,P");
    table_pour(&table, 0, 0, 1);
    CHECK_INT(table.state->round_winners, SEAT(0));
    table_close(&table);
}

TEST(a_move_is_a_flip_or_balls_poured_in_a_row_between_two_tubes)
{
    Table table = open_eureka(1, false, "PG,RP,GR");
    const ParlourAttempt *attempt = table_attempt(&table, 0);
    table_pour(&table, 0, 0, 1);
    CHECK_INT(table_pour(&table, 0, 0, 0), PARLOUR_INVALID_MOVE);
    table_send(&table, 0, (ParlourCommand){.verb = PARLOUR_REORDER, .arguments = {0, 2}});
    table_pour(&table, 0, 2, 0);
    CHECK_TEXT(table_tubes(&table, 0), "RRPP,GG,");
    CHECK_INT(attempt->moves, 1);
    table_pour(&table, 0, 0, 2);
    CHECK_INT(attempt->moves, 2);
    table_flip(&table, 0, 1);
    table_flip(&table, 0, 1);
    table_pour(&table, 0, 0, 2);
    CHECK_INT(attempt->moves, 5);
    table_close(&table);
}

TEST(balls_stay_between_rounds_and_a_flipped_tube_is_turned_upright)
{
    Table table = open_eureka(2, false, "P,PRR,GG");
    table_pour(&table, 0, 0, 1);
    table_flip(&table, 0, 1);
    table_pour(&table, 1, 2, 0);
    table_play_heat(&table, SEAT(0));
    CHECK_TEXT(table_tubes(&table, 0), "P,PRR,GG");
    table_start(&table);
    CHECK_TEXT(table_tubes(&table, 0), "P,RRP,GG");
    CHECK_INT(parlour_tubes_flipped(parlour_match_tubes(table.match, 0)), PARLOUR_NO_TUBE);
    CHECK_TEXT(table_tubes(&table, 1), "PPG,RR,G");
    table_close(&table);
}

TEST(dropping_and_touching_are_fouls_only_under_strict_rules)
{
    for (int strict = 0; strict <= 1; strict++) {
        Table table = open_eureka(3, strict, "PG,RP,GR");
        table_pour(&table, 0, 0, 1);
        table_pour(&table, 0, 0, 1);
        CHECK_INT(table_pour(&table, 0, 0, 1), PARLOUR_TOO_FEW_BALLS);
        CHECK_INT(table_pour(&table, 0, 2, 1), strict ? PARLOUR_OK : PARLOUR_TUBE_FULL);
        table_do(&table, 1, PARLOUR_TOUCH);
        const ParlourAttempt *attempts = table_heat(&table)->attempts;
        CHECK_INT(attempts[0].outcome, strict ? PARLOUR_DROPPED_BALL : PARLOUR_PLAYING);
        CHECK_INT(attempts[1].outcome, strict ? PARLOUR_TOUCHED_BALL : PARLOUR_PLAYING);
        CHECK_TEXT(table_tubes(&table, 0), ",RRPP,GG");
        CHECK_TEXT(table_tubes(&table, 1), "PP,RR,GG");
        table_close(&table);
    }
}

TEST(each_set_has_its_tubes_and_balls)
{
    static const char *const starts[] = {"PP,RR,GG", "PP,RR,GG,YY", "PPP,RRR,GGG,YYY,"};
    for (ParlourTubeSet set = PARLOUR_CLASSIC_SET; set <= PARLOUR_EXPERT_SET; set++) {
        Table table = table_open((ParlourSetup){.game = PARLOUR_EUREKA, .tube_set = set});
        CHECK_TEXT(table_tubes(&table, 0), starts[set]);
        CHECK_INT(parlour_tubes_capacity(parlour_match_tubes(table.match, 0)), 4);
        table_close(&table);
    }
}

TEST(each_round_is_new_and_as_far_from_one_seat_as_from_the_other)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_DRESSAGE; game++) {
        Table table = table_open((ParlourSetup){.game = game, .seat_count = 2, .target = 20});
        while (table_start(&table)) {
            CHECK(!table_deal_repeats(&table, 0));
            table_play_heat(&table, SEAT(table.state->round % 2));
            CHECK_INT(table_attempt(&table, 0)->par, table_attempt(&table, 1)->par);
            CHECK(table_attempt(&table, 0)->par >= 2);
        }
        table_close(&table);
    }
}

TEST(all_seats_get_the_classic_board_each_to_itself)
{
    Table table = table_open((ParlourSetup){.game = PARLOUR_DRESSAGE, .seat_count = 2});
    table_start(&table);
    CHECK_TEXT(table_deal(&table, 0), "###\n###\n###\n###\n###");
    CHECK_INT(table_turn(&table, 0, 16), PARLOUR_INVALID_CARD_NUMBER);
    CHECK_INT(table_turn(&table, 0, 1), PARLOUR_OK);
    CHECK(parlour_grid_is_up(parlour_match_grid(table.match, 0), 1));
    CHECK(!parlour_grid_is_up(parlour_match_grid(table.match, 1), 1));
    table_close(&table);
}

TEST(a_scrambled_board_is_never_won_and_knows_its_fewest_turns)
{
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .scrambled = true, .target = 5};
    for (setup.rows = 1; setup.rows <= 9; setup.rows++) {
        for (setup.columns = 1; setup.columns <= 9; setup.columns++) {
            Table table = table_open(setup);
            while (table_start(&table)) {
                CHECK(!parlour_grid_won(parlour_match_grid(table.match, 0)));
                table_solve(&table, 0);
                CHECK_INT(table_attempt(&table, 0)->moves, table_attempt(&table, 0)->par);
            }
            table_close(&table);
        }
    }
}

TEST(undo_redo_and_restart_walk_the_history)
{
    Table table = open_eureka(1, false, "PG,RP,GR");
    const ParlourAttempt *attempt = table_attempt(&table, 0);
    CHECK_INT(table_do(&table, 0, PARLOUR_UNDO), PARLOUR_INVALID_COMMAND);
    table_pour(&table, 0, 0, 1);
    table_flip(&table, 0, 1);
    CHECK(table.state->can_undo && !table.state->can_redo);
    table_do(&table, 0, PARLOUR_UNDO);
    CHECK_TEXT(table_tubes(&table, 0), "P,RRP,GG");
    table_do(&table, 0, PARLOUR_REDO);
    CHECK_TEXT(table_tubes(&table, 0), "P,PRR,GG");
    CHECK_INT(attempt->moves, 2);
    table_do(&table, 0, PARLOUR_RESTART);
    CHECK_TEXT(table_tubes(&table, 0), "PP,RR,GG");
    CHECK(attempt->moves == 0 && !table.state->can_undo && table.state->can_redo);
    table_do(&table, 0, PARLOUR_REDO);
    table_pour(&table, 0, 0, 1);
    CHECK_INT(attempt->moves, 1);
    CHECK_INT(table_do(&table, 0, PARLOUR_REDO), PARLOUR_INVALID_COMMAND);
    table_solve(&table, 0);
    table_start(&table);
    CHECK_INT(table_do(&table, 0, PARLOUR_UNDO), PARLOUR_INVALID_COMMAND);
    table_close(&table);
}

TEST(a_race_has_no_undo)
{
    Table table = open_eureka(2, false, "PG,RP,GR");
    table_pour(&table, 0, 0, 1);
    CHECK(!table.state->can_undo);
    CHECK_INT(table_do(&table, 0, PARLOUR_UNDO), PARLOUR_INVALID_COMMAND);
    table_close(&table);
}
