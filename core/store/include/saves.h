/* Matches in the store: saving them as they are played, listing them and bringing them back. */
#pragma once

#include "challenge.h"
#include "recording.h"

enum { DEVICE_SIZE = 64, NO_MATCH = 0 };

typedef int64_t MatchId;

typedef enum { MODE_FREE_PLAY, MODE_LADDER, MODE_DAILY } PlayMode;

/* What a match does not know about itself. */
typedef struct {
    PlayMode mode;
    int level; /* of the ladder, from 1 */
    Date date; /* the daily's, or else the day on which the match began; zero for today */
    Name names[PARLOUR_MAX_SEATS];
    PersonId people[PARLOUR_MAX_SEATS]; /* NO_PERSON for bots and guests, who keep no records */
    char devices[PARLOUR_MAX_SEATS][DEVICE_SIZE]; /* means nothing to the store */
} MatchInfo;

/* ---- Autosave ---- */

typedef struct Autosave Autosave;

/* The store and the match must outlive the autosave. A match is kept from its first command on, and
 * a deal once its race has begun. A first try at a daily is kept from when its challenge is shown,
 * and today's or tomorrow's daily is one however it was reached. Somebody in two seats is a guest
 * in the second. NULL when out of memory, which all but autosave_info accept. */
Autosave *autosave_begin(Store *store, const ParlourMatch *match, const MatchInfo *info);
/* Stores what is new, and the results once the match is decided. Call it after every change, and
 * at least four times a second during a race; calling it in every frame does no harm. */
void autosave_update(Autosave *autosave);
/* Updates it a last time, and frees it. */
void autosave_end(Autosave *autosave);
/* What it was begun with, as it is stored. */
const MatchInfo *autosave_info(const Autosave *autosave);
/* A read. NO_MATCH where nothing has been kept. */
MatchId autosave_id(Autosave *autosave);

/* The caller ends the autosave, and then destroys the match. */
typedef struct {
    ParlourMatch *match; /* paused, with its autopilot on */
    ParlourTime now;     /* the match's time, to count on from */
    MatchInfo info;
    Autosave *autosave;
} ResumedMatch;

/* False where the match is gone, finished or unreadable. Where two copies of the game go on with
 * the same match, each keeps its own. */
bool autosave_resume(Store *store, MatchId id, ResumedMatch *resumed);

/* ---- Saved matches ---- */

typedef struct {
    MatchId id;
    int64_t saved_at; /* seconds since 1970 */
    ParlourSetup setup;
    MatchInfo info;
    int round;
    ParlourTime length;
    int scores[PARLOUR_MAX_SEATS];
} SavedMatch;

/* Both list the last saved first, after skipping `skip`. */
int saves_unfinished(Store *store, int skip, SavedMatch *matches, int capacity);
int saves_finished(Store *store, int skip, SavedMatch *matches, int capacity);
/* A read. The first try at a daily cannot be thrown away on its own day. */
bool saves_can_discard(Store *store, MatchId id);
/* Only an unfinished match that may be discarded. End its autosave first, which would store it
 * again. */
void saves_discard(Store *store, MatchId id);
/* The caller destroys it. NULL where the match is gone or unreadable. */
Recording *saves_recording(Store *store, MatchId id);
