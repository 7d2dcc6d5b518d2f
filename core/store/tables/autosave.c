/* Decides when a match has changed enough to be stored again. */
#include "replay/replay.h"
#include "tables/snapshot.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* While a race runs with no moves, its clock is stored at most this often. */
enum { CLOCK_INTERVAL = 750 };
/* While a daily shows, its clock is stored this far ahead, so killing the game gains no time. */
enum { DAILY_CLOCK_LEAD = 1000 };

typedef struct {
    int command_count;
    ParlourPhase phase;
    ParlourTime clock;
    int pauses; /* in the last heat */
    bool clock_leads;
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
    progress.pauses = match_current_heat(match)->pauses;
    return progress;
}

/* Ids follow the clock, so they tell which match began first, and none is given out again. */
static MatchId draw_id(void)
{
    enum { DRAWN_BITS = 8 };
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint8_t draw;
    sqlite3_randomness(sizeof draw, &draw);
    return ((int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000) << DRAWN_BITS | draw;
}

/* A daily counts as one however it was reached, or its code or seed would allow practice. */
static bool is_current_daily(const ParlourSetup *setup, const SaveHeader *header, Date *day)
{
    if (!daily_find_day(setup, date_today(), day)) {
        return false;
    }
    ParlourSetup daily = daily_setup(setup->game, *day);
    char key[SETUP_TEXT_SIZE];
    return results_run_key(&daily, key) && strcmp(key, header->run) == 0;
}

static Autosave *create(Store *store, const ParlourMatch *match, const MatchInfo *info)
{
    Autosave *autosave = malloc(sizeof *autosave);
    if (!autosave) {
        return NULL;
    }
    *autosave = (Autosave){.store = store, .match = match, .header.info = *info};
    SaveHeader *header = &autosave->header;
    sqlite3_randomness(sizeof header->owner, &header->owner);
    header->id = draw_id();
    if (info->date.year == 0) {
        header->info.date = date_today();
    }
    if (!snapshot_describe(parlour_match_setup(match), header)) {
        free(autosave);
        return NULL;
    }
    return autosave;
}

Autosave *autosave_begin(Store *store, const ParlourMatch *match, const MatchInfo *info)
{
    Autosave *autosave = create(store, match, info);
    Date day;
    if (autosave && info->mode == MODE_FREE_PLAY &&
        is_current_daily(parlour_match_setup(match), &autosave->header, &day)) {
        autosave->header.info.mode = MODE_DAILY;
        autosave->header.info.date = day;
    }
    autosave_update(autosave);
    return autosave;
}

static bool is_due(const Progress *stored, const Progress *now, bool stands_still)
{
    ParlourTime elapsed = now->clock - stored->clock;
    return now->command_count != stored->command_count || now->phase != stored->phase ||
           now->pauses != stored->pauses || now->clock_leads != stored->clock_leads ||
           (stands_still ? elapsed > 0 : now->phase == PARLOUR_RACE && elapsed >= CLOCK_INTERVAL);
}

/* Never as far as the end of the race, which must come from playing. */
static ParlourTime lead_of(const ParlourMatch *match)
{
    const ParlourState *state = parlour_match_state(match);
    ParlourTime left = state->phase_end - state->clock - 1;
    return left < DAILY_CLOCK_LEAD ? left : DAILY_CLOCK_LEAD;
}

static bool has_shown_daily(const Autosave *autosave)
{
    const ParlourState *state = parlour_match_state(autosave->match);
    return snapshot_shows_daily(parlour_match_setup(autosave->match), &autosave->header.info,
                                &(Date){0}) &&
           (state->heat_count > 1 || !phase_is_before_race(state->phase));
}

static void update(Autosave *autosave, bool is_last)
{
    const ParlourMatch *match = autosave->match;
    const ParlourState *state = parlour_match_state(match);
    bool is_daily = autosave->header.info.mode == MODE_DAILY;
    Progress now = progress_of(match);
    if ((now.command_count == 0 && !has_shown_daily(autosave)) || autosave->stored.decided) {
        return;
    }
    bool stands_still = is_last || state->paused;
    now.clock_leads =
        is_daily && !stands_still && state->phase == PARLOUR_RACE && state->challenge_shown;
    Snapshot *snapshot = is_due(&autosave->stored, &now, stands_still)
                             ? snapshot_take(match, &autosave->header)
                             : NULL;
    if (snapshot) {
        snapshot->recording->length += now.clock_leads ? lead_of(match) : 0;
        store_post(autosave->store, &snapshot->job);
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

const MatchInfo *autosave_info(const Autosave *autosave)
{
    return &autosave->header.info;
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
    Autosave *autosave = goes_on ? create(store, match, &saved.info) : NULL;
    if (!autosave) {
        parlour_match_destroy(match);
        return false;
    }
    autosave->header.resumed = revision;
    autosave->header.id = id; /* so that a copy of the match is stored beside it */
    autosave->stored = progress_of(match);
    ParlourTime now = autosave->stored.clock;
    parlour_match_submit(match, &(ParlourCommand){.time = now, .verb = PARLOUR_PAUSE}, NULL);
    parlour_match_set_autopilot(match, true);
    *resumed = (ResumedMatch){.match = match, .now = now, .info = saved.info, .autosave = autosave};
    return true;
}
