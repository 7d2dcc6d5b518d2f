/* Visits every state that has a layout of its own, and inspects it. */
#include "inspection.h"
#include "player.h"

#include "base/hash.h"
#include "screens/launch.h"
#include "screens/screens.h"

#include <stdio.h>
#include <string.h>

enum { MAX_STEPS = 20000, MAX_MOMENTS = 512, STEP_TIME = 400 };

static void arrive(void)
{
    window_event(SDL_WINDOWEVENT_EXPOSED);
    skip_time(TIME_SLOW);
}

/* Home, and from there into a screen unless `open` is NULL. */
static void go(void (*open)(App *))
{
    app_go_home(running_app());
    if (open) {
        open(running_app());
    }
    arrive();
}

static void go_for(void (*open)(App *, ParlourGame), ParlourGame game)
{
    app_go_home(running_app());
    open(running_app(), game);
    arrive();
}

static void visit(void (*open)(App *))
{
    go(open);
    inspect(text_of("%s", value_of("screen")));
}

static void visit_for(void (*open)(App *, ParlourGame), ParlourGame game)
{
    go_for(open, game);
    inspect(text_of("%s of %s", value_of("screen"), game_of(game)->name));
}

static void click_and_inspect(const char *id)
{
    click(id);
    skip_time(TIME_SLOW);
    inspect(text_of("%s after %s", value_of("screen"), id));
}

static void visit_records(void)
{
    visit(records_open);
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
    choices_set_turns(&choices, turns);
    choices_set(&choices, option_find("deck_size"), game, 10);
    choices.targets[game] = 1;
    Lineup lineup = {0};
    lineup_choose(&lineup, game, &choices, &app->preferences.own);
    for (int seat = 0; seat < seats; seat++) {
        Device device = seat == 0   ? (Device){DEVICE_MOUSE, 0}
                        : seat == 2 ? (Device){DEVICE_KEYS, 1}
                                    : (Device){DEVICE_NONE, 0};
        lineup_add(&lineup, device.kind == DEVICE_NONE ? PARLOUR_MASTER_BOT : PARLOUR_HUMAN,
                   device);
        lineup.players[seat].person = NO_PERSON;
        snprintf(lineup.players[seat].name.text, sizeof(Name), "Robot maître %d", seat + 1);
    }
    lineup.setup.turns = turns;
    lineup_reseed(&lineup, app_new_seed(app));
    launch_match(app, &lineup, NULL);
    arrive();
}

/* Moments differ by their phase and their commentary, apart from its figures. */
static uint64_t moment_key(void)
{
    uint64_t key = hash_text(HASH_START, value_of("phase"));
    key = hash_text(key, node("next") ? label_of("next") : "");
    key = hash_text(key, node("news") ? value_of("news") : "");
    for (const char *letter = label_of("status"); *letter; letter++) {
        key = SDL_isalpha((unsigned char)*letter) ? hash_number(key, (uint64_t)*letter) : key;
    }
    return key;
}

static bool can_click(const char *id)
{
    return node(id) && !is(id, "disabled");
}

/* Whether the result that shows is about to get a placard. */
static bool has_news(const App *app)
{
    Moments moments = match_moments(app->session->match);
    return moments.tied || moments.new_leader != PARLOUR_NO_SEAT ||
           moments.runner_up != PARLOUR_NO_SEAT ||
           (moments.match_point && parlour_match_state(app->session->match)->round_ended);
}

/* The person grabs at random, asks the coach, or lets the bots win. */
static void take_a_step(int step)
{
    App *app = running_app();
    const ParlourSetup *setup = &app->session->lineup.setup;
    bool races = is("phase", "race");
    if (is("phase", "result") && !node("news") && has_news(app)) {
        skip_time(TIME_SLOW);
        return;
    }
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
    visit(settings_open);
    visit(daily_open);
    visit(unfinished_open);
    visit_records();
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        visit_for(welcome_open, game);
        visit_for(rules_open, game);
        visit_for(options_open, game);
        visit_for(ladder_open, game);
    }
    choices_set(&app->preferences.solo, option_find("table"), PARLOUR_BLITZ, TEXT_OWN);
    visit_for(options_open, PARLOUR_BLITZ);
    click_and_inspect("edit-table");
    visit(code_open);
    click("code");
    type_text("NOT-A-CODE");
    press_key(SDL_SCANCODE_RETURN);
    inspect("a wrong code");
}

TEST(the_keys_and_their_check)
{
    App *app = start_inspection();
    visit(keys_open);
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
            choices_set_turns(&app->preferences.race, turns);
            visit_for(lobby_open, (ParlourGame)game);
            click_and_inspect("options");
        }
    }
}

