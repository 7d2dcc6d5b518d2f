/* A match written down: to watch, to race against, and to keep in a replay file. */
#pragma once

#include "game.h"
#include "people.h"
#include "progress.h"

enum { REPLAY_MAX_BYTES = 16 << 20, REPLAY_PATH_SIZE = 4096 };

/* Owns its arrays and their texts. All times are on the match's own clock. */
typedef struct {
    ParlourSetup setup;
    Name names[PARLOUR_MAX_SEATS];
    ParlourDeal *deals;
    int *pauses; /* for each deal: how often its race was resumed */
    int deal_count;
    ParlourCommand *commands;
    int command_count;
    ParlourTime length;
} Recording;

/* The match so far, with a name for each seat. NULL when out of memory. */
Recording *recording_capture(const ParlourMatch *match, const Name *names);
void recording_destroy(Recording *recording);

/* ---- Replay files ---- */

typedef enum {
    REPLAY_FILE_ERROR, /* the file cannot be read or written */
    REPLAY_MALFORMED,
    REPLAY_CUT_SHORT,
    REPLAY_TOO_LARGE, /* for a limit, or for the memory that is left */
    REPLAY_NEWER_VERSION,
    REPLAY_ILLEGAL_MOVE,
} ReplayFault;

/* Never NULL where a function takes one, and written only when the call fails. */
typedef struct {
    ReplayFault fault;
    char cause[384]; /* in English, with the place: "command 12: tube 1 holds at most 4 balls" */
} ReplayError;

/* A short fixed message in English, such as "illegal move". */
const char *replay_fault_message(ReplayFault fault);

/* Each checks a whole match move by move, and returns NULL where it refuses. */
Recording *replay_import(const char *path, ReplayError *error);
Recording *replay_parse(const char *text, size_t length, ReplayError *error);
/* Writes a decided match to a new file in `folder`, which it makes, and gives the file's path:
 * "parlour-eureka-2026-03-14.parlour", or "...-14-2.parlour" where that exists. What an import
 * would refuse is refused here, with no file made. */
bool replay_export(const Recording *recording, const char *folder, char path[REPLAY_PATH_SIZE],
                   ReplayError *error);

/* ---- Playback ---- */

typedef struct Playback Playback;

/* Either time is PARLOUR_NEVER where the recording does not get that far. */
typedef struct {
    ParlourTime began;
    ParlourTime ended;
    bool ends_round;
    unsigned round_winners; /* a bit a seat */
} RaceTimes;

/* The recording must outlive it. NULL where the recording cannot be played. */
Playback *playback_create(const Recording *recording, ReplayError *error);
void playback_destroy(Playback *playback);
/* The match at `time`, which is kept between 0 and the recording's length. It is valid until the
 * next seek. Going back plays the match again from its start, as a new ParlourMatch. */
const ParlourMatch *playback_seek(Playback *playback, ParlourTime time);
/* Seeking leaves the pars unknown. This is parlour_match_work, which finds them. */
bool playback_work(Playback *playback);
RaceTimes playback_race(const Playback *playback, int heat);
