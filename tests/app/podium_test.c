#include "inspection.h"
#include "player.h"

#include "screens/results/results.h"

static Box step_of(int seat)
{
    return box_of(text_of("seat%d.step", seat));
}

/* A whole deck, each card of which the seats in `grabs` take in turn. */
static void play_deck(const char *seats, const char *grabs)
{
    start_race(text_of("--game blitz --seats %s --seed 7", seats));
    for (const char *grab = grabs; is("screen", "play"); grab = grab[1] ? grab + 1 : grabs) {
        skip_time(READING_TIME);
        answer(*grab - '0', KEYS(*grab - '0'));
        skip_time(TIME_QUICK);
        go_on(KEYS(1));
    }
    REQUIRE(is("screen", "results") && settle());
}

TEST(everybody_has_a_step_as_high_as_their_rank_and_a_tie_shares_its_height)
{
    play_deck("keys1,keys2,keys3,keys4,keys5", "2223314222");
    CHECK(is("seat2.step", "1") && is("seat3.step", "2") && is("seat5.step", "5"));
    CHECK(is("seat1.step", "3") && is("seat4.step", "3"));
    CHECK(step_of(2).y < step_of(3).y && step_of(3).y < step_of(1).y);
    CHECK(step_of(1).y == step_of(4).y && step_of(4).y < step_of(5).y);
    CHECK(fabsf(centre_of("seat2.step").x - box_centre(running_app()->canvas.area).x) < 1);
    for (int seat = 1; seat <= 5; seat++) {
        for (int other = 1; other < seat; other++) {
            CHECK(!boxes_overlap(step_of(seat), step_of(other)));
        }
    }
    CHECK(shows("36 points") && shows("0 points") && shows("Player 2 wins!"));
}

TEST(winners_who_tie_stand_equally_high)
{
    play_deck("keys1,keys2,keys3", "13");
    CHECK(is("seat1.step", "1") && is("seat3.step", "1") && shows("share the win"));
    CHECK(step_of(1).y == step_of(3).y && step_of(3).y < step_of(2).y);
}

TEST(each_step_shows_its_own_seats_award)
{
    play_deck("keys1,keys2", "2");
    CHECK_TEXT(value_of("seat1.award"), "good-company");
    CHECK_TEXT(value_of("seat2.award"), "clean-sweep");
    CHECK(shows("60 of 60"));
    CHECK(box_holds(step_of(1), centre_of("seat1.award")));
    CHECK(box_holds(step_of(2), centre_of("seat2.award")));
}

static void inspect_awards(int seats)
{
    App *app = start_inspection();
    Lineup lineup = {0};
    lineup_choose(&lineup, PARLOUR_PARTY, &app->preferences.race, &app->preferences.own);
    for (int seat = 0; seat < seats; seat++) {
        lineup_add(&lineup, seat == 0 ? PARLOUR_HUMAN : PARLOUR_EASY_BOT,
                   seat == 0 ? MOUSE : (Device){DEVICE_NONE, 0});
    }
    lineup_reseed(&lineup, app_new_seed(app));
    launch_match(app, &lineup, NULL);
    window_event(SDL_WINDOWEVENT_EXPOSED);
    await("screen", "play");
    play_out(1, MOUSE);

    REQUIRE(is("screen", "results"));
    Results *results = app_top(app)->state;
    for (int first = 0; first < 2 * AWARD_KINDS; first += seats) {
        for (int seat = 0; seat < seats; seat++) {
            AwardKind kind = (AwardKind)((first + seat) % AWARD_KINDS);
            bool is_time = kind == AWARD_QUICKEST || kind == AWARD_STEADIEST;
            bool names_game = is_time || kind == AWARD_FEWEST_MOVES;
            results->awards[seat] =
                (Award){kind, is_time ? 12300 : 28, names_game ? PARLOUR_EUREKA : PARLOUR_PARTY,
                        kind <= AWARD_STEADIEST && first + seat >= AWARD_KINDS};
        }
        inspect_layout(text_of("awards of %d seats", seats));
        CHECK_TEXT(app->canvas.failure, "");
    }
}

TEST(every_award_has_a_picture_and_words_that_fit_a_wide_step_and_the_narrowest)
{
    inspect_awards(4);
    inspect_awards(PARLOUR_MAX_SEATS);
}
