/* Scratch folders, and matches that are played and saved as the window would. */
#pragma once

#include "records.h"
#include "support/test.h"

enum { TEXT_SIZE = 4096, NO_NOTICE = -1 };

/* A new empty folder, removed when the program ends. Valid until the next call. */
const char *scratch_folder(void);
/* A file in that folder. Valid until the next call. */
const char *scratch_path(const char *name);
/* With a NUL after it. The caller frees it. */
char *read_whole_file(const char *path, size_t *length);
void write_whole_file(const char *path, const char *bytes, size_t length);

/* A new scratch folder with a copy of a sample as its database. */
const char *scratch_with_sample(const char *name);

/* Runs SQL on the scratch folder's database, and returns the last value that it gave. */
const char *ask_database(const char *sql);
/* The trouble in the next notice once all is written, or NO_NOTICE. */
int next_trouble(Store *store);
const char *setting(Store *store, const char *key);

typedef ResumedMatch Sitting;

/* A solo board that turning the first card again and again never wins. */
extern const ParlourSetup endless_board;

/* NO_PERSON where nobody has the name. */
PersonId who(Store *store, const char *name);
/* Its people are added, or found by name, when the match is stored. */
MatchInfo info_of(const char *first, const char *second);
Sitting sitting_begin(Store *store, ParlourSetup setup, MatchInfo info);
void sitting_wait(Sitting *sitting, ParlourTime time);
void sitting_act(Sitting *sitting, int seat, ParlourVerb verb, int argument);
/* Goes on to the next race, in which the seat thinks for `time` and then answers at par. */
void sitting_solve(Sitting *sitting, int seat, ParlourTime time);
/* Lets the bots play, and `seat`, unless it is PARLOUR_NO_SEAT, until the match is decided. */
void sitting_play_out(Sitting *sitting, int seat, ParlourTime time);
MatchId sitting_end(Sitting *sitting);
/* A whole match, in which `seat` gives every answer after `time`. */
MatchId play_match(Store *store, ParlourSetup setup, MatchInfo info, int seat, ParlourTime time);
/* Leaves an unfinished match of Ada's, with that many moves on the endless board. */
MatchId leave_match(Store *store, int moves);
int stored_moves(Store *store, MatchId id);

void check_same_recording(const Recording *actual, const Recording *expected);
