/* Visits every state that has a layout of its own, and inspects it. */
#include "inspection.h"

#include "base/hash.h"
#include "screens/screens.h"

#include <stdio.h>
#include <string.h>

enum { MAX_STEPS = 20000, MAX_MOMENTS = 512, STEP_TIME = 400 };

static const char *const games[] = {[PARLOUR_PARTY] = "party",
                                    [PARLOUR_EUREKA] = "eureka",
                                    [PARLOUR_DRESSAGE] = "dressage",
                                    [PARLOUR_BLITZ] = "blitz"};

static void go(const Screen *screen)
{
    app_go(running_app(), screen);
    window_event(SDL_WINDOWEVENT_EXPOSED);
    skip_time(TIME_SLOW);
}

static void visit(const Screen *screen)
{
    go(screen);
    inspect(screen ? screen->name : "home");
}

static void click_and_inspect(const char *id)
{
    click(id);
    skip_time(TIME_SLOW);
    inspect(text_of("%s after %s", value_of("screen"), id));
}

static void visit_records(void)
{
    visit(&records_screen);
    for (int tab = 1; node(text_of("tab%d", tab)); tab++) {
        click_and_inspect(text_of("tab%d", tab));
    }
}

/* One person on the mouse, one on keys where there are more than two seats, and bots. The names are
 * as long as the longest that the game gives out. */
static void begin_match(ParlourGame game, int seats, bool turns)
{
    App *app = running_app();
    Choices choices = seats == 1 ? app->preferences.solo : app->preferences.race;
    choices.turns = turns;
    choices.deck_size = 10;
    choices.targets[game] = 1;
    Lineup lineup = {0};
    lineup_choose(&lineup, game, &choices, app->preferences.own_table);
    for (int seat = 0; seat < seats; seat++) {
        Device device = seat == 0   ? (Device){DEVICE_MOUSE, 0}
                        : seat == 2 ? (Device){DEVICE_KEYS, 1}
                                    : (Device){DEVICE_NONE, 0};
        lineup_add(&lineup, device.kind == DEVICE_NONE ? PARLOUR_MASTER_BOT : PARLOUR_HUMAN,
                   device);
        snprintf(lineup.players[seat].name.text, sizeof(Name), "Robot maître %d", seat + 1);
    }
    lineup.setup.turns = turns;
    lineup_reseed(&lineup, app_new_seed(app));
    app_play(app, &lineup, NULL);
    window_event(SDL_WINDOWEVENT_EXPOSED);
    skip_time(TIME_SLOW);
}

/* Moments differ by their phase and their commentary, apart from its figures. */
static uint64_t moment_key(void)
{
    uint64_t key = hash_text(HASH_START, value_of("phase"));
    key = hash_text(key, node("next") ? label_of("next") : "");
    for (const char *letter = label_of("status"); *letter; letter++) {
        key = SDL_isalpha((unsigned char)*letter) ? hash_number(key, (uint64_t)*letter) : key;
    }
    return key;
}

static bool can_click(const char *id)
{
    return node(id) && !is(id, "disabled");
}

/* The person grabs at random, asks the coach, or lets the bots win. */
static void take_a_step(int step)
{
    App *app = running_app();
    const ParlourSetup *setup = &app->session->lineup.setup;
    bool races = is("phase", "race");
    if (can_click("next")) {
        click("next");
    } else if (races && node("item0")) {
        click(text_of("item%d", step % PARLOUR_TABLE_ITEMS));
    } else if (races && can_click("show") && strcmp(label_of("show"), "Stop") != 0) {
        click("show");
    } else if (races && setup->turns && !shows("is playing")) {
        click("pause");
        click("pass");
    }
    skip_time(app->busy ? 1 : STEP_TIME);
}

static void play_through(const char *name)
{
    char state[64];
    uint64_t moments[MAX_MOMENTS];
    int count = 0;
    bool has_paused = false;
    snprintf(state, sizeof state, "%s", name);
    for (int step = 0; is("screen", "play"); step++) {
        REQUIRE(step < MAX_STEPS && count < MAX_MOMENTS);
        moments[count] = moment_key();
        int first = 0;
        while (moments[first] != moments[count]) {
            first++;
        }
        if (first == count) {
            count++;
            inspect(text_of("%s, %s", state, value_of("phase")));
        }
        if (!has_paused && is("phase", "race")) {
            has_paused = true;
            click_and_inspect("pause");
            click("next");
        }
        take_a_step(step);
    }
    skip_time(10 * (int64_t)TIME_SLOW);
    inspect(text_of("%s, %s", state, value_of("screen")));
}

