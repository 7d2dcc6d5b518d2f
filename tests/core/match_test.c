/* Phases, the clock, pausing, and what may be seen when. */
#include "support/test.h"
#include "table.h"

static Table open_race(ParlourGame game)
{
    return table_open((ParlourSetup){.game = game, .seat_count = 2});
}

static bool shows_challenge(const Table *table)
{
    bool shown = parlour_match_goal(table->match) || parlour_match_grid(table->match, 0) ||
                 parlour_match_card(table->match);
    CHECK_INT(table->state->challenge_shown, shown);
    return shown;
}

static int journal_length(const Table *table)
{
    int count;
    parlour_match_journal(table->match, &count);
    return count;
}

TEST(the_countdown_hides_the_challenge_and_takes_no_input)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_BLITZ; game++) {
        Table table = open_race(game);
        while (parlour_match_work(table.match)) {
        }
        table_wait(&table, 2999);
        CHECK_INT(table.state->phase, PARLOUR_COUNTDOWN);
        CHECK(!shows_challenge(&table));
        CHECK_TEXT(table_deal(&table, 0), "");
        for (ParlourVerb verb = PARLOUR_PASS; verb <= PARLOUR_GRAB; verb++) {
            CHECK_INT(table_do(&table, 0, verb), PARLOUR_INVALID_COMMAND);
        }
        CHECK_INT(table_do(&table, 0, PARLOUR_NEXT), PARLOUR_INVALID_COMMAND);
        CHECK_INT(journal_length(&table), 0);
        table_wait(&table, 1);
        CHECK_INT(table.state->phase, PARLOUR_RACE);
        CHECK(shows_challenge(&table));
        table_close(&table);
    }
}

TEST(only_reflexes_are_counted_down_in_solo_play)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_BLITZ; game++) {
        Table table = table_open((ParlourSetup){.game = game});
        CHECK_INT(table.state->phase, game == PARLOUR_BLITZ ? PARLOUR_COUNTDOWN : PARLOUR_RACE);
        table_close(&table);
    }
}

TEST(a_heat_whose_time_runs_out_has_no_winner_and_stays_in_view)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_BLITZ; game++) {
        Table table =
            table_open((ParlourSetup){.game = game, .seat_count = 2, .puzzle_time_limit = 10000});
        table_start(&table);
        table_wait(&table, 9999);
        CHECK_INT(table.state->phase, PARLOUR_RACE);
        table_wait(&table, 1);
        CHECK_INT(table.state->phase, PARLOUR_RESULT);
        CHECK_INT(table_heat(&table)->winners, 0);
        CHECK_INT(table_attempt(&table, 1)->time, 10000);
        CHECK(table_attempt(&table, 1)->par > 0);
        CHECK(shows_challenge(&table));
        table_close(&table);
    }
}

TEST(a_heat_that_all_are_out_of_ends_at_once_without_a_winner)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_BLITZ; game++) {
        Table table = open_race(game);
        table_play_heat(&table, 0);
        CHECK_INT(table.state->phase, PARLOUR_RESULT);
        CHECK_INT(table.state->round_winners, 0);
        CHECK(shows_challenge(&table));
        table_close(&table);
    }
}

TEST(a_pause_stops_the_clock_and_hides_everything)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_BLITZ; game++) {
        Table table = open_race(game);
        table_start(&table);
        table_wait(&table, 700);
        CHECK_INT(table_do(&table, PARLOUR_NO_SEAT, PARLOUR_PAUSE), PARLOUR_OK);
        table_wait(&table, 1000000);
        CHECK(!shows_challenge(&table) && !parlour_match_tubes(table.match, 0));
        CHECK_INT(parlour_match_deadline(table.match), PARLOUR_NEVER);
        CHECK_INT(table_do(&table, 0, PARLOUR_PASS), PARLOUR_INVALID_COMMAND);

        CHECK_INT(table_do(&table, PARLOUR_NO_SEAT, PARLOUR_RESUME), PARLOUR_OK);
        table_wait(&table, table.state->resume_delay - 1);
        CHECK(!shows_challenge(&table) && !parlour_match_tubes(table.match, 0));
        CHECK_INT(table_do(&table, 0, PARLOUR_PASS), PARLOUR_INVALID_COMMAND);
        table_wait(&table, 1 + 50);
        table_solve(&table, 0);
        CHECK_INT(table_attempt(&table, 0)->time, 750);
        CHECK_INT(table_attempt(&table, 0)->last_command.time, 3750);
        table_close(&table);
    }
}

