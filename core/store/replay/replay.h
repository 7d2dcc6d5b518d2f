/* What the store's own files share about recordings. */
#pragma once

#include "recording.h"

#define REPLAY_FORMAT "parlour-replay"

enum { REPLAY_VERSION = 1 };

/* Fills in the error, and returns false. */
__attribute__((format(printf, 3, 4))) bool replay_refuse(ReplayError *error, ReplayFault fault,
                                                         const char *format, ...);
bool replay_refuse_memory(ReplayError *error);

/* With that many zeroed deals and commands. NULL when out of memory. */
Recording *recording_create(int deal_count, int command_count);
/* Copies the text. False when out of memory. */
bool recording_set_deal(Recording *recording, int heat, ParlourGame game, const char *text);
/* The match at the recording's end, with its autopilot off, for the caller to destroy. NULL where
 * the recording cannot be played. */
ParlourMatch *recording_play(const Recording *recording, ReplayError *error);
