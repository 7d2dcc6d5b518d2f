/* A whole match at one moment, on its way to the writer.
 *
 * A stored match has one owner, a random number that an autosave draws, and only its owner adds to
 * it. Resuming takes the match over if it is still as it was read. An owner that finds no match of
 * its own stores a whole new one, so neither another copy of the game nor a change of database can
 * cost it a move. */
#pragma once

#include "database/queue.h"
#include "replay/setup_json.h"
#include "saves.h"

/* A stored match as it was read. */
typedef struct {
    int64_t owner;
    int command_count;
    ParlourTime length;
} Revision;

/* What stays the same throughout a match. */
typedef struct {
    int64_t owner;
    MatchId id;       /* for the match, should it have to be added */
    Revision resumed; /* zero for a new match */
    MatchInfo info;
    char setup[SETUP_TEXT_SIZE];
    char run[SETUP_TEXT_SIZE];
} SaveHeader;

/* What a seat has earned. */
typedef struct {
    ParlourSummary summary;
    bool has_won;
    bool has_reaction;
    unsigned beaten; /* a bit a seat */
} SeatResult;

typedef struct {
    WriteJob job;
    SaveHeader header;
    Recording *recording;
    ParlourState state;
    int64_t saved_at;
    /* The rest only once the match is decided. */
    int stars;
    bool is_run;
    SeatResult seats[PARLOUR_MAX_SEATS];
    ParlourHeat heats[];
} Snapshot;

/* ---- snapshot.c ---- */

/* Fills in the header's texts. False when out of memory. */
bool snapshot_describe(const ParlourSetup *setup, SaveHeader *header);
/* Whether the match is a daily or gives one away, and then which day's. */
bool snapshot_shows_daily(const ParlourSetup *setup, const MatchInfo *info, Date *day);
/* NULL when out of memory. */
Snapshot *snapshot_take(const ParlourMatch *match, const SaveHeader *header);
void snapshot_destroy(Snapshot *snapshot);
void snapshot_store(Connection *connection, const Snapshot *snapshot);

/* ---- snapshot_backlog.c ---- */

void snapshot_put_off(Backlog *backlog, const WriteJob *job);

/* ---- results.c ---- */

/* Fills in the snapshot of a decided match. */
void results_take(const ParlourMatch *match, Snapshot *snapshot);
/* Adds it to its players' records. */
void results_add(Connection *connection, const Snapshot *snapshot, MatchId id);
/* The text that solo runs share when they can be raced against each other. */
bool results_run_key(const ParlourSetup *setup, char key[SETUP_TEXT_SIZE]);

/* ---- saves.c ---- */

/* As saves_recording, with the rest of what was stored at that moment. */
Recording *saves_load(Store *store, MatchId id, SavedMatch *saved, Revision *revision);
/* The same for a salvage, with the deals and commands up to the first that is missing. `saved->id`
 * is NO_MATCH where not even the set-up can be read. */
Recording *saves_load_remains(Connection *connection, MatchId id, SavedMatch *saved,
                              Revision *revision);
