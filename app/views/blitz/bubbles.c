/* Draws an answer that was said: a speech bubble from the seat's character. */
#include "base/translate.h"
#include "views/blitz/items.h"
#include "views/blitz/table.h"
#include "views/plate.h"
#include "views/stamp.h"

enum {
    BUBBLE_HEIGHT = 68,
    LOWEST_BUBBLE = 46,
    WIDEST_BUBBLE = 330,
    MARK = 30,
    RISE = 16,
    RIM = 3,
    TAIL = 42
};

/* With the item's picture. Returns the room that is left for words. */
static Box draw_bubble(Stage *stage, int seat, Box bubble, StockItem stock, Colour rim)
{
    Ui *ui = stage->ui;
    Box head = plate_head(stage->layout.seats[seat].plate);
    /* Its tail comes down beside the face, and not over it. */
    Point root = {fmaxf(head.x + head.width + 2, bubble.x + TAIL), bubble.y + bubble.height};
    canvas_fill(ui->canvas, box_inset(bubble, -RIM, -RIM), PANEL_RADIUS + RIM, rim);
    canvas_fill(ui->canvas, bubble, PANEL_RADIUS, COLOUR_INK);
    canvas_sprite(ui->canvas, (Sprite){"speech-tail", box_around(root, TAIL, TAIL),
                                       .angle = HALF_TURN + 0.55F});
    canvas_fill(ui->canvas, box_inset(bubble, RIM, RIM), PANEL_RADIUS - RIM, COLOUR_PAPER);
    ui_add(ui, (Node){.id = stage_id(stage, seat, "said"),
                      .role = "picture",
                      .box = bubble,
                      .value = item_text(ui, stock),
                      .label = item_noun(stock)});
    Box inside = box_inset(bubble, SMALL_GAP + 2, RIM + 1);
    Box picture = cut_left(&inside, inside.height, 4);
    canvas_sprite(ui->canvas, item_sprite(ui, stock, picture, stage->patterns));
    return inside;
}

static void draw_name(Ui *ui, Box box, StockItem stock, Colour colour)
{
    /* TRANSLATORS: An item's name, called out: "Bottle!" */
    ui_label(ui, box, in_colour(in_size(STYLE_HEADING, fminf(box.height * 0.8F, 30)), colour),
             ui_format(ui, _("%s!"), item_noun(stock)));
}

static StockItem item_said(const Stage *stage, const ParlourCommand *command)
{
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    return table[command->arguments[0]];
}

bool table_draw_speech(Stage *stage, int seat, Box room)
{
    Ui *ui = stage->ui;
    const SeatCues *cues = &stage->cues.seats[seat];
    Box plate = stage->layout.seats[seat].plate;
    if (!cues->finish.is_known || cues->finish.command.verb != PARLOUR_SAY || plate.width == 0) {
        return false;
    }
    int64_t age = ui->now - cues->finish_since;
    float shown = ui_spring(ui, age, TIME_EASY);
    bool is_right = cues->finish.is_right;
    float height = clamp(room.height - 4, LOWEST_BUBBLE, BUBBLE_HEIGHT);
    Box bubble = {plate.x + 4, room.y + room.height - height - 2,
                  fminf(plate.width - SMALL_GAP, WIDEST_BUBBLE), height};
    bubble = box_moved(bubble, is_right ? 0 : ui_shake(ui, age) * SMALL_GAP, (1 - shown) * RISE);
    bool has_won = stage_won_heat(stage, seat);
    StockItem stock = item_said(stage, &cues->finish.command);
    Box words =
        draw_bubble(stage, seat, bubble, stock, has_won ? stage_colour(stage, seat) : COLOUR_INK);
    const char *verdict = stamp_verdict(stage, seat);
    if (verdict) {
        ui_named_label(ui, stage_id(stage, seat, "stamp"), NULL,
                       cut_bottom(&words, words.height * 0.44F, 0),
                       in_ink(in_size(STYLE_STRONG, 14)), verdict);
    }
    draw_name(ui, words, stock, is_right ? COLOUR_INK : COLOUR_RED_INK);
    if (!is_right || has_won) {
        Point corner = {bubble.x + bubble.width - MARK / 3.0F, bubble.y + MARK / 3.0F};
        ui_mark(ui, box_around(corner, MARK, MARK), is_right, 1);
    }
    return true;
}

void table_draw_practice_speech(Stage *stage, int seat, Box bubble)
{
    StockItem stock = item_said(stage, &stage_attempt(stage, seat)->last_command);
    bubble = box_moved(cut_bottom(&bubble, fminf(bubble.height, BUBBLE_HEIGHT), 0), 0, -RIM);
    draw_name(stage->ui, draw_bubble(stage, seat, bubble, stock, COLOUR_INK), stock, COLOUR_INK);
}
