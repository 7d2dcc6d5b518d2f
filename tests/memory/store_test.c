/* Short of memory, a replay or a saved match is whole, or it is not there. */
#include "memory/shortage.h"
#include "saves.h"
#include "support/test.h"

#include <string.h>

static void import_party(void)
{
    ReplayError error;
    Recording *recording = replay_import(SAMPLES "/party.json", &error);
    if (CHECK((recording == NULL) == shortage_has_struck()) && !recording) {
        CHECK(error.fault == REPLAY_TOO_LARGE && strstr(error.cause, "memory"));
    }
    recording_destroy(recording);
}

TEST(an_import_blames_memory_and_not_the_file)
{
    shortage_at_each_allocation(import_party);
}

static void save_one_move(Store *store)
{
    ParlourMatch *match;
    if (parlour_match_create(&(ParlourSetup){.game = PARLOUR_DRESSAGE}, NULL, 0, &match, NULL) ==
        PARLOUR_OK) {
        Autosave *autosave = autosave_begin(store, match, &(MatchInfo){0});
        parlour_match_submit(match, &(ParlourCommand){.verb = PARLOUR_TURN, .arguments = {1}},
                             NULL);
        autosave_update(autosave);
        CHECK(autosave_id(autosave) != NO_MATCH || shortage_has_struck());
        autosave_end(autosave);
        parlour_match_destroy(match);
    }
}

static void save_and_resume(void)
{
    Store *store = store_open(NULL);
    if (!store) {
        return;
    }
    save_one_move(store);
    SavedMatch saved;
    ResumedMatch resumed;
    if (saves_unfinished(store, 0, &saved, 1) == 1 && autosave_resume(store, saved.id, &resumed)) {
        CHECK_INT(parlour_match_heat(resumed.match, 0)->attempts[0].moves, 1);
        autosave_end(resumed.autosave);
        parlour_match_destroy(resumed.match);
    } else {
        CHECK(shortage_has_struck());
    }
    store_close(store);
}

TEST(a_match_resumes_whole_or_not_at_all)
{
    shortage_at_each_allocation(save_and_resume);
}
