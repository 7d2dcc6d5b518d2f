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
} Revision;

/* What stays the same throughout a match. */
typedef struct {
    int64_t owner;
    Revision resumed; /* zero for a new match */
    MatchInfo info;
    char setup[SETUP_TEXT_SIZE];
    char run[SETUP_TEXT_SIZE];
} SaveHeader;

typedef struct {
    WriteJob job;
    SaveHeader header;
    Recording *recording;
    ParlourState state;
    /* The rest only once the match is decided. */
    int stars;
    ParlourSummary summaries[PARLOUR_MAX_SEATS];
    ParlourHeat heats[];
} Snapshot;

/* snapshot.c. NULL when out of memory. */
WriteJob *snapshot_take(const ParlourMatch *match, const SaveHeader *header);

/* results.c: adds a decided match to its players' records. */
void results_add(Connection *connection, const Snapshot *snapshot, MatchId id);
/* The text that solo runs share when they can be raced against each other. */
bool results_run_key(const ParlourSetup *setup, char key[SETUP_TEXT_SIZE]);

/* saves.c. As saves_recording, with the rest of what was stored at that moment. */
Recording *saves_load(Store *store, MatchId id, SavedMatch *saved, Revision *revision);
