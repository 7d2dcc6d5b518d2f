#include "player.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    ExitStatus exit;
    char output[2048];
    char errors[512];
} Answer;

typedef struct {
    FILE *stream;
    FILE *file;
    int original;
} Capture;

static Capture capture(FILE *stream)
{
    FILE *file = tmpfile();
    REQUIRE(file);
    Capture captured = {stream, file, dup(fileno(stream))};
    dup2(fileno(file), fileno(stream));
    return captured;
}

static void collect(Capture captured, char *text, size_t size)
{
    fflush(captured.stream);
    dup2(captured.original, fileno(captured.stream));
    close(captured.original);
    rewind(captured.file);
    text[fread(text, 1, size - 1, captured.file)] = '\0';
    fclose(captured.file);
}

static Answer answer_to(const char *options)
{
    Answer said;
    Capture output = capture(stdout);
    Capture errors = capture(stderr);
    App *app = try_start(options, &said.exit);
    said.exit = app ? app->exit : said.exit;
    collect(errors, said.errors, sizeof said.errors);
    collect(output, said.output, sizeof said.output);
    return said;
}

TEST(help_and_version_are_answered)
{
    Answer said = answer_to("--help");
    CHECK_INT(said.exit, EXIT_DONE);
    CHECK(strstr(said.output, "--seats LIST"));
    CHECK(strstr(said.output, "PP,RR,GG > P,RRP,GG"));
    CHECK_TEXT(said.errors, "");
    said = answer_to("--version");
    CHECK_INT(said.exit, EXIT_DONE);
    CHECK_TEXT(said.output, "parlour " PARLOUR_VERSION "\n");
}

TEST(each_refusal_names_its_cause_on_standard_error)
{
    static const struct {
        const char *options;
        ExitStatus exit;
        const char *cause;
    } cases[] = {
        {"--colour", EXIT_BAD_USAGE, "unknown option --colour"},
        {"-x", EXIT_BAD_USAGE, "unknown option -x"},
        {"-xy", EXIT_BAD_USAGE, "unknown option -x"},
        {"--game", EXIT_BAD_USAGE, "--game needs a value"},
        {"--game chess", EXIT_BAD_USAGE, "\"chess\""},
        {"--game blitz --seats mouse,", EXIT_BAD_USAGE, "is not a seat"},
        {"--game blitz --seats keys6", EXIT_BAD_USAGE, "\"keys6\""},
        {"--game blitz --seats bot:genius", EXIT_BAD_USAGE, "\"bot:genius\""},
        {"--seed -1", EXIT_BAD_USAGE, "\"-1\""},
        {"--seed 18446744073709551616", EXIT_BAD_USAGE, "2^64"},
        {"--seed 0000000000000000000000000000001x", EXIT_BAD_USAGE, "2^64"},
        {"--window wide", EXIT_BAD_USAGE, "1280x720"},
        {"--renderer chalk", EXIT_BAD_USAGE, "\"chalk\""},
        {"--ui-tree=", EXIT_BAD_USAGE, "empty"},
        {"one.json two.json", EXIT_BAD_USAGE, "one replay file"},
        {"--game blitz one.json", EXIT_BAD_USAGE, "one replay file"},
        {"--board=110/100/000 one.json", EXIT_BAD_USAGE, "one replay file"},
        {"--variant say one.json", EXIT_BAD_USAGE, "one replay file"},
        {"--window 799x600", EXIT_REFUSED, "800x600"},
        {"--window 99999x600", EXIT_REFUSED, "limit"},
        {"--game dressage --size 41x3", EXIT_REFUSED, "40"},
        {"--game dressage --size 5000x5000", EXIT_REFUSED, "40x40"},
        {"--game dressage --size 0", EXIT_REFUSED, "1x1"},
        {"--size 21 --wrap", EXIT_REFUSED, "20 x 20"},
        {"--board=101/01", EXIT_REFUSED, "row 2"},
        {"--board=10", EXIT_REFUSED, "no solution"},
        {"--board=2x1:d,4 --pattern knight", EXIT_REFUSED, "says otherwise"},
        {"--board=110/100/000 --size 3x4", EXIT_REFUSED, "says otherwise"},
        {"--board=PP,RR,GG", EXIT_REFUSED, "a rack and a card"},
        {"--board=PP,RR,GG>P,RRX,GG", EXIT_REFUSED, "the card has X"},
        {"--board=PPRRGG --variant steady", EXIT_REFUSED, "a rack and a card"},
        {"--board=PP,RR,GG>P,RRP,GG --wrap", EXIT_BAD_USAGE, "not of eureka"},
        {"--variant steady --seats keys1", EXIT_REFUSED, "keys1 has none"},
        {"--game dressage --size 40 --seats mouse,keys1", EXIT_REFUSED, "20"},
        {"--game blitz --seats mouse,mouse", EXIT_REFUSED, "--turns"},
        {"--game blitz --seats keys1,keys1", EXIT_REFUSED, "keys1 has two seats"},
        {"--game blitz --seats pad1,pad2,pad3,pad4,pad5,pad6,pad7,pad8,mouse", EXIT_REFUSED,
         "the limit is 8"},
        {"missing.json", EXIT_REFUSED, "missing.json"},
        {"--ui-tree /dev/null/tree", EXIT_REFUSED, "cannot write the UI tree"},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        Answer said = answer_to(cases[i].options);
        CHECK_INT(said.exit, cases[i].exit);
        CHECK_TEXT(said.output, "");
        CHECK_INT(strncmp(said.errors, "parlour: ", strlen("parlour: ")), 0);
        if (!strstr(said.errors, cases[i].cause)) {
            CHECK_TEXT(said.errors, cases[i].cause);
        }
    }
}

TEST(options_set_the_match_and_the_window_up)
{
    App *app = start("--game Dressage --size 4x6 --scrambled --seed 18446744073709551615 --turns "
                     "--seats MOUSE,mouse,bot:sharp --window 900x700 --renderer software");
    const ParlourSetup *setup = parlour_match_setup(app->session->match);
    CHECK_TEXT(value_of("screen"), "play");
    CHECK(setup->game == PARLOUR_DRESSAGE && setup->rows == 4 && setup->columns == 6);
    CHECK(setup->scrambled && setup->turns && setup->seed == UINT64_MAX);
    CHECK_INT(setup->seat_count, 3);
    CHECK_INT(setup->seats[2].player, PARLOUR_SHARP_BOT);
    CHECK(app->canvas.pixels.x == 900 && app->canvas.pixels.y == 700);
}

TEST(a_seed_always_deals_the_same)
{
    char first[PARLOUR_TUBES_TEXT_SIZE];
    start_race("--game eureka --seed 7");
    SDL_strlcpy(first, value_of("challenge"), sizeof first);
    start_race("--game eureka --seed 7");
    CHECK_TEXT(value_of("challenge"), first);
    start_race("--game eureka --seed 8");
    CHECK(!is("challenge", first));
}
