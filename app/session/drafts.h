/* The texts that an edited puzzle has had, for undo and redo. */
#pragma once

#include <parlour/match.h>

enum { DRAFTS_KEPT = 101 };

typedef enum { DRAFT_BEFORE = -1, DRAFT_AFTER = 1 } DraftStep;

/* The numbers count up for ever, and the texts go round. */
typedef struct {
    char texts[DRAFTS_KEPT][PARLOUR_DEAL_TEXT_SIZE];
    int oldest, current, newest;
} Drafts;

/* Returns NULL where memory runs out. The caller frees it. */
Drafts *drafts_create(const char *first);
/* A text that differs from the current draft becomes the next, and those that were undone go. */
void drafts_note(Drafts *drafts, const char *text);
bool drafts_can_step(const Drafts *drafts, DraftStep step);
/* Returns the draft that is then current. */
const char *drafts_step(Drafts *drafts, DraftStep step);
