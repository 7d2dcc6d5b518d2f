#include "session/drafts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *current_text(Drafts *drafts)
{
    return drafts->texts[drafts->current % DRAFTS_KEPT];
}

Drafts *drafts_create(const char *first)
{
    Drafts *drafts = calloc(1, sizeof *drafts);
    if (drafts) {
        snprintf(current_text(drafts), PARLOUR_DEAL_TEXT_SIZE, "%s", first);
    }
    return drafts;
}

void drafts_note(Drafts *drafts, const char *text)
{
    if (strcmp(current_text(drafts), text) != 0) {
        drafts->newest = ++drafts->current;
        drafts->oldest += drafts->newest - drafts->oldest == DRAFTS_KEPT;
        snprintf(current_text(drafts), PARLOUR_DEAL_TEXT_SIZE, "%s", text);
    }
}

bool drafts_can_step(const Drafts *drafts, DraftStep step)
{
    return drafts->current != (step == DRAFT_BEFORE ? drafts->oldest : drafts->newest);
}

const char *drafts_step(Drafts *drafts, DraftStep step)
{
    drafts->current += drafts_can_step(drafts, step) ? step : 0;
    return current_text(drafts);
}
