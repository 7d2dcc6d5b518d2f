/* Chasing the cards down, and the exercises that teach it. */
#include "chasing.h"

#include "dressage/grid.h"
#include "game.h"

static unsigned face_down_in(const ParlourGrid *grid, int row)
{
    unsigned cards = 0;
    for (int column = 0; column < grid->columns; column++) {
        cards |= (unsigned)!parlour_grid_is_up(grid, row * grid->columns + column + 1) << column;
    }
    return cards;
}

static void turn_in(ParlourGrid *grid, int row, unsigned cards)
{
    for (; cards != 0; cards &= cards - 1) {
        parlour_grid_turn(grid, row * grid->columns + __builtin_ctz(cards) + 1, NULL);
    }
}

/* The first with a card face down, or else the last. */
static int row_in_hand(const ParlourGrid *grid)
{
    int row = 0;
    while (row < grid->rows - 1 && face_down_in(grid, row) == 0) {
        row++;
    }
    return row;
}

static unsigned left_by_chase(ParlourGrid grid)
{
    for (int row = 1; row < grid.rows; row++) {
        turn_in(&grid, row, face_down_in(&grid, row - 1));
    }
    return face_down_in(&grid, grid.rows - 1);
}

static ChasingLine *find_line(ChasingTable *table, unsigned last_row)
{
    for (int i = 0; i < table->count; i++) {
        if (table->lines[i].last_row == last_row) {
            return &table->lines[i];
        }
    }
    return NULL;
}

/* Top cards that leave a last row on a won board also take that last row away. */
ChasingTable chasing_table(int rows, int columns)
{
    ParlourGrid won = grid_small(rows, columns);
    for (int card = 1; card <= rows * columns; card++) {
        grid_toggle(&won, card);
    }
    ChasingTable table = {0};
    for (int turns = 1; turns <= columns; turns++) {
        for (unsigned top_cards = 1; top_cards < 1U << columns; top_cards++) {
            if (__builtin_popcount(top_cards) != turns) {
                continue;
            }
            ParlourGrid grid = won;
            turn_in(&grid, 0, top_cards);
            unsigned last_row = left_by_chase(grid);
            if (last_row != 0 && !find_line(&table, last_row)) {
                table.lines[table.count++] = (ChasingLine){last_row, top_cards};
            }
        }
    }
    return table;
}

/* The board alone says how far the player is. After a chase, each top card that they have turned
 * since shows as the face-down card below it. */
ChasingStep chasing_step(const ParlourGrid *grid)
{
    int last = grid->rows - 1;
    unsigned turned = face_down_in(grid, 1);
    ParlourGrid chased = *grid;
    turn_in(&chased, 0, turned);
    if (row_in_hand(&chased) == last && left_by_chase(*grid) != 0) {
        ChasingTable table = chasing_table(grid->rows, grid->columns);
        const ChasingLine *line = find_line(&table, face_down_in(grid, last));
        if (line) {
            return (ChasingStep){0, line->top_cards ^ turned, *line};
        }
    }
    int row = row_in_hand(grid);
    return (ChasingStep){.row = row + 1, .cards = face_down_in(grid, row)};
}

ChasingVerdict chasing_verdict(const ParlourGrid *grid, int card)
{
    ParlourGrid before = *grid;
    parlour_grid_turn(&before, card, NULL);
    ChasingStep step = chasing_step(&before);
    int row = (card - 1) / grid->columns;
    bool is_in_column = step.cards >> (card - 1) % grid->columns & 1;
    return is_in_column && row == step.row       ? CHASING_KEPT
           : is_in_column && row == step.row - 1 ? CHASING_ITSELF
           : row < step.row                      ? CHASING_TOO_HIGH
           : row > 0 && step.row == 0            ? CHASING_NOT_TOP
                                                 : CHASING_ASIDE;
}

static ParlourCommand next_move(const ParlourMatch *match, unsigned notes)
{
    (void)notes;
    const ParlourGrid *grid = parlour_match_grid(match, 0);
    ChasingStep step = chasing_step(grid);
    int card = step.row * grid->columns + __builtin_ctz(step.cards) + 1;
    return (ParlourCommand){.verb = PARLOUR_TURN, .arguments = {card}};
}

/* Two sizes that need no table, so that straying cannot call for one. Then the table by itself, and
 * the whole method twice. */
static const Exercise exercises[] = {
    {GUIDANCE_MOVES, "-#-\n-#-\n#-#\n##-\n#--", {.rows = 5, .columns = 3}},
    {GUIDANCE_PICTURES, "#-#-\n###-\n##-#\n###-", {.rows = 4, .columns = 4}},
    {GUIDANCE_MOVES, "---\n---\n#-#", {.rows = 3, .columns = 3}},
    {GUIDANCE_PICTURES, "##---\n--#--\n####-\n-#-##\n###-#", {.rows = 5, .columns = 5}},
    {GUIDANCE_NONE, "--#--\n-#-#-\n##-##\n#####\n-----", {.rows = 5, .columns = 5}},
};

const Method chasing_method = {
    .exercises = exercises,
    .exercise_count = COUNT_OF(exercises),
    .next_move = next_move,
};
