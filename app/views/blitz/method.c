/* The lesson in ruling out: the card taken apart, the crosses on the table, and the words. */
#include "views/method.h"

#include "base/hash.h"
#include "base/translate.h"
#include "views/blitz/items.h"
#include "views/blitz/menus.h"

#include <ruling_out.h>

#define COLOUR_CROSS 0xFFFF5A52U

enum { BADGE = 54, MARK = 26 };

static StockItem stock_of(const Stage *stage, int colour, int shape)
{
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    return (StockItem){table[colour].colour, table[shape].shape};
}

static Sprite sprite_of(Stage *stage, int colour, int shape, Box box)
{
    return item_sprite(stage->ui, stock_of(stage, colour, shape), box, stage->patterns);
}

/* Once the card is over, all that could be crossed out is. */
static bool is_crossed(const Stage *stage, Clue clue)
{
    return !parlour_card_shows_answer(parlour_match_card(stage->match)) &&
           (phase_is_after_race(stage->state->phase) || stage->coaching->notes >> clue.item & 1);
}

/* ---- Pictures ---- */

/* A shape with no colour, or a colour with no shape. */
static void draw_clue(Stage *stage, Box tile, Clue clue)
{
    Canvas *canvas = stage->ui->canvas;
    float margin = tile.width / (clue.is_colour ? 6.0F : 14.0F);
    Sprite sprite = sprite_of(stage, clue.item, clue.item, box_inset(tile, margin, margin));
    if (clue.is_colour) {
        sprite.name = "ball";
    } else {
        sprite.paint = COLOUR_PHOTO;
        sprite.pattern = PATTERN_NONE;
    }
    canvas_fill(canvas, tile, SMALL_GAP, COLOUR_PHOTO);
    canvas_sprite(canvas, sprite);
}

/* Over the item, with the clue that rules it out. */
static void draw_cross(Stage *stage, Clue clue)
{
    Ui *ui = stage->ui;
    uint64_t key = hash_number(hash_text(HASH_START, "cross"), (uint64_t)clue.item);
    float part = ui_tween(ui, key, is_crossed(stage, clue), TIME_EASY);
    Box item = method_box_of(stage, ui_format(ui, "item%d", clue.item));
    if (!is_crossed(stage, clue)) {
        return;
    }
    item.height = item.width;
    for (int stroke = 0; stroke < 4; stroke++) {
        float rim = stroke < 2 ? 6 : 0;
        Box bar = box_centred(item, item.width * 0.9F + rim, 13 + rim);
        ui->canvas->opacity = part;
        canvas_chip(ui->canvas, bar, bar.height, stroke % 2 ? HALF_TURN / 4 : -HALF_TURN / 4,
                    stroke < 2 ? COLOUR_INK : COLOUR_CROSS);
    }
    Box badge = box_centred(item, BADGE, BADGE);
    canvas_fill(ui->canvas, box_inset(badge, -3, -3), SMALL_GAP + 3, COLOUR_INK);
    draw_clue(stage, badge, clue);
    ui->canvas->opacity = 1;
    ui_state(ui, ui_format(ui, "method.cross%d", clue.item), clue.is_colour ? "colour" : "shape");
}

/* One of the card's pictures beside the table's item of that shape. */
static void draw_comparison(Stage *stage, Box box, ParlourPicture picture)
{
    Ui *ui = stage->ui;
    box = box_fit(box, 2);
    canvas_fill(ui->canvas, box, SMALL_GAP, COLOUR_PHOTO);
    for (int side = 0; side < 2; side++) {
        canvas_sprite(ui->canvas,
                      sprite_of(stage, side ? picture.shape : picture.colour, picture.shape,
                                box_cell(box_inset(box, 2, 4), 2, 1, side, 8)));
    }
    ui_mark(ui, box_around((Point){box_centre(box).x, box.y + box.height - 4}, MARK, MARK),
            picture.colour == picture.shape, 1);
}

static void draw_clues(Stage *stage, Box row, Guidance guidance)
{
    Ui *ui = stage->ui;
    const ParlourCard *card = parlour_match_card(stage->match);
    int next = ruling_out_next(card, stage->coaching->notes);
    for (int index = 0; index < CLUE_COUNT; index++) {
        Clue clue = ruling_out_clue(card, index);
        Box tile = box_fit(box_cell(row, CLUE_COUNT, 1, index, SMALL_GAP + 2), 1);
        draw_clue(stage, tile, clue);
        draw_cross(stage, clue);
        if (is_crossed(stage, clue)) {
            ui_mark(ui, box_around((Point){box_centre(tile).x, tile.y + tile.height}, MARK, MARK),
                    false, 1);
        } else if (guidance == GUIDANCE_MOVES && index == next) {
            method_ring(ui, box_inset(tile, -5, -5), COLOUR_GOLD);
        }
    }
}

