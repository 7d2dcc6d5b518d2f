#include "stock.h"
#include "store/fixture.h"

#include <string.h>

static bool is_same_challenge(const ParlourSetup *first, const ParlourSetup *second)
{
    return first->game == second->game && first->seed == second->seed &&
           first->target == second->target && first->par == second->par &&
           first->puzzle_time_limit == second->puzzle_time_limit &&
           first->tube_set == second->tube_set && first->strict == second->strict &&
           first->rows == second->rows && first->columns == second->columns &&
           first->scrambled == second->scrambled && first->deck == second->deck &&
           first->deck_size == second->deck_size &&
           first->card_time_limit == second->card_time_limit &&
           strcmp(first->table, second->table) == 0;
}

static void check_code(ParlourSetup setup, const char *expected)
{
    char code[CODE_SIZE];
    ParlourSetup read;
    REQUIRE(code_write(&setup, code) && code_read(code, &read));
    CHECK(parlour_setup_complete(&setup, NULL) == PARLOUR_OK && is_same_challenge(&read, &setup));
    if (expected) {
        CHECK_TEXT(code, expected);
    }
}

TEST(codes_never_change)
{
    check_code((ParlourSetup){.game = PARLOUR_EUREKA, .seed = 12345678}, "4QHG-MWB8-2");
    check_code((ParlourSetup){.game = PARLOUR_DRESSAGE, .seed = 7, .seat_count = 2},
               "8000-0EWA-R2");
    check_code((ParlourSetup){.game = PARLOUR_BLITZ, .seed = CODE_SHORT_SEEDS - 1}, "DZZZ-ZZR3");
    check_code((ParlourSetup){.game = PARLOUR_PARTY,
                              .seed = UINT64_MAX,
                              .table = "pink flamingo,blue ghost,yellow key,purple hat,red book"},
               "3ZZZ-ZZZZ-ZZZZ-ZXT5-FPTC-VFR4-Q");
}

TEST(every_option_survives_a_code)
{
    for (int i = 0; i < 2000; i++) {
        bool is_largest = i == 0;
        ParlourSetup setup = {
            .seed = UINT64_MAX >> i % 64,
            .target = PARLOUR_MAX_TARGET - i % PARLOUR_MAX_TARGET,
            .par = 1600 - i % 1601,
            .puzzle_time_limit = is_largest ? PARLOUR_MAX_TIME_LIMIT - 1 : i % 7 * 2500,
            .tube_set = (ParlourTubeSet)(2 - i % 3),
            .strict = i % 2,
            .rows = 40 - i % 40,
            .columns = 40 - i % 39,
            .deck = (ParlourDeck)(2 - i / 3 % 3),
            .deck_size = 5 + i % 12 * 5,
            .card_time_limit = PARLOUR_MAX_TIME_LIMIT - 1 - i * 1799,
        };
        StockItem pieces[PARLOUR_TABLE_ITEMS];
        stock_shuffle_table((uint64_t)i, pieces);
        stock_write_table(pieces, setup.table);
        check_code(setup, NULL);
    }
    ParlourSetup foreign = {.table = "teal cup,blue book,green bottle,gray mouse,white ghost"};
    CHECK(!code_write(&foreign, (char[CODE_SIZE]){0}));
}

TEST(typing_is_forgiven)
{
    ParlourSetup setup;
    CHECK(code_read(" 8oOo 0e-wa-r2\n", &setup) && setup.seed == 7);
    char code[CODE_SIZE];
    REQUIRE(code_write(&(ParlourSetup){PARLOUR_EUREKA, .seed = 16}, code));
    char *one = strchr(code, '1');
    for (const char *twin = "IiLl"; *twin != '\0'; twin++) {
        REQUIRE(one != NULL);
        *one = *twin;
        CHECK(code_read(code, &setup) && setup.seed == 16);
    }
    char endless[TEXT_SIZE] = "";
    memset(endless, '0', sizeof endless - 1);
    const char *const refused[] = {"", "-", "U", "hello world", "é", "0000-0000-0000", endless};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        CHECK(!code_read(refused[i], &setup));
    }
}

