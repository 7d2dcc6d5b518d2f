/* Ghost Blitz's view, and its words. */
#include "views/view.h"

#include "base/translate.h"
#include "views/blitz/items.h"
#include "views/blitz/menus.h"
#include "views/blitz/room.h"
#include "views/blitz/table.h"

#include <saying.h>

static StockItem item_at(const Stage *stage, int place)
{
    StockItem table[PARLOUR_TABLE_ITEMS];
    items_of_table(stage->setup->table, table);
    return table[place];
}

static const char *trigger_noun(const Stage *stage)
{
    return item_noun(item_at(stage, SAYING_TRIGGER));
}

/* The same for every card. */
static const char *how_to_say(Stage *stage, int seat)
{
    bool has_buttons = false;
    bool has_pointer = false;
    for (int each = 0; each < stage->setup->seat_count; each++) {
        Device device = stage_device(stage, each);
        if (device.kind != DEVICE_NONE && (seat == PARLOUR_NO_SEAT || seat == each)) {
            *(device_has_buttons(device) ? &has_buttons : &has_pointer) = true;
        }
    }
    /* TRANSLATORS: The %s is a shape, such as "Book". */
    return ui_format(
        stage->ui,
        !has_buttons
            ? _("%s in the photo, in any colour? Say the answer: press its name. If not, grab it.")
        : has_pointer
            ? _("%s in the photo? Say the answer: press its name, or hold its button. If not, grab it.")
            : _("%s in the photo, in any colour? Say the answer: hold its button. If not, tap to grab it."),
        trigger_noun(stage));
}

static const char *instruction(Stage *stage, int seat)
{
    if (stage->setup->say) {
        return how_to_say(stage, seat);
    }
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

static const char *explain_item(Stage *stage, const ParlourCard *card)
{
    Ui *ui = stage->ui;
    StockItem answer = item_at(stage, parlour_card_answer(card));
    /* TRANSLATORS: "the green bottle", and "no bottle and nothing green on the card". */
    return parlour_card_shows_answer(card)
               ? ui_format(ui, _("It was %s: it is on the card in its true colour."),
                           item_definite_name(ui, answer))
               : ui_format(ui, _("It was %s: %s."), item_definite_name(ui, answer),
                           item_absence(ui, answer));
}

static const char *explain_way(Stage *stage, ParlourVerb verb)
{
    /* TRANSLATORS: The %s is a shape, such as "Book". */
    return ui_format(stage->ui,
                     verb == PARLOUR_SAY ? _("%s in the photo, so it had to be said.")
                                         : _("%s not in the photo, so it had to be grabbed."),
                     trigger_noun(stage));
}

/* Only what somebody got wrong: the item, the way, or both. */
static const char *explain(Stage *stage)
{
    const ParlourCard *card = parlour_match_card(stage->match);
    if (!card) {
        return "";
    }
    ParlourVerb verb = saying_verb(stage->setup->say, card);
    bool missed_item = false;
    bool missed_way = false;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        const ParlourAttempt *attempt = stage_attempt(stage, seat);
        if (outcome_is_foul(attempt->outcome)) {
            missed_item |= attempt->last_command.arguments[0] != parlour_card_answer(card);
            missed_way |= attempt->last_command.verb != verb;
        }
    }
    if (!missed_way) {
        return explain_item(stage, card);
    }
    const char *way = explain_way(stage, verb);
    /* TRANSLATORS: "the green bottle", and then a sentence. */
    return missed_item
               ? ui_format(stage->ui, _("It was %s. %s"),
                           item_definite_name(stage->ui, item_at(stage, parlour_card_answer(card))),
                           way)
               : way;
}

/* Others may still be playing, so it does not tell what was wrong. */
static const char *describe_foul(const ParlourAttempt *attempt)
{
    return attempt->paid ? _("Wrong: pays a card") : _("Wrong");
}

static bool has_bubbles(const ParlourSetup *setup)
{
    return setup->say;
}

static SoundEffect finish_sound(ParlourVerb verb)
{
    return verb == PARLOUR_SAY ? SOUND_SAY : SOUND_SWISH;
}

static const VariantView say_it = {
    .names = (const char *const[]){"say", NULL},
    .title = N_("Say it"),
    .tagline = N_("With the book in the photo, say the answer"),
    .guide = &blitz_say_guide,
    .film = &blitz_say_film,
};
static const VariantView *const variants[] = {&say_it, NULL};

const View blitz_view = {
    .title = N_("Ghost Blitz"),
    .tagline = N_("Grab the right thing first"),
    .cheer = N_("Got it!"),
    .icon = "ghost",
    .menus = &blitz_menus,
    .guide = &blitz_guide,
    .film = &blitz_film,
    .variants = variants,
    .draw_room = room_cellar,
    .seat_state_size = sizeof(TableSeat),
    .draw_challenge = table_draw_photo,
    .draw_table = table_draw,
    .draw_board = table_draw_keys,
    .draw_plate_end = table_draw_pile,
    .draw_stamp = table_draw_speech,
    .has_tall_stamps = has_bubbles,
    .finish_sound = finish_sound,
    .handle = table_handle_event,
    .gesture_due = table_hold_due,
    .fire_gesture = table_fire_hold,
    .let_go = table_let_go,
    .instruction = instruction,
    .explain = explain,
    .describe_foul = describe_foul,
};
