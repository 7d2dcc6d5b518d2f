/* The match in hand, tied to the app's clock, the store and the coach. */
#pragma once

#include "session/lineup.h"

typedef struct {
    Lineup lineup;
    ParlourMatch *match;
    int64_t epoch; /* the app's time when the match's was 0 */
    Autosave *autosave;
    Coach *coaches[PARLOUR_MAX_SEATS];
    Recording *rival; /* a run to race against, or NULL */
    Playback *rival_playback;
} Session;

/* Takes `rival`, which may be NULL, and deals its challenges. NULL, with `error` set, on refusal.
 */
Session *session_start(Store *store, const Lineup *lineup, Recording *rival, int64_t now,
                       ParlourError *error);
/* Paused. NULL where the match cannot be brought back. */
Session *session_resume(Store *store, MatchId id, int64_t now);
/* Takes the match out of the store, and stops saving it. */
void session_discard(Session *session, Store *store);
void session_end(Session *session);

/* All times are the app's. */
void session_advance(Session *session, int64_t now);
ParlourStatus session_submit(Session *session, ParlourCommand command);
/* For a command with no arguments. */
ParlourStatus session_submit_verb(Session *session, int64_t now, int seat, ParlourVerb verb);
/* Ends a paused race, with every seat passing. */
void session_give_up(Session *session, int64_t now);
int64_t session_deadline(const Session *session);
/* A slice of dealing or coaching; false when there was nothing to do. */
bool session_work(Session *session);
/* The rival's match, as far into the current heat as the player is. */
const ParlourMatch *session_rival(Session *session);
