#include "store/fixture.h"

#include "coach.h"

#include <ftw.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

const ParlourSetup endless_board = {.game = PARLOUR_DRESSAGE, .rows = 6, .columns = 6};

static char folder[TEXT_SIZE / 2];

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

__attribute__((destructor)) static void remove_folder(void)
{
    enum { OPEN_FOLDERS = 8 };
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    remove_folder();
    snprintf(folder, sizeof folder, "/tmp/parlour-test-XXXXXX");
    REQUIRE(mkdtemp(folder) != NULL);
    return folder;
}

const char *scratch_path(const char *name)
{
    static char path[TEXT_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

char *read_whole_file(const char *path, size_t *length)
{
    FILE *file = fopen(path, "rb");
    REQUIRE(file && fseek(file, 0, SEEK_END) == 0);
    *length = (size_t)ftell(file);
    rewind(file);
    char *bytes = calloc(*length + 1, 1);
    CHECK(bytes && fread(bytes, 1, *length, file) == *length);
    fclose(file);
    return bytes;
}

void write_whole_file(const char *path, const char *bytes, size_t length)
{
    FILE *file = fopen(path, "wb");
    REQUIRE(file != NULL);
    CHECK_INT(fwrite(bytes, 1, length, file), length);
    CHECK_INT(fclose(file), 0);
}

const char *scratch_with_sample(const char *name)
{
    char path[TEXT_SIZE];
    snprintf(path, sizeof path, SAMPLES "/%s", name);
    size_t length;
    char *bytes = read_whole_file(path, &length);
    scratch_folder();
    write_whole_file(scratch_path(STORE_FILE), bytes, length);
    free(bytes);
    return folder;
}

static int keep_value(void *answer, int count, char **values, char **names)
{
    (void)names;
    snprintf(answer, TEXT_SIZE, "%s", values[count - 1] ? values[count - 1] : "");
    return 0;
}

const char *ask_database(const char *sql)
{
    static char answer[TEXT_SIZE];
    answer[0] = '\0';
    sqlite3 *database;
    CHECK_INT(sqlite3_open(scratch_path(STORE_FILE), &database), SQLITE_OK);
    CHECK_INT(sqlite3_exec(database, sql, keep_value, answer, NULL), SQLITE_OK);
    sqlite3_close(database);
    return answer;
}

int next_trouble(Store *store)
{
    StoreNotice notice;
    store_flush(store);
    return store_take_notice(store, &notice) ? (int)notice.trouble : NO_NOTICE;
}

const char *setting(Store *store, const char *key)
{
    static char value[TEXT_SIZE];
    return settings_get(store, key, value, sizeof value) ? value : "(not set)";
}

PersonId who(Store *store, const char *name)
{
    Person person;
    return people_find(store, name, &person) ? person.id : NO_PERSON;
}

static PersonId made_up_id(const char *name)
{
    uint32_t hash = 0;
    for (; *name != '\0'; name++) {
        hash = hash * 31 + (unsigned char)*name;
    }
    return hash;
}

MatchInfo info_of(const char *first, const char *second)
{
    MatchInfo info = {.date = {2026, 3, 14},
                      .people = {made_up_id(first), made_up_id(second)},
                      .devices = {"mouse", "keys1"}};
    name_read(first, &info.names[0]);
    name_read(second, &info.names[1]);
    return info;
}

Sitting sitting_begin(Store *store, ParlourSetup setup, MatchInfo info)
{
    Sitting sitting = {.info = info};
    REQUIRE(parlour_match_create(&setup, NULL, 0, &sitting.match, NULL) == PARLOUR_OK);
    sitting.autosave = autosave_begin(store, sitting.match, &info);
    return sitting;
}

void sitting_wait(Sitting *sitting, ParlourTime time)
{
    sitting->now += time;
    parlour_match_advance(sitting->match, sitting->now);
    autosave_update(sitting->autosave);
}

void sitting_act(Sitting *sitting, int seat, ParlourVerb verb, int argument)
{
    ParlourCommand command = {sitting->now, seat, verb, {argument}, 0};
    CHECK_INT(parlour_match_submit(sitting->match, &command, NULL), PARLOUR_OK);
    autosave_update(sitting->autosave);
}

static void go_on(Sitting *sitting)
{
    if (parlour_match_state(sitting->match)->waits_for_next) {
        sitting_act(sitting, 0, PARLOUR_NEXT, 0);
        return;
    }
    ParlourTime deadline = parlour_match_deadline(sitting->match);
    REQUIRE(deadline != PARLOUR_NEVER);
    sitting_wait(sitting, deadline - sitting->now);
}

static bool is_playing(const ParlourMatch *match, int seat)
{
    const ParlourState *state = parlour_match_state(match);
    return seat != PARLOUR_NO_SEAT && state->phase == PARLOUR_RACE &&
           parlour_match_heat(match, state->heat_count - 1)->attempts[seat].outcome ==
               PARLOUR_PLAYING;
}

void sitting_solve(Sitting *sitting, int seat, ParlourTime time)
{
    while (!is_playing(sitting->match, seat)) {
        go_on(sitting);
    }
    sitting_wait(sitting, time);
    Coach *coach = coach_create(sitting->match, seat);
    while (is_playing(sitting->match, seat)) {
        Advice advice;
        while (!coach_advise(coach, &advice)) {
            coach_work(coach);
        }
        ParlourCommand step = advice.steps[0];
        step.time = sitting->now;
        step.seat = seat;
        REQUIRE(parlour_match_submit(sitting->match, &step, NULL) == PARLOUR_OK);
        autosave_update(sitting->autosave);
    }
    coach_destroy(coach);
}

void sitting_play_out(Sitting *sitting, int seat, ParlourTime time)
{
    while (!parlour_match_state(sitting->match)->decided) {
        if (is_playing(sitting->match, seat)) {
            sitting_solve(sitting, seat, time);
        } else {
            go_on(sitting);
        }
    }
}

MatchId sitting_end(Sitting *sitting)
{
    MatchId id = autosave_id(sitting->autosave);
    autosave_end(sitting->autosave);
    parlour_match_destroy(sitting->match);
    return id;
}

MatchId play_match(Store *store, ParlourSetup setup, MatchInfo info, int seat, ParlourTime time)
{
    Sitting sitting = sitting_begin(store, setup, info);
    sitting_play_out(&sitting, seat, time);
    return sitting_end(&sitting);
}

MatchId leave_match(Store *store, int moves)
{
    Sitting sitting = sitting_begin(store, endless_board, info_of("Ada", ""));
    for (int move = 0; move < moves; move++) {
        sitting_act(&sitting, 0, PARLOUR_TURN, 1);
    }
    return sitting_end(&sitting);
}

int stored_moves(Store *store, MatchId id)
{
    Recording *recording = saves_recording(store, id);
    int moves = recording ? recording->command_count : -1;
    recording_destroy(recording);
    return moves;
}

static bool is_same_command(const ParlourCommand *first, const ParlourCommand *second)
{
    return first->time == second->time && first->seat == second->seat &&
           first->verb == second->verb && first->arguments[0] == second->arguments[0] &&
           first->arguments[1] == second->arguments[1] && first->lag == second->lag;
}

void check_same_recording(const Recording *actual, const Recording *expected)
{
    REQUIRE(actual && actual->deal_count == expected->deal_count &&
            actual->command_count == expected->command_count);
    CHECK_INT(actual->length, expected->length);
    CHECK(actual->setup.seed == expected->setup.seed);
    for (int seat = 0; seat < expected->setup.seat_count; seat++) {
        CHECK_TEXT(actual->names[seat].text, expected->names[seat].text);
        CHECK_INT(actual->setup.seats[seat].player, expected->setup.seats[seat].player);
        CHECK_INT(actual->setup.seats[seat].handicap, expected->setup.seats[seat].handicap);
        CHECK_INT(actual->setup.seats[seat].is_remote, expected->setup.seats[seat].is_remote);
    }
    for (int heat = 0; heat < expected->deal_count; heat++) {
        CHECK_TEXT(actual->deals[heat].text, expected->deals[heat].text);
    }
    for (int i = 0; i < expected->command_count; i++) {
        CHECK(is_same_command(&actual->commands[i], &expected->commands[i]));
    }
}
