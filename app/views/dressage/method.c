/* The lesson in chasing the cards down: the row in hand, the table of last rows, and the words. */
#include "views/method.h"

#include "base/translate.h"
#include "views/dressage/cards.h"
#include "views/dressage/menus.h"

#include <chasing.h>

enum { ARROW_WIDTH = 22, TALLEST_LINE = 64 };

static const ParlourGrid *grid_of(const Stage *stage)
{
    return parlour_match_grid(stage->match, 0);
}

/* ---- On the board ---- */

static Box card_box(const Stage *stage, int row, int column)
{
    int card = row * stage->setup->columns + column + 1;
    return method_box_of(stage, ui_format(stage->ui, "seat1.card%d", card));
}

static void mark_row(Stage *stage, int row)
{
    Box box = card_box(stage, row, 0);
    Box last = card_box(stage, row, stage->setup->columns - 1);
    box.width = last.x + last.width - box.x;
    method_ring(stage->ui, box_inset(box, -7, -7), COLOUR_MARKED);
    ui_state(stage->ui, "method.row", ui_format(stage->ui, "%d", row + 1));
}

/* From a face-down card to the one below it. */
static void draw_arrow(Ui *ui, Box from)
{
    float size = clamp(from.width * 0.36F, 26, 44);
    Box disc = box_around((Point){box_centre(from).x, from.y + from.height - size / 4}, size, size);
    canvas_chip(ui->canvas, box_inset(disc, -2, -2), size, 0, COLOUR_INK);
    canvas_chip(ui->canvas, disc, size, 0, COLOUR_MARKED);
    canvas_sprite(ui->canvas, (Sprite){.name = "icon-arrow",
                                       .box = box_inset(disc, size / 7, size / 7),
                                       .tint = COLOUR_INK,
                                       .angle = HALF_TURN});
}

static void mark_board(Stage *stage, ChasingStep step, Guidance guidance)
{
    mark_row(stage, step.row == 0 ? stage->setup->rows - 1 : step.row - 1);
    for (int column = 0; column < stage->setup->columns; column++) {
        if (guidance == GUIDANCE_MOVES && step.row > 0 && step.cards >> column & 1) {
            draw_arrow(stage->ui, card_box(stage, step.row - 1, column));
        }
    }
}

/* ---- Beside it ---- */

static void draw_chase(Ui *ui, Box box)
{
    method_heading(ui, &box, _("Turn the card below"));
    Box arrow = box_centred(box, 30, 30);
    float height = box.height / 2 - 20;
    Box before = cut_top(&box, height, 0);
    cards_draw_picture(ui, before, "-#-\n---\n---", 5);
    ui_pointing_hand(ui, box_centre(before), 44);
    cards_draw_picture(ui, cut_bottom(&box, height, 0), "---\n###\n-#-", 0);
    canvas_sprite(
        ui->canvas,
        (Sprite){.name = "icon-arrow", .box = arrow, .tint = COLOUR_GOLD, .angle = HALF_TURN});
}

static void draw_line(Ui *ui, Box box, int columns, ChasingLine line)
{
    float half = (box.width - ARROW_WIDTH) / 2;
    Box last_row = cards_fit_grid(cut_left(&box, half, 0), 1, columns);
    Box top_row = cards_fit_grid(cut_right(&box, half, 0), 1, columns);
    ui_icon(ui, box_inset(box, 3, 0), "forward", COLOUR_MUTED);
    for (int column = 0; column < columns; column++) {
        cards_draw_one(ui, cards_place(last_row, 1, columns, column + 1),
                       !(line.last_row >> column & 1));
        Box top = cards_place(top_row, 1, columns, column + 1);
        bool is_turned = line.top_cards >> column & 1;
        canvas_chip(ui->canvas, top, top.width / 6, 0, is_turned ? COLOUR_GOLD : COLOUR_RAISED);
        if (is_turned) {
            canvas_text(ui->canvas, box_inset(top, 0, -4), in_ink(in_size(STYLE_STRONG, 15)),
                        ui_format(ui, "%d", column + 1));
        }
    }
}

/* "#-#--,1,4": a last row, and the numbers of its top cards. */
static const char *line_text(Ui *ui, int columns, ChasingLine line)
{
    const char *row = "";
    const char *cards = "";
    for (int column = 0; column < columns; column++) {
        row = ui_format(ui, "%s%c", row, line.last_row >> column & 1 ? '#' : '-');
        cards = line.top_cards >> column & 1 ? ui_format(ui, "%s,%d", cards, column + 1) : cards;
    }
    return ui_format(ui, "%s%s", row, cards);
}