TEST(a_code_is_found_in_a_message)
{
    const char *const messages[] = {
        "Try this code: 4QHG-MWB8-2!",
        "beat my time, 4qhg-mwb8-2 took me 41 s",
        "4QHG\u2013MWB8\u20132",
        "Play\u00A04QHG\u2011MWB8\u20112\u00A0with me",
        "4QHG\u00A0MWB8\u202F2",
        "this one\u20144QHG-MWB8-2\u2014next week",
        "\uFEFF\u201C4QHG-MWB8-2\u201D \U0001F600",
        "[18:02] Ada:\r\nmy code is 4QHG MWB8 2 have a go",
        "here 4QHGMWB82.",
    };
    for (int i = 0; i < COUNT_OF(messages); i++) {
        ParlourSetup setup = {0};
        CHECK_TEXT(code_read(messages[i], &setup) ? "" : messages[i], "");
        CHECK_INT(setup.seed, 12345678);
    }
    CHECK(!code_read("Try this code: 4QHG-MWB9-2!", &(ParlourSetup){0}));
}

static int count_slips_taken(const char *code)
{
    int taken = 0;
    for (size_t place = 0; code[place] != '\0'; place++) {
        char slip[CODE_SIZE];
        for (const char *symbol = "0123456789ABCDEFGHJKMNPQRSTVWXYZ-"; *symbol; symbol++) {
            memcpy(slip, code, CODE_SIZE);
            slip[place] = *symbol;
            taken += *symbol != code[place] && code_read(slip, &(ParlourSetup){0});
        }
        slip[place] = code[place + 1];
        slip[place + 1] = code[place];
        bool is_swap =
            !strchr("-", slip[place]) && code[place] != '-' && slip[place] != code[place];
        taken += is_swap && code_read(slip, &(ParlourSetup){0});
    }
    return taken;
}

TEST(one_wrong_missing_or_swapped_symbol_is_noticed)
{
    for (uint64_t i = 0; i < 40; i++) {
        char code[CODE_SIZE] = "";
        CHECK(code_write(&(ParlourSetup){(ParlourGame)(i % 4), .seed = i * 838859}, code));
        CHECK_INT(count_slips_taken(code), 0);
    }
}

static ParlourMatch *begin_daily(ParlourGame game, Date date)
{
    ParlourSetup setup = daily_setup(game, date);
    ParlourMatch *match = NULL;
    REQUIRE(parlour_match_create(&setup, NULL, 0, &match, NULL) == PARLOUR_OK);
    parlour_match_advance(match, 5000);
    while (parlour_match_work(match)) {
    }
    return match;
}

TEST(a_day_has_the_same_puzzles_everywhere)
{
    const char *const deals[] = {
        [PARLOUR_EUREKA] = ",YRPP,,GYRG", "-#-#-\n-#-#-\n-----\n##-##", "red ghost,gray bottle"};
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_BLITZ; game++) {
        ParlourMatch *match = begin_daily(game, (Date){2026, 3, 14});
        char deal[PARLOUR_DEAL_TEXT_SIZE];
        parlour_match_deal(match, 0, deal, sizeof deal);
        CHECK_TEXT(deal, deals[game]);
        parlour_match_destroy(match);
    }
}

TEST(daily_puzzles_take_six_moves)
{
    for (int day = 1; day <= 31; day++) {
        for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_DRESSAGE; game++) {
            ParlourMatch *match = begin_daily(game, (Date){2027, 1, day});
            CHECK_INT(parlour_match_heat(match, 0)->attempts[0].par, 6);
            parlour_match_destroy(match);
        }
    }
}

TEST(the_first_pieces_are_the_classic_table)
{
    StockItem pieces[PARLOUR_TABLE_ITEMS] = {{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}};
    char table[PARLOUR_TABLE_TEXT_SIZE];
    stock_write_table(pieces, table);
    CHECK_TEXT(table, PARLOUR_CLASSIC_TABLE);
    stock_shuffle_table(1, pieces);
    stock_write_table(pieces, table);
    CHECK_TEXT(table, "green chair,blue flamingo,purple hat,white book,yellow bottle");
}