static void draw(Stage *stage, Box box, Guidance guidance)
{
    Ui *ui = stage->ui;
    const ParlourCard *card = parlour_match_card(stage->match);
    Box first = box_cell(box, 1, 2, 0, SMALL_GAP);
    Box second = box_cell(box, 1, 2, 1, SMALL_GAP);
    method_heading(ui, &first, _("1. Is a colour true?"));
    method_heading(ui, &second, _("2. If not, rule out"));
    TextStyle style = wrapped(in_size(STYLE_BODY, 16));
    if (!card || (guidance == GUIDANCE_NONE && stage_can_play(stage, 0))) {
        ui_label(ui, first, style, _("Then grab that item."));
        ui_label(ui, second, style, _("Two shapes, two colours. Grab what is left."));
        return;
    }
    for (int i = 0; i < PARLOUR_CARD_PICTURES; i++) {
        draw_comparison(stage, box_inset(box_cell(first, PARLOUR_CARD_PICTURES, 1, i, GAP), 0, 6),
                        card->pictures[i]);
    }
    if (parlour_card_shows_answer(card)) {
        ui_label(ui, second, in_colour(style, COLOUR_MUTED), _("No need this time."));
    } else {
        draw_clues(stage, box_inset(second, 0, 6), guidance);
    }
}

/* ---- Words ---- */

static const char *name_of(Stage *stage, int item)
{
    return item_definite_name(stage->ui, stock_of(stage, item, item));
}

static const char *why_not(Stage *stage, Clue clue)
{
    /* TRANSLATORS: The %s is "the green bottle". */
    return ui_format(stage->ui,
                     clue.is_colour ? _("Its colour is on the card, so %s is out.")
                                    : _("Its shape is on the card, so %s is out."),
                     name_of(stage, clue.item));
}

static const char *react(Stage *stage, Guidance guidance)
{
    Ui *ui = stage->ui;
    const ParlourCard *card = parlour_match_card(stage->match);
    unsigned crossed = stage->coaching->notes;
    if (crossed == 0 && stage->coaching->help == HELP_NONE) {
        return NULL;
    }
    if (parlour_card_shows_answer(card)) {
        return _("One picture has its true colour. Grab that item.");
    }
    int next = ruling_out_next(card, crossed);
    if (next == CLUE_COUNT) {
        return _("Four are crossed out. The one that is left is the answer: grab it!");
    }
    if (guidance == GUIDANCE_MOVES) {
        return ui_format(ui, _("%s Press it to cross it out."),
                         why_not(stage, ruling_out_clue(card, next)));
    }
    return ui_format(
        ui, _("Crossed out: %d of 4. Which other item has its shape or its colour on the card?"),
        __builtin_popcount(crossed));
}

static const char *conclude(Stage *stage)
{
    Ui *ui = stage->ui;
    const ParlourAttempt *attempt = stage_attempt(stage, 0);
    const ParlourCard *card = parlour_match_card(stage->match);
    int answer = parlour_card_answer(card);
    bool is_shown = parlour_card_shows_answer(card);
    if (stage->state->last_round > 1 && stage->state->decided) {
        return ui_format(
            ui,
            course_is_passed(stage->match)
                ? _("%d of %d against the clock. You have the method, and the drill will make you quick.")
                : _("%d of %d against the clock. Try again, and be sure before you are quick."),
            match_summary(stage->match, 0).answers, stage->state->last_round);
    }
    if (attempt->outcome != PARLOUR_ANSWERED) {
        return is_shown
                   ? ui_format(ui, _("Look for a true colour first: %s is on the card."),
                               name_of(stage, answer))
                   : why_not(stage,
                             ruling_out_clue(
                                 card, ruling_out_find(card, attempt->last_command.arguments[0])));
    }
    return is_shown ? _("Right! A true colour settles it at once, so always look for one first.")
                    : ui_format(ui, _("Right! There is %s."),
                                item_absence(ui, stock_of(stage, answer, answer)));
}

const MethodView blitz_method = {
    .title = N_("Ruling out"),
    .offer = N_("There is a way to be sure of every card. Shall I show you?"),
    .captions =
        {
            N_("First hold each picture against the table. The mouse has the wrong colour, but the chair is red there too. Grab it."),
            N_("Neither colour is true, so rule out. There is a ghost on the card: press the ghost on the table to cross it out."),
            N_("No true colour again. Cross out the card's two shapes and its two colours, and grab what is left."),
            N_("Now in your head: the first item that you press is your grab. There is no hurry."),
            N_("One more with no clock. What do you look for first?"),
            N_("Last, five cards against the clock. Is a colour true? If not, rule out."),
        },
    .draw = draw,
    .react = react,
    .conclude = conclude,
};
