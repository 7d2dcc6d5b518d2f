/* From the podium to another game, which the loser may choose. */
#include "screens/results/results.h"

/* A seat's buttons may still be meant for the match until the podium has been seen, and for as long
 * as they are hammered. A hand that wanders over several takes longer between presses. */
enum { SETTLING_TIME = 3000, BREATH = 500, WANDERING_BREATH = 800 };
enum { GAME_WIDTH = 62, HEAD_SIZE = 46, KEY_SIZE = 30 };

/* `steps` places on from the match's own, in the order of the games with the party last. */
static ParlourGame game_after(const App *app, int steps)
{
    return (ParlourGame)(((int)app->session->lineup.setup.game + steps) % GAME_SLOTS);
}

static const char *id_of(Ui *ui, ParlourGame game)
{
    return ui_format(ui, "%s.next", game_of(game)->name);
}

/* The chooser's, or where all have won the first that has buttons. DEVICE_NONE for a pointer. */
static Device choosing_device(const App *app, const Results *results)
{
    const Lineup *lineup = &app->session->lineup;
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        Device device = lineup->players[seat].device;
        if (device_has_buttons(device) &&
            (seat == results->chooser || results->chooser == PARLOUR_NO_SEAT)) {
            return device;
        }
    }
    return (Device){DEVICE_NONE, 0};
}

ParlourGame results_build_next_games(App *app, const Results *results, Box box)
{
    Ui *ui = &app->ui;
    const Lineup *lineup = &app->session->lineup;
    ParlourGame chosen = lineup->setup.game;
    const char *text = results->chooser == PARLOUR_NO_SEAT
                           ? _("Another game?")
                           : ui_format(ui, _("%s may choose the next game"),
                                       lineup->players[results->chooser].name.text);
    box = cut_right(&box, fminf(box.width, 560), 0);
    canvas_fill(ui->canvas, box, box.height, colour_faded(COLOUR_NIGHT, 0.85F));
    Box row = box_inset(cut_right(&box, (GAME_SLOTS - 1) * (GAME_WIDTH + 6), 0), 3, 3);
    for (int i = 0; i < GAME_SLOTS - 1; i++) {
        ParlourGame game = game_after(app, i + 1);
        const View *view = view_of(game);
        int first_node = ui->node_count;
        Box button = box_cell(row, GAME_SLOTS - 1, 1, i, 6);
        chosen =
            ui_button(ui, button,
                      (ButtonSpec){id_of(ui, game), _(view->title), view->icon, .icon_only = true})
                ? game
                : chosen;
        text = ui_has_attention(ui, first_node) ? _(view->title) : text;
    }
    Device device = choosing_device(app, results);
    if (device.kind != DEVICE_NONE) { /* beside the game that it starts */
        ui_keycap(ui, box_centred(cut_right(&box, KEY_SIZE, 4), KEY_SIZE, KEY_SIZE),
                  words_button(ui, &app->input, device, BUTTON_UP), COLOUR_GOLD, false);
    }
    cut_left(&box, SMALL_GAP, 0);
    if (results->chooser != PARLOUR_NO_SEAT) {
        cast_draw_head(ui, cut_left(&box, HEAD_SIZE, 2), results_character(app, results->chooser),
                       MOOD_THINK, UI_NEVER);
    }
    ui_named_label(ui, "chooser", ui_format(ui, "%d", results->chooser + 1), box_inset(box, 2, 2),
                   wrapped(in_size(STYLE_STRONG, 15)), text);
    return chosen;
}

bool results_handle_button(App *app, Results *results, const Event *event)
{
    static const Intent intents[BUTTON_COUNT] = {INTENT_LEFT, INTENT_UP, INTENT_DOWN, INTENT_RIGHT,
                                                 INTENT_ACCEPT};
    Ui *ui = &app->ui;
    int seat = lineup_seat_of(&app->session->lineup, event->device);
    if (event->kind != EVENT_BUTTON_DOWN || event->button == BUTTON_COUNT ||
        !device_has_buttons(event->device) || seat == PARLOUR_NO_SEAT) {
        return false;
    }
    Hammering *last = &results->hammerings[seat];
    int64_t rested_at = last->at + (event->button == last->button ? BREATH : WANDERING_BREATH);
    /* Once the focus shows, somebody has reached for the menu on purpose. */
    if (!ui->focus_shown && app->now < SDL_max(results->since + SETTLING_TIME, rested_at)) {
        *last = (Hammering){app->now, event->button};
        return true;
    }
    const Node *next_game = ui_find(ui, id_of(ui, game_after(app, 1)));
    Event meant = *event;
    meant.intent = intents[event->button];
    if (next_game && event->button == BUTTON_UP && !ui->focus_shown &&
        device_equal(event->device, choosing_device(app, results))) {
        ui_press_control(ui, event, next_game);
    } else {
        ui_event(ui, &meant);
    }
    return true;
}