static void draw_table(Ui *ui, Box box, int columns, const ChasingTable *table, unsigned marked)
{
    Box headings[] = {box_cell(box, 2, 1, 0, SMALL_GAP), box_cell(box, 2, 1, 1, SMALL_GAP)};
    method_heading(ui, &headings[0], _("Last row"));
    method_heading(ui, &headings[1], _("Turn on top"));
    cut_top(&box, box.height - headings[0].height, 0);
    box.height = fminf(box.height, (float)(table->count * TALLEST_LINE));
    for (int i = 0; i < table->count; i++) {
        Box line = box_cell(box, 1, table->count, i, 0);
        draw_line(ui, box_inset(line, 2, 5), columns, table->lines[i]);
        if (table->lines[i].last_row == marked) {
            canvas_outline(ui->canvas, box_inset(line, -6, 0), SMALL_GAP, 3, COLOUR_MARKED);
        }
        ui_add(ui, (Node){.id = ui_format(ui, "method.line%d", i + 1),
                          .role = "picture",
                          .box = line,
                          .value = line_text(ui, columns, table->lines[i])});
    }
}

static void draw(Stage *stage, Box box, Guidance guidance)
{
    ChasingStep step = {0};
    if (guidance != GUIDANCE_NONE && stage_can_play(stage, 0)) {
        step = chasing_step(grid_of(stage));
        mark_board(stage, step, guidance);
    }
    ChasingTable table = chasing_table(stage->setup->rows, stage->setup->columns);
    if (table.count == 0) {
        draw_chase(stage->ui, box);
    } else {
        draw_table(stage->ui, box, stage->setup->columns, &table, step.line.last_row);
    }
}

/* ---- Words ---- */

static const char *correction(ChasingVerdict verdict, ChasingStep step)
{
    if (step.row == 0) {
        return _("That card is not in the table's line. Turn it again to take it back.");
    }
    switch (verdict) {
    case CHASING_ITSELF:
        return _(
            "Not the card itself, but the one below it. Undo, or chase on from the marked row.");
    case CHASING_NOT_TOP:
        return _(
            "The last row has no row below it, so it is cleared from the top. Undo, and look it up in the table.");
    case CHASING_TOO_HIGH:
        return _("That spoils a row that was done. Undo, or chase on from the marked row.");
    default:
        return _(
            "Only turn cards right below a face-down one in the marked row. Undo, or chase on.");
    }
}

/* `made_in` is the row of the move just made by the method, or -1. */
static const char *instruction(Ui *ui, ChasingStep step, int made_in)
{
    int left = __builtin_popcount(step.cards);
    if (step.row == 0) {
        return made_in == 0
                   ? _("Good. The table's line shows more to turn in the top row.")
                   : _("Only the last row is left. Find it in the table, and turn the top cards shown beside it.");
    }
    if (made_in == 0) {
        return _("That was the table's part. Now chase down again, and every card will come up.");
    }
    if (made_in > 0 && made_in < step.row) {
        return ui_format(ui,
                         _("Row %d is done. Now turn the card below each face-down one in row %d."),
                         step.row - 1, step.row);
    }
    return ui_format(ui,
                     PLURAL("Row %d has %d card face down. Turn the card below it.",
                            "Row %d has %d cards face down. Turn the card below each.", left),
                     step.row, left);
}

static const char *react(Stage *stage, Guidance guidance)
{
    const ParlourCommand *last = method_last_command(stage);
    bool has_turned = last && last->verb == PARLOUR_TURN;
    ChasingVerdict verdict =
        has_turned ? chasing_verdict(grid_of(stage), last->arguments[0]) : CHASING_KEPT;
    if (guidance == GUIDANCE_NONE) {
        return verdict == CHASING_KEPT
                   ? NULL
                   : _("That was no move of the method. Undo it, chase on from the top, or ask for a hint.");
    }
    if (!stage->state->can_undo && stage->coaching->help == HELP_NONE) {
        return NULL;
    }
    ChasingStep step = chasing_step(grid_of(stage));
    return verdict != CHASING_KEPT
               ? correction(verdict, step)
               : instruction(stage->ui, step,
                             has_turned ? (last->arguments[0] - 1) / stage->setup->columns : -1);
}

static const char *conclude(Stage *stage)
{
    static const char *const conclusions[METHOD_MAX_EXERCISES] = {
        N_("That is the chase: a row is cleared from below, so the rows above it stay done. On 5 × 3 it always wins."),
        N_("Well chased! On 4 × 4, too, the chase alone always wins."),
        N_("With the right top cards turned first, the second chase leaves nothing over."),
        N_("Chase, table, chase. It is seldom the shortest way, but it wins every board that can be won."),
        N_("Now you can beat the real toy! Come back to this step whenever you need its table."),
    };
    return _(conclusions[stage->coaching->exercise]);
}

const MethodView dressage_method = {
    .title = N_("Chasing the cards"),
    .offer = N_("There is a sure way to win, row by row. Shall I show you?"),
    .captions =
        {
            N_("Work from the top down. For each face-down card in the marked row, turn the card just below it."),
            N_("Now you find the cards. Clear the marked row from below, and then go on to the next."),
            N_("On some sizes, the chase leaves cards in the last row. Find that row in the table, and turn the top cards shown beside it."),
            N_("Now 5 × 5, like the real toy. Chase down, look the last row up, turn those top cards, and chase again."),
            N_("On your own now: chase, table, chase. Take as many moves as you like."),
        },
    .hides_challenge = true,
    .draw = draw,
    .react = react,
    .conclude = conclude,
};
