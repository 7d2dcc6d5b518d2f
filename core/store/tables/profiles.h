/* A Profile as four columns. */
#pragma once

#include "database/sql.h"
#include "household.h"

#define PROFILE_COLUMNS "character, device, helping_hand, handicap"

enum { PROFILE_VALUES = 4 };

/* `device` holds the text of one of the values. */
void profile_to_values(Profile profile, char device[DEVICE_TEXT_SIZE],
                       SqlValue values[PROFILE_VALUES]);
/* From column `first` on. False where any was out of range, which is then left at none. */
bool profile_read(const Query *query, int first, Profile *profile);
