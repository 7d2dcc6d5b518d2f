/* The page of rules for patterns and wrap. */
#include "base/translate.h"
#include "views/dressage/menus.h"
#include "views/dressage/patterns.h"

static void draw_legends(Ui *ui, Box box)
{
    enum { FIXED_PATTERNS = PARLOUR_PATTERN_RANDOM };
    for (int pattern = 0; pattern < FIXED_PATTERNS; pattern++) {
        Box cell = box_cell(box, 2, 2, pattern, 4);
        canvas_fill(ui->canvas, cell, SMALL_GAP, COLOUR_INK); /* hides the fence */
        cell = box_inset(cell, 2, 2);
        ui_label(ui, cut_bottom(&cell, 24, 0), in_size(STYLE_STRONG, 16),
                 _(pattern_titles[pattern]));
        patterns_draw_legend(ui, cell, (ParlourPattern)pattern);
    }
}

static void draw_point(Ui *ui, Box box, int point, bool patterned)
{
    (void)patterned;
    static const struct {
        const char *board;
        int marked;
    } pictures[GUIDE_POINTS] = {
        [1] = {"011/100/001 random d0886816712212150a", 5}, [2] = {"0010/0111/1111/0111 wrap", 1}};
    ParlourGrid *grid;
    if (!pictures[point].board) {
        draw_legends(ui, box);
    } else if (parlour_grid_read(pictures[point].board, &grid, NULL, NULL) == PARLOUR_OK) {
        patterns_draw_picture(ui, box_inset(box, SMALL_GAP, SMALL_GAP), grid,
                              pictures[point].marked);
        parlour_grid_destroy(grid);
    }
}

const Guide dressage_patterns_guide = {
    .points =
        {
            {N_("Other neighbours"),
             N_("A card always turns itself. The pattern says which cards follow, and is pictured beside the board.")},
            {N_("Each its own"),
             N_("With the random pattern every card has its own neighbours. The dots on it point to them.")},
            {N_("The edges join"),
             N_("With wrap, what leaves the board on one side comes back on the other. A card that is reached twice turns once.")},
        },
    .draw_point = draw_point,
    .buttons = N_("Point at a card, or move the cursor to it, to see which cards would turn."),
};
