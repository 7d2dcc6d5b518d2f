/* Adds each match to its players' records as it ends, so that reading them scans no matches. */
#include "base/keywords.h"
#include "coach.h"
#include "earned.h"
#include "tables/bests.h"
#include "tables/previews.h"
#include "tables/snapshot.h"
#include "variants.h"

/* One player's part in a decided match. */
typedef struct {
    Connection *connection;
    const Snapshot *snapshot;
    const ParlourSetup *setup;
    const MatchInfo *info;
    const SeatResult *result;
    int seat;
    int score;
    SqlValue match;
    SqlValue game;
    SqlValue player;
} Part;

bool results_run_key(const ParlourSetup *setup, char key[SETUP_TEXT_SIZE])
{
    ParlourSetup run = *setup;
    if (parlour_setup_complete(&run, NULL) != PARLOUR_OK) {
        return false;
    }
    const Game *game = game_of(run.game);
    if (setup_has_puzzle(&run) || (game->ignores_seed && game->ignores_seed(&run))) {
        run.seed = 0;
    }
    for (int seat = 0; seat < run.seat_count; seat++) {
        run.seats[seat].is_remote = false;
    }
    return setup_print(&run, key);
}

void results_take(const ParlourMatch *match, Snapshot *snapshot)
{
    int seat_count = parlour_match_setup(match)->seat_count;
    bool earns_stars = seat_count == 1 && !setup_has_puzzle(parlour_match_setup(match));
    snapshot->stars = earns_stars ? coach_match_stars(match) : 0;
    snapshot->is_run = seat_count == 1 && earned_run(match);
    for (int seat = 0; seat < seat_count; seat++) {
        SeatResult *result = &snapshot->seats[seat];
        *result = (SeatResult){
            .summary = match_summary(match, seat),
            .has_won = earned_win(match, seat),
            .has_reaction = earned_reaction(match, seat),
        };
        for (int other = 0; other < seat_count; other++) {
            result->beaten |= (unsigned)earned_win_over(match, seat, other) << other;
        }
    }
    for (int heat = 0; heat < snapshot->state.heat_count; heat++) {
        snapshot->heats[heat] = *parlour_match_heat(match, heat);
    }
}

static void add_totals(const Part *part)
{
    sql_run(part->connection,
            SQL("INSERT INTO totals VALUES (?1, ?2, 1, ?3, ?4) ON CONFLICT (player, game)"
                " DO UPDATE SET matches = matches + 1, wins = wins + ?3, stars = stars + ?4",
                part->player, part->game, sql_number(part->result->has_won),
                sql_number(part->snapshot->stars)));
}

static void add_best(const Part *part, const ParlourDeal *deal, ParlourTime time, int moves)
{
    BestKey key;
    if (part->info->mode != MODE_FREE_PLAY || !best_key_of(part->setup, deal, &key)) {
        return;
    }
    sql_run(part->connection,
            SQL("INSERT INTO bests VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?9, ?8, ?9)"
                " ON CONFLICT (player, game, variant, rows, columns, cards) DO UPDATE SET"
                " time = min(time, ?7), time_match = iif(?7 < time, ?9, time_match),"
                " moves = min(moves, ?8), moves_match = iif(?8 < moves, ?9, moves_match)",
                part->player, sql_text(game_of(deal->game)->name), sql_text(key.variant),
                sql_number(key.rows), sql_number(key.columns), sql_number(key.cards),
                sql_number(time), sql_number(moves), part->match));
}

/* Only the classic game's times can be compared from week to week. */
static void add_to_week(const Part *part, ParlourGame game, ParlourTime time)
{
    if (setup_has_puzzle(part->setup) || variants_played(part->setup, game).count > 0) {
        return;
    }
    sql_run(part->connection,
            SQL("INSERT INTO weeks VALUES (?1, ?2, date(?3, '-6 days', 'weekday 1'), 1, ?4)"
                " ON CONFLICT (player, game, monday)"
                " DO UPDATE SET answers = answers + 1, time = time + ?4",
                part->player, sql_text(game_of(game)->name), SQL_DATE(part->info->date),
                sql_number(time)));
}

static void add_answers(const Part *part)
{
    const Recording *recording = part->snapshot->recording;
    for (int heat = 0; heat < recording->deal_count; heat++) {
        const ParlourDeal *deal = &recording->deals[heat];
        const ParlourAttempt *attempt = &part->snapshot->heats[heat].attempts[part->seat];
        if (!earned_answer(&part->snapshot->heats[heat], part->seat)) {
            continue;
        }
        add_to_week(part, deal->game, attempt->time);
        if (!game_of(deal->game)->plays_deck) {
            add_best(part, deal, attempt->time, attempt->moves);
        }
    }
}

