/* Ghost Blitz's view, and its words. */
#include "views/view.h"

#include "base/translate.h"
#include "views/blitz/items.h"
#include "views/blitz/menus.h"
#include "views/blitz/room.h"
#include "views/blitz/table.h"

static const char *instruction(Stage *stage, int seat)
{
    (void)seat;
    switch (stage->setup->deck) {
    case PARLOUR_SHOWN_DECK:
        return _("Grab the item that the card shows in its true colour.");
    case PARLOUR_LEFT_OUT_DECK:
        return _("Grab the item whose shape and colour are both missing from the card.");
    default:
        return _(
            "Grab the item shown in its true colour. None? Grab the one whose shape and colour are both missing.");
    }
}

static const char *explain(Stage *stage)
{
    Ui *ui = stage->ui;
    const ParlourCard *card = parlour_match_card(stage->match);
    if (!card) {
        return "";
    }
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    StockItem answer = table[parlour_card_answer(card)];
    /* TRANSLATORS: "the green bottle", and "no bottle and nothing green on the card". */
    return parlour_card_shows_answer(card)
               ? ui_format(ui, _("It was %s: it is on the card in its true colour."),
                           item_definite_name(ui, answer))
               : ui_format(ui, _("It was %s: %s."), item_definite_name(ui, answer),
                           item_absence(ui, answer));
}

static const char *describe_foul(const ParlourAttempt *attempt)
{
    return attempt->paid ? _("Wrong: pays a card") : _("Wrong item");
}

const View blitz_view = {
    .title = N_("Ghost Blitz"),
    .tagline = N_("Grab the right thing first"),
    .cheer = N_("Got it!"),
    .icon = "ghost",
    .menus = &blitz_menus,
    .guide = &blitz_guide,
    .film = &blitz_film,
    .draw_room = room_cellar,
    .seat_state_size = sizeof(TableSeat),
    .draw_challenge = table_draw_photo,
    .draw_table = table_draw,
    .draw_board = table_draw_keys,
    .draw_plate_end = table_draw_pile,
    .handle = table_handle_event,
    .instruction = instruction,
    .explain = explain,
    .describe_foul = describe_foul,
};
