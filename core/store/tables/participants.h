/* A Participant as four columns: kind, player, number and name. */
#pragma once

#include "database/queue.h"
#include "household.h"

/* For a query that has `LEFT JOIN players ON players.id = player`. A person's name is today's. */
#define PARTICIPANT_COLUMNS(table) "kind, player, number, ifnull(players.name, " table ".name)"

enum {
    PARTICIPANT_KIND,
    PARTICIPANT_PLAYER,
    PARTICIPANT_NUMBER,
    PARTICIPANT_NAME,
    PARTICIPANT_VALUES
};

void participant_to_values(const Participant *who, SqlValue values[PARTICIPANT_VALUES]);
/* Inside a write: makes sure that the person is stored. NULL for a guest or a bot. */
SqlValue participant_enter(Connection *connection, const SqlValue values[PARTICIPANT_VALUES]);
/* From the query's first columns. False where they make no sense. */
bool participant_read(const Store *store, const Query *query, Participant *who);
