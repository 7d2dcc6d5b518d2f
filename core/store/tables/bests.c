/* Reads the best times: one person's, and the house's. */
#include "tables/bests.h"

#include "base/keywords.h"
#include "tables/identity.h"
#include "variants.h"

#include <stdio.h>
#include <string.h>

#define BEST_COLUMNS "game, variant, rows, columns, cards, time, moves, time_match"
#define SMALL_TO_LARGE " ORDER BY rows * columns, rows, cards, variant <> 'classic', variant"

enum { GAME, VARIANT, ROWS, COLUMNS, CARDS, TIME, MOVES, MATCH, PLAYER, NAME };

static int number_of(const char *key, const ParlourSetup *setup)
{
    return key ? option_get(option_find(key), setup) : 0;
}

bool best_key_of(const ParlourSetup *setup, const ParlourDeal *deal, BestKey *key)
{
    const Game *game = game_of(deal->game);
    const BestKinds *kinds = &game->best_kinds;
    *key = (BestKey){"", number_of(kinds->rows, setup), number_of(kinds->columns, setup),
                     number_of(kinds->cards, setup)};
    int length = snprintf(key->variant, sizeof key->variant, "%s",
                          kinds->variant ? kinds->variant(setup, deal->text) : "");
    VariantList played = variants_played(setup, deal->game);
    for (int i = 0; i < played.count; i++) {
        length += snprintf(key->variant + length, sizeof key->variant - (size_t)length, " %s",
                           played.items[i].name);
    }
    return game->plays_deck || (setup->par == 0 && !setup_has_puzzle(setup));
}

/* Sets the option that one word of a best's variant names. An option's first word sets nothing: it
 * is zero already, and other options may have it too. */
static void set_word(const char *word, ParlourSetup *kind)
{
    const Game *game = game_of(kind->game);
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        if (option->kind == OPTION_SWITCH && strcmp(word, option->key) == 0) {
            option_set(option, kind, true);
        } else if (option->kind == OPTION_WORD && keywords_find(option->words, word) > 0) {
            option_set(option, kind, keywords_find(option->words, word));
        }
    }
}

static void set_number(const char *key, int value, ParlourSetup *kind)
{
    if (key) {
        option_set(option_find(key), kind, value);
    }
}

static ParlourSetup kind_of(ParlourGame game, BestKey key)
{
    ParlourSetup kind = {.game = game};
    const BestKinds *kinds = &game_of(game)->best_kinds;
    for (char *space; (space = strrchr(key.variant, ' ')); *space = '\0') {
        set_word(space + 1, &kind);
    }
    set_word(key.variant, &kind);
    set_number(kinds->rows, key.rows, &kind);
    set_number(kinds->columns, key.columns, &kind);
    set_number(kinds->cards, key.cards, &kind);
    return kind;
}

static Best read_best(const Query *query)
{
    BestKey key = {"", query_int(query, ROWS), query_int(query, COLUMNS), query_int(query, CARDS)};
    query_copy(query, VARIANT, key.variant, sizeof key.variant);
    return (Best){kind_of((ParlourGame)query_keyword(query, GAME, game_keywords().words), key),
                  query_int64(query, TIME), query_int(query, MOVES), query_int64(query, MATCH)};
}

int records_bests(Store *store, PersonId player, Best *bests, int capacity)
{
    int count = 0;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        Query query = store_query(
            store,
            SQL("SELECT " BEST_COLUMNS " FROM bests WHERE player = ?1 AND game = ?2" SMALL_TO_LARGE
                " LIMIT ?3",
                sql_number(player), sql_text(game_of(game)->name), sql_number(capacity - count)));
        while (store_next(store, &query)) {
            bests[count++] = read_best(&query);
        }
    }
    return count;
}

NewRecords records_set_by(Store *store, PersonId player, MatchId id)
{
    NewRecords records = {0};
    Query query = store_query(store, SQL("SELECT max(time_match = ?2),"
                                         " max(moves_match = ?2 AND moves > 0)"
                                         " FROM bests WHERE player = ?1",
                                         sql_number(player), sql_number(id)));
    while (store_next(store, &query)) {
        records = (NewRecords){query_int(&query, 0), query_int(&query, 1)};
    }
    return records;
}

int records_of_house(Store *store, HouseRecord *records, int capacity)
{
    int count = 0;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        Query query = store_query(
            store,
            SQL("SELECT " BEST_COLUMNS ", player, name FROM (SELECT *, row_number() OVER"
                " (PARTITION BY variant, rows, columns, cards ORDER BY time, time_match) AS place"
                " FROM bests WHERE game = ?1) JOIN players ON id = player WHERE place = 1" SMALL_TO_LARGE
                " LIMIT ?2",
                sql_text(game_of(game)->name), sql_number(capacity - count)));
        while (store_next(store, &query)) {
            PersonId id = query_int64(&query, PLAYER);
            records[count++] = (HouseRecord){
                read_best(&query), {id, people_shown_name(store, id, query_text(&query, NAME))}};
        }
    }
    return count;
}

static bool is_same_kind(const ParlourSetup *first, const ParlourSetup *second)
{
    const Game *game = game_of(first->game);
    bool is_same = first->game == second->game;
    for (const Option *option = game->options; option < game->options + game->option_count;
         option++) {
        is_same &=
            option->kind == OPTION_TEXT || option_get(option, first) == option_get(option, second);
    }
    return is_same;
}

HouseRecord *records_at_stake(HouseRecord *records, int count, const ParlourMatch *match)
{
    char text[PARLOUR_DEAL_TEXT_SIZE];
    parlour_match_deal(match, parlour_match_state(match)->heat_count - 1, text, sizeof text);
    ParlourDeal deal = {match_current_heat(match)->game, text};
    BestKey key;
    if (game_of(deal.game)->plays_deck || !best_key_of(parlour_match_setup(match), &deal, &key)) {
        return NULL;
    }
    ParlourSetup kind = kind_of(deal.game, key);
    for (HouseRecord *record = records; record < records + count; record++) {
        if (is_same_kind(&kind, &record->best.kind)) {
            return record;
        }
    }
    return NULL;
}
