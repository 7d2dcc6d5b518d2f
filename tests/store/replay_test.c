#include "replay/replay.h"
#include "store/fixture.h"

#include <stdio.h>
#include <string.h>

static const char small[] =
    "{\"format\":\"parlour-replay\",\"version\":1,\n"
    "\"setup\":{\"game\":\"dressage\",\"seed\":\"5\",\"seats\":[{\"player\":\"human\"}],\n"
    "\"rows\":1,\"columns\":4},\"names\":[\"Zoë {\\\"\"],\"length\":900,\n"
    "\"deals\":[{\"game\":\"dressage\",\"text\":\"####\"}],\"commands\":[\n"
    "{\"time\":400,\"seat\":1,\"verb\":\"turn\",\"card\":1},\n"
    "{\"time\":900,\"seat\":1,\"verb\":\"turn\",\"card\":4}]}";

static void check_refused(const char *text, size_t length, ReplayFault fault, const char *cause)
{
    ReplayError error = {0};
    CHECK(replay_parse(text, length, &error) == NULL);
    CHECK_INT(error.fault, fault);
    CHECK_TEXT(strstr(error.cause, cause) ? cause : error.cause, cause);
}

/* The small replay with `old` replaced by `count` times `new`. The caller frees it. */
static char *edit(const char *old, const char *new, size_t count, size_t *length)
{
    const char *place = strstr(small, old);
    REQUIRE(place != NULL);
    *length = strlen(small) - strlen(old) + count * strlen(new);
    char *text = malloc(*length + 1);
    REQUIRE(text != NULL);
    char *end = text + sprintf(text, "%.*s", (int)(place - small), small);
    for (size_t i = 0; i < count; i++) {
        end = stpcpy(end, new);
    }
    stpcpy(end, place + strlen(old));
    return text;
}

TEST(an_edit_is_refused_with_its_reason_and_place)
{
    static const struct {
        const char *old, *new;
        ReplayFault fault;
        const char *cause;
    } edits[] = {
        {"\"version\":1", "\"version\":99", REPLAY_NEWER_VERSION, "version 99"},
        {"\"version\":1", "\"version\":0", REPLAY_MALFORMED, "\"version\""},
        {"parlour-replay", "other", REPLAY_MALFORMED, "\"format\""},
        {"\"card\":4", "\"card\":5", REPLAY_ILLEGAL_MOVE, "command 2: "},
        {"\"seat\":1", "\"seat\":0", REPLAY_ILLEGAL_MOVE, "command 1: there is no seat 0"},
        {"\"time\":900", "\"time\":300", REPLAY_ILLEGAL_MOVE, "command 2: its time is before"},
        {"\"time\":900", "\"time\":901", REPLAY_ILLEGAL_MOVE, "command 2: its time is after"},
        {"\"turn\"", "\"pause\"", REPLAY_ILLEGAL_MOVE, "command 1: "},
        {"\"turn\"", "\"call\"", REPLAY_ILLEGAL_MOVE, "command 1: "},
        {"\"turn\"", "\"jump\"", REPLAY_MALFORMED, "command 1: \"verb\" must be one of next"},
        {"\"card\":4", "\"card\":4.5", REPLAY_MALFORMED, "command 2: \"card\""},
        {"\"card\":4", "\"card\":\"4\"", REPLAY_MALFORMED, "command 2: \"card\""},
        {"\"time\":400", "\"time\":1e999", REPLAY_MALFORMED, "command 1: \"time\""},
        {"\"card\":4", "\"card\":3", REPLAY_CUT_SHORT, "round 1"},
        {"{\"game\":\"dressage\",\"text\":\"####\"}", "", REPLAY_CUT_SHORT, "deal 1 is missing"},
        {"####", "###", REPLAY_MALFORMED, "deal 1"},
        {"\"5\"", "5", REPLAY_MALFORMED, "\"seed\""},
        {"\"5\"", "\"-5\"", REPLAY_MALFORMED, "\"seed\""},
        {"\"5\"", "\"18446744073709551616\"", REPLAY_MALFORMED, "\"seed\""},
        {"\"rows\":1", "\"rows\":2000000000", REPLAY_MALFORMED, "limit of 40 x 40"},
        {"\"rows\":1", "\"turns\":1", REPLAY_MALFORMED, "\"turns\" must be true or false"},
        {"{\"player\":\"human\"}", "", REPLAY_MALFORMED, "\"seats\""},
        {"\"names\":[", "\"names\":[1,", REPLAY_MALFORMED, "\"names\""},
        {"\"deals\"", "\"dealt\"", REPLAY_MALFORMED, "\"deals\" must be a list"},
        {"\"rows\":1,", "\"rows\":1;", REPLAY_MALFORMED, "line 3, column 9"},
        {"ë", "\xEB", REPLAY_MALFORMED, "line 3, column 35: this is not UTF-8"},
        {"4}]}", "4}]} {", REPLAY_MALFORMED, "line 6"},
    };
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        size_t length;
        char *text = edit(edits[i].old, edits[i].new, 1, &length);
        check_refused(text, length, edits[i].fault, edits[i].cause);
        free(text);
    }
}

