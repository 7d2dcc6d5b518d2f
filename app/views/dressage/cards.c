#include "views/dressage/cards.h"

#include <string.h>

#define COLOUR_MARK 0xFFD92B4BU

enum {
    LARGEST_CARD = 190,
    MIN_RACED = 12, /* wide enough to survey a board by, and zooming does the rest */
    MIN_FLAG = 14,
    MIN_CORNERED = 30, /* on narrower cards a mark lies in the middle */
    LARGEST_MARK = 44,
    MIN_PICTURED = 22, /* narrower cards are plain squares */
};

Box cards_fit_grid(Box room, int rows, int columns)
{
    float across = room.width / (float)columns;
    float down = fminf(room.height / (float)rows, LARGEST_CARD);
    float width = fminf(across, down * CARD_ASPECT);
    float height = width / CARD_ASPECT;
    if (width < MIN_PICTURED) {
        width = height = fminf(fminf(across, down), MIN_PICTURED + 1);
    }
    return box_centred(room, width * (float)columns, height * (float)rows);
}

float cards_border(Box room)
{
    return clamp(fminf(room.width, room.height) / 24, 9, 22);
}

bool cards_are_readable(Box room, const ParlourSetup *setup)
{
    room = box_inset(room, cards_border(room), cards_border(room));
    return cards_fit_grid(room, setup->rows, setup->columns).width >=
           (float)(setup->columns * MIN_RACED);
}

float cards_aspect(const ParlourSetup *setup)
{
    return (float)setup->columns * CARD_ASPECT / (float)setup->rows;
}

Box cards_snap_grid(const Canvas *canvas, Box grid, int rows, int columns)
{
    float width = floorf(grid.width * canvas->scale / (float)columns) / canvas->scale;
    float height = floorf(grid.height * canvas->scale / (float)rows) / canvas->scale;
    grid = box_centred(grid, width * (float)columns, height * (float)rows);
    grid.x = (floorf(grid.x * canvas->scale) + 0.25F) / canvas->scale;
    grid.y = (floorf(grid.y * canvas->scale) + 0.25F) / canvas->scale;
    return grid;
}

Box cards_place(Box grid, int rows, int columns, int card)
{
    Box cell = box_cell(grid, columns, rows, card - 1, 0);
    return box_centred(cell, cell.width * 0.91F, cell.height * 0.91F);
}

static bool is_pictured(Box card)
{
    return card.height >= card.width * 1.1F;
}

void cards_draw_blank(Ui *ui, Box box, bool up)
{
    canvas_chip(ui->canvas, box, box.width / (is_pictured(box) ? 10.0F : 6.0F), 0,
                up ? COLOUR_PAPER : COLOUR_BACK);
}

void cards_draw_mark(Ui *ui, Box card, bool has_free_corner)
{
    bool is_large = card.width >= MIN_CORNERED;
    float size = card.width * (is_large ? 0.5F : has_free_corner ? 0.8F : 0.55F);
    size = fminf(size, LARGEST_MARK);
    Box disc = box_centred(card, size, size);
    if (is_large && has_free_corner) {
        disc.x = card.x + card.width - size * 1.08F;
        disc.y = card.y + size * 0.08F;
    }
    float rim = canvas_whole(ui->canvas, size / 14);
    canvas_chip(ui->canvas, disc, size, 0, COLOUR_WHITE);
    canvas_chip(ui->canvas, box_inset(disc, rim, rim), size, 0, COLOUR_MARK);
    if (size >= MIN_FLAG) {
        canvas_sprite(ui->canvas,
                      (Sprite){.name = "icon-flag", .box = box_inset(disc, size / 5, size / 5)});
    }
}

void cards_draw_one(Ui *ui, Box box, bool up)
{
    if (!is_pictured(box)) {
        cards_draw_blank(ui, box, up);
    } else {
        canvas_sprite(ui->canvas, (Sprite){.name = up ? "card-face" : "card-back", .box = box});
    }
}

void cards_ring(Ui *ui, Box box, float weight, Colour colour)
{
    /* The smaller the card, the less a ring shows, and the more it needs a wash of colour. */
    canvas_fill(ui->canvas, box, box.width / 9,
                colour_faded(colour, weight * (is_pictured(box) ? 0.08F : 0.6F)));
    float stroke = clamp(box.width / 22, 1.8F, 5) * weight;
    Box ring = box_inset(box, -stroke * 0.7F, -stroke * 0.7F);
    float radius = box.width / 9 + stroke / 2;
    if (weight > 1) { /* a white lining shows it on a card of the seat's own colour */
        canvas_outline(ui->canvas, ring, radius, stroke * 1.5F, COLOUR_WHITE);
    }
    canvas_outline(ui->canvas, ring, radius, stroke, colour);
}

void cards_draw_picture(Ui *ui, Box room, const char *text, int marked_card)
{
    int columns = (int)strcspn(text, "\n");
    int rows = ((int)strlen(text) + 1) / (columns + 1);
    Box grid = cards_snap_grid(ui->canvas, cards_fit_grid(room, rows, columns), rows, columns);
    for (int card = 1; card <= rows * columns; card++) {
        cards_draw_one(ui, cards_place(grid, rows, columns, card),
                       text[card - 1 + (card - 1) / columns] == '-');
    }
    if (marked_card > 0) {
        cards_ring(ui, cards_place(grid, rows, columns, marked_card), 1.5F, COLOUR_GOLD);
    }
}

void cards_draw_number(Ui *ui, Box card, int number, bool up)
{
    float size = clamp(card.width * 0.2F, 11, 20);
    const char *text = ui_format(ui, "%d", number);
    float width = size * (0.5F + 0.62F * (float)strlen(text));
    if (width > card.width) {
        return;
    }
    float inset = card.width > 2 * MIN_PICTURED ? card.width / 16 : 0;
    Box tag = {card.x + inset, card.y + inset, width, size * 1.3F};
    canvas_chip(ui->canvas, tag, size / 3, 0, up ? COLOUR_PAPER : 0xFF12505D);
    canvas_text(ui->canvas, tag,
                in_colour(in_size(STYLE_STRONG, size), up ? COLOUR_INK : COLOUR_TEXT), text);
}