TEST(a_pause_holds_the_countdown_and_cannot_be_doubled)
{
    Table table = open_race(PARLOUR_BLITZ);
    table_wait(&table, 1000);
    CHECK_INT(table_do(&table, 0, PARLOUR_RESUME), PARLOUR_INVALID_COMMAND);
    CHECK_INT(table_do(&table, 0, PARLOUR_PAUSE), PARLOUR_OK);
    CHECK_INT(table_do(&table, 0, PARLOUR_PAUSE), PARLOUR_INVALID_COMMAND);
    table_wait(&table, 60000);
    CHECK_INT(table_do(&table, 0, PARLOUR_RESUME), PARLOUR_OK);
    CHECK_INT(parlour_match_deadline(table.match), table.now + 2000);
    CHECK_INT(journal_length(&table), 0);
    table_close(&table);
}

TEST(a_time_out_of_range_is_refused_and_does_not_pass)
{
    Table table = open_race(PARLOUR_DRESSAGE);
    table_wait(&table, 100);
    ParlourCommand command = {.time = 99, .verb = PARLOUR_PAUSE};
    CHECK_INT(parlour_match_submit(table.match, &command, NULL), PARLOUR_INVALID_COMMAND);
    command.time = PARLOUR_NEVER;
    CHECK_INT(parlour_match_submit(table.match, &command, NULL), PARLOUR_PAST_LIMIT);
    parlour_match_advance(table.match, INT64_MIN);
    CHECK_INT(table.state->clock, 100);
    table_close(&table);
}

TEST(no_deadline_lies_past_the_end_of_time)
{
    Table table = open_race(PARLOUR_DRESSAGE);
    table.now = (ParlourTime)1 << 48;
    parlour_match_advance(table.match, PARLOUR_NEVER);
    table_play_heat(&table, SEAT(0));
    CHECK_INT(table_do(&table, 0, PARLOUR_NEXT), PARLOUR_OK);
    CHECK_INT(parlour_match_deadline(table.match), PARLOUR_NEVER);
    table_close(&table);
}

TEST(an_overdue_result_goes_on_when_the_autopilot_returns)
{
    Table table = open_race(PARLOUR_BLITZ);
    parlour_match_set_autopilot(table.match, false);
    table_play_heat(&table, SEAT(0));
    table_wait(&table, 60000);
    CHECK_INT(table.state->phase, PARLOUR_RESULT);
    parlour_match_set_autopilot(table.match, true);
    table_wait_for_deadline(&table);
    CHECK_INT(table.state->phase, PARLOUR_COUNTDOWN);
    table_close(&table);
}

TEST(help_marks_the_attempt_and_the_summary)
{
    Table table = table_open((ParlourSetup){.game = PARLOUR_DRESSAGE, .target = 2});
    table_play_heat(&table, SEAT(0));
    CHECK(!parlour_match_summary(table.match, 0, PARLOUR_PARTY).helped);
    table_start(&table);
    CHECK_INT(table_do(&table, 0, PARLOUR_HELP), PARLOUR_OK);
    table_solve(&table, 0);
    CHECK(table_attempt(&table, 0)->helped);
    CHECK(parlour_match_summary(table.match, 0, PARLOUR_PARTY).helped);
    table_close(&table);
}

TEST(a_finished_match_takes_no_command)
{
    Table table = table_open((ParlourSetup){.game = PARLOUR_DRESSAGE});
    table_play_heat(&table, SEAT(0));
    table_finish(&table);
    for (ParlourVerb verb = PARLOUR_NEXT; verb <= PARLOUR_GRAB; verb++) {
        CHECK_INT(table_do(&table, 0, verb), PARLOUR_INVALID_COMMAND);
    }
    CHECK_INT(parlour_match_deadline(table.match), PARLOUR_NEVER);
    table_close(&table);
}

TEST(what_does_not_exist_is_not_shown)
{
    Table table = open_race(PARLOUR_EUREKA);
    table_start(&table);
    CHECK(!parlour_match_heat(table.match, -1) && !parlour_match_heat(table.match, 1));
    CHECK(!parlour_match_tubes(table.match, -1) && !parlour_match_tubes(table.match, 2));
    CHECK(!parlour_match_grid(table.match, 0) && !parlour_match_card(table.match));
    CHECK_INT(parlour_match_summary(table.match, 2, PARLOUR_PARTY).best_time, PARLOUR_NEVER);
    ParlourError error;
    ParlourCommand command = {.time = table.now, .seat = 2, .verb = PARLOUR_PASS};
    CHECK_INT(parlour_match_submit(table.match, &command, &error), PARLOUR_INVALID_COMMAND);
    CHECK_TEXT(error.cause, "there is no seat 3");
    table_close(&table);
}
