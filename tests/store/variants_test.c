/* What every variant must hold to in codes, replays and records. */
#include "store/fixture.h"

#include "household.h"
#include "variants.h"

#include <string.h>

static ParlourSetup race_of(const Variant *variant)
{
    ParlourSetup setup = {
        .game = variant->game, .seed = 11, .seat_count = 2, .target = 2, .deck_size = 5};
    option_set(variant->option, &setup, variant->value);
    return setup;
}

/* The last table stores which of them a guest has met as these bits. */
TEST(each_variant_keeps_its_bit)
{
    static const char *const names[] = {"steady", "bidding", "diagonal", "ring",
                                        "knight", "random",  "wrap",     "say"};
    VariantList variants = variants_list();
    REQUIRE(variants.count == sizeof names / sizeof *names);
    for (int i = 0; i < variants.count; i++) {
        CHECK(strcmp(variants.items[i].name, names[i]) == 0 && variants.items[i].bit == 256U << i);
    }
}

TEST(a_code_keeps_its_variant)
{
    VariantList variants = variants_list();
    for (const Variant *variant = variants.items; variant < variants.items + variants.count;
         variant++) {
        ParlourSetup setup = race_of(variant);
        char code[CODE_SIZE];
        ParlourSetup read;
        REQUIRE(code_write(&setup, code) && code_read(code, &read));
        VariantList played = variants_played(&read, variant->game);
        CHECK(variants_bits(&played) == variant->bit && read.seed == setup.seed);
    }
}

/* Older readers go by the version, and would take any other for the classic game. */
TEST(a_party_that_mixes_a_variant_in_is_a_replay_of_version_5)
{
    VariantList variants = variants_list();
    for (const Variant *variant = variants.items; variant < variants.items + variants.count;
         variant++) {
        ParlourSetup setup = race_of(variant);
        setup.game = PARLOUR_PARTY;
        setup.seats[0].player = PARLOUR_SHARP_BOT;
        setup.seats[1].player = PARLOUR_MASTER_BOT;
        Store *store = store_open(NULL);
        Recording *recording =
            saves_recording(store, play_match(store, setup, info_of("", ""), PARLOUR_NO_SEAT, 0));
        char path[REPLAY_PATH_SIZE];
        ReplayError error;
        REQUIRE(recording && replay_export(recording, scratch_folder(), path, &error));
        char *text = read_whole_file(path, &(size_t){0});
        CHECK(strstr(text, "\"version\": 5,") && strstr(text, variant->name));
        Recording *imported = replay_import(path, &error);
        REQUIRE(imported != NULL);
        check_same_recording(imported, recording);
        free(text);
        recording_destroy(imported);
        recording_destroy(recording);
        store_close(store);
    }
}

static void win(Store *store, ParlourSetup setup, ParlourTime time)
{
    Sitting sitting = sitting_begin(store, setup, info_of("Ada", "Bo"));
    const ParlourState *state = parlour_match_state(sitting.match);
    while (setup_takes_bids(&setup) && !state->decided) {
        if (state->waits_for_next) {
            sitting_act(&sitting, 0, PARLOUR_NEXT, 0);
        }
        sitting_wait(&sitting, 3000 + time);
        sitting_act(&sitting, 0, PARLOUR_BID, PARLOUR_MAX_BID);
        sitting_wait(&sitting, 23000);
        sitting_solve(&sitting, 0, 0);
    }
    sitting_play_out(&sitting, 0, time);
    sitting_end(&sitting);
}

TEST(a_variant_has_bests_of_its_own_and_stays_out_of_the_weeks)
{
    VariantList variants = variants_list();
    for (const Variant *variant = variants.items; variant < variants.items + variants.count;
         variant++) {
        Store *store = store_open(NULL);
        ParlourSetup setup = race_of(variant);
        setup.scrambled = true;
        win(store, setup, 700);
        option_set(variant->option, &setup, 0);
        win(store, setup, 900);
        Best bests[3];
        REQUIRE(records_bests(store, who(store, "Ada"), bests, 3) == 2);
        CHECK(bests[0].time == 900 && variants_played(&bests[0].kind, variant->game).count == 0);
        CHECK_INT(bests[1].time, setup_takes_bids(&bests[1].kind) ? 23700 : 700);
        CHECK_INT(option_get(variant->option, &bests[1].kind), variant->value);
        Week week;
        REQUIRE(records_weeks(store, who(store, "Ada"), variant->game, info_of("", "").date, &week,
                              1) == 1);
        CHECK_INT(week.mean_time, 900);
        store_close(store);
    }
}

TEST(each_variant_is_met_by_itself)
{
    Store *store = store_open(NULL);
    Person ada;
    people_add(store, "Ada", &ada);
    VariantList variants = variants_list();
    unsigned met = 0;
    for (int i = 0; i < variants.count; i++) {
        household_meet_games(store, ada.id, variants.items[i].bit);
        met |= variants.items[i].bit;
        CHECK_INT(household_games_met(store, ada.id), met);
    }
    store_close(store);
}
