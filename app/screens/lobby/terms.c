/* A seat's helping hand and handicap, or its level. */
#include "screens/lobby/lobby.h"

#include "views/seat_marks.h"

#include <helping.h>

enum { STEPPER_HEIGHT = 36, HELP_WIDTH = 58 };

const char *lobby_explain_help(int level)
{
    static const char *const texts[PARLOUR_MAX_HELPING_HAND + 1] = {
        N_("A helping hand is for somebody young or new. Their times set no record."),
        N_("No fouls, no need to call “Eureka!”, hints when stuck, and wrong grabs are free."),
        N_("More still: puzzles start half solved, and two wrong items fade from their own row."),
    };
    return _(texts[level]);
}

static const char *explain_handicap(void)
{
    return _("A handicap adds time to this player's answers. Give it to the stronger player.");
}

static const char *handicap_text(Ui *ui, ParlourGame game, int handicap)
{
    int delay = handicap * parlour_handicap_step(game);
    return handicap == 0 ? _("None")
           : delay > 0   ? words_delay(ui, delay)
                         : ui_format(ui, "+%d", handicap);
}

static Box under_caption(Ui *ui, Box box, const char *caption)
{
    ui_label(ui, cut_top(&box, box.height - STEPPER_HEIGHT, 0), in_size(STYLE_NOTE, 14), caption);
    return box;
}

static void build_level(App *app, int seat, Box box)
{
    static const char *const levels[] = {N_("Easy"), N_("Sharp"), N_("Master")};
    Ui *ui = &app->ui;
    ParlourSeatSetup *setup = &app->lobby.setup.seats[seat];
    setup->player = (ParlourPlayer)ui_stepper(
        ui, ui_format(ui, "seat%d.level", seat + 1), under_caption(ui, box, _("Level")),
        _(levels[setup->player - PARLOUR_EASY_BOT]),
        (Range){(int)setup->player, PARLOUR_EASY_BOT, PARLOUR_MASTER_BOT});
    lineup_name_bots(&app->lobby);
}

/* Each press is a level more, and then none again. */
static void build_help(App *app, Lobby *lobby, int seat, Box box)
{
    Ui *ui = &app->ui;
    int *level = &app->lobby.setup.seats[seat].helping_hand;
    box = under_caption(ui, box, _("Help"));
    int first_node = ui->node_count;
    Node node = {.id = ui_format(ui, "seat%d.help", seat + 1),
                 .role = "button",
                 .box = box,
                 .value = ui_format(ui, "%d", *level),
                 .label = _("Helping hand")};
    ControlState control = ui_control(ui, node, box.height / 2);
    ButtonSpec face = {.label = ui_format(ui, "%d", *level),
                       .icon = "hand",
                       .icon_only = *level == 0,
                       .look = *level > 0 ? LOOK_CHOSEN : LOOK_QUIET};
    ui_button_face(ui, box, face, control);
    *level = (*level + control.activated) % (PARLOUR_MAX_HELPING_HAND + 1);
    lobby->explanation =
        ui_has_attention(ui, first_node) ? lobby_explain_help(*level) : lobby->explanation;
}

void lobby_build_terms(App *app, Lobby *lobby, int seat, Box box)
{
    Ui *ui = &app->ui;
    ParlourSeatSetup *setup = &app->lobby.setup.seats[seat];
    if (setup->player != PARLOUR_HUMAN) {
        build_level(app, seat, box);
        return;
    }
    build_help(app, lobby, seat, cut_left(&box, box.width > 220 ? HELP_WIDTH + 20 : HELP_WIDTH, 6));
    box = under_caption(ui, box, _("Handicap"));
    int first_node = ui->node_count;
    setup->handicap = ui_stepper(ui, ui_format(ui, "seat%d.handicap", seat + 1), box,
                                 handicap_text(ui, lobby->game, setup->handicap),
                                 (Range){setup->handicap, 0, PARLOUR_MAX_HANDICAP});
    lobby->explanation = ui_has_attention(ui, first_node) ? explain_handicap() : lobby->explanation;
}

void lobby_draw_evened_terms(App *app, const Lobby *lobby, int seat, Box box)
{
    Ui *ui = &app->ui;
    ParlourSeatSetup own = app->lobby.setup.seats[seat];
    Terms terms = terms_evened_out(own);
    if (!choices_get(&app->preferences.race, option_evens_out, lobby->game) ||
        (terms.helping_hand == own.helping_hand && terms.handicap == own.handicap)) {
        return;
    }
    canvas_fill(ui->canvas, box, box.height, COLOUR_INK);
    canvas_fill(ui->canvas, box_inset(box, 2, 2), box.height, COLOUR_GOLD);
    canvas_sprite(ui->canvas,
                  (Sprite){.name = "award-scales",
                           .box = box_fit(box_inset(cut_left(&box, box.height, 0), 2, 2), 1)});
    const char *help = ui_format(ui, _("Help %d"), terms.helping_hand);
    const char *delay = handicap_text(ui, lobby->game, terms.handicap);
    const char *text = terms.helping_hand == own.helping_hand
                           ? ui_format(ui, "%s %s", _("Handicap"), terms.handicap > 0 ? delay : "0")
                       : terms.handicap > 0 ? ui_format(ui, "%s · %s", help, delay)
                                            : help;
    ui_named_label(ui, ui_format(ui, "seat%d.evened", seat + 1),
                   ui_format(ui, "%d,%d", terms.helping_hand, terms.handicap), box_inset(box, 3, 0),
                   in_ink(in_size(STYLE_STRONG, 14)), text);
}
