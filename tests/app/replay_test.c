#include "player.h"

#include <string.h>
#include <unistd.h>

#define RACE "--game eureka --seats mouse,bot:sharp --seed 4"

static void scrub_to(float part)
{
    Box bar = box_of("scrub");
    click_at((Point){bar.x + 1 + (bar.width - 2) * part, box_centre(bar).y});
}

/* Valid until the next export. */
static const char *export(void)
{
    static const char opening[] = "Saved as ";
    static char path[NOTICE_SIZE];
    click("export");
    REQUIRE(shows(opening));
    SDL_strlcpy(path, label_of("notice") + strlen(opening), sizeof path);
    return path;
}

static void watch_a_race(void)
{
    start(RACE);
    play_out(1, MOUSE);
    click("replay");
}

TEST(a_replay_plays_pauses_and_changes_speed)
{
    watch_a_race();
    CHECK(is("phase", "countdown") && is("seat1.score", "0"));
    skip_time(1000);
    CHECK_TEXT(value_of("countdown"), "2");
    click("play");
    skip_time(5000);
    CHECK_TEXT(value_of("countdown"), "2");
    click("speed.more");
    click("play");
    skip_time(500);
    CHECK_TEXT(value_of("countdown"), "1");
    await("scrub", "100");
    CHECK_INT(number_of("seat1.score"), 5);
    CHECK(settle());
    click("play");
    CHECK_TEXT(value_of("seat1.score"), "0");
    click("back");
    CHECK_TEXT(value_of("screen"), "results");
}

TEST(scrubbing_shows_the_same_from_either_side)
{
    enum { STOPS = 12 };
    char seen[STOPS][64];
    watch_a_race();
    click("play");
    for (int i = 0; i < 2 * STOPS; i++) {
        int stop = i < STOPS ? i : 2 * STOPS - 1 - i;
        scrub_to((float)stop / (STOPS - 1));
        skip_time(100);
        const char *state = text_of("%d %s %s", number_of("round"), value_of("phase"), tubes_of(1));
        if (i < STOPS) {
            SDL_strlcpy(seen[stop], state, sizeof seen[stop]);
        } else {
            CHECK_TEXT(state, seen[stop]);
        }
    }
    CHECK_TEXT(seen[0], "1 countdown PP,RR,GG");
    CHECK(seen[STOPS - 1][0] == '5' && settle());
}

TEST(a_replay_takes_no_moves)
{
    watch_a_race();
    await("phase", "race");
    click("play");
    char before[NOTICE_SIZE];
    SDL_strlcpy(before, tubes_of(1), sizeof before);
    make(press_on_tube(1, MOUSE, 0));
    make(press_on_tube(1, MOUSE, 1));
    click("seat1.call");
    CHECK_TEXT(tubes_of(1), before);
    CHECK_TEXT(value_of("seat1.state"), "playing");
}

TEST(an_exported_replay_opens_by_argument_and_by_dropping)
{
    watch_a_race();
    const char *path = export();
    restart(path);
    scrub_to(1);
    CHECK(is("screen", "replay") && is("seat1.score", "5") && is("seat2.name", "Sharp bot"));
    drop_file(path);
    CHECK_TEXT(value_of("seat1.score"), "0");
    click("back");
    CHECK_TEXT(value_of("screen"), "home");
}

TEST(a_dropped_file_leaves_the_match_in_hand_unharmed)
{
    watch_a_race();
    const char *path = export();
    restart("--game dressage --size 3");
    click("seat1.card5");
    drop_file(path);
    skip_time(60000);
    click("back");
    CHECK_TEXT(value_of("phase"), "paused");
    click("next");

    CHECK_INT(truncate(path, 300), 0);
    drop_file(path);
    CHECK(shows("The replay is cut short: "));
    drop_file(data_path(STORE_FILE));
    CHECK(shows("That is not a Parlour replay: "));
    drop_file(data_path("%s%n"));
    CHECK(shows("The replay cannot be read: "));
    CHECK(is("phase", "race") && is("timer", "0"));
    CHECK_TEXT(cards_of(1), "#-#---#-#");
}

TEST(racing_the_best_run_deals_its_challenges_beside_it)
{
    static const char *const games[] = {"eureka", "dressage --scrambled", "blitz"};
    for (size_t i = 0; i < SDL_arraysize(games); i++) {
        char dealt[2][PARLOUR_DEAL_TEXT_SIZE];
        App *app = start(text_of("--game %s --seed 4", games[i]));
        for (int run = 0; run < 2; run++) {
            go_on(MOUSE);
            CHECK_INT(node("rival") != NULL, run);
            play_out(1, MOUSE);
            parlour_match_deal(app->session->match, match_state()->heat_count - 1, dealt[run],
                               sizeof dealt[run]);
            click("race-best");
        }
        CHECK_TEXT(dealt[1], dealt[0]);
    }
}
