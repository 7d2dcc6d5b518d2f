/* Makes one person of two. Every table that refers to a player needs a statement here. */
#include "tables/identity.h"

/* ?1 is the person who goes, and ?2 the one who stays. What is left of ?1 goes with the last. */
static const char *const steps[] = {
    "UPDATE seats SET player = ?2, name = (SELECT name FROM players WHERE id = ?2)"
    " WHERE player = ?1",

    "UPDATE OR IGNORE player_settings SET player = ?2 WHERE player = ?1",

    "UPDATE OR IGNORE profiles SET player = ?2 WHERE player = ?1",
    "UPDATE last_seats SET player = ?2 WHERE player = ?1",

    "INSERT INTO evening_scores SELECT evening, kind, ?2, number, name, character, points, lead"
    " FROM evening_scores WHERE player = ?1 ON CONFLICT DO UPDATE SET points = points + excluded.points",

    "INSERT INTO totals SELECT ?2, game, matches, wins, stars FROM totals WHERE player = ?1"
    " ON CONFLICT DO UPDATE SET matches = matches + excluded.matches,"
    " wins = wins + excluded.wins, stars = stars + excluded.stars",

    "INSERT INTO bests SELECT ?2, game, variant, rows, columns, cards, time, time_match, moves,"
    " moves_match FROM bests WHERE player = ?1 ON CONFLICT DO UPDATE SET"
    " time = min(time, excluded.time), moves = min(moves, excluded.moves),"
    " time_match = iif(excluded.time < time, excluded.time_match, time_match),"
    " moves_match = iif(excluded.moves < moves, excluded.moves_match, moves_match)",

    "INSERT INTO runs SELECT ?2, setup, score, time, match FROM runs WHERE player = ?1"
    " ON CONFLICT DO UPDATE SET score = excluded.score, time = excluded.time,"
    " match = excluded.match WHERE (excluded.score, -excluded.time) > (score, -time)",

    "INSERT INTO ladder SELECT ?2, game, level, stars FROM ladder WHERE player = ?1"
    " ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)",

    "INSERT INTO weeks SELECT ?2, game, monday, answers, time FROM weeks WHERE player = ?1"
    " ON CONFLICT DO UPDATE SET answers = answers + excluded.answers, time = time + excluded.time",

    /* Matches' ids follow the clock. The later of two first tries goes, with its result. */
    "DELETE FROM dailies WHERE player IN (?1, ?2) AND EXISTS (SELECT 1 FROM first_tries AS own"
    " JOIN first_tries AS other USING (date, game) WHERE (own.player, date, game) ="
    " (dailies.player, dailies.date, dailies.game) AND other.player IN (?1, ?2)"
    " AND other.match < own.match)",
    "UPDATE OR IGNORE dailies SET player = ?2 WHERE player = ?1",
    "INSERT INTO first_tries SELECT ?2, date, game, match FROM first_tries WHERE player = ?1"
    " ON CONFLICT DO UPDATE SET match = min(match, excluded.match)",

    "INSERT INTO rivals SELECT iif(player = ?1, ?2, player), kind, iif(rival = ?1, ?2, rival),"
    " wins, losses, draws FROM rivals"
    " WHERE (player = ?1 AND rival IS NOT ?2) OR (rival = ?1 AND player <> ?2)"
    " ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses,"
    " draws = draws + excluded.draws",

    "DELETE FROM players WHERE id = ?1 AND id <> ?2",
};

void merge_people(Connection *connection, PersonId from, PersonId into)
{
    const SqlValue both[] = {sql_number(from), sql_number(into)};
    if (sql_run(connection,
                (Statement){"SELECT count(*) FROM players WHERE id IN (?1, ?2)", both, 2}) < 2) {
        return;
    }
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        sql_run(connection, (Statement){steps[i], both, 2});
    }
}
