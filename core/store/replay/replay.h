/* What the store's own files share about recordings. */
#pragma once

#include "recording.h"

#define REPLAY_FORMAT "parlour-replay"

/* The newest format that any game, option or verb needs. */
int replay_newest_version(void);
/* The oldest format that holds all of a complete set-up, or of a recording. An older reader would
 * pass over a key that it does not know and play another match, so it must be made to refuse. */
int setup_version(const ParlourSetup *setup);
int recording_version(const Recording *recording);

/* Fills in the error, and returns false. */
__attribute__((format(printf, 3, 4))) bool replay_refuse(ReplayError *error, ReplayFault fault,
                                                         const char *format, ...);
bool replay_refuse_memory(ReplayError *error);

/* With that many zeroed deals and commands. NULL when out of memory. */
Recording *recording_create(int deal_count, int command_count);
/* Copies the text. False when out of memory. */
bool recording_set_deal(Recording *recording, int heat, ParlourGame game, const char *text);
/* The text of a replay file, for sqlite3_free. NULL when out of memory. */
char *recording_print(const Recording *recording);
/* The other way, for the store's own texts: with no limits, and the match may be undecided. */
Recording *recording_parse(const char *text, ReplayError *error);
/* The match at the recording's end, with its autopilot off, for the caller to destroy. NULL where
 * the recording cannot be played. */
ParlourMatch *recording_play(const Recording *recording, ReplayError *error);
