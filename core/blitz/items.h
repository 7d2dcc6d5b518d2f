#pragma once

#include <parlour/blitz.h>

/* Reads a collection of exactly `count` items, at least one. Refuses any other text with
 * `refusal`, and may then have written to `items`. */
ParlourStatus items_read(const char *text, size_t count, ParlourStatus refusal, ParlourItem *items,
                         ParlourError *error);