TEST(lobbies_from_one_seat_to_eight)
{
    App *app = start_inspection();
    visit_lobbies();
    choices_set_turns(&app->preferences.race, false);
    go_for(lobby_open, PARLOUR_BLITZ);
    pad_plug(1);
    press_pad(1, SDL_CONTROLLER_BUTTON_A);
    pad_unplug(1);
    for (int seats = app->lobby.setup.seat_count; seats < PARLOUR_MAX_SEATS; seats++) {
        click_and_inspect(seats % 2 ? "add-bot" : "add-player");
    }
    visit_lobbies();
    for (int game = 0; game < GAME_SLOTS; game++) {
        ParlourSetup challenge = {.game = (ParlourGame)game};
        REQUIRE(parlour_setup_complete(&challenge, NULL) == PARLOUR_OK);
        app_go_home(app);
        lobby_open_for_code(app, &challenge);
        arrive();
        inspect("a lobby for a code");
    }
}

/* The mouse, with as much help as there is, and then keys and pads. */
static void gather(int people)
{
    go(lobby_open_night);
    for (int seat = running_app()->lobby.setup.seat_count + 1; seat <= people; seat++) {
        if (seat > KEY_CLUSTERS + 1) {
            pad_plug(seat - KEY_CLUSTERS - 1);
        }
        press_button(seat > KEY_CLUSTERS + 1 ? PAD(seat - KEY_CLUSTERS - 1) : KEYS(seat - 1),
                     BUTTON_ACTION);
    }
    running_app()->lobby.setup.seats[0].helping_hand = PARLOUR_MAX_HELPING_HAND;
    inspect_layout("choosing faces");
}

static void inspect_title_card(void)
{
    for (int step = 1; node("film"); step++) {
        skip_time(TIME_SLOW);
        inspect_layout(text_of("the title card of %s, step %d", value_of("game"), step));
        try_title_step();
    }
}

TEST(an_evening_with_title_cards_nudges_and_a_champion)
{
    static const int tables[] = {2, 4, 6, PARLOUR_MAX_SEATS};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        start_inspection();
        gather(tables[i]);
        click("even");
        click("next");
        while (is("screen", "play")) {
            inspect_title_card();
            go_on(MOUSE);
            if (match_state()->run_place == 0) {
                skip_time(8000);
                inspect_layout(text_of("a nudge in %s for %d", value_of("game"), tables[i]));
            }
            answer(2, KEYS(1));
            skip_time(READING_TIME);
            for (int wait = 0; wait < MAX_STEPS && is("screen", "play") &&
                               !is("phase", "countdown") && !node("film");
                 wait++) {
                node("next") ? click("next") : skip_time(STEP_TIME);
            }
            inspect_layout(text_of("evening out %s for %d", value_of("screen"), tables[i]));
        }
        skip_time(10 * (int64_t)TIME_SLOW);
        inspect("a podium with records");
        click_and_inspect("back");
        click_and_inspect("seat2.device");
        click_and_inspect("seat1.face");
        click_and_inspect("next");
        click_and_inspect("seat2.remove");
        click_and_inspect("end");
        visit(NULL);
        visit(records_open);
        running_app()->lobby = (Lineup){0};
        visit_for(lobby_open, FIRST_GAME);
    }
}

TEST(tutorials_levels_and_daily_challenges)
{
    App *app = start_inspection();
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        go_for(welcome_open, game);
        click("next");
        await("phase", "race");
        inspect("a tutorial");
        launch_level(app, game, 1);
        arrive();
        play_through(text_of("%s level", game_of((ParlourGame)game)->name));
        go(daily_open);
        click(text_of("%s.play", game_of((ParlourGame)game)->name));
        play_through(text_of("%s daily", game_of((ParlourGame)game)->name));
    }
    visit(daily_open);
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
            play_through(text_of("%s for %d%s", game_of((ParlourGame)game)->name, tables[i].seats,
                                 tables[i].turns ? " in turns" : ""));
            click("replay");
            skip_time(10 * (int64_t)STEP_TIME);
            inspect("a replay");
        }
    }
    app->preferences.player = lineup_person(&app->session->lineup, 0);
    visit_records();
    click_and_inspect("player1.delete");
    click("keep");
    click_and_inspect("player1.merge");
    click_and_inspect("player2.merge");
}

TEST(unfinished_matches_and_notices)
{
    start_inspection();
    for (int match = 0; match < 2 * GAME_SLOTS; match++) {
        begin_match((ParlourGame)(match % GAME_SLOTS), 2 + match % 3, false);
        await("phase", "result");
    }
    visit(NULL);
    visit(unfinished_open);
    click_and_inspect("match1.delete");
    drop_file(data_path("a replay that is not there, with a name long enough to wrap.json"));
    REQUIRE(node("notice"));
    inspect("a notice");
}
