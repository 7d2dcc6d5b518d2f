#include "views/dressage/menus.h"

#include "base/translate.h"
#include "views/dressage/cards.h"
#include "views/dressage/patterns.h"

static const char size_explanation[] = N_("Card Dressage: the size of the board.");
static const char *const deals[] = {N_("Classic"), N_("Scrambled")};

static int longest_side(const ParlourSetup *chosen)
{
    return patterns_is_classic(chosen) ? PARLOUR_MAX_BOARD_SIDE : PARLOUR_MAX_PATTERN_SIDE;
}

static const OptionControl controls[] = {
    {.key = "rows", .label = N_("Rows"), .explanation = size_explanation, .most = longest_side},
    {.key = "columns",
     .label = N_("Columns"),
     .explanation = size_explanation,
     .most = longest_side},
    {.key = "pattern",
     .label = N_("Pattern"),
     .explanation = N_("Card Dressage: which cards a card takes along."),
     .values = pattern_titles},
    {.key = "wrap",
     .label = N_("Wrap round the edges"),
     .explanation =
         N_("Card Dressage: what leaves the board on one side comes back on the other.")},
    {.key = "scrambled", .label = N_("Deal"), .id = "deal", .values = deals},
    {.key = "short_boards",
     .label = N_("Short puzzles"),
     .explanation = N_("Card Dressage: each board takes two moves.")},
};

/* The middle card turns over, and its four neighbours follow it. */
static void draw_emblem(Ui *ui, Box box, float liveliness)
{
    enum { SIDE = 3, MIDDLE = 5 };
    Canvas *canvas = ui->canvas;
    Box grid = cards_snap_grid(
        canvas, cards_fit_grid(box_inset(box, 0, box.height / 24), SIDE, SIDE), SIDE, SIDE);
    for (int card = 1; card <= SIDE * SIDE; card++) {
        bool is_corner = card % 2 == 1 && card != MIDDLE;
        float start = card == MIDDLE ? 0 : 0.2F + 0.05F * (float)card;
        float turned = is_corner ? 1 : smooth_step(liveliness, start, start + 0.4F);
        Box place = cards_place(grid, SIDE, SIDE, card);
        canvas->squeeze = fabsf(1 - 2 * turned);
        canvas->squeeze_x = box_centre(place).x;
        cards_draw_one(ui, place, turned > 0.5F);
    }
    canvas->squeeze = 1;
}

static void draw_preview(Ui *ui, Box box, const ParlourSetup *setup, const ParlourMatch *sample,
                         bool patterned)
{
    (void)patterned;
    box = box_inset(box, 0, GAP);
    ui_panel(ui, box_inset(cards_fit_grid(box, setup->rows, setup->columns), -GAP, -GAP));
    /* With wrap, a card by the edge shows it. */
    int shown = setup->rows / 2 * setup->columns + (setup->wrap ? 0 : setup->columns / 2) + 1;
    patterns_draw_picture(ui, box, parlour_match_grid(sample, 0),
                          patterns_is_classic(setup) ? 0 : shown);
}

static void build_presets(Ui *ui, Box row, Choices *choices)
{
    static const char *const names[] = {"3×3", "4×4", "5×3", "5×5", "7×7", "10×10"};
    static const struct {
        int rows, columns;
    } sizes[] = {{3, 3}, {4, 4}, {5, 3}, {5, 5}, {7, 7}, {10, 10}};
    const Option *rows = option_find("rows");
    const Option *columns = option_find("columns");
    int current = COUNT_OF(sizes) - 1;
    while (current >= 0 &&
           (sizes[current].rows != choices_get(choices, rows, PARLOUR_DRESSAGE) ||
            sizes[current].columns != choices_get(choices, columns, PARLOUR_DRESSAGE))) {
        current--;
    }
    int chosen = ui_choice(ui, "preset", row, names, COUNT_OF(names), current);
    if (chosen != current) {
        choices_set(choices, rows, PARLOUR_DRESSAGE, sizes[chosen].rows);
        choices_set(choices, columns, PARLOUR_DRESSAGE, sizes[chosen].columns);
    }
}

static const char *describe_board(Ui *ui, const ParlourSetup *setup)
{
    if (setup->short_boards) {
        return ui_format(ui, _("%s, short"), ui_format(ui, "%d × %d", setup->rows, setup->columns));
    }
    return ui_format(ui, setup->scrambled ? _("%d × %d, scrambled") : "%d × %d", setup->rows,
                     setup->columns);
}

static const char *describe_setup(Ui *ui, const ParlourSetup *setup)
{
    const char *text = describe_board(ui, setup);
    if (setup->pattern != PARLOUR_PATTERN_PLUS) {
        text = ui_format(ui, "%s · %s", text, _(pattern_titles[setup->pattern]));
    }
    return setup->wrap ? ui_format(ui, "%s · %s", text, _("Wrap")) : text;
}

const GameMenus dressage_menus = {
    .draw_emblem = draw_emblem,
    .draw_preview = draw_preview,
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .build_presets = build_presets,
    .puzzle_editor = &dressage_editor,
    .has_card_numbers = true,
    .describe_setup = describe_setup,
};
