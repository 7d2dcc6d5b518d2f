/* Card Dressage's description. */
#include "base/status.h"
#include "dressage/dressage.h"
#include "dressage/pattern.h"

#include <string.h>

/* A match's limit is lower than a grid's, so it is the one to name. */
static ParlourStatus read_size(const char *text, ParlourSetup *setup, ParlourError *error)
{
    ParlourSetup board = {.game = PARLOUR_DRESSAGE};
    if (parlour_grid_read_size(text, &board.rows, &board.columns, NULL) != PARLOUR_OK) {
        return REFUSE(error, PARLOUR_INVALID_SIZE,
                      "\"%.40s\" is not a size from 1x1 to the limit of %dx%d", text,
                      PARLOUR_MAX_BOARD_SIDE, PARLOUR_MAX_BOARD_SIDE);
    }
    ParlourStatus status = parlour_setup_complete(&board, error);
    if (status == PARLOUR_OK) {
        setup->rows = board.rows;
        setup->columns = board.columns;
    }
    return status;
}

static const Option options[] = {
    {
        .key = "rows",
        .noun = "the number of rows",
        .kind = OPTION_NUMBER,
        .offset = offsetof(ParlourSetup, rows),
        .since_version = 1,
        .least = 1,
        .most = PARLOUR_MAX_BOARD_SIDE,
        .usual = DRESSAGE_USUAL_ROWS,
        .solo = {.is_offered = true, .first = 3},
        .race = {.is_offered = true, .first = 3, .most = PARLOUR_MAX_RACE_SIDE},
        .is_graded = true,
        .grades = {3, 3, 4},
        .flag = {"size", "ROWSxCOLUMNS", "Card Dressage's board, up to 40x40 (default: 5x3)",
                 read_size},
    },
    {
        .key = "columns",
        .noun = "the number of columns",
        .kind = OPTION_NUMBER,
        .offset = offsetof(ParlourSetup, columns),
        .since_version = 1,
        .least = 1,
        .most = PARLOUR_MAX_BOARD_SIDE,
        .usual = DRESSAGE_USUAL_COLUMNS,
        .solo = {.is_offered = true, .first = 3},
        .race = {.is_offered = true, .first = 4, .most = PARLOUR_MAX_RACE_SIDE},
        .is_graded = true,
        .grades = {3, 4, 5},
    },
    {
        .key = "scrambled",
        .kind = OPTION_SWITCH,
        .offset = offsetof(ParlourSetup, scrambled),
        .since_version = 1,
        .solo = {.is_offered = true},
        .race = {.is_offered = true, .first = true},
        .matters = dressage_may_be_classic,
        .flag = {"scrambled", .help = "start from a scrambled board, not all face down"},
    },
    {
        .key = "short_boards",
        .kind = OPTION_SWITCH,
        .offset = offsetof(ParlourSetup, short_boards),
        .since_version = 3,
        .race = {.is_offered = true},
        .is_graded = true,
        .grades = {true, false, false},
        .setting = "short-boards",
    },
    {
        .key = "pattern",
        .noun = "pattern",
        .kind = OPTION_WORD,
        .offset = offsetof(ParlourSetup, pattern),
        .since_version = 5,
        .words = pattern_names,
        .is_variant = true,
        .solo = {.is_offered = true},
        .race = {.is_offered = true},
        .flag = {"pattern", "NAME",
                 .help = "what a card turns: plus, diagonal, ring, knight or random"},
    },
    {
        .key = "wrap",
        .kind = OPTION_SWITCH,
        .offset = offsetof(ParlourSetup, wrap),
        .since_version = 5,
        .is_variant = true,
        .solo = {.is_offered = true},
        .race = {.is_offered = true},
        .flag = {"wrap", .help = "the board's edges join; with it or a pattern, up to 20x20"},
    },
};

static const Verb verbs[] = {{PARLOUR_TURN, .since_version = 1, "turn", {"card"}}};

/* Told from the deal, since even a classic match scrambles its later boards. */
static const char *best_variant(const ParlourSetup *setup, const char *deal)
{
    return setup->short_boards ? "short_boards" : strchr(deal, '-') ? "scrambled" : "classic";
}

static bool ignores_seed(const ParlourSetup *setup)
{
    return !setup->scrambled && setup->target == 1 && setup->pattern != PARLOUR_PATTERN_RANDOM;
}

const Game dressage_game = {
    .name = "dressage",
    .title = "Card Dressage",
    .since_version = 1,
    .rules = &dressage_rules,
    .options = options,
    .option_count = COUNT_OF(options),
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .course = &dressage_course,
    .race_target = 3,
    .solo_rounds = 1,
    .in_party = true,
    .has_undo = true,
    .has_board = true,
    .best_kinds = {.variant = best_variant, .rows = "rows", .columns = "columns"},
    .ignores_seed = ignores_seed,
};
