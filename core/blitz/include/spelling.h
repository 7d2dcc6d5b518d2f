/* Cards as people spell them. Not installed. */
#pragma once

#include <parlour/blitz.h>

/* As parlour_card_read, but grey is gray and gray is grey, unless the table has both. */
ParlourStatus card_read_any_spelling(const char *text, const ParlourTable *table, ParlourCard *card,
                                     ParlourError *error);