TEST(a_replay_cut_anywhere_is_cut_short)
{
    for (size_t length = 0; length < strlen(small); length++) {
        check_refused(small, length, REPLAY_CUT_SHORT, "line ");
    }
}

TEST(a_hostile_size_is_refused)
{
    static const struct {
        const char *new;
        size_t count;
        const char *cause;
    } floods[] = {
        {"                ", REPLAY_MAX_BYTES / 16, "16 MiB"},
        {"0,0,0,0,", 2000000, "JSON values"},
        {"{\"time\":0,\"seat\":1,\"verb\":\"turn\",\"card\":2},"
         "{\"time\":0,\"seat\":1,\"verb\":\"turn\",\"card\":2},"
         "{\"time\":0,\"seat\":1,\"verb\":\"undo\"},",
         30000, "undo and redo"},
    };
    for (size_t i = 0; i < sizeof floods / sizeof *floods; i++) {
        size_t length;
        char *text = edit("{\"time\":400,\"seat\":1,\"verb\":\"turn\",\"card\":1},", floods[i].new,
                          floods[i].count, &length);
        check_refused(text, length, REPLAY_TOO_LARGE, floods[i].cause);
        free(text);
    }
    size_t length;
    char *text = edit("{\"game\":\"dressage\",\"text\":\"####\"}", "0,", 20001, &length);
    *strstr(text, ",]") = ' ';
    check_refused(text, length, REPLAY_TOO_LARGE, "\"deals\" must be a list of at most 20000");
    free(text);
    text = edit("900", "[", 100000, &length);
    check_refused(text, length, REPLAY_MALFORMED, "line 3");
    free(text);
}

TEST(a_windows_editor_changes_nothing)
{
    char text[TEXT_SIZE] = "\xEF\xBB\xBF";
    size_t length = strlen(text);
    for (const char *byte = small; *byte != '\0'; byte++) {
        length += (size_t)snprintf(text + length, sizeof text - length,
                                   *byte == '\n' ? "\r%c\t  " : "%c", *byte);
    }
    length += (size_t)snprintf(text + length, sizeof text - length, "\r\n");
    ReplayError error;
    Recording *plain = replay_parse(small, strlen(small), &error);
    Recording *edited = replay_parse(text, length, &error);
    REQUIRE(plain != NULL);
    check_same_recording(edited, plain);
    recording_destroy(plain);
    recording_destroy(edited);
}

TEST(an_export_never_overwrites_and_tells_why_it_fails)
{
    ReplayError error;
    Recording *recording = replay_parse(small, strlen(small), &error);
    scratch_folder();
    char first[REPLAY_PATH_SIZE];
    char second[REPLAY_PATH_SIZE];
    CHECK(replay_export(recording, scratch_path("new/%s"), first, &error));
    CHECK(replay_export(recording, scratch_path("new/%s"), second, &error));
    CHECK(strstr(first, "/new/%s/parlour-dressage-") && strcmp(first, second) != 0);
    CHECK(strstr(second, "-2.parlour"));
    CHECK(!replay_export(recording, first, second, &error) && error.fault == REPLAY_FILE_ERROR);
    CHECK(!replay_import(scratch_path("missing"), &error) && error.fault == REPLAY_FILE_ERROR);
    CHECK(!replay_import(scratch_path("new"), &error) && error.fault == REPLAY_FILE_ERROR);
    recording_destroy(recording);
}

static ParlourPhase phase_at(Playback *playback, ParlourTime time)
{
    return parlour_match_state(playback_seek(playback, time))->phase;
}

TEST(seeking_either_way_finds_each_race)
{
    ReplayError error;
    Recording *recording = replay_import(SAMPLES "/party.json", &error);
    REQUIRE(recording != NULL);
    Playback *playback = playback_create(recording, &error);
    for (int heat = recording->deal_count - 1; heat >= 0; heat--) {
        RaceTimes race = playback_race(playback, heat);
        CHECK_INT(phase_at(playback, race.ended), PARLOUR_RESULT);
        CHECK_INT(phase_at(playback, race.began - 1), PARLOUR_COUNTDOWN);
        CHECK_INT(phase_at(playback, race.began), PARLOUR_RACE);
        CHECK_INT(phase_at(playback, race.ended - 1), PARLOUR_RACE);
        CHECK_INT(parlour_match_state(playback_seek(playback, race.ended))->heat_count, heat + 1);
    }
    CHECK_INT(playback_race(playback, recording->deal_count).began, PARLOUR_NEVER);
    CHECK_INT(parlour_match_state(playback_seek(playback, -5))->clock, 0);
    const ParlourMatch *match = playback_seek(playback, PARLOUR_NEVER);
    CHECK(parlour_match_state(match)->decided);
    CHECK_INT(parlour_match_heat(match, 0)->attempts[0].par, PARLOUR_PAR_UNKNOWN);
    while (playback_work(playback)) {
    }
    CHECK(parlour_match_heat(match, 0)->attempts[0].par >= 2);
    playback_destroy(playback);
    recording_destroy(recording);
}
