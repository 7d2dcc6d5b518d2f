/* A set-up as a JSON object, the same in a replay file and in the database. */
#pragma once

#include "replay/fields.h"

/* Room for a table of nothing but six-byte escapes, and so too for an own puzzle. */
enum { SETUP_TEXT_SIZE = 6 * PARLOUR_TABLE_TEXT_SIZE + 1024 };
_Static_assert(SETUP_TEXT_SIZE >= 2 * PARLOUR_DEAL_TEXT_SIZE, "a puzzle escapes only line breaks");

/* Takes a complete set-up. Set-ups that make the same match give the same text, which the database
 * relies on as a key: an option after version 1 is left out while it is as usual. */
bool setup_print(const ParlourSetup *setup, char text[SETUP_TEXT_SIZE]);
/* Both check the set-up, and complete it. */
void setup_read(JsonReader *reader, const cJSON *object, ParlourSetup *setup);
bool setup_parse(const char *text, ParlourSetup *setup);