static void add_solo_run(const Part *part)
{
    const ParlourSummary *summary = &part->result->summary;
    SqlValue score = sql_number(part->score);
    SqlValue stars = sql_number(part->snapshot->stars);
    if (part->snapshot->is_run) {
        sql_run(part->connection,
                SQL("INSERT INTO runs VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (player, setup)"
                    " DO UPDATE SET score = ?3, time = ?4, match = ?5"
                    " WHERE ?3 > score OR (?3 = score AND ?4 < time)"
                    " OR match NOT IN (SELECT id FROM matches)",
                    part->player, sql_text(part->snapshot->header.run), score,
                    sql_number(summary->total_time), part->match));
    }
    if (part->info->mode == MODE_LADDER) {
        sql_run(part->connection,
                SQL("INSERT INTO ladder VALUES (?1, ?2, ?3, ?4) ON CONFLICT (player, game, level)"
                    " DO UPDATE SET stars = max(stars, ?4)",
                    part->player, part->game, sql_number(part->info->level), stars));
    }
}

static void add_daily(const Part *part)
{
    const ParlourSummary *summary = &part->result->summary;
    sql_run(part->connection,
            SQL("INSERT OR IGNORE INTO dailies SELECT player, date, game, ?4 OR previewed, ?5, ?6,"
                " iif(previewed, min(?7, 1), ?7), ?8"
                " FROM first_tries, (SELECT " HAS_PREVIEW " AS previewed)"
                " WHERE (player, date, game, match) = (?1, ?2, ?3, ?9)",
                part->player, SQL_DATE(part->info->date), part->game, sql_number(summary->helped),
                sql_number(part->score), sql_number(summary->moves),
                sql_number(part->snapshot->stars), sql_time(summary->median_time), part->match));
}

/* `player` is the rival's id, or 0 for a bot or a guest. */
static void add_rival(const Part *part, int seat, int64_t player)
{
    ParlourPlayer kind = part->setup->seats[seat].player;
    if (player == part->player.number || (player == 0 && kind == PARLOUR_HUMAN)) {
        return;
    }
    int lead = part->score - part->snapshot->state.standings[seat].score;
    if (lead > 0 && !(part->result->beaten >> seat & 1)) {
        return;
    }
    sql_run(part->connection,
            SQL("INSERT INTO rivals VALUES (?1, ?2, nullif(?3, 0), ?4 > 0, ?4 < 0, ?4 = 0)"
                " ON CONFLICT (player, kind, ifnull(rival, 0)) DO UPDATE SET"
                " wins = wins + (?4 > 0), losses = losses + (?4 < 0), draws = draws + (?4 = 0)",
                part->player, sql_text(player_keywords[kind]), sql_number(player),
                sql_number(lead)));
}

/* Two copies of the game that go on with one match end up with one each, under neighbouring ids.
 * Only the first to finish counts, or a match that was nearly won could be won again and again. */
static bool has_finished_twin(Connection *connection, MatchId id)
{
    enum { MAX_TWINS = 64 };
    return sql_run(connection, SQL("SELECT 1 FROM matches AS own CROSS JOIN matches AS twin"
                                   " WHERE own.id = ?1 AND twin.id BETWEEN ?1 - ?2 AND ?1 + ?2"
                                   " AND +twin.finished AND twin.setup = own.setup"
                                   " AND twin.sequence < own.sequence LIMIT 1",
                                   sql_number(id), sql_number(MAX_TWINS)));
}

void results_add(Connection *connection, const Snapshot *snapshot, MatchId id)
{
    const ParlourSetup *setup = &snapshot->recording->setup;
    /* From the seats, as people may have been merged or deleted since the match began. Somebody
     * who has two is a guest in the second. */
    int64_t players[PARLOUR_MAX_SEATS] = {0};
    for (int seat = 0; seat < setup->seat_count; seat++) {
        players[seat] = sql_run(
            connection,
            SQL("SELECT player FROM seats WHERE match = ?1 GROUP BY player HAVING min(seat) = ?2",
                sql_number(id), sql_number(seat + 1)));
    }
    bool is_counted = has_finished_twin(connection, id);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        if (players[seat] == 0) {
            continue;
        }
        Part part = {
            .connection = connection,
            .snapshot = snapshot,
            .setup = setup,
            .info = &snapshot->header.info,
            .result = &snapshot->seats[seat],
            .seat = seat,
            .score = snapshot->state.standings[seat].score,
            .match = sql_number(id),
            .game = sql_text(game_of(setup->game)->name),
            .player = sql_number(players[seat]),
        };
        if (part.info->mode == MODE_DAILY) {
            add_daily(&part);
        }
        if (is_counted) {
            continue;
        }
        add_totals(&part);
        add_answers(&part);
        if (part.result->has_reaction) {
            add_best(&part, &snapshot->recording->deals[0], part.result->summary.median_time, 0);
        }
        if (setup->seat_count == 1) {
            add_solo_run(&part);
        }
        for (int other = 0; other < setup->seat_count; other++) {
            add_rival(&part, other, players[other]);
        }
    }
}
