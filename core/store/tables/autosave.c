/* Decides when a match has changed enough to be stored again. */
#include "replay/replay.h"
#include "tables/snapshot.h"

#include <stdlib.h>

/* While a race runs with no moves, its clock is stored at most this often. */
enum { CLOCK_INTERVAL = 750 };

typedef struct {
    int command_count;
    ParlourPhase phase;
    ParlourTime clock;
    bool decided;
} Progress;

struct Autosave {
    Store *store;
    const ParlourMatch *match;
    SaveHeader header;
    Progress stored;
};

static Progress progress_of(const ParlourMatch *match)
{
    const ParlourState *state = parlour_match_state(match);
    Progress progress = {.phase = state->phase, .clock = state->clock, .decided = state->decided};
    parlour_match_journal(match, &progress.command_count);
    return progress;
}

Autosave *autosave_begin(Store *store, const ParlourMatch *match, const MatchInfo *info)
{
    Autosave *autosave = malloc(sizeof *autosave);
    if (!autosave) {
        return NULL;
    }
    *autosave = (Autosave){.store = store, .match = match, .header.info = *info};
    SaveHeader *header = &autosave->header;
    sqlite3_randomness(sizeof header->owner, &header->owner);
    if (info->date.year == 0) {
        header->info.date = date_today();
    }
    const ParlourSetup *setup = parlour_match_setup(match);
    if (!setup_print(setup, header->setup) || !results_run_key(setup, header->run)) {
        free(autosave);
        return NULL;
    }
    return autosave;
}

static void update(Autosave *autosave, bool is_last)
{
    const Progress *stored = &autosave->stored;
    Progress now = progress_of(autosave->match);
    if (now.command_count == 0 || stored->decided) {
        return;
    }
    bool stands_still = is_last || parlour_match_state(autosave->match)->paused;
    ParlourTime elapsed = now.clock - stored->clock;
    bool is_due =
        now.command_count != stored->command_count || now.phase != stored->phase ||
        (stands_still ? elapsed > 0 : now.phase == PARLOUR_RACE && elapsed >= CLOCK_INTERVAL);
    WriteJob *snapshot = is_due ? snapshot_take(autosave->match, &autosave->header) : NULL;
    if (snapshot) {
        store_post(autosave->store, snapshot);
        autosave->stored = now;
    }
}

void autosave_update(Autosave *autosave)
{
    if (autosave) {
        update(autosave, false);
    }
}

void autosave_end(Autosave *autosave)
{
    if (autosave) {
        update(autosave, true);
        free(autosave);
    }
}

MatchId autosave_id(Autosave *autosave)
{
    if (!autosave) {
        return NO_MATCH;
    }
    const SaveHeader *header = &autosave->header;
    return store_number(autosave->store,
                        SQL("SELECT id FROM matches WHERE owner IN (?1, ?2) ORDER BY owner = ?1",
                            sql_number(header->owner), sql_number(header->resumed.owner)));
}

bool autosave_resume(Store *store, MatchId id, ResumedMatch *resumed)
{
    SavedMatch saved;
    Revision revision;
    Recording *recording = saves_load(store, id, &saved, &revision);
    ParlourMatch *match = recording ? recording_play(recording, &(ReplayError){0}) : NULL;
    recording_destroy(recording);
    bool goes_on = match && !parlour_match_state(match)->decided;
    Autosave *autosave = goes_on ? autosave_begin(store, match, &saved.info) : NULL;
    if (!autosave) {
        parlour_match_destroy(match);
        return false;
    }
    autosave->header.resumed = revision;
    autosave->stored = progress_of(match);
    ParlourTime now = autosave->stored.clock;
    parlour_match_submit(match, &(ParlourCommand){.time = now, .verb = PARLOUR_PAUSE}, NULL);
    parlour_match_set_autopilot(match, true);
    *resumed = (ResumedMatch){.match = match, .now = now, .info = saved.info, .autosave = autosave};
    return true;
}
