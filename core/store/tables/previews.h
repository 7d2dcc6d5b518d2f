/* Dailies that a person has seen other than in their first try, which then counts as helped. */
#pragma once

#include "database/sql.h"
#include "saves.h"

/* Whether person ?1 has a preview of the daily of date ?2 and game ?3. */
#define HAS_PREVIEW \
    "EXISTS (SELECT 1 FROM player_settings WHERE player = ?1 AND key = " PREVIEW_KEY ")"
#define PREVIEW_KEY "'preview ' || ?2 || ' ' || ?3"

/* Does nothing once the daily has its result. */
void previews_add(Connection *connection, SqlValue person, SqlValue date, SqlValue game);
