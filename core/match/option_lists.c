/* The options that games share, and the lists that they make with each game's own. */
#include "game.h"
#include "match/rules.h"

#include <assert.h>
#include <string.h>

static bool races_to_target(const ParlourSetup *setup)
{
    return !game_plays_deck_out(setup);
}

static const Option match_options[] = {
    {
        .key = "turns",
        .kind = OPTION_SWITCH,
        .offset = offsetof(ParlourSetup, turns),
        .since_version = 1,
        .race = {.is_offered = true},
        .goes_with_seats = true,
        .flag = {"turns", .help = "the seats take turns, so several may be mouse"},
    },
    {
        .key = "target",
        .noun = "the target",
        .kind = OPTION_NUMBER,
        .offset = offsetof(ParlourSetup, target),
        .since_version = 1,
        .least = 1,
        .most = PARLOUR_MAX_TARGET,
        .race = {.is_offered = true},
        .matters = races_to_target,
    },
    {
        .key = "evens_out",
        .kind = OPTION_SWITCH,
        .offset = offsetof(ParlourSetup, evens_out),
        .since_version = 3,
        .race = {.is_offered = true},
        .goes_with_seats = true,
        .setting = "even-it-out",
    },
};

/* No code has room for an own puzzle. */
static bool pack_puzzle(const char *text, uint64_t *bits)
{
    *bits = 0;
    return text[0] == '\0';
}

static void unpack_puzzle(uint64_t bits, char *text)
{
    (void)bits;
    text[0] = '\0';
}

static const OptionText puzzle_text = {
    .size = PARLOUR_DEAL_TEXT_SIZE, .usual = "", .pack = pack_puzzle, .unpack = unpack_puzzle};

static bool is_not_bid_for(const ParlourSetup *setup)
{
    return !game_takes_bids(setup->game, setup);
}

static const Option puzzle_options[] = {
    {
        .key = "par",
        .noun = "the par",
        .kind = OPTION_NUMBER,
        .offset = offsetof(ParlourSetup, par),
        .since_version = 1,
        .most = PLAN_MAX_STEPS,
    },
    {
        .key = "puzzle_time_limit",
        .noun = "a puzzle's time",
        .kind = OPTION_TIME,
        .offset = offsetof(ParlourSetup, puzzle_time_limit),
        .since_version = 1,
        .most = PARLOUR_MAX_TIME_LIMIT,
        .race = {.is_offered = true},
        .setting = "puzzle-seconds",
        .matters = is_not_bid_for,
    },
    {
        .key = "puzzle",
        .kind = OPTION_TEXT,
        .offset = offsetof(ParlourSetup, puzzle),
        .since_version = 5,
        .text = &puzzle_text,
    },
};

const Option *const option_turns = &match_options[0];
const Option *const option_target = &match_options[1];
const Option *const option_evens_out = &match_options[2];

/* Each goes after every option of its version or an earlier one. */
static void add_rows(OptionList *list, const Option *rows, int count)
{
    assert(list->count + count <= MAX_OPTIONS);
    for (const Option *row = rows; row < rows + count; row++) {
        int place = list->count++;
        for (; place > 0 && list->items[place - 1]->since_version > row->since_version; place--) {
            list->items[place] = list->items[place - 1];
        }
        list->items[place] = row;
    }
}

/* `games` has a bit for each. */
static OptionList list_options(unsigned games)
{
    OptionList list = {.count = 0};
    bool has_puzzles = false;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        has_puzzles |= games >> game & 1 && !game_of(game)->plays_deck;
    }
    add_rows(&list, match_options, COUNT_OF(match_options));
    add_rows(&list, puzzle_options, has_puzzles ? COUNT_OF(puzzle_options) : 0);
    for (ParlourGame game = 0; game <= LAST_GAME; game++) {
        if (games >> game & 1 && game_of(game)->option_count > 0) {
            add_rows(&list, game_of(game)->options, game_of(game)->option_count);
        }
    }
    return list;
}

OptionList options_of(ParlourGame game)
{
    unsigned games = 1U << game;
    for (ParlourGame played = FIRST_GAME; played <= LAST_GAME; played++) {
        games |= (unsigned)game_includes(game, played) << played;
    }
    return list_options(games);
}

OptionList options_of_all_games(void)
{
    return list_options(~0U);
}

const Option *option_find(const char *key)
{
    OptionList all = options_of_all_games();
    for (int i = 0; i < all.count; i++) {
        if (strcmp(all.items[i]->key, key) == 0) {
            return all.items[i];
        }
    }
    return NULL;
}