TEST(the_menus_of_a_new_player)
{
    App *app = start_inspection();
    visit(NULL);
    visit(&settings_screen);
    visit(&daily_screen);
    visit(&table_screen);
    visit(&unfinished_screen);
    visit_records();
    for (app->game = PARLOUR_EUREKA; app->game <= PARLOUR_BLITZ; app->game++) {
        visit(&welcome_screen);
        visit(&rules_screen);
        visit(&options_screen);
        visit(&ladder_screen);
    }
    app->game = PARLOUR_BLITZ;
    app->preferences.solo.table_kind = TABLE_OWN;
    visit(&options_screen);
    visit(&code_screen);
    click("code");
    type_text("NOT-A-CODE");
    press_key(SDL_SCANCODE_RETURN);
    inspect("a wrong code");
}

TEST(the_keys_and_their_check)
{
    App *app = start_inspection();
    visit(&keys_screen);
    click("keys1.0");
    inspect_layout("changing a key");
    press_key(SDL_SCANCODE_TAB);
    inspect_layout("a refused key");
    click("check");
    inspect_layout("checking the keys");
    key_down(SDL_SCANCODE_A);
    skip_time(10 * (int64_t)TIME_SLOW);
    inspect_layout("a blocked key");
    for (SDL_Scancode key = 0; key < SDL_NUM_SCANCODES; key++) {
        if (keys_bind(&app->input.keys, 1, BUTTON_ACTION, key)) {
            test_check(font_has(keys_label(key)), keys_label(key), __FILE__, __LINE__);
        }
    }
}

static void visit_lobbies(void)
{
    App *app = running_app();
    for (int game = 0; game < GAME_SLOTS; game++) {
        for (int turns = 0; turns <= 1; turns++) {
            app->game = (ParlourGame)game;
            app->preferences.race.turns = turns;
            visit(&lobby_screen);
        }
    }
}

TEST(lobbies_from_one_seat_to_eight)
{
    App *app = start_inspection();
    visit_lobbies();
    app->preferences.race.turns = false;
    go(&lobby_screen);
    pad_plug(1);
    press_pad(1, SDL_CONTROLLER_BUTTON_A);
    pad_unplug(1);
    for (int seats = app->lobby.setup.seat_count; seats < PARLOUR_MAX_SEATS; seats++) {
        click_and_inspect(seats % 2 ? "add-bot" : "add-player");
    }
    visit_lobbies();
    app->lobby_has_code = true;
    lineup_choose(&app->lobby, app->game, &app->preferences.race, app->preferences.own_table);
    visit(&lobby_screen);
}

TEST(tutorials_levels_and_daily_challenges)
{
    App *app = start_inspection();
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_BLITZ; game++) {
        app->game = game;
        go(&welcome_screen);
        click("next");
        await("phase", "race");
        inspect("a tutorial");
        app_play_level(app, game, 1);
        window_event(SDL_WINDOWEVENT_EXPOSED);
        skip_time(TIME_SLOW);
        play_through(text_of("%s level", games[game]));
        go(&daily_screen);
        click(text_of("%s.play", games[game]));
        play_through(text_of("%s daily", games[game]));
    }
    visit(&daily_screen);
}

TEST(every_game_at_every_table_and_the_records_that_they_leave)
{
    static const struct {
        int seats;
        bool turns;
    } tables[] = {{1, false}, {2, false}, {PARLOUR_MAX_SEATS, false}, {PARLOUR_MAX_SEATS, true}};
    App *app = start_inspection();
    for (int game = 0; game < GAME_SLOTS; game++) {
        for (size_t i = game == PARLOUR_PARTY; i < SDL_arraysize(tables); i++) {
            begin_match((ParlourGame)game, tables[i].seats, tables[i].turns);
            play_through(text_of("%s for %d%s", games[game], tables[i].seats,
                                 tables[i].turns ? " in turns" : ""));
            click("replay");
            skip_time(10 * (int64_t)STEP_TIME);
            inspect("a replay");
        }
    }
    app->preferences.player = app->session->lineup.players[0].name;
    visit_records();
    click_and_inspect("player1.delete");
}

TEST(unfinished_matches_and_notices)
{
    start_inspection();
    for (int match = 0; match < 2 * GAME_SLOTS; match++) {
        begin_match((ParlourGame)(match % GAME_SLOTS), 2 + match % 3, false);
        await("phase", "result");
    }
    visit(NULL);
    visit(&unfinished_screen);
    click_and_inspect("match1.delete");
    drop_file(data_path("a replay that is not there, with a name long enough to wrap.json"));
    REQUIRE(node("notice"));
    inspect("a notice");
}
