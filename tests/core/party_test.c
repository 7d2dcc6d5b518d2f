#include "support/test.h"
#include "table.h"

static void play_round(Table *table, unsigned winners)
{
    do {
        table_play_heat(table, winners);
    } while (!table->state->round_ended);
}

TEST(each_game_is_worth_one_point_a_round)
{
    Table table = table_open((ParlourSetup){.game = PARLOUR_PARTY, .seat_count = 3});
    for (int seat = 0; seat < 3; seat++) {
        play_round(&table, SEAT(seat));
        CHECK_INT(table_heat(&table)->game, PARLOUR_EUREKA + seat);
        CHECK_INT(table_score(&table, seat), 1);
    }
    CHECK_INT(parlour_match_summary(table.match, 2, PARLOUR_BLITZ).answers, 5);
    CHECK_INT(parlour_match_summary(table.match, 2, PARLOUR_EUREKA).answers, 0);
    CHECK_INT(parlour_match_summary(table.match, 2, PARLOUR_PARTY).heats, 7);
    table_close(&table);
}

TEST(a_party_ends_only_when_every_game_has_had_as_many_rounds)
{
    Table table = table_open((ParlourSetup){.game = PARLOUR_PARTY, .seat_count = 2, .target = 1});
    play_round(&table, SEAT(0));
    CHECK(!table.state->decided);
    play_round(&table, SEAT(1));
    play_round(&table, SEAT(1));
    CHECK_INT(table.state->winners, SEAT(1));
    table_close(&table);
}

TEST(a_wrong_grab_pays_from_the_run_and_never_from_the_score)
{
    Table table = table_open((ParlourSetup){.game = PARLOUR_PARTY, .seat_count = 2});
    for (int heat = 0; heat < 3; heat++) {
        table_play_heat(&table, SEAT(0));
    }
    for (int heat = 0; heat < 2; heat++) {
        table_start(&table);
        table_grab_wrong(&table, 0);
        table_solve(&table, 1);
    }
    CHECK_INT(table_score(&table, 0), 2);
    CHECK_INT(table.state->standings[0].run_points, 0);
    CHECK_INT(table.state->standings[1].run_points, 3);
    table_close(&table);
}

TEST(balls_outlast_the_other_games_rounds)
{
    Table table = table_open((ParlourSetup){.game = PARLOUR_PARTY, .seat_count = 2});
    table_start(&table);
    table_pour(&table, 1, 0, 2);
    for (int round = 0; round < 3; round++) {
        play_round(&table, 0);
    }
    table_start(&table);
    CHECK_TEXT(table_tubes(&table, 1), "P,RR,GGP");
    table_close(&table);
}

TEST(taking_turns_every_seat_opens_every_game_as_often)
{
    for (int count = 2; count <= PARLOUR_MAX_SEATS; count++) {
        Table table =
            table_open((ParlourSetup){.game = PARLOUR_PARTY, .seat_count = count, .turns = true});
        unsigned openers[PARLOUR_BLITZ + 1] = {0};
        for (int round = 0; round < 3 * count; round++) {
            table_start(&table);
            openers[table_heat(&table)->game] |= SEAT(table.state->turn_seat);
            play_round(&table, 0);
        }
        for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_BLITZ; game++) {
            CHECK_INT(openers[game], SEAT(count) - 1);
        }
        table_close(&table);
    }
}
